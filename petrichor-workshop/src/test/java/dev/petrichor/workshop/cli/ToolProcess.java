package dev.petrichor.workshop.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts Java on the tests' class path, for what only a whole process shows. */
final class ToolProcess {
    private ToolProcess() {}

    /** Takes Java's options, the main class and its arguments. */
    static ProcessBuilder of(String... words) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(List.of(words));
        return new ProcessBuilder(command).redirectErrorStream(true);
    }
}
