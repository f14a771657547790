package dev.petrichor.workshop.level.model;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** An encoded image, which is not read until something draws it. */
public record Picture(String name, Source source) {
    /** Where the bytes are. */
    public interface Source {
        byte[] read() throws IOException;
    }

    public static Picture in(Path file) {
        return new Picture(String.valueOf(file.getFileName()), () -> Files.readAllBytes(file));
    }
}
