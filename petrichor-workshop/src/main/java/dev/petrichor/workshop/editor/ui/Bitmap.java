package dev.petrichor.workshop.editor.ui;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL12;

/** A picture for ImGui to draw. Its texture lasts as long as the window. */
public final class Bitmap {
    private int texture;
    private @Nullable Object source;

    /** Takes rows from the top, of colours as {@link Theme} packs them. The array that it already shows costs nothing. */
    @SuppressWarnings("ReferenceEquality")
    public Bitmap show(int[] pixels, int width, boolean smooth) {
        if (source != pixels) {
            source = pixels;
            bind(smooth);
            GL11.glTexImage2D(
                    GL11.GL_TEXTURE_2D,
                    0,
                    GL11.GL_RGBA8,
                    width,
                    pixels.length / width,
                    0,
                    GL11.GL_RGBA,
                    GL12.GL_UNSIGNED_INT_8_8_8_8_REV,
                    pixels);
        }
        return this;
    }

    /** Takes RGBA bytes, and ignores their alpha. */
    public void show(ByteBuffer pixels, int width, int height) {
        source = null;
        bind(true);
        GL11.glTexImage2D(
                GL11.GL_TEXTURE_2D, 0, GL11.GL_RGB8, width, height, 0, GL11.GL_RGBA, GL11.GL_UNSIGNED_BYTE, pixels);
    }

    private void bind(boolean smooth) {
        if (texture == 0) {
            texture = GL11.glGenTextures();
        }
        GL11.glBindTexture(GL11.GL_TEXTURE_2D, texture);
        GL11.glTexParameteri(GL11.GL_TEXTURE_2D, GL11.GL_TEXTURE_MIN_FILTER, GL11.GL_LINEAR);
        GL11.glTexParameteri(GL11.GL_TEXTURE_2D, GL11.GL_TEXTURE_MAG_FILTER, smooth ? GL11.GL_LINEAR : GL11.GL_NEAREST);
        GL11.glTexParameteri(GL11.GL_TEXTURE_2D, GL11.GL_TEXTURE_WRAP_S, GL12.GL_CLAMP_TO_EDGE);
        GL11.glTexParameteri(GL11.GL_TEXTURE_2D, GL11.GL_TEXTURE_WRAP_T, GL12.GL_CLAMP_TO_EDGE);
    }

    public int id() {
        return texture;
    }
}
