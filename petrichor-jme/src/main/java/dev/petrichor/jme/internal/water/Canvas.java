package dev.petrichor.jme.internal.water;

import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import dev.petrichor.jme.internal.frame.GpuCopies;
import dev.petrichor.jme.internal.frame.WeatherFrame;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** A texture that passes draw into. */
record Canvas(Texture2D texture, FrameBuffer buffer) {
    static Canvas of(Image.Format format, int width, int height) {
        Texture2D texture = data(format, width, height, null);
        FrameBuffer buffer = new FrameBuffer(width, height, 1);
        buffer.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(texture));
        return new Canvas(texture, buffer);
    }

    /** Makes a linear texture with no mipmaps. It is filtered unless it has 32-bit floats, which GLES cannot filter. */
    static Texture2D data(Image.Format format, int width, int height, @Nullable ByteBuffer texels) {
        Texture2D texture = texels == null
                ? new Texture2D(width, height, format)
                : new Texture2D(new Image(format, width, height, texels, ColorSpace.Linear));
        texture.getImage().setColorSpace(ColorSpace.Linear);
        boolean filtered = format != Image.Format.RGBA32F;
        texture.setMinFilter(filtered ? Texture.MinFilter.BilinearNoMipMaps : Texture.MinFilter.NearestNoMipMaps);
        texture.setMagFilter(filtered ? Texture.MagFilter.Bilinear : Texture.MagFilter.Nearest);
        texture.setAnisotropicFilter(1);
        return texture;
    }

    static ByteBuffer floats(int texels) {
        return ByteBuffer.allocateDirect(texels * 4 * Float.BYTES).order(ByteOrder.nativeOrder());
    }

    /** Copies texels to the start of a texture's own, and sends them. */
    static void fill(Texture2D texture, ByteBuffer texels, WeatherFrame frame) {
        texture.getImage().getData(0).put(0, texels, 0, texels.capacity());
        frame.upload(texture, texture.getImage(), 0, 0);
    }

    void dispose() {
        GpuCopies.free(buffer);
        GpuCopies.free(texture.getImage());
    }
}
