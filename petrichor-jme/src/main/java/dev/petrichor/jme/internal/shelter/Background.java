package dev.petrichor.jme.internal.shelter;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** One job at a time on a thread of its own, which the render thread polls. */
public final class Background<T> {
    private final ExecutorService thread;
    private @Nullable Future<T> job;

    public Background(String name) {
        thread = Executors.newSingleThreadExecutor(task -> {
            Thread made = new Thread(task, name);
            made.setDaemon(true);
            return made;
        });
    }

    public void start(Callable<T> work) {
        job = thread.submit(work);
    }

    /** Returns whether a job was started and its result has not been taken. */
    public boolean isBusy() {
        return job != null;
    }

    public boolean isDone() {
        return job != null && job.isDone();
    }

    /**
     * Waits for the job's result.
     *
     * @throws IllegalStateException with the cause's message, if the job failed
     */
    public T take() {
        Future<T> taken = job;
        if (taken == null) {
            throw new IllegalStateException("no job was started");
        }
        try {
            T result = taken.get();
            job = null;
            return result;
        } catch (ExecutionException e) {
            job = null;
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw new IllegalStateException(cause instanceof Error ? cause.toString() : cause.getMessage(), cause);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted while waiting for the shelter map", e);
        }
    }

    public void stop() {
        thread.shutdownNow();
    }
}
