package dev.petrichor.gdx.internal.device;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.BufferUtils;
import dev.petrichor.render.device.GpuMesh;
import java.nio.Buffer;
import org.jspecify.annotations.Nullable;

/** Triangles that are sent at their first draw in each context. libGDX's own mesh has only 16 bits for an index. */
final class GdxMesh implements GpuMesh {
    static final int POSITION = 0;
    static final int TEX_COORD = 1;

    private final float[] positions;
    private final float @Nullable [] texCoords;
    private final int[] indices;
    private final int[] vertexArray = new int[1];
    private final int[] buffers = new int[3];
    private int context = -1;

    GdxMesh(float[] positions, float @Nullable [] texCoords, int[] indices) {
        this.positions = positions;
        this.texCoords = texCoords;
        this.indices = indices;
    }

    void draw(int now) {
        if (context != now) {
            context = now;
            send();
        }
        Gdx.gl30.glBindVertexArray(vertexArray[0]);
        Gdx.gl30.glDrawElements(GL30.GL_TRIANGLES, indices.length, GL30.GL_UNSIGNED_INT, 0);
    }

    private void send() {
        Gdx.gl30.glGenVertexArrays(1, vertexArray, 0);
        Gdx.gl30.glBindVertexArray(vertexArray[0]);
        addAttribute(POSITION, 3, positions);
        if (texCoords != null) {
            addAttribute(TEX_COORD, 4, texCoords);
        }
        fill(
                2,
                GL30.GL_ELEMENT_ARRAY_BUFFER,
                BufferUtils.newIntBuffer(indices.length).put(indices));
    }

    private void addAttribute(int location, int size, float[] values) {
        fill(
                location,
                GL30.GL_ARRAY_BUFFER,
                BufferUtils.newFloatBuffer(values.length).put(values));
        Gdx.gl30.glVertexAttribPointer(location, size, GL30.GL_FLOAT, false, 0, 0);
        Gdx.gl30.glEnableVertexAttribArray(location);
    }

    private void fill(int index, int target, Buffer values) {
        buffers[index] = Gdx.gl30.glGenBuffer();
        Gdx.gl30.glBindBuffer(target, buffers[index]);
        Gdx.gl30.glBufferData(target, 4 * values.position(), values.flip(), GL30.GL_STATIC_DRAW);
    }

    void delete(int now) {
        if (context == now) {
            Gdx.gl30.glDeleteVertexArrays(1, vertexArray, 0);
            for (int buffer : buffers) {
                Gdx.gl30.glDeleteBuffer(buffer);
            }
        }
        context = -1;
    }
}
