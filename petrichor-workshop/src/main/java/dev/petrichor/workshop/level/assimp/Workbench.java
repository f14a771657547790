package dev.petrichor.workshop.level.assimp;

import dev.petrichor.internal.HeldFiles;
import dev.petrichor.workshop.io.ExitCleanup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A temporary folder for the cleaned copies that Assimp reads in place of the user's files. */
public final class Workbench implements AutoCloseable {
    private final Path folder;
    private final List<Path> files = new ArrayList<>();

    public Workbench() throws IOException {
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

    /** Reads a file whose every count and index the caller has checked. */
    public AssimpScene readChecked(Path file) {
        return AssimpLibrary.read(file);
    }

    /** Reads a file that may hold anything, at the cost of starting a process. */
    public AssimpScene readUnchecked(Path file) throws IOException {
        return Quarantine.read(file, file("answer"));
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
