package dev.petrichor.render.device;

/** A {@link Device}'s shader program, or one of the game's. A uniform that it lacks is ignored. */
public interface GpuProgram {
    /** Sets an array of {@code vec4}, from four floats for each. */
    void setVectors(String name, float[] values);

    /** Binds a texture to a unit, and points a sampler at that. */
    void setTexture(String name, int unit, GpuTexture texture);
}
