package dev.petrichor.workshop.level.assimp;

import dev.petrichor.internal.AtomicWrite;
import dev.petrichor.workshop.io.Failure;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Runs Assimp in a process of its own, for data that cannot be checked beforehand. A damaged file can make native code
 * crash or loop, and only a process can be recovered from that.
 */
public final class AssimpProcess {
    /** Assimp reads tens of megabytes a second, so a sound file is far inside this. */
    private static final long SECONDS_FOR_ANY_FILE = 15;

    private static final long BYTES_FOR_ANOTHER_SECOND = 200_000;

    // A process that hangs uses no processor time, so it is given up after this many times its seconds.
    private static final int LONGEST_WAIT = 20;

    private static final String TEMPORARY_FOLDER = "java.io.tmpdir";

    private AssimpProcess() {}

    /** Reads data that may hold anything, by way of a temporary file of this name. */
    public static AssimpScene read(String name, AtomicWrite.Content content) throws IOException {
        try (TempFolder folder = new TempFolder()) {
            Path file = folder.file(name);
            try (OutputStream out = Files.newOutputStream(file)) {
                content.writeTo(out);
            }
            return read(file, folder.file("answer"));
        }
    }

    private static AssimpScene read(Path file, Path answer) throws IOException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx" + Runtime.getRuntime().maxMemory() / 1024 + "k",
                        "-XX:+IgnoreUnrecognizedVMOptions",
                        "-XX:+SuppressFatalErrorMessage",
                        "-XX:-CreateCoredumpOnCrash",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        // This reached the tool as an argument too, so it has no character that would be lost.
                        "-cp",
                        System.getProperty("java.class.path"),
                        AssimpProcess.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        long seconds = SECONDS_FOR_ANY_FILE + Files.size(file) / BYTES_FOR_ANOTHER_SECOND;
        try {
            send(process, Path.of(System.getProperty(TEMPORARY_FOLDER)), file, answer);
            if (!endsWithin(
                    seconds,
                    () -> process.waitFor(1, TimeUnit.SECONDS),
                    () -> process.info().totalCpuDuration())) {
                throw Failure.damaged("the importer was stuck on it for " + seconds + " seconds, so it is damaged");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } finally {
            process.destroyForcibly();
        }
        if (process.exitValue() != 0) {
            throw Failure.damaged("the importer stopped on it, so it is damaged or too large for the memory");
        }
        try (ObjectInputStream in = new ObjectInputStream(new BufferedInputStream(Files.newInputStream(answer)))) {
            Object read = in.readObject();
            if (read instanceof AssimpScene scene) {
                return scene;
            }
            throw new Failure(String.valueOf(read));
        } catch (ClassNotFoundException e) {
            throw new IOException(e);
        }
    }

    @FunctionalInterface
    interface Ending {
        /** Waits for up to a second, and returns whether the process has ended. */
        boolean await() throws InterruptedException;
    }

    /** Counts the process's own time, since a busy machine says nothing of the file. */
    static boolean endsWithin(long seconds, Ending ending, Supplier<Optional<Duration>> processorTime)
            throws InterruptedException {
        for (long waited = 1; !ending.await(); waited++) {
            long used = processorTime.get().map(Duration::toSeconds).orElse(waited);
            // Several of its threads may use more than a second in each.
            if (Math.min(used, waited) >= seconds || waited >= LONGEST_WAIT * seconds) {
                return false;
            }
        }
        return true;
    }

    /** Arguments would lose the characters that Windows' ANSI code page, or Java's default charset, lacks. */
    private static void send(Process process, Path... paths) throws IOException {
        try (DataOutputStream out = new DataOutputStream(process.getOutputStream())) {
            for (Path path : paths) {
                out.writeUTF(path.toAbsolutePath().toString());
            }
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to see the result.
    private static void endWith(ProcessHandle tool) {
        tool.onExit().thenRun(() -> Runtime.getRuntime().halt(1));
    }

    /** The other process: reads the file that it is sent, and answers with the scene or the reason for failure. */
    public static void main(String[] unused) throws IOException {
        ProcessHandle.current().parent().ifPresent(AssimpProcess::endWith);
        DataInputStream paths = new DataInputStream(System.in);
        // LWJGL unpacks Assimp there.
        System.setProperty(TEMPORARY_FOLDER, paths.readUTF());
        Path file = Path.of(paths.readUTF());
        Path answerFile = Path.of(paths.readUTF());
        Object answer;
        try {
            answer = AssimpLibrary.read(file);
        } catch (Failure e) {
            answer = e.getMessage();
        } catch (LinkageError e) {
            answer = "the Assimp library does not load on this system: " + e.getMessage();
        }
        try (ObjectOutputStream out =
                new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(answerFile)))) {
            out.writeObject(answer);
        }
    }
}
