package dev.petrichor.workshop.cli;

import dev.petrichor.art.ArtDirection;
import dev.petrichor.workshop.io.SettingsFiles;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that names an art direction file, as a picocli mixin. */
final class ArtOption {
    @Option(
            names = "--art",
            paramLabel = "FILE",
            description = "Art direction: lines such as drop_size = 2 or fog_density = 0.5.")
    private @Nullable Path file;

    /** It is quick, so call it before long work. */
    ArtDirection read() {
        return file == null ? ArtDirection.STANDARD : SettingsFiles.readArt(file);
    }
}
