package dev.petrichor.workshop.io;

import java.awt.image.RenderedImage;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a picture as a PNG, whole or not at all. */
public final class PngFile {
    private PngFile() {}

    public static void write(Path file, RenderedImage picture) {
        AtomicFile.write(file, out -> {
            // Left to itself, ImageIO goes through a temporary file.
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                ImageIO.write(picture, "png", stream);
            }
        });
    }
}
