package dev.petrichor.workshop.view.light;

import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;

/** A texture of linear light, and the frame buffer that draws into it. */
record RenderTarget(Texture2D texture, FrameBuffer buffer) {
    static RenderTarget of(int width, int height) {
        Texture2D texture = new Texture2D(Math.max(1, width), Math.max(1, height), Image.Format.RGBA16F);
        texture.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        return over(texture);
    }

    private static RenderTarget over(Texture2D texture) {
        FrameBuffer buffer = new FrameBuffer(
                texture.getImage().getWidth(), texture.getImage().getHeight(), 1);
        buffer.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(texture));
        return new RenderTarget(texture, buffer);
    }

    /** Returns another way into the same texture, with a depth buffer. */
    RenderTarget withDepth(Texture2D depth) {
        RenderTarget other = over(texture);
        other.buffer.setDepthTarget(FrameBuffer.FrameBufferTarget.newTarget(depth));
        return other;
    }

    /** Frees the GPU's copies at the end of the frame. */
    void release() {
        buffer.dispose();
        texture.getImage().dispose();
    }
}
