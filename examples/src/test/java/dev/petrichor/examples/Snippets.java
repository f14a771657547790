package dev.petrichor.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The manual's Java and GLSL. A source under {@code src/main} of either engine's examples marks a region with the comments "snippet: NAME"
 * and "end snippet", and a page shows it in a fence whose language is followed by that name. {@code scripts/snippets} runs
 * this file alone, so it uses nothing but Java.
 */
final class Snippets {
    /** A block of code in a page: its language, what follows that, and its text. */
    static final Pattern FENCE = Pattern.compile("(?msi)^ *```(java|glsl)\\b *([^\n]*)\n(.*?)^ *```$");

    private static final Pattern REGION = Pattern.compile("(?ms)^ *// snippet: (\\S+)\n(.*?)\n *// end snippet$");

    private Snippets() {}

    /** Copies each region into the pages that show it. Takes the project's folder. */
    public static void main(String[] arguments) throws IOException {
        Path root = Path.of(arguments[0]);
        Map<String, String> regions = regions(root);
        for (Path page : pages(root)) {
            String text = FENCE.matcher(read(page)).replaceAll(fence -> {
                String code = regions.get(fence.group(2));
                if (code == null) {
                    throw new IllegalStateException(page + ": no example marks a snippet \"" + fence.group(2) + "\"");
                }
                return Matcher.quoteReplacement("```" + fence.group(1) + " " + fence.group(2) + "\n" + code + "```");
            });
            Files.writeString(page, text);
        }
    }

    static Map<String, String> regions(Path root) throws IOException {
        Map<String, String> regions = new TreeMap<>();
        List<Path> sources = new ArrayList<>();
        for (String folder : List.of("examples/src/main", "examples-gdx/src/main")) {
            sources.addAll(files(root.resolve(folder), ".*\\.(java|frag|vert)"));
        }
        for (Path source : sources) {
            for (Matcher region = REGION.matcher(read(source)); region.find(); ) {
                if (regions.put(region.group(1), region.group(2).stripIndent() + "\n") != null) {
                    throw new IllegalStateException(source + ": another snippet is called " + region.group(1));
                }
            }
        }
        return regions;
    }

    static List<Path> pages(Path root) throws IOException {
        List<Path> pages = new ArrayList<>(files(root.resolve("docs"), ".*\\.md"));
        pages.add(root.resolve("README.md"));
        return pages;
    }

    static List<Path> files(Path folder, String names) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .filter(file -> file.getFileName().toString().matches(names))
                    .sorted()
                    .toList();
        }
    }

    /** A clone on Windows may have other line endings. */
    static String read(Path file) throws IOException {
        return Files.readString(file).replace("\r\n", "\n");
    }
}
