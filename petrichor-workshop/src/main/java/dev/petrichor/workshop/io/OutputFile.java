package dev.petrichor.workshop.io;

import dev.petrichor.internal.AtomicWrite;
import java.awt.image.RenderedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a file whole or not at all, so that a failure leaves what was there before. */
public final class OutputFile {
    private OutputFile() {}

    /** Fails now, before long work, if {@link #write} could not put a file there. */
    public static void checkWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new Failure(file + ": this is a folder; name a file to write");
        }
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new Failure(file + ": this is a device or a pipe; name a file to write");
        }
        if (!Files.isDirectory(folder)) {
            throw new Failure(file + ": the folder " + folder + " does not exist; create it first");
        }
        if (!Files.isWritable(folder)) {
            throw new Failure(file + ": the folder " + folder + " is not writable; choose another");
        }
    }

    public static void write(Path file, AtomicWrite.Content content) {
        checkWritable(file);
        try {
            AtomicWrite write = new AtomicWrite(file);
            ExitCleanup.add(write.draft());
            try {
                write.write(content);
            } finally {
                ExitCleanup.remove(write.draft());
            }
        } catch (IOException e) {
            throw new Failure(file + ": cannot write it: " + e.getMessage(), e);
        }
    }

    public static void writePng(Path file, RenderedImage picture) {
        write(file, out -> {
            // Left to itself, ImageIO goes through a temporary file.
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                ImageIO.write(picture, "png", stream);
            }
        });
    }

    /** Makes a folder and its parents, or fails with the option by which to name another. */
    public static void makeFolder(Path folder, String option) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new Failure(folder + ": cannot make this folder; choose another with " + option, e);
        }
    }

    /** Fails if writing the output would replace the other file, by any name or link. */
    public static void checkNotReplaced(Path file, Path output) {
        boolean same;
        try {
            same = (Files.exists(file) && Files.exists(output))
                    ? Files.isSameFile(file, output)
                    : place(file).equals(place(output));
        } catch (IOException e) {
            throw new Failure(output + ": cannot examine it: " + e.getMessage(), e);
        }
        if (same) {
            throw new Failure(output + ": writing it would replace " + file + "; choose another name");
        }
    }

    private static Path place(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        return folder != null && Files.exists(folder) ? folder.toRealPath().resolve(file.getFileName()) : file;
    }
}
