package dev.petrichor.shelter.internal;

import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.RainShadow;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * A rain shadow laid out for a GPU, in a window that follows the viewer. An engine keeps one RGBA8 texture of
 * {@link #WIDTH} by {@link #HEIGHT} with linear filtering, which {@code dev/petrichor/glsl/Shelter.glsl} reads.
 *
 * <p>{@link #refresh} does the heavy work and may run on any thread. While it does, only {@link #amend}, {@link
 * #sendMoving} and {@link #writeUniforms} may be called. Points are in the map's own coordinates.
 */
public interface ShelterAtlas {
    /** The texture's width in texels. */
    int WIDTH = 2048;

    /** The texture's height in texels. */
    int HEIGHT = 2048;

    /** The side of the RGBA32F texture of the surfaces that rain lands on. */
    int LANDINGS_SIDE = 256;

    /** The number of floats that {@link #writeUniforms} writes: the members of {@code PetrichorShelter} but the viewer. */
    int UNIFORM_FLOATS = 56;

    /** The engine's side of {@link #send} and {@link #amend}. The buffers are direct, and valid until the call returns. */
    interface Textures {
        /** Replaces a part of the atlas. Its rows run up from {@code bottom}, as OpenGL counts them. */
        void replacePart(int left, int bottom, int width, int height, ByteBuffer rgba);

        /** Replaces a part of the texture of landings. */
        void replaceLandings(int left, int bottom, int width, int height, ByteBuffer floats);
    }

    /** Makes an atlas whose farthest cascade reaches at least this far from the viewer, in world units. */
    static ShelterAtlas of(float reach) {
        return ShelterAccess.get().newAtlas(reach);
    }

    /** Returns whether {@link #refresh} has anything to do. Allocates nothing. */
    boolean isStale(RainShadow shadow, double x, double y, double z);

    /** Draws again those parts that show another shadow, or that a viewer at this point has moved away from. */
    void refresh(RainShadow shadow, double x, double y, double z);

    /**
     * Hands over what has been drawn since the last call. Whoever calls {@link #amend} must do so again after this.
     *
     * @param everything whether to hand over unchanged parts too, as after the loss of a graphics context
     * @throws IllegalStateException before the first refresh
     */
    void send(Textures textures, boolean everything);

    /**
     * Brings what was sent up to this shadow's map, by drawing and handing over only the texels that its edits alter.
     * Call it every frame: with the same map it does nothing, and allocates nothing. A map that differs in over 256
     * tiles is left to {@link #refresh}, as is a new direction.
     *
     * @return whether anything was amended
     */
    boolean amend(RainShadow shadow, Textures textures);

    /**
     * Hands over the shadows of the four moving shelters that are nearest to a point, where they have turned. Call it
     * every frame; it allocates nothing.
     *
     * @throws IllegalStateException before the first {@link #send}
     */
    void sendMoving(List<MovingShelter> shelters, double x, double y, double z, Textures textures);

    /**
     * Writes the uniforms that go with what was sent, for shaders whose origin lies at this place in the map. Allocates
     * nothing.
     *
     * @throws IllegalStateException before the first {@link #send}
     */
    void writeUniforms(double originX, double originZ, float[] uniforms);
}
