package dev.petrichor.workshop.api;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** What javap says a game can reach in a module, as one line for each type and each member. */
public final class JavaListing {
    private static final Pattern TYPE = Pattern.compile("(?:class|interface) ([\\w.$]+)");

    private JavaListing() {}

    /** Lists the module that holds a class. Each line starts with its type's name. */
    public static List<String> of(Class<?> inModule) throws IOException, URISyntaxException {
        Path module = Path.of(
                inModule.getProtectionDomain().getCodeSource().getLocation().toURI());
        List<String> arguments = new ArrayList<>(List.of("-protected", "-constants", "-cp", module.toString()));
        try (FileSystem jar = Files.isDirectory(module) ? null : FileSystems.newFileSystem(module)) {
            arguments.addAll(classesUnder(jar == null ? module : jar.getPath("/")));
        }
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text, true);
        if (ToolProvider.findFirst("javap").orElseThrow().run(out, out, arguments.toArray(String[]::new)) != 0) {
            throw new IOException("javap failed: " + text);
        }
        return flatten(text.toString());
    }

    private static List<String> classesUnder(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.map(file -> root.relativize(file).toString().replaceAll("[/\\\\]", "."))
                    .filter(name -> name.startsWith("dev.") && name.endsWith(".class") && !name.contains(".internal."))
                    .map(name -> name.substring(0, name.length() - ".class".length()))
                    .sorted()
                    .toList();
        }
    }

    private static List<String> flatten(String javap) {
        List<String> lines = new ArrayList<>();
        List<String> reachable = new ArrayList<>();
        String type = "";
        for (String line : javap.lines().toList()) {
            Matcher header = TYPE.matcher(line);
            if (line.endsWith("{") && header.find()) {
                type = header.group(1);
                // A class comes before those nested in it, which are hidden if it is.
                int nesting = type.lastIndexOf('$');
                if (line.startsWith("public ") && (nesting < 0 || reachable.contains(type.substring(0, nesting)))) {
                    reachable.add(type);
                    lines.add(shorten(type + ": " + line.replace(" " + type, "").replace(" {", "")));
                }
            } else if (line.endsWith(";") && reachable.contains(type)) {
                lines.add(shorten(
                        type + ": " + line.substring(0, line.length() - 1).strip()));
            }
        }
        return lines;
    }

    private static String shorten(String line) {
        return line.replaceAll("dev\\.petrichor\\.|java\\.lang\\.| synchronized", "")
                .replace(": public ", ": ");
    }
}
