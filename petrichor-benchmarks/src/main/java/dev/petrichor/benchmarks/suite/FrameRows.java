package dev.petrichor.benchmarks.suite;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The rows of whole frames. Each run is a process that prints its own table, started by the launcher, which finds it a
 * display.
 */
record FrameRows(Path launcher, List<String> levels, boolean brief) {
    static final String TOKYO = "littlest-tokyo.glb";

    private static final String VILLAGE = "sample:village";
    private static final List<String> TOKYO_STREET = List.of("--scale", "0.03", "--view=-6.5,-4.4,7.4,1,-5.4,4.6");

    void frames() {
        for (List<String> scene : scenes()) {
            run(scene);
            if (scene.containsAll(TOKYO_STREET)) {
                scene.addAll(List.of("--isotropic", "--only", "medium"));
                run(scene);
            }
        }
        run(List.of("gallery:valley"));
        run(List.of("gallery:car-fast"));
    }

    void changes() {
        for (List<String> scene : scenes()) {
            scene.add("--changes");
            run(scene);
        }
    }

    void grass() {
        run(List.of("--grass", "patches"));
        run(List.of("--grass", "instances"));
    }

    /** Only these have a known scale and view. */
    private List<List<String>> scenes() {
        List<List<String>> scenes = new ArrayList<>();
        scenes.add(new ArrayList<>(List.of(VILLAGE)));
        for (String level : levels) {
            if (new File(level).getName().equals(TOKYO)) {
                List<String> scene = new ArrayList<>(List.of(level));
                scene.addAll(TOKYO_STREET);
                scenes.add(scene);
            }
        }
        return scenes;
    }

    private void run(List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(launcher.toString(), "frame"));
        command.addAll(arguments);
        if (brief) {
            command.addAll(List.of("--size", "160x90", "--frames", "3"));
        }
        System.out.println();
        try {
            int status = new ProcessBuilder(command).inheritIO().start().waitFor();
            if (status != 0) {
                throw new IllegalStateException(String.join(" ", command) + " ended with status " + status);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted", e);
        }
    }
}
