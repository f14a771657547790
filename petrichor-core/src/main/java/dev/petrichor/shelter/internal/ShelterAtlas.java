package dev.petrichor.shelter.internal;

import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.RainShadow;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.Executor;

/**
 * The shelter around an eye, laid out for a GPU. An engine keeps one RGBA8 texture of {@link #WIDTH} by {@link #HEIGHT} with
 * linear filtering, which {@code dev/petrichor/glsl/Shelter.glsl} reads. Call it from the thread that owns the texture. Points
 * are in the map's own coordinates.
 */
public interface ShelterAtlas {
    /** The texture's width in texels. */
    int WIDTH = 4096;

    /** The texture's height in texels. */
    int HEIGHT = 2560;

    /** The number of floats that {@link #writeUniforms} writes: the vectors of {@code petrichor_shelterVector}. */
    int UNIFORM_FLOATS = 80;

    /** The most jobs that it gives its executor at one time. */
    int JOBS = 3;

    /** The engine's copy. */
    interface Texture {
        /**
         * Replaces a part. Its rows run up from {@code bottom}, as OpenGL counts them. The buffer is direct, and valid
         * until the call returns.
         */
        void replace(int left, int bottom, int width, int height, ByteBuffer rgba);
    }

    /** Makes an atlas that draws on an executor, for maps with this many units to the metre. */
    static ShelterAtlas of(float unitsPerMetre, Executor background) {
        return ShelterAccess.get().newAtlas(unitsPerMetre, background);
    }

    /**
     * Says what the next calls are to show. Allocates nothing.
     *
     * @param moving a live list
     * @param reach the distance from the eye to the farthest that it sees
     */
    void aim(RainShadow shadow, List<MovingShelter> moving, double x, double y, double z, double reach);

    /**
     * Does one frame's work. Small edits near the eye and moving shelters show at once, and the rest is drawn in the
     * background. After a teleport it waits for what is near, rather than let it rain indoors. Allocates nothing while
     * the map stays the same.
     *
     * @param shown false while nothing reads the atlas, which then only keeps near enough for the first rain
     */
    void update(Texture texture, boolean shown);

    /** Waits until what is near the eye is current, or with {@code everything} until all is. */
    void catchUp(Texture texture, boolean everything);

    /** Returns whether all parts have been sent once, so that shaders may read it. */
    boolean isReady();

    /** Starts again from nothing, as after the loss of a graphics context. */
    void forget();

    /** Writes the uniforms that go with what was sent, for shaders whose origin lies at this place. Allocates nothing. */
    void writeUniforms(double originX, double originZ, float[] uniforms);
}
