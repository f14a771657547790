package dev.petrichor.internal;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.zip.CRC32;

/** Writes a file whole or not at all, by way of a draft beside it. */
public final class AtomicWrite {
    // A draft that changed more lately than this may be another program's, which is still writing it.
    private static final Duration ABANDONED_AFTER = Duration.ofMinutes(10);

    private final Path target;
    private final String draftPrefix;
    private final Path draft;

    /** Chooses the draft's name, and writes nothing yet. */
    public AtomicWrite(Path file) throws IOException {
        // Through a link, the file that it names is the one to replace.
        target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        // The name itself may be as long as the disk allows.
        CRC32 name = new CRC32();
        name.update(String.valueOf(target.getFileName()).getBytes(StandardCharsets.UTF_8));
        draftPrefix = ".petrichor-" + Long.toHexString(name.getValue()) + "-";
        // Not the process id, which containers that share a folder often have in common.
        draft = target.resolveSibling(draftPrefix + UUID.randomUUID() + ".tmp");
    }

    /** Produces a file's bytes. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    public static void to(Path file, Content content) throws IOException {
        new AtomicWrite(file).write(content);
    }

    public Path draft() {
        return draft;
    }

    /** Writes the file. If only the last step fails, the draft holds all the new bytes, so it stays and the error names it. */
    public void write(Content content) throws IOException {
        writeDraft(content);
        deleteAbandonedDrafts();
        try {
            HeldFiles.replace(draft, target);
        } catch (IOException e) {
            if (!Files.exists(draft)) {
                throw e;
            }
            throw new IOException(
                    target + " cannot be replaced, perhaps because another program has it open; close that and save"
                            + " again. What was to be saved is in " + draft,
                    e);
        }
    }

    private void writeDraft(Content content) throws IOException {
        try (FileOutputStream raw = new FileOutputStream(draft.toFile())) {
            copyPermissions(target, draft);
            OutputStream out = new BufferedOutputStream(raw);
            content.writeTo(out);
            out.flush();
            raw.getFD().sync();
        } catch (IOException | RuntimeException | Error e) {
            try {
                HeldFiles.delete(draft);
            } catch (IOException stays) {
                e.addSuppressed(stays);
            }
            throw e;
        }
    }

    /** Deletes what crashes and refused saves have left of this file, now that there is a newer whole draft. */
    private void deleteAbandonedDrafts() {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(draft.getParent(), draftPrefix + "*.tmp")) {
            // By the disk's clock, which on a network may not be this machine's.
            Instant before = Files.getLastModifiedTime(draft).toInstant().minus(ABANDONED_AFTER);
            for (Path other : drafts) {
                if (Files.getLastModifiedTime(other).toInstant().isBefore(before)) {
                    Files.deleteIfExists(other);
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            // The save matters more, and the next one tries again.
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
