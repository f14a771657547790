package dev.petrichor.workshop.editor.model;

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

/** Runs long work off the window's thread, and brings the results back to it. A failure becomes a notice,
 * until work on the same topic succeeds. */
public final class BackgroundTasks {
    /** One piece of work under way. */
    public static final class Task {
        private final String label;
        private volatile double progress = Double.NaN;
        private boolean cancelled;
        private boolean over;
        private boolean writes;
        private Object topic;
        private @Nullable Thread thread;

        private Task(String label) {
            this.label = label;
            topic = label;
        }

        /** Gives the work a topic other than its label. */
        public Task about(Object subject) {
            topic = subject;
            return this;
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
    private final List<Task> labelled = new ArrayList<>();

    /** Takes a way to make the window draw a frame, which any thread may call. */
    public BackgroundTasks(Notices notices, Runnable wake) {
        this.notices = notices;
        this.wake = wake;
    }

    /**
     * Starts work, which is given a way to report the share done.
     *
     * @param label for the status bar, or empty for work that is too slight to show
     * @param then called on the window's thread, unless the work failed or was cancelled
     */
    public <T> Task start(String label, Function<DoubleConsumer, T> work, Consumer<T> then) {
        Task task = new Task(label);
        Thread thread = new Thread(() -> run(task, work, then), "petrichor-task");
        thread.setDaemon(true);
        task.thread = thread;
        if (!label.isEmpty()) {
            labelled.add(task);
        }
        thread.start();
        return task;
    }

    /** Starts work that writes a file, and that the window waits for before it closes. */
    public Task write(Path file, Consumer<DoubleConsumer> work, Runnable then) {
        Task task = start(
                "Writing " + file.getFileName(),
                progress -> {
                    work.accept(progress);
                    return file;
                },
                done -> then.run());
        task.writes = true;
        return task;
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
                        done -> then.accept(true))
                .about(Notices.Topic.RECOVERY);
    }

    /** Returns whether labelled work is under way, counting what was cancelled and has not yet stopped. */
    public boolean isBusy() {
        return !labelled.isEmpty();
    }

    public boolean isWriting() {
        return labelled.stream().anyMatch(task -> task.writes);
    }

    private <T> void run(Task task, Function<DoubleConsumer, T> work, Consumer<T> then) {
        Runnable outcome;
        try {
            T result = work.apply(share -> task.progress = share);
            outcome = () -> {
                notices.resolve(task.topic);
                then.accept(result);
            };
        } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            outcome = () -> notices.fail(task.topic, e);
        }
        Runnable last = outcome;
        later(() -> {
            task.over = true;
            labelled.remove(task);
            if (!task.cancelled) {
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
                notices.fail(Notices.Topic.OPENING, e);
            }
        }
        return any;
    }

    /** Returns the labelled work under way. */
    public List<Task> running() {
        return labelled.stream().filter(Task::isRunning).toList();
    }
}
