package dev.petrichor.workshop.level.model;

import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.texture.Image;
import com.jme3.texture.image.ColorSpace;
import com.jme3.texture.image.ImageRaster;
import com.jme3.texture.plugins.TGALoader;
import com.jme3.util.BufferUtils;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Iterator;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** A decoded picture: 8-bit RGBA, with the bottom row first. */
final class Pixels {
    private final int width;
    private final int height;
    private final ByteBuffer rgba;

    private Pixels(int width, int height) throws IOException {
        if (width < 1 || height < 1 || Math.max(width, height) > Limits.PICTURE_SIDE) {
            throw new IOException(width + " by " + height + " pixels; the limit is " + Limits.PICTURE_SIDE + " a side");
        }
        this.width = width;
        this.height = height;
        this.rgba = BufferUtils.createByteBuffer(4 * width * height).order(ByteOrder.BIG_ENDIAN);
    }

    static Pixels decode(Picture picture) throws IOException {
        byte[] bytes = picture.source().read();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            // TGA has no signature, so it alone goes by its name.
            if (picture.name().toLowerCase(Locale.ROOT).endsWith(".tga") && !isPngOrJpeg(bytes)) {
                return fromTga(bytes);
            }
            if (!readers.hasNext()) {
                throw new IOException("not PNG, JPEG, WebP, TGA, BMP, GIF or TIFF");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in, true, true);
                Pixels pixels = new Pixels(reader.getWidth(0), reader.getHeight(0));
                pixels.copy(reader.read(0));
                return pixels;
            } finally {
                reader.dispose();
            }
        }
    }

    private static boolean isPngOrJpeg(byte[] bytes) {
        return bytes.length > 1 && (bytes[1] == 'P' || bytes[1] == (byte) 0xD8);
    }

    private static Pixels fromTga(byte[] bytes) throws IOException {
        ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        Pixels pixels = new Pixels(header.getChar(12), header.getChar(14));
        Image image = TGALoader.load(new ByteArrayInputStream(bytes), true);
        image.setColorSpace(ColorSpace.Linear); // So that the raster hands over the stored values.
        ImageRaster raster = ImageRaster.create(image);
        ColorRGBA colour = new ColorRGBA();
        for (int y = 0; y < pixels.height; y++) {
            for (int x = 0; x < pixels.width; x++) {
                pixels.rgba.putInt(
                        4 * (y * pixels.width + x),
                        raster.getPixel(x, y, colour).asIntRGBA());
            }
        }
        return pixels;
    }

    private void copy(BufferedImage image) {
        int[] row = new int[4 * width];
        for (int y = 0; y < height; y++) {
            int at = 4 * width * (height - 1 - y);
            // getRGB would brighten grey pictures, which it takes for linear, and is slow.
            if (image.getColorModel() instanceof ComponentColorModel model
                    && model.getNumColorComponents() <= 3
                    && model.getComponentSize(0) >= 8
                    && model.getComponentSize(0) <= 16) {
                copySamples(image.getRaster(), y, model.getComponentSize(0) - 8, row, at);
            } else {
                image.getRGB(0, y, width, 1, row, 0, width);
                for (int x = 0; x < width; x++) {
                    rgba.putInt(at + 4 * x, Integer.rotateLeft(row[x], 8));
                }
            }
        }
    }

    private void copySamples(Raster raster, int y, int shift, int[] row, int at) {
        int bands = raster.getNumBands();
        int colourStep = bands < 3 ? 0 : 1;
        raster.getPixels(0, y, width, 1, row);
        for (int x = 0; x < width; x++) {
            int red = row[bands * x] >> shift;
            int green = row[bands * x + colourStep] >> shift;
            int blue = row[bands * x + 2 * colourStep] >> shift;
            int alpha = bands % 2 == 0 ? row[bands * x + bands - 1] >> shift : 255;
            rgba.putInt(at + 4 * x, red << 24 | green << 16 | blue << 8 | alpha);
        }
    }

    /** Takes the mask's alpha where it has any, and otherwise its brightness. */
    void takeAlphaFrom(Pixels mask) {
        int channel = mask.mean(3) < 255 ? 3 : 1;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int from = y * mask.height / height * mask.width + x * mask.width / width;
                rgba.put(4 * (y * width + x) + 3, mask.rgba.get(4 * from + channel));
            }
        }
    }

    /** Makes an opacity map white with alpha, for a surface that has no picture of its colour to carry it. */
    void turnIntoHoles() {
        takeAlphaFrom(this);
        for (int at = 0; at < rgba.limit(); at += 4) {
            rgba.putInt(at, rgba.getInt(at) | 0xFFFFFF00);
        }
    }

    void makeOpaque() {
        for (int at = 3; at < rgba.limit(); at += 4) {
            rgba.put(at, (byte) 255);
        }
    }

    void apply(Tone tone) {
        if (tone.equals(Tone.UNCHANGED)) {
            return;
        }
        for (int at = 0; at < rgba.limit(); at += 4) {
            int texel = rgba.getInt(at);
            for (int channel = 0; channel < 3; channel++) {
                int value = texel >>> (24 - 8 * (tone.channel() < 0 ? channel : tone.channel())) & 0xFF;
                rgba.put(at + channel, (byte)
                        Math.round(FastMath.clamp(255 * tone.base() + tone.gain() * value, 0, 255)));
            }
        }
        if (tone.channel() >= 0) {
            makeOpaque();
        }
    }

    /** A normal map averages to lilac, and a height map to grey. */
    boolean looksLikeNormals() {
        return mean(2) > Math.max(mean(0), mean(1)) + 32;
    }

    private double mean(int channel) {
        long sum = 0;
        for (int at = channel; at < rgba.limit(); at += 4) {
            sum += rgba.get(at) & 0xFF;
        }
        return (double) sum / width / height;
    }

    Image toImage(ColorSpace space) {
        return new Image(Image.Format.RGBA8, width, height, rgba.order(ByteOrder.nativeOrder()), space);
    }
}
