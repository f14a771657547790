package dev.petrichor.workshop.io;

import java.nio.file.Files;
import java.nio.file.Path;

/** The check that comes before reading any file that the user names. */
public final class InputFile {
    private InputFile() {}

    /** Fails unless the path names something readable that is not a folder. A pipe will do. */
    public static void checkReadable(Path file) {
        if (!Files.exists(file)) {
            throw new Failure(file + ": there is no such file; check the path");
        }
        if (Files.isDirectory(file)) {
            throw new Failure(file + ": this is a folder; name a file in it");
        }
        if (!Files.isReadable(file)) {
            throw new Failure(file + ": you may not read it; check its permissions");
        }
    }
}
