package dev.petrichor.render.device;

import java.nio.ByteBuffer;

/** A {@link Device}'s texture. Rows count up from the bottom, as in OpenGL. */
public interface GpuTexture {
    /** What a texel holds. */
    enum Format {
        /** One byte, which shaders read as red. */
        R8,
        /** Four bytes. */
        RGBA8,
        /** Four half floats. It is never uploaded to. */
        RGBA16F,
        /** Four floats. */
        RGBA32F
    }

    /** How it is read between its texels and beyond its edge. */
    enum Sampling {
        /** Not filtered, and clamped. */
        NEAREST,
        /** Filtered, and clamped. */
        LINEAR,
        /** Filtered, and repeated. */
        LINEAR_REPEAT,
        /** Filtered between mipmaps, which the device makes, and repeated. */
        MIPMAP_REPEAT
    }

    /** Returns its width in texels. */
    int width();

    /** Returns its height in texels. */
    int height();

    /** Returns its samples for each texel. With more than 1 it is a {@code sampler2DMS}. */
    int samples();

    /** Replaces a rectangle from a direct buffer, which is valid only until the call returns. */
    void upload(int left, int bottom, int width, int height, ByteBuffer texels);
}
