package dev.petrichor.workshop.io;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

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
            // Through a link, the file that it names is the one to replace.
            Path target = Files.exists(file) ? file.toRealPath() : file;
            // Not the process id, which containers that share a folder often have in common.
            Path draft = target.resolveSibling(".petrichor-" + UUID.randomUUID() + ".tmp");
            draft.toFile().deleteOnExit();
            try {
                try (FileOutputStream raw = new FileOutputStream(draft.toFile())) {
                    copyPermissions(target, draft);
                    OutputStream out = new BufferedOutputStream(raw);
                    content.writeTo(out);
                    out.flush();
                    raw.getFD().sync();
                }
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new Failure(file + ": cannot write it: " + e.getMessage(), e);
        }
    }

    /** A private file stays private when it is replaced, and a shared one shared. */
    private static void copyPermissions(Path from, Path to) {
        try {
            Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
        } catch (IOException | UnsupportedOperationException none) {
            // The file is new, or its disk keeps no permissions.
        }
    }
}
