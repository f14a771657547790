package dev.petrichor.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** What every query of shelter and terrain promises. */
public final class QueryChecks {
    private static final int THREADS = 4;

    private QueryChecks() {}

    /** Spoils each argument in turn. It takes their names, with spaces between them. */
    public static void assertNamesWhatIsNotFinite(String arguments, Consumer<double[]> query) {
        String[] names = arguments.split(" ", -1);
        for (int i = 0; i < names.length; i++) {
            for (double bad : new double[] {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY}) {
                double[] values = new double[names.length];
                Arrays.fill(values, 0.5);
                values[i] = bad;
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> query.accept(values))
                        .withMessage(names[i] + " is " + bad + "; it must be finite");
            }
        }
    }

    /** Starts the threads together, so that they meet in whatever is worked out at its first use. */
    public static <T> void assertEveryThreadGets(T expected, Callable<T> queries) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(THREADS);
        try {
            CyclicBarrier start = new CyclicBarrier(THREADS);
            List<Future<T>> answers = new ArrayList<>();
            for (int i = 0; i < THREADS; i++) {
                answers.add(pool.submit(() -> {
                    start.await();
                    return queries.call();
                }));
            }
            for (Future<T> answer : answers) {
                assertThat(answer.get()).isEqualTo(expected);
            }
        } finally {
            pool.shutdownNow();
        }
    }
}
