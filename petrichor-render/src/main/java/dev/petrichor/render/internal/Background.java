package dev.petrichor.render.internal;

import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * One job at a time on another thread, which the render thread starts and polls. Unlike a future, it allocates nothing to
 * start a job, and a walking viewer starts several in a second.
 */
public final class Background<T> {
    private final String name;
    private final Executor executor;
    private final Runnable runner = this::runWaiting;
    private final @Nullable Thread thread;
    // Only the render thread touches these two.
    private boolean started;
    private boolean busy;
    // Guarded by this.
    private @Nullable Callable<T> waiting;
    private @Nullable T result;
    private @Nullable Throwable failure;
    private volatile boolean done;
    private volatile boolean stopped;

    /** Runs its jobs on a thread of its own, which begins with the first. */
    public Background(String name) {
        this.name = name;
        executor = job -> {};
        thread = new Thread(this::serve, name);
        thread.setDaemon(true);
    }

    public Background(Executor executor) {
        name = "the background job";
        this.executor = executor;
        thread = null;
    }

    public void start(Callable<T> work) {
        if (busy || stopped) {
            throw new IllegalStateException(name + (busy ? " is busy" : " has been stopped"));
        }
        if (thread != null && !started) {
            thread.start();
            started = true;
        }
        busy = true;
        synchronized (this) {
            waiting = work;
            notifyAll();
        }
        executor.execute(runner);
    }

    /** Returns whether a job was started and its result has not been taken. */
    public boolean isBusy() {
        return busy;
    }

    public boolean isDone() {
        return done;
    }

    /** Returns once no job is under way, even if interrupted. One that has not begun is done on this thread. */
    public void await() {
        runWaiting();
        boolean interrupted = false;
        while (busy && !waitUntilDone()) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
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
        if (!waitUntilDone()) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted while waiting for " + name);
        }
        T taken = result;
        Throwable cause = takeFailure();
        if (cause != null) {
            throw new IllegalStateException(cause instanceof Error ? cause.toString() : cause.getMessage(), cause);
        }
        if (taken == null) {
            throw new IllegalStateException(name + " has been stopped");
        }
        return taken;
    }

    /** Drops the result of a job that is done, and returns what it threw, if anything. */
    public synchronized @Nullable Throwable takeFailure() {
        Throwable cause = failure;
        result = null;
        failure = null;
        done = false;
        busy = false;
        return cause;
    }

    public void stop() {
        stopped = true;
        if (thread != null) {
            thread.interrupt();
        }
    }

    /** Returns false if interrupted. */
    private synchronized boolean waitUntilDone() {
        try {
            while (!done && !stopped) {
                wait();
            }
            return true;
        } catch (InterruptedException e) {
            return false;
        }
    }

    private void serve() {
        try {
            while (!stopped) {
                synchronized (this) {
                    while (waiting == null) {
                        wait();
                    }
                }
                runWaiting();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** No field keeps the job, or its level would stay in memory until the next. */
    private void runWaiting() {
        Callable<T> work;
        synchronized (this) {
            work = waiting;
            waiting = null;
        }
        try {
            if (work != null) {
                finish(work.call(), null);
            }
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
