package dev.petrichor.workshop.level.terrain;

import dev.petrichor.terrain.FillRule;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainEditor;
import dev.petrichor.terrain.internal.Heightmap;
import dev.petrichor.terrain.internal.WeightMap;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.io.InputFile;
import dev.petrichor.workshop.io.OutputFile;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** Reads and writes heightmaps and weight maps. Values are data: no gamma or colour profile is applied. */
public final class TerrainPictures {
    private static final int LARGEST_WEIGHT_MAP = 16_384;
    private static final Pattern DAMAGE = Pattern.compile("(?i)truncated|premature end");

    private TerrainPictures() {}

    /** Returns whether a file is named as raw 16-bit heights. */
    public static boolean isRaw(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".r16") || name.endsWith(".raw");
    }

    /** Reads a picture of any depth, or a square raw file of little-endian values. */
    public static Heightmap readHeights(Path file, Consumer<String> warnings) {
        if (isRaw(file)) {
            return readRaw(file, 0, 0, ByteOrder.LITTLE_ENDIAN, warnings);
        }
        BufferedImage picture = decode(file, 2, Terrain.MOST_SAMPLES);
        int width = picture.getWidth();
        char[] values = new char[width * picture.getHeight()];
        int[] row = new int[4 * width];
        boolean coloured = false;
        for (int y = 0; y < picture.getHeight(); y++) {
            readRow(picture, y, row);
            for (int x = 0; x < width; x++) {
                coloured |= row[4 * x] != row[4 * x + 1] || row[4 * x] != row[4 * x + 2];
                values[y * width + x] = (char) ((row[4 * x] + row[4 * x + 1] + row[4 * x + 2] + 1) / 3);
            }
        }
        if (coloured) {
            warnings.accept(file + ": it is in colour; taking the mean of red, green and blue as the height");
        }
        return new Heightmap(width, picture.getHeight(), values);
    }

    /** Reads unsigned 16-bit values with no header. A size of 0 by 0 stands for a square. */
    public static Heightmap readRaw(Path file, int columns, int rows, ByteOrder order, Consumer<String> warnings) {
        InputFile.checkReadable(file);
        try {
            long bytes = Files.size(file);
            long across = columns > 0 ? columns : Math.round(Math.sqrt(bytes / 2.0));
            long down = columns > 0 ? rows : across;
            if (2 * across * down != bytes) {
                throw new Failure(file + ": "
                        + (columns > 0
                                ? columns + "x" + rows + " heights take " + 2 * across * down + " bytes, but it has "
                                        + bytes + "; check --raw-size"
                                : "its size is unknown: " + bytes + " bytes are no square of 16-bit heights;"
                                        + " give it, as in --raw-size 1025x513, or save 8-bit heights as a PNG"));
            }
            checkSize(file, across, down, 2, Terrain.MOST_SAMPLES);
            char[] values = new char[(int) (across * down)];
            ByteBuffer.wrap(Files.readAllBytes(file))
                    .order(order)
                    .asCharBuffer()
                    .get(values);
            Heightmap heights = new Heightmap((int) across, (int) down, values);
            RawHeightCheck.doubt(heights, order).ifPresent(doubt -> warnings.accept(file + ": " + doubt));
            return heights;
        } catch (IOException e) {
            throw Failure.unreadable(file, e);
        }
    }

    /** Reads RGB or RGBA weights. A grey picture is a mask, whose white is layer 1 and whose black is layer 0. */
    public static WeightMap readWeights(Path file) {
        BufferedImage picture = decode(file, 1, LARGEST_WEIGHT_MAP);
        int width = picture.getWidth();
        byte[] rgba = new byte[4 * width * picture.getHeight()];
        int[] row = new int[4 * width];
        boolean grey = isGrey(picture);
        for (int y = 0; y < picture.getHeight(); y++) {
            readRow(picture, y, row);
            for (int i = 0; i < row.length; i++) {
                int value = !grey || i % 4 == 1 ? row[i] : i % 4 == 0 ? Heightmap.WHITE - row[i] : 0;
                rgba[y * row.length + i] = (byte) ((value + 128) / 257);
            }
        }
        return new WeightMap(width, picture.getHeight(), rgba);
    }

    /** By its pixels, since editors save grey as RGB or with a palette just as often. */
    private static boolean isGrey(BufferedImage picture) {
        int[] row = new int[4 * picture.getWidth()];
        for (int y = 0; y < picture.getHeight() && picture.getColorModel().getNumColorComponents() > 1; y++) {
            readRow(picture, y, row);
            for (int i = 0; i < row.length; i += 4) {
                if (row[i] != row[i + 1] || row[i] != row[i + 2] || row[i + 3] != Heightmap.WHITE) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Reads a row as 16-bit RGBA. BufferedImage.getRGB would bend grey by gamma and cut it to 8 bits. */
    private static void readRow(BufferedImage picture, int y, int[] rgba) {
        int bands = picture.getRaster().getNumBands();
        int[] stored = picture.getRaster().getPixels(0, y, picture.getWidth(), 1, (int[]) null);
        long most = (1L << picture.getSampleModel().getSampleSize(0)) - 1;
        for (int i = 0; i < rgba.length; i++) {
            int channel = i % 4;
            if (picture.getColorModel() instanceof IndexColorModel palette) {
                rgba[i] = 257 * (Integer.rotateLeft(palette.getRGB(stored[i / 4]), 16 + 8 * channel) & 0xFF);
            } else if (channel == 3 && bands % 2 == 1) {
                rgba[i] = Heightmap.WHITE;
            } else {
                int band = channel == 3 ? bands - 1 : bands < 3 ? 0 : channel;
                rgba[i] = (int) (stored[i / 4 * bands + band] * (long) Heightmap.WHITE / most);
            }
        }
    }

    private static BufferedImage decode(Path file, int least, int most) {
        InputFile.checkReadable(file);
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            ImageReader reader = readers.hasNext() ? readers.next() : null;
            if (reader == null || !reader.getFormatName().matches("(?i)png|jpeg")) {
                throw new Failure(
                        file + ": it is not a PNG or JPEG picture; save it as a PNG, or name raw heights .r16");
            }
            reader.setInput(in, true, true);
            checkSize(file, reader.getWidth(0), reader.getHeight(0), least, most);
            List<String> complaints = new ArrayList<>();
            reader.addIIOReadWarningListener((source, complaint) -> complaints.add(complaint));
            BufferedImage picture = reader.read(0);
            // The JPEG reader only warns, and makes up what is missing.
            if (complaints.stream().anyMatch(DAMAGE.asPredicate())) {
                throw new IOException(complaints.toString());
            }
            if (picture.getColorModel().getNumColorComponents() > 3) {
                throw new Failure(file + ": it is in CMYK; save it as an RGB or grey PNG");
            }
            return picture;
        } catch (Failure e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            if (e.getCause() instanceof OutOfMemoryError full) {
                throw Failure.tooLarge(file, full);
            }
            throw new Failure(file + ": the picture is truncated or damaged; export or copy it again", e);
        }
    }

    private static void checkSize(Path file, long width, long height, int least, int most) {
        if (Math.min(width, height) < least || Math.max(width, height) > most) {
            throw new Failure(file + ": it is " + width + " by " + height + ", but each side must be from " + least
                    + " to " + most + "; resize it, or cut it into tiles");
        }
    }

    /** Stands in for a weight map: paints layer 1 on banks and layer 2 on cliffs. */
    public static void paintSlopes(Terrain terrain) {
        TerrainEditor editor = new TerrainEditor(terrain);
        editor.setHistoryLimit(0);
        editor.fill(1, FillRule.EVERYWHERE.withSlopes(36, 90, 12));
        editor.fill(2, FillRule.EVERYWHERE.withSlopes(39, 90, 11));
    }

    /** Writes a 16-bit grey PNG. */
    public static void writeHeights(Heightmap heights, Path file) {
        BufferedImage picture = new BufferedImage(heights.columns(), heights.rows(), BufferedImage.TYPE_USHORT_GRAY);
        for (int row = 0; row < heights.rows(); row++) {
            for (int column = 0; column < heights.columns(); column++) {
                picture.getRaster().setSample(column, row, 0, heights.value(column, row));
            }
        }
        OutputFile.writePng(file, picture);
    }

    /** Writes an RGBA PNG with a pixel for each sample. */
    public static void writeWeights(Terrain terrain, Path file) {
        BufferedImage picture = new BufferedImage(terrain.columns(), terrain.rows(), BufferedImage.TYPE_4BYTE_ABGR);
        picture.getRaster().setDataElements(0, 0, terrain.columns(), terrain.rows(), terrain.copyWeights());
        OutputFile.writePng(file, picture);
    }
}
