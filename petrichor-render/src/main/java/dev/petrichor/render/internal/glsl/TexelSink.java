package dev.petrichor.render.internal.glsl;

import java.nio.ByteBuffer;

/** Takes a rectangle of the atlas's RGBA8 texels, in a direct buffer that is reused after the call. */
@FunctionalInterface
public interface TexelSink {
    void replace(int left, int bottom, int width, int height, ByteBuffer rgba);
}
