package dev.petrichor.lwjgl;

import dev.petrichor.render.device.SolidMesh;
import org.lwjgl.opengl.GL32C;

/** Triangles whose attributes go to whichever locations the game's program has. */
final class GlSolidMesh implements SolidMesh {
    private final int vertexArray = GL32C.glGenVertexArrays();
    // Positions, normals and indices.
    private final int[] buffers = new int[3];
    private final int count;

    /** It changes the vertex array and the buffer that are bound. */
    GlSolidMesh(float[] positions, float[] normals, int[] indices) {
        count = indices.length;
        GL32C.glGenBuffers(buffers);
        GL32C.glBindVertexArray(vertexArray);
        GL32C.glBindBuffer(GL32C.GL_ARRAY_BUFFER, buffers[0]);
        GL32C.glBufferData(GL32C.GL_ARRAY_BUFFER, positions, GL32C.GL_STATIC_DRAW);
        GL32C.glBindBuffer(GL32C.GL_ARRAY_BUFFER, buffers[1]);
        GL32C.glBufferData(GL32C.GL_ARRAY_BUFFER, normals, GL32C.GL_STATIC_DRAW);
        GL32C.glBindBuffer(GL32C.GL_ELEMENT_ARRAY_BUFFER, buffers[2]);
        GL32C.glBufferData(GL32C.GL_ELEMENT_ARRAY_BUFFER, indices, GL32C.GL_STATIC_DRAW);
    }

    @Override
    public void draw(int positionLocation, int normalLocation) {
        GL32C.glBindVertexArray(vertexArray);
        feed(positionLocation, buffers[0]);
        if (normalLocation >= 0) {
            feed(normalLocation, buffers[1]);
        }
        GL32C.glDrawElements(GL32C.GL_TRIANGLES, count, GL32C.GL_UNSIGNED_INT, 0);
        // The next program may read something else from them.
        GL32C.glDisableVertexAttribArray(positionLocation);
        if (normalLocation >= 0) {
            GL32C.glDisableVertexAttribArray(normalLocation);
        }
    }

    private static void feed(int location, int buffer) {
        GL32C.glBindBuffer(GL32C.GL_ARRAY_BUFFER, buffer);
        GL32C.glVertexAttribPointer(location, 3, GL32C.GL_FLOAT, false, 0, 0);
        GL32C.glEnableVertexAttribArray(location);
    }

    @Override
    public void close() {
        GL32C.glDeleteVertexArrays(vertexArray);
        GL32C.glDeleteBuffers(buffers);
    }
}
