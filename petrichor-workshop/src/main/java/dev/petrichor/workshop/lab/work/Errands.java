package dev.petrichor.workshop.lab.work;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs long work off the window's thread, and brings the results back to it. A failure becomes a notice. */
public final class Errands {
    /** One piece of work under way. */
    public static final class Errand {
        private final String label;
        private volatile double progress = Double.NaN;
        private boolean cancelled;
        private boolean over;
        private boolean writes;
        private @Nullable Thread thread;

        private Errand(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }

        /** Returns the share done, or NaN if the work does not say. */
        public double progress() {
            return progress;
        }

        public boolean isRunning() {
            return !over && !cancelled;
        }

        /** Interrupts the work, and drops whatever comes of it. */
        public void cancel() {
            cancelled = true;
            Objects.requireNonNull(thread).interrupt();
        }
    }

    private final Notices notices;
    private final Runnable wake;
    private final Queue<Runnable> results = new ConcurrentLinkedQueue<>();
    private final List<Errand> labelled = new ArrayList<>();

    /** Takes a way to make the window draw a frame, which any thread may call. */
    public Errands(Notices notices, Runnable wake) {
        this.notices = notices;
        this.wake = wake;
    }

    /**
     * Starts work, which is given a way to report the share done.
     *
     * @param label for the status bar, or empty for work that is too slight to show
     * @param then called on the window's thread, unless the work failed or was cancelled
     */
    public <T> Errand start(String label, Function<DoubleConsumer, T> work, Consumer<T> then) {
        Errand errand = new Errand(label);
        Thread thread = new Thread(() -> run(errand, work, then), "petrichor-errand");
        thread.setDaemon(true);
        errand.thread = thread;
        if (!label.isEmpty()) {
            labelled.add(errand);
        }
        thread.start();
        return errand;
    }

    /** Starts work that writes a file, and that the window waits for before it closes. */
    public Errand write(Path file, Consumer<DoubleConsumer> work, Runnable then) {
        Errand errand = start(
                "Writing " + file.getFileName(),
                progress -> {
                    work.accept(progress);
                    return file;
                },
                done -> then.run());
        errand.writes = true;
        return errand;
    }

    /** Starts work that is too slight to show, and tells the window's thread whether it succeeded. */
    public void attempt(Supplier<?> work, Consumer<Boolean> then) {
        start(
                "",
                progress -> {
                    try {
                        return work.get();
                    } catch (RuntimeException | Error e) {
                        later(() -> then.accept(false));
                        throw e;
                    }
                },
                done -> then.accept(true));
    }

    /** Returns whether labelled work is under way, counting what was cancelled and has not yet stopped. */
    public boolean isBusy() {
        return !labelled.isEmpty();
    }

    public boolean isWriting() {
        return labelled.stream().anyMatch(errand -> errand.writes);
    }

    private <T> void run(Errand errand, Function<DoubleConsumer, T> work, Consumer<T> then) {
        Runnable outcome;
        try {
            T result = work.apply(share -> errand.progress = share);
            outcome = () -> then.accept(result);
        } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            outcome = () -> notices.fail(e);
        }
        Runnable last = outcome;
        later(() -> {
            errand.over = true;
            labelled.remove(errand);
            if (!errand.cancelled) {
                last.run();
            }
        });
    }

    /** Has the window's thread do something before its next frame. Any thread may call this. */
    public void later(Runnable action) {
        results.add(action);
        wake.run();
    }

    /** Delivers what has come back, and returns whether anything had. */
    public boolean deliver() {
        boolean any = !results.isEmpty();
        for (Runnable action = results.poll(); action != null; action = results.poll()) {
            try {
                action.run();
            } catch (RuntimeException e) {
                notices.fail(e);
            }
        }
        return any;
    }

    /** Returns the labelled work under way. */
    public List<Errand> running() {
        return labelled.stream().filter(Errand::isRunning).toList();
    }
}
