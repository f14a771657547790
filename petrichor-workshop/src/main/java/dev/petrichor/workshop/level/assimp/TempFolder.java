package dev.petrichor.workshop.level.assimp;

import dev.petrichor.internal.HeldFiles;
import dev.petrichor.workshop.io.ExitCleanup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A temporary folder for the files that pass to and from Assimp's process. */
public final class TempFolder implements AutoCloseable {
    private final Path folder;
    private final List<Path> files = new ArrayList<>();

    public TempFolder() throws IOException {
        folder = Files.createTempDirectory("petrichor-");
        ExitCleanup.add(folder);
    }

    /** Names a file that will be deleted with the folder. */
    public Path file(String name) {
        Path file = folder.resolve(name);
        ExitCleanup.add(file);
        files.add(file);
        return file;
    }

    @Override
    public void close() throws IOException {
        for (Path file : files) {
            HeldFiles.delete(file);
            ExitCleanup.remove(file);
        }
        HeldFiles.delete(folder);
        ExitCleanup.remove(folder);
    }
}
