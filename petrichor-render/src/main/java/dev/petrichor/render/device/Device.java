package dev.petrichor.render.device;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A graphics context, with the abilities of OpenGL 3.2 or OpenGL ES 3. It is used on the render thread only, and owns all
 * that it creates. Calls that are made in each frame must allocate nothing.
 */
public interface Device extends AutoCloseable {
    /**
     * Creates a texture of linear values.
     *
     * @param texels a direct buffer that stays valid, and from which a new context is filled again; or null for none
     */
    GpuTexture createTexture(
            int width, int height, GpuTexture.Format format, GpuTexture.Sampling sampling, @Nullable ByteBuffer texels);

    /**
     * Creates a program from whole sources that lack only the {@code #version} line. Its vertex inputs are {@code
     * inPosition} and {@code inTexCoord}, and its output is {@code fragColor}. Programs of one name have the same sources.
     */
    GpuProgram createProgram(String name, String vertex, String fragment);

    /** Creates triangles that never change, from three floats a vertex of positions and four of any coordinates. */
    GpuMesh createMesh(float[] positions, float @Nullable [] texCoords, int[] indices);

    /**
     * Creates triangles for the game's own program, from three floats a vertex of each. The caller closes it. On a device
     * that returns null, snow has no thickness.
     */
    default @Nullable SolidMesh createSolidMesh(float[] positions, float[] normals, int[] indices) {
        return null;
    }

    /** Returns what the driver calls itself, as {@code GL_RENDERER} does, so that the faults of ES drivers are avoided. */
    default String name() {
        return "";
    }

    /** Returns whether a texture of this format can be a target. It may be slow. */
    boolean canDrawInto(GpuTexture.Format format);

    /** Notes the game's target and state. Every call that draws, copies or uploads lies between this and {@link #end}. Things are created both there and elsewhere, and must leave the state alone in either case. */
    void begin();

    /** Sends the draws before {@link #end} to a rectangle of a texture, and not to the game's target. */
    void setTarget(GpuTexture texture, int left, int bottom, int width, int height);

    /**
     * Sends the draws before {@link #end} to a cleared texture of depth alone, with the depth test and its writes on, and
     * returns that. A device that returns null has blended surfaces cover the drops in front of them.
     */
    default @Nullable GpuTexture setDepthTarget(int width, int height) {
        return null;
    }

    /** Draws both faces of a mesh, with the uniforms and textures that the program has just been given. */
    void draw(GpuProgram program, GpuMesh mesh, DrawMode mode);

    /**
     * Copies what the game's target holds in its viewport, to the same texels of a texture. That is valid until the next
     * copy of the same kind, or a new context. Returns null if the driver refuses.
     */
    @Nullable
    GpuTexture copy(SceneCopy kind);

    /** Puts back the game's target and state. */
    void end();

    /**
     * Returns a number that changes when the context has been lost. All that was created stays usable, but what was
     * uploaded or drawn is gone.
     */
    int context();

    /** Frees all that was created. */
    @Override
    void close();
}
