package dev.petrichor.workshop.level.model;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the files that a level names, as the system that saved it would have: by any slash and any letter case. */
public final class ReferencedFiles {
    /** Trying every tail of a path is quadratic. */
    private static final int MOST_STEPS_KEPT = 32;

    /** Where jME's project templates keep assets, from the project's folder. */
    private static final List<String> ASSET_FOLDERS = List.of("assets", "src/main/resources");

    /** A file that a game names from its asset folder, and that folder. */
    public record Asset(Path root, Path file) {}

    private final Path folder;
    private final Map<Path, Map<String, Path>> listings = new HashMap<>();
    private final Set<Path> found = new LinkedHashSet<>();

    public ReferencedFiles(Path level) {
        this.folder = level.toAbsolutePath().resolveSibling("");
    }

    public Path folder() {
        return folder;
    }

    /** Returns the regular file at that path from the level's folder. */
    public Optional<Path> find(String reference) {
        String slashed = reference.replace('\\', '/');
        // On Windows, merely looking at such a path connects to another computer.
        if (slashed.startsWith("//")) {
            return Optional.empty();
        }
        try {
            Optional<Path> file = Optional.of(folder.resolve(slashed))
                    .filter(Files::isRegularFile)
                    .or(() -> inAnyCase(slashed));
            file.ifPresent(found::add);
            return file;
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** As {@link #find}, but a path from the artist's own disk is also tried without its leading folders. */
    public Optional<Path> findMoved(String reference) {
        List<String> steps = List.of(reference.split("[/\\\\]", -1));
        Optional<Path> file = find(reference);
        for (int from = Math.max(1, steps.size() - MOST_STEPS_KEPT); file.isEmpty() && from < steps.size(); from++) {
            file = find(String.join("/", steps.subList(from, steps.size())));
        }
        return file.isPresent() ? file : find("textures/" + steps.get(steps.size() - 1));
    }

    /** Finds an asset from the nearest folder that has it: the level's own or one above, or else a project's asset folder in one of those. */
    public Optional<Asset> findAsset(String name) {
        List<String> above = IntStream.rangeClosed(0, folder.normalize().getNameCount())
                .mapToObj("../"::repeat)
                .toList();
        Stream<String> beside =
                above.stream().flatMap(up -> ASSET_FOLDERS.stream().map(assets -> up + assets + "/"));
        return Stream.concat(above.stream(), beside)
                .flatMap(root ->
                        find(root + name)
                                .map(file -> new Asset(folder.resolve(root).normalize(), file))
                                .stream())
                .findFirst();
    }

    /** Returns the nearest folder above a file that is named as a project's asset folder is. */
    public static Optional<Path> assetFolderOf(Path file) {
        return Stream.iterate(file.toAbsolutePath().normalize().getParent(), Objects::nonNull, Path::getParent)
                .filter(above -> ASSET_FOLDERS.stream().anyMatch(above::endsWith))
                .findFirst();
    }

    /** Returns every file found so far. */
    public List<Path> found() {
        return List.copyOf(found);
    }

    private Optional<Path> inAnyCase(String slashed) {
        Path at = folder;
        for (String step : slashed.split("/", -1)) {
            at = step.isEmpty() || step.equals(".") || step.equals("..")
                    ? at.resolve(step)
                    : listings.computeIfAbsent(at, ReferencedFiles::list).get(folded(step));
            if (at == null) {
                return Optional.empty();
            }
        }
        return Optional.of(at).filter(Files::isRegularFile);
    }

    private static Map<String, Path> list(Path folder) {
        Map<String, Path> entries = new HashMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            files.sorted().forEach(file -> entries.putIfAbsent(folded(String.valueOf(file.getFileName())), file));
            return entries;
        } catch (IOException e) {
            return Map.of();
        }
    }

    private static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }
}
