package dev.petrichor.workshop.view;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Writes frames as a looping GIF. ImageIO encodes them; the palette is ours because ImageIO's changes in every frame, which
 * flickers. Frames share one until it no longer fits them, as after a flash of lightning.
 */
public final class GifFile {
    private static final int COLOURS = 256;
    private static final int SAMPLES = 60_000;
    private static final int[] BAYER = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};

    // Tuned by eye: a palette serves until its error is this many times what it was at first, and one more level.
    private static final double MOST_ERROR = 1.5;
    private static final int ERROR_SAMPLES = 4000;

    private final int[] palette;
    private final double firstError;
    private final IndexColorModel model;
    /** For each colour of six bits a channel, its place in the palette plus one, or 0 until it is needed. */
    private final short[] nearest = new short[1 << 18];

    private GifFile(BufferedImage first) {
        palette = choosePalette(first);
        model = new IndexColorModel(8, palette.length, palette, 0, false, -1, DataBuffer.TYPE_BYTE);
        firstError = errorIn(first);
    }

    /** Asks for the frames one at a time, in order, and holds only one. */
    public static void write(OutputStream out, int count, int framesPerSecond, IntFunction<BufferedImage> frames)
            throws IOException {
        BufferedImage first = frames.apply(0);
        GifFile gif = new GifFile(first);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            writer.setOutput(stream);
            writer.prepareWriteSequence(null);
            for (int frame = 0; frame < count; frame++) {
                BufferedImage image = frame == 0 ? first : frames.apply(frame);
                if (gif.errorIn(image) > MOST_ERROR * gif.firstError + 1) {
                    gif = new GifFile(image);
                }
                BufferedImage indexed = gif.indexed(image);
                IIOMetadata timing = timing(writer, indexed, framesPerSecond, frame == 0);
                writer.writeToSequence(new IIOImage(indexed, null, timing), null);
                stream.flush();
            }
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }

    private static IIOMetadata timing(ImageWriter writer, BufferedImage frame, int framesPerSecond, boolean first)
            throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(frame), null);
        String format = metadata.getNativeMetadataFormatName();
        IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(format);
        IIOMetadataNode control = (IIOMetadataNode)
                root.getElementsByTagName("GraphicControlExtension").item(0);
        control.setAttribute("delayTime", String.valueOf(100 / framesPerSecond));
        if (first) {
            IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
        }
        metadata.setFromTree(format, root);
        return metadata;
    }

    /** The box of colours with the most spread is cut at its mean, until there are enough. */
    private static int[] choosePalette(BufferedImage image) {
        Random random = new Random(1);
        int[] colours = new int[SAMPLES];
        Arrays.setAll(colours, i -> image.getRGB(random.nextInt(image.getWidth()), random.nextInt(image.getHeight())));
        PriorityQueue<ColourBox> boxes = new PriorityQueue<>(Comparator.comparingDouble(box -> -box.error));
        boxes.add(new ColourBox(colours));
        while (boxes.size() < COLOURS && boxes.element().error > 0) {
            ColourBox box = boxes.remove();
            double cut = box.mean[box.widest];
            for (boolean low : new boolean[] {true, false}) {
                IntPredicate inHalf = rgb -> (channel(rgb, box.widest) <= cut) == low;
                boxes.add(
                        new ColourBox(Arrays.stream(box.colours).filter(inHalf).toArray()));
            }
        }
        return Arrays.copyOf(boxes.stream().mapToInt(ColourBox::average).toArray(), COLOURS);
    }

    private BufferedImage indexed(BufferedImage image) {
        BufferedImage result =
                new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, model);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                int rgb = image.getRGB(x, y);
                result.getRaster().setSample(x, y, 0, indexOf(rgb, BAYER[y % 4 * 4 + x % 4] / 2 - 2));
            }
        }
        return result;
    }

    private int indexOf(int rgb, int dither) {
        int key = 0;
        for (int channel = 0; channel < 3; channel++) {
            key |= Math.max(0, Math.min(255, channel(rgb, channel) + dither)) >> 2 << (6 * channel);
        }
        if (nearest[key] == 0) {
            nearest[key] = (short) (search(key) + 1);
        }
        return nearest[key] - 1;
    }

    /** Returns the root mean square of how far a picture's channels are from the palette's, in levels of 255. */
    private double errorIn(BufferedImage image) {
        Random random = new Random(2);
        double squares = 0;
        for (int i = 0; i < ERROR_SAMPLES; i++) {
            int rgb = image.getRGB(random.nextInt(image.getWidth()), random.nextInt(image.getHeight()));
            int shown = palette[indexOf(rgb, 0)];
            for (int channel = 0; channel < 3; channel++) {
                int gap = channel(rgb, channel) - channel(shown, channel);
                squares += gap * gap;
            }
        }
        return Math.sqrt(squares / (3 * ERROR_SAMPLES));
    }

    private int search(int key) {
        int best = 0;
        int least = Integer.MAX_VALUE;
        for (int index = 0; index < palette.length; index++) {
            int error = 0;
            for (int channel = 0; channel < 3; channel++) {
                int gap = ((key >> (6 * channel)) & 63) * 4 - channel(palette[index], channel);
                error += gap * gap;
            }
            if (error < least) {
                least = error;
                best = index;
            }
        }
        return best;
    }

    private static int channel(int rgb, int channel) {
        return (rgb >> (8 * channel)) & 255;
    }

    private static final class ColourBox {
        final int[] colours;
        final double[] mean = new double[3];
        int widest;
        /** The sum of squared distances from the mean, along the widest channel. */
        double error;

        ColourBox(int[] colours) {
            this.colours = colours;
            for (int channel = 0; channel < 3; channel++) {
                int which = channel;
                int[] values =
                        Arrays.stream(colours).map(rgb -> channel(rgb, which)).toArray();
                double middle = Arrays.stream(values).average().orElse(0);
                double squares = Arrays.stream(values)
                        .mapToDouble(value -> Math.pow(value - middle, 2))
                        .sum();
                mean[channel] = middle;
                if (squares > error) {
                    error = squares;
                    widest = channel;
                }
            }
        }

        int average() {
            return (int) (Math.round(mean[2]) << 16 | Math.round(mean[1]) << 8 | Math.round(mean[0]));
        }
    }
}
