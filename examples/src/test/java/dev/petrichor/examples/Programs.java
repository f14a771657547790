package dev.petrichor.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Finds the compiled examples, and runs one in a JVM of its own. */
final class Programs {
    private Programs() {}

    /** Returns the examples that have a main method. */
    static List<Class<?>> all() throws IOException, URISyntaxException, ClassNotFoundException {
        List<Class<?>> programs = new ArrayList<>();
        String name = Launcher.class.getPackageName();
        try (var files = Files.newDirectoryStream(Path.of(home(Launcher.class), name.split("\\.")), "*.class")) {
            for (Path file : files) {
                Class<?> type = Launcher.class
                        .getClassLoader()
                        .loadClass(name + "." + file.getFileName().toString().replace(".class", ""));
                if (Arrays.stream(type.getDeclaredMethods())
                        .anyMatch(method -> method.getName().equals("main"))) {
                    programs.add(type);
                }
            }
        }
        return programs;
    }

    /** Returns the jar or folder that a class came from. */
    static String home(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI())
                .toString();
    }

    /** Runs a program with no audio device, checks that it succeeds, and returns what it printed. */
    static List<String> run(Class<?> program, List<String> classPath, Path folder, String... arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        if (System.getProperty("os.name").startsWith("Mac")) {
            command.add("-XstartOnFirstThread");
        }
        command.addAll(List.of("-Djava.awt.headless=true", "-XX:TieredStopAtLevel=1"));
        command.addAll(List.of("-cp", String.join(File.pathSeparator, classPath), program.getName()));
        command.addAll(List.of(arguments));
        Path log = folder.resolve("output");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        // OpenAL Soft tries only the drivers in this list, and has none of this name.
        builder.environment().put("ALSOFT_DRIVERS", "absent");
        Process process = builder.start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("it ends").isTrue();
        } finally {
            process.destroyForcibly();
        }
        assertThat(process.exitValue()).as(Files.readString(log)).isZero();
        return Files.readAllLines(log);
    }
}
