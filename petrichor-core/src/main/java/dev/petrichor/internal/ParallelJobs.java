package dev.petrichor.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** Shares numbered jobs among the calling thread and short-lived others, so that no pool is left to shut down. */
public final class ParallelJobs {
    private ParallelJobs() {}

    /**
     * Runs jobs 0 to {@code jobs - 1}.
     *
     * @param worker called once on each thread, so that each can have scratch memory of its own
     * @param progress told the share begun so far, on the calling thread only
     * @throws CancellationException if the calling thread is interrupted
     */
    public static void run(int threads, int jobs, Supplier<IntConsumer> worker, DoubleConsumer progress) {
        AtomicInteger next = new AtomicInteger();
        List<CompletableFuture<Void>> others = new ArrayList<>();
        try {
            for (int i = 1; i < Math.min(threads, jobs); i++) {
                others.add(
                        CompletableFuture.runAsync(() -> work(next, jobs, worker, share -> {}), ParallelJobs::start));
            }
            work(next, jobs, worker, progress);
        } finally {
            finish(others);
        }
        progress.accept(1);
    }

    private static void work(AtomicInteger next, int jobs, Supplier<IntConsumer> worker, DoubleConsumer progress) {
        try {
            IntConsumer job = worker.get();
            for (int i = next.getAndIncrement(); i < jobs; i = next.getAndIncrement()) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new CancellationException("interrupted");
                }
                progress.accept(i / (double) jobs);
                job.accept(i);
            }
        } finally {
            // After a failure on one thread, the others stop too.
            next.set(jobs);
        }
    }

    private static void start(Runnable task) {
        Thread thread = new Thread(task, "Petrichor shelter worker");
        thread.setDaemon(true);
        thread.start();
    }

    private static void finish(List<CompletableFuture<Void>> others) {
        try {
            CompletableFuture.allOf(others.toArray(CompletableFuture<?>[]::new)).join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
