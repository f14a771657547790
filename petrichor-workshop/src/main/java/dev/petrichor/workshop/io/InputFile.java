package dev.petrichor.workshop.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The checks that come before reading any file that the user names. */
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

    /** Fails if writing the output would replace the other file, by any name or link. */
    public static void checkNotReplaced(Path file, Path output) {
        boolean same;
        try {
            same = (Files.exists(file) && Files.exists(output))
                    ? Files.isSameFile(file, output)
                    : place(file).equals(place(output));
        } catch (IOException e) {
            throw new Failure(output + ": cannot examine it: " + e.getMessage(), e);
        }
        if (same) {
            throw new Failure(output + ": writing it would replace " + file + "; choose another name");
        }
    }

    private static Path place(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        return folder != null && Files.exists(folder) ? folder.toRealPath().resolve(file.getFileName()) : file;
    }
}
