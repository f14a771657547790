package dev.petrichor.examples;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Measures what an example drew. The pictures stay in {@code target/pictures}, for people to look at. */
final class Pictures {
    private Pictures() {}

    static File file(String name) throws IOException {
        Path file = Files.createDirectories(Path.of("target", "pictures")).resolve(name + ".png");
        Files.deleteIfExists(file);
        return file.toFile();
    }

    /** Returns the mean of the red channel, 0 to 1. */
    static double red(BufferedImage picture, Rectangle area) {
        double sum = 0;
        for (int y = area.y; y < area.getMaxY(); y++) {
            for (int x = area.x; x < area.getMaxX(); x++) {
                sum += red(picture, x, y);
            }
        }
        return sum / (255.0 * area.width * area.height);
    }

    /** Returns its median, which is the ground's and not that of the drops before it. */
    static double medianRed(BufferedImage picture, Rectangle area) {
        int[] pixels = picture.getRGB(area.x, area.y, area.width, area.height, null, 0, area.width);
        return Arrays.stream(pixels).map(rgb -> (rgb >> 16) & 0xFF).sorted().toArray()[pixels.length / 2] / 255.0;
    }

    /** Returns the share of pixels that are brighter than those to both sides, which on a plain backdrop are rain. */
    static double streaks(BufferedImage picture, Rectangle area) {
        int count = 0;
        for (int y = area.y; y < area.getMaxY(); y++) {
            for (int x = area.x; x < area.getMaxX(); x++) {
                count += red(picture, x, y) > Math.max(red(picture, x - 2, y), red(picture, x + 2, y)) + 2 ? 1 : 0;
            }
        }
        return (double) count / (area.width * area.height);
    }

    private static int red(BufferedImage picture, int x, int y) {
        return (picture.getRGB(x, y) >> 16) & 0xFF;
    }
}
