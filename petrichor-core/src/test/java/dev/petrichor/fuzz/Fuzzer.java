package dev.petrichor.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Gives a parser damaged inputs. Each must give a result that can be used, or the parser's own kind of error with a
 * message that names a cause. Memory is counted in bytes allocated and time in CPU time, so load cannot fail a run.
 *
 * <p>An input depends on its seed alone. {@code petrichor.fuzz.seed} sets the first seed, and {@code
 * petrichor.fuzz.inputs} the count.
 */
public final class Fuzzer<T> {
    /** Inputs are a few kilobytes. The hungriest honest reader, that of .vox, takes 20 MB whatever the file. */
    private static final long MOST_BYTES = 48 << 20;

    private static final int LONGEST_MESSAGE = 700;
    private static final Pattern LEAKED_FROM_JAVA = Pattern.compile(
            "[a-z](Exception|Error)\\b|out of bounds for|Cannot invoke|: null\\b|more than the \\d+ MB");
    private static final Pattern PARTICULARS =
            Pattern.compile("(?s)\".*\"|(?<!\\w)'.*'|\\[.*]|\\{.*}|@\\w+|-?(\\d[\\d.E-]*|NaN|Infinity)");
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    public interface Damage {
        byte[] make(RandomGenerator random) throws Exception;
    }

    public interface Parser<T> {
        T read(byte[] input) throws Exception;
    }

    /** Does with a result what a game would, and asserts that the answers are sound. */
    public interface Use<T> {
        void check(T result) throws Exception;
    }

    private record Trial(long seed, byte[] input, long startNanos) {}

    private final String name;
    private final Class<? extends Exception> refusal;
    private final Parser<T> parser;
    private final Use<T> use;
    private final Map<String, Integer> causes = new TreeMap<>();
    private final Map<String, AssertionError> faults = new LinkedHashMap<>();
    private Duration patience = Duration.ofSeconds(20);
    private Path folder = Path.of("target", "failed-inputs");
    private volatile @Nullable Trial trial;
    private int accepted;

    /** A faulty input is saved under the name, so it should end as such files do. */
    public Fuzzer(String name, Class<? extends Exception> refusal, Parser<T> parser, Use<T> use) {
        this.name = name;
        this.refusal = refusal;
        this.parser = parser;
        this.use = use;
    }

    /** For the fuzzer's own test, whose faults are meant. */
    public Fuzzer<T> rehearsing(Duration cpuTime, Path scratch) {
        patience = cpuTime;
        folder = scratch;
        return this;
    }

    /** Returns a frozen file of the core's tests. */
    public static byte[] fixture(String path) throws IOException {
        try (InputStream in = Fuzzer.class.getResourceAsStream("/dev/petrichor/" + path)) {
            return Objects.requireNonNull(in, path).readAllBytes();
        }
    }

    /** For a test that pins a fault of memory. */
    public static long bytesAllocatedBy(Runnable work) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        work.run();
        return THREADS.getCurrentThreadAllocatedBytes() - before;
    }

    /** Fails on any fault, and also if the damage is too shallow to be often accepted and to meet so many causes. */
    public void run(int usualInputs, int leastCauses, Damage damage) throws Exception {
        int inputs = Integer.getInteger("petrichor.fuzz.inputs", usualInputs);
        long first = Long.getLong("petrichor.fuzz.seed", 0);
        watch(new FutureTask<>(() -> {
            for (long seed = first; seed < first + inputs; seed++) {
                attempt(seed, damage.make(new SplittableRandom(seed)));
            }
            return null;
        }));
        if (inputs != usualInputs) {
            System.out.printf(
                    "%s: %d inputs, %d accepted, %d causes of refusal, %d kinds of fault%n",
                    name, inputs, accepted, causes.size(), faults.size());
            causes.forEach((cause, count) -> System.out.printf("%8d %s%n", count, cause));
        }
        if (!faults.isEmpty()) {
            AssertionError all = new AssertionError(String.join(
                    "\n", faults.values().stream().map(Throwable::getMessage).toList()));
            faults.values().forEach(all::addSuppressed);
            throw all;
        }
        if (inputs >= usualInputs) {
            assertThat(accepted).as("inputs accepted of %d", inputs).isGreaterThan(inputs / 10);
            assertThat(causes).as("causes of refusal").hasSizeGreaterThanOrEqualTo(leastCauses);
        }
    }

    private void watch(FutureTask<?> work) throws IOException, InterruptedException, ExecutionException {
        Thread worker = new Thread(work, "fuzz " + name);
        worker.setDaemon(true);
        worker.start();
        while (true) {
            try {
                work.get(100, TimeUnit.MILLISECONDS);
                return;
            } catch (TimeoutException stillWorking) {
                long now = THREADS.getThreadCpuTime(worker.getId());
                Trial current = trial;
                if (current != null && now - current.startNanos() > patience.toNanos()) {
                    AssertionError stuck = new AssertionError("it hangs");
                    stuck.setStackTrace(worker.getStackTrace());
                    work.cancel(true);
                    throw report(current, stuck);
                }
            }
        }
    }

    private void attempt(long seed, byte[] input) throws IOException {
        Trial current = new Trial(seed, input, THREADS.getCurrentThreadCpuTime());
        trial = current;
        try {
            long before = THREADS.getCurrentThreadAllocatedBytes();
            T result = readOrRefuse(input.clone());
            long bytes = THREADS.getCurrentThreadAllocatedBytes() - before;
            if (bytes > MOST_BYTES) {
                throw new AssertionError("reading " + input.length + " bytes allocates " + (bytes >> 20) + " MB");
            }
            if (result != null) {
                use.check(result);
                accepted++;
            }
        } catch (Exception | AssertionError | VirtualMachineError fault) {
            String kind = kindOf(fault.toString());
            if (!faults.containsKey(kind)) {
                faults.put(kind, report(current, fault));
            }
        }
    }

    private @Nullable T readOrRefuse(byte[] input) throws Exception {
        try {
            return parser.read(input);
        } catch (Exception thrown) {
            if (!refusal.isInstance(thrown)) {
                throw thrown;
            }
            String message = Objects.toString(thrown.getMessage(), "");
            if (message.isBlank() || LEAKED_FROM_JAVA.matcher(message).find() || wrapsASlip(thrown)) {
                throw new AssertionError("the error names no cause: " + message, thrown);
            }
            if (message.length() > LONGEST_MESSAGE) {
                throw new AssertionError("the error is " + message.length() + " characters long", thrown);
            }
            causes.merge(kindOf(message), 1, Integer::sum);
            return null;
        }
    }

    /** Checks of ranges throw IllegalArgumentException. Anything else unchecked was not foreseen. */
    private boolean wrapsASlip(Throwable thrown) {
        Throwable cause = thrown.getCause();
        return cause != null
                && (cause instanceof Error
                        || (cause instanceof RuntimeException
                                && !(cause instanceof IllegalArgumentException || refusal.isInstance(cause)))
                        || wrapsASlip(cause));
    }

    private static String kindOf(String message) {
        return PARTICULARS.matcher(message).replaceAll("_").replaceAll("[\\s\\p{Cc}]+", " ");
    }

    private AssertionError report(Trial failed, Throwable fault) throws IOException {
        Path saved = Files.write(Files.createDirectories(folder).resolve(failed.seed() + "-" + name), failed.input());
        String what = fault.toString().replaceAll("\\s+", " ");
        return new AssertionError(
                "seed " + failed.seed() + ", saved as " + saved + ": "
                        + what.substring(0, Math.min(what.length(), LONGEST_MESSAGE)),
                fault);
    }
}
