package dev.petrichor.workshop.editor.model;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The files that were last opened or saved, the latest first. */
public final class RecentFiles {
    private static final int MOST = 10;

    private List<String> names;

    public RecentFiles(List<String> names) {
        this.names = names;
    }

    public void note(Path file) {
        names = Stream.concat(Stream.of(file.toAbsolutePath().normalize().toString()), names.stream())
                .distinct()
                .limit(MOST)
                .toList();
    }

    public List<String> names() {
        return names;
    }
}
