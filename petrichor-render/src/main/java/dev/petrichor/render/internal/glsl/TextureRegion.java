package dev.petrichor.render.internal.glsl;

/** A rectangle of texels. Rows count up from the bottom, as in OpenGL. In GLSL it is an {@code ivec4} in this order. */
public record TextureRegion(int left, int bottom, int width, int height) {
    public int right() {
        return left + width;
    }

    public int top() {
        return bottom + height;
    }
}
