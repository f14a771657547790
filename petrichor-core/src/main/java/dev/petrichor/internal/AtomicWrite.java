package dev.petrichor.internal;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes a file whole or not at all, by way of a draft beside it. */
public final class AtomicWrite {
    private AtomicWrite() {}

    /** Produces a file's bytes. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    public static void to(Path file, Content content) throws IOException {
        // Through a link, the file that it names is the one to replace.
        Path target = Files.exists(file) ? file.toRealPath() : file;
        // Not the process id, which containers that share a folder often have in common.
        Path draft = target.resolveSibling(".petrichor-" + UUID.randomUUID() + ".tmp");
        deleteOnExit(draft);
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
    }

    private static void deleteOnExit(Path draft) {
        try {
            draft.toFile().deleteOnExit();
        } catch (IllegalStateException exiting) {
            // A save from a shutdown hook must still go through.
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
