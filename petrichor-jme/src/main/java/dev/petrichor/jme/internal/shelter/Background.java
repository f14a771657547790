package dev.petrichor.jme.internal.shelter;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * One job at a time on a thread of its own, which the render thread polls. Unlike an executor, it allocates nothing to
 * start a job, and a walking viewer starts several in a second.
 */
public final class Background<T> {
    private final Thread thread;
    // Only the render thread touches these two.
    private boolean started;
    private boolean busy;
    // Guarded by this.
    private @Nullable Callable<T> waiting;
    private @Nullable T result;
    private @Nullable Throwable failure;
    private volatile boolean done;
    private volatile boolean stopped;

    public Background(String name) {
        thread = new Thread(this::serve, name);
        thread.setDaemon(true);
    }

    public synchronized void start(Callable<T> work) {
        if (busy || stopped) {
            throw new IllegalStateException(thread.getName() + (busy ? " is busy" : " has been stopped"));
        }
        if (!started) {
            thread.start();
            started = true;
        }
        busy = true;
        waiting = work;
        notifyAll();
    }

    /** Returns whether a job was started and its result has not been taken. */
    public boolean isBusy() {
        return busy;
    }

    public boolean isDone() {
        return done;
    }

    /**
     * Waits for the job's result.
     *
     * @throws IllegalStateException with the cause's message, if the job failed
     */
    public synchronized T take() {
        if (!busy) {
            throw new IllegalStateException("no job was started");
        }
        try {
            while (!done && !stopped) {
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted while waiting for the shelter map", e);
        }
        T taken = result;
        Throwable cause = failure;
        result = null;
        failure = null;
        done = false;
        busy = false;
        if (cause != null) {
            throw new IllegalStateException(cause instanceof Error ? cause.toString() : cause.getMessage(), cause);
        }
        if (taken == null) {
            throw new IllegalStateException(thread.getName() + " has been stopped");
        }
        return taken;
    }

    public void stop() {
        stopped = true;
        thread.interrupt();
    }

    private void serve() {
        try {
            while (!stopped) {
                // Not kept in a variable here, or the last job's level would stay in memory while this waits.
                run(next());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized Callable<T> next() throws InterruptedException {
        while (waiting == null) {
            wait();
        }
        Callable<T> work = waiting;
        waiting = null;
        return work;
    }

    private void run(Callable<T> work) {
        try {
            finish(work.call(), null);
        } catch (Exception | Error e) {
            finish(null, e);
        }
    }

    private synchronized void finish(@Nullable T made, @Nullable Throwable cause) {
        result = made;
        failure = cause;
        done = true;
        notifyAll();
    }
}
