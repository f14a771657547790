package dev.petrichor.workshop.io;

import dev.petrichor.internal.AtomicWrite;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes a file whole or not at all, so that a failure leaves what was there before. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Produces a file's bytes. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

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

    public static void write(Path file, Content content) {
        checkWritable(file);
        try {
            AtomicWrite write = new AtomicWrite(file);
            ExitCleanup.add(write.draft());
            try {
                write.write(content::writeTo);
            } finally {
                ExitCleanup.remove(write.draft());
            }
        } catch (IOException e) {
            throw new Failure(file + ": cannot write it: " + e.getMessage(), e);
        }
    }
}
