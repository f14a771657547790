package dev.petrichor.workshop.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder that the user names for a command to fill. */
public final class OutputFolder {
    private OutputFolder() {}

    /** Makes it and its parents, or fails with the option by which to name another. */
    public static void make(Path folder, String option) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new Failure(folder + ": cannot make this folder; choose another with " + option, e);
        }
    }
}
