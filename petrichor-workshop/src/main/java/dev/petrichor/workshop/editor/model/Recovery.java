package dev.petrichor.workshop.editor.model;

import dev.petrichor.internal.AtomicWrite;
import dev.petrichor.internal.HeldFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a copy of each modified document in a folder of this window's own, which it holds locked. A folder that nobody
 * holds was left by a crash. Nothing is written until something is modified.
 */
public final class Recovery implements AutoCloseable {
    private static final String LOCK = "lock";
    private static final String ORIGIN = ".from";
    /** The revision of a copy that could not be written, which no document has. */
    private static final long FAILED = Long.MIN_VALUE;

    private static final String SAVE_OFTEN = "; save often";
    /** A large terrain is copied less often, so that copying takes at most a tenth of the time. */
    private static final int REST_FOR_EACH_COPY = 10;

    private static final long LEAST_REST = TimeUnit.SECONDS.toNanos(1);
    private static final long LONGEST_REST = TimeUnit.SECONDS.toNanos(30);

    /** A copy that a crash left, and the file that its document had, if any. */
    public record Copy(
            Document.Kind kind, Path file, @Nullable Path origin) {}

    private record Kept(
            Document document, long revision, @Nullable Path origin) {}

    private final Path root;
    private final Notices notices;
    private final LongSupplier nanos;
    private final Map<Document.Kind, Kept> kept = new EnumMap<>(Document.Kind.class);
    private @Nullable Path folder;
    private @Nullable FileChannel lock;
    private boolean copying;
    private long due;

    public Recovery(Path root, Notices notices) {
        this(root, notices, System::nanoTime);
    }

    Recovery(Path root, Notices notices, LongSupplier nanos) {
        this.root = root;
        this.notices = notices;
        this.nanos = nanos;
        due = nanos.getAsLong();
    }

    /** Takes over the newest folder that a crash left, and returns its copies. They stay until {@link #restored} or {@link #discard}. */
    public List<Copy> findLeftovers() {
        if (!Files.isDirectory(root)) {
            return List.of();
        }
        try (Stream<Path> folders = Files.list(root)) {
            Comparator<Path> newestFirst =
                    Comparator.comparingLong(each -> -each.toFile().lastModified());
            for (Path left : folders.sorted(newestFirst).toList()) {
                List<Copy> copies = copiesIn(left);
                if (!copies.isEmpty() && take(left)) {
                    return copies;
                }
            }
        } catch (IOException | InvalidPathException e) {
            notices.warn(Notices.Topic.RECOVERY, root + ": cannot look for work to recover: " + e.getMessage());
        }
        return List.of();
    }

    private static List<Copy> copiesIn(Path folder) throws IOException {
        List<Copy> copies = new ArrayList<>();
        for (Document.Kind kind : Document.Kind.values()) {
            Path copy = folder.resolve(kind.fileName);
            Path note = folder.resolve(kind.fileName + ORIGIN);
            if (Files.isRegularFile(copy)) {
                String origin = Files.isRegularFile(note) ? Files.readString(note) : "";
                copies.add(new Copy(kind, copy, origin.isEmpty() ? null : Path.of(origin)));
            }
        }
        return copies;
    }

    private boolean take(Path wanted) throws IOException {
        FileChannel channel =
                FileChannel.open(wanted.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (channel.tryLock() == null) {
            channel.close();
            return false;
        }
        lock = channel;
        folder = wanted;
        return true;
    }

    /** Notes that a document now holds what its leftover copy does. */
    public void restored(Document document) {
        kept.put(document.kind(), new Kept(document, document.revision(), document.file()));
    }

    /** Deletes a leftover copy. */
    public void discard(Document.Kind kind) {
        kept.remove(kind);
        if (folder != null) {
            try {
                HeldFiles.delete(folder.resolve(kind.fileName));
                HeldFiles.delete(folder.resolve(kind.fileName + ORIGIN));
            } catch (IOException e) {
                notices.warn(Notices.Topic.RECOVERY, folder + ": cannot delete a recovery file: " + e.getMessage());
            }
        }
    }

    /** Brings the copies a step nearer to the documents. Call it in every frame. */
    public void follow(List<Document> documents) {
        if (copying) {
            return;
        }
        for (Kept copy : List.copyOf(kept.values())) {
            if (!documents.contains(copy.document()) || !copy.document().isModified()) {
                discard(copy.document().kind());
            }
        }
        if (nanos.getAsLong() - due >= 0) {
            // One whose copy keeps failing must not take every turn.
            documents.stream()
                    .filter(this::lags)
                    .min(Comparator.comparing(this::hasFailed))
                    .ifPresent(this::copy);
        }
    }

    /** Returns whether every modified document's copy is up to date. */
    public boolean holds(List<Document> documents) {
        return !copying && documents.stream().noneMatch(this::lags);
    }

    /** Returns whether a copy is being written. */
    public boolean isCopying() {
        return copying;
    }

    private boolean lags(Document document) {
        return document.isModified()
                && !new Kept(document, document.revision(), document.file()).equals(kept.get(document.kind()));
    }

    private boolean hasFailed(Document document) {
        Kept copy = kept.get(document.kind());
        return copy != null && copy.revision() == FAILED;
    }

    private void copy(Document document) {
        Path origin = document.file();
        Path into;
        try {
            if (folder == null) {
                take(Files.createTempDirectory(Files.createDirectories(root), "window-"));
            }
            into = Objects.requireNonNull(folder);
            noteOrigin(into.resolve(document.kind().fileName + ORIGIN), origin);
        } catch (IOException e) {
            due = nanos.getAsLong() + LONGEST_REST;
            notices.withdraw(SAVE_OFTEN);
            notices.warn(
                    Notices.Topic.RECOVERY,
                    root + ": cannot keep a recovery file there (" + e.getMessage() + ")" + SAVE_OFTEN);
            return;
        }
        notices.withdraw(SAVE_OFTEN);
        copying = true;
        restored(document);
        long began = nanos.getAsLong();
        document.copyTo(into.resolve(document.kind().fileName), written -> {
            copying = false;
            if (!written) {
                kept.replace(document.kind(), new Kept(document, FAILED, origin));
            }
            long now = nanos.getAsLong();
            long rest = written ? REST_FOR_EACH_COPY * (now - began) : LONGEST_REST;
            due = now + Math.max(LEAST_REST, Math.min(LONGEST_REST, rest));
        });
    }

    /** This runs on the window's thread, so it waits for the disk only when the document's file has changed. */
    private static void noteOrigin(Path note, @Nullable Path origin) throws IOException {
        String text = origin == null ? "" : origin.toAbsolutePath().toString();
        if (!Files.exists(note) || !Files.readString(note).equals(text)) {
            AtomicWrite.to(note, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
        }
    }

    /** Deletes the copies of this window's documents, which the designer has saved or given up. */
    public void forget() {
        List.copyOf(kept.keySet()).forEach(this::discard);
    }

    /** Lets go of the folder, and deletes it unless it holds a copy. Later copies go to a new one. */
    @Override
    public void close() {
        try {
            if (lock != null && folder != null) {
                lock.close();
                if (copiesIn(folder).isEmpty()) {
                    deleteWhole(folder);
                }
            }
        } catch (IOException e) {
            notices.warn(Notices.Topic.RECOVERY, folder + ": cannot tidy it: " + e.getMessage());
        }
        lock = null;
        folder = null;
        kept.clear();
    }

    /** Beside its lock, a folder may hold the drafts of copies that failed or that a crash cut short. */
    private static void deleteWhole(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                HeldFiles.delete(file);
            }
        }
        HeldFiles.delete(folder);
    }
}
