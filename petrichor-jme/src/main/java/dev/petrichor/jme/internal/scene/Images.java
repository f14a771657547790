package dev.petrichor.jme.internal.scene;

import com.jme3.math.ColorRGBA;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.texture.image.ImageRaster;
import com.jme3.util.BufferUtils;
import dev.petrichor.mesh.Cutout;
import dev.petrichor.render.internal.texture.BlockCompression;
import dev.petrichor.render.internal.texture.Texels;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** Reads the texels of the engine's images, and makes textures of texels. */
public final class Images {
    private Images() {}

    /** Wraps one of the maps of a {@code PbrMaps}. */
    public static Texture2D texture(byte[] texels, int size, ColorSpace space) {
        Texture2D texture =
                new Texture2D(new Image(Image.Format.RGB8, size, size, BufferUtils.createByteBuffer(texels), space));
        texture.setWrap(Texture.WrapMode.Repeat);
        texture.setMinFilter(Texture.MinFilter.Trilinear);
        return texture;
    }

    public static boolean canRead(Image image) {
        try {
            return hasData(image)
                    && (compressionOf(image) != null || rasterOf(image).getWidth() > 0);
        } catch (UnsupportedOperationException e) {
            return false;
        }
    }

    /** Returns an image's colours as a square of {@link Texels}. */
    public static int[] colorsOf(Image image, int size) {
        int width = image.getWidth();
        int height = image.getHeight();
        BlockCompression blocks = compressionOf(image);
        if (blocks != null) {
            return Texels.toSquare(blocks.colors(dataOf(image), width, height), width, height, size);
        }
        ImageRaster raster = rasterOf(image);
        ColorRGBA color = new ColorRGBA();
        int[] texels = new int[width * height];
        for (int i = 0; i < texels.length; i++) {
            raster.getPixel(i % width, i / width, color);
            texels[i] = Texels.pack(Texels.toByte(color.r), Texels.toByte(color.g), Texels.toByte(color.b), 0xFF);
        }
        return Texels.toSquare(texels, width, height, size);
    }

    /** Returns the mean of some texels of one slice, as they are stored, or null if they cannot be read. */
    static @Nullable ColorRGBA meanColor(@Nullable Image image, int slice) {
        if (image == null || slice < 0 || slice >= image.getData().size()) {
            return null;
        }
        Image one = new Image(
                image.getFormat(), image.getWidth(), image.getHeight(), image.getData(slice), ColorSpace.Linear);
        if (!canRead(one)) {
            return null;
        }
        if (compressionOf(one) != null) {
            return new ColorRGBA().fromIntRGBA(colorsOf(one, 1)[0]);
        }
        ImageRaster raster = rasterOf(one);
        ColorRGBA sum = new ColorRGBA(0, 0, 0, 0);
        int side = 16;
        for (int i = 0; i < side * side; i++) {
            sum.addLocal(raster.getPixel(i % side * one.getWidth() / side, i / side * one.getHeight() / side));
        }
        return sum.multLocal(1f / (side * side));
    }

    /**
     * Returns which texels are drawn, for any one thread to read later. An image that only the GPU has, or whose format the
     * engine cannot read, counts as opaque: a dry patch under a tree is a smaller fault than rain indoors.
     */
    static Cutout.Texels opaqueTexels(Image image, boolean mask, float leastDrawn) {
        if (!hasData(image)) {
            return (column, row) -> true;
        }
        ByteBuffer data = dataOf(image);
        Image.Format format = image.getFormat();
        int width = image.getWidth();
        BlockCompression blocks = compressionOf(image);
        if (!mask && blocks != null && format != Image.Format.DXT1) {
            return (column, row) -> blocks.alpha(data, width, column, row) >= leastDrawn;
        }
        // The usual formats are read in place, at a tenth of the raster's cost.
        if (format == Image.Format.RGBA8 || format == Image.Format.ABGR8) {
            int channel = (format == Image.Format.RGBA8) == mask ? 0 : 3;
            return (column, row) -> (data.get(4 * (row * width + column) + channel) & 0xFF) >= 255 * leastDrawn;
        }
        try {
            ImageRaster raster = rasterOf(image);
            ColorRGBA colour = new ColorRGBA();
            return (column, row) ->
                    (mask ? raster.getPixel(column, row, colour).r : raster.getPixel(column, row, colour).a)
                            >= leastDrawn;
        } catch (UnsupportedOperationException e) {
            return (column, row) -> true;
        }
    }

    private static boolean hasData(Image image) {
        return !image.getData().isEmpty() && image.getData(0) != null;
    }

    private static ByteBuffer dataOf(Image image) {
        return image.getData(0).duplicate().clear().order(ByteOrder.LITTLE_ENDIAN);
    }

    // A raster moves the position of its buffer, which must not be the game's.
    private static ImageRaster rasterOf(Image image) {
        ByteBuffer data = dataOf(image).order(image.getData(0).order());
        return ImageRaster.create(
                new Image(image.getFormat(), image.getWidth(), image.getHeight(), data, ColorSpace.Linear));
    }

    private static @Nullable BlockCompression compressionOf(Image image) {
        return switch (image.getFormat()) {
            case DXT1, DXT1A -> BlockCompression.DXT1;
            case DXT3 -> BlockCompression.DXT3;
            case DXT5 -> BlockCompression.DXT5;
            default -> null;
        };
    }
}
