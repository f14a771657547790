package dev.petrichor.jme.internal.device;

import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import dev.petrichor.render.device.GpuTexture;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** One of the engine's textures, as the renderer takes it. */
public final class JmeTexture implements GpuTexture {
    private final JmeDevice device;
    private Texture2D texture;
    private @Nullable Image part;
    private @Nullable FrameBuffer buffer;

    JmeTexture(JmeDevice device, Texture2D texture) {
        this.device = device;
        this.texture = texture;
    }

    /** Returns the engine's texture behind one that a {@link JmeDevice} has made. */
    public static Texture2D of(GpuTexture made) {
        return ((JmeTexture) made).texture;
    }

    /** Makes a linear texture that is clamped. */
    static Texture2D create(Image.Format format, int width, int height, boolean filtered, @Nullable ByteBuffer texels) {
        // The engine moves a buffer's position as it sends it.
        Texture2D texture = texels == null
                ? new Texture2D(width, height, format)
                : new Texture2D(
                        new Image(format, width, height, texels.duplicate().clear(), ColorSpace.Linear));
        texture.getImage().setColorSpace(ColorSpace.Linear);
        texture.setMinFilter(filtered ? Texture.MinFilter.BilinearNoMipMaps : Texture.MinFilter.NearestNoMipMaps);
        texture.setMagFilter(filtered ? Texture.MagFilter.Bilinear : Texture.MagFilter.Nearest);
        texture.setAnisotropicFilter(1);
        return texture;
    }

    void standFor(Texture2D other) {
        texture = other;
    }

    /** Returns the target that draws into it. */
    FrameBuffer buffer() {
        if (buffer == null) {
            buffer = new FrameBuffer(width(), height(), 1);
            if (texture.getImage().getFormat().isDepthFormat()) {
                buffer.setDepthTarget(FrameBuffer.FrameBufferTarget.newTarget(texture));
            } else {
                buffer.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(texture));
            }
        }
        return buffer;
    }

    @Override
    public int width() {
        return texture.getImage().getWidth();
    }

    @Override
    public int height() {
        return texture.getImage().getHeight();
    }

    @Override
    public int samples() {
        return texture.getImage().getMultiSamples();
    }

    /** Unlike sending a changed image again, this allocates nothing. */
    @Override
    public void upload(int left, int bottom, int width, int height, ByteBuffer texels) {
        if (part == null) {
            part = new Image(texture.getImage().getFormat(), width, height, texels, ColorSpace.Linear);
        }
        part.setWidth(width);
        part.setHeight(height);
        part.setData(0, texels);
        // The engine writes to the active unit, and makes unit 0 active only if the target is not bound there yet.
        // Without another texture there first, the texels could land in one of the game's.
        device.bindPlaceholder();
        device.renderer().modifyTexture(texture, part, left, bottom);
    }

    /** Frees the GPU's copy. The engine makes it again if it is used. */
    void free() {
        if (buffer != null) {
            GpuCopies.free(buffer);
        }
        GpuCopies.free(texture.getImage());
    }
}
