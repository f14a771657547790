package dev.petrichor.workshop.level.assimp;

import dev.petrichor.internal.TextFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An OBJ file's material libraries as one text, with only the statements that are used and well formed. */
final class MaterialLibrary {
    private static final Map<String, String> NUMBERS = spellings("Kd", "Ks", "Ke", "Ns", "d", "Tr", "Pr", "Pm");
    private static final Map<String, String> MAPS =
            spellings("map_Kd", "map_d", "map_Ke", "map_bump", "bump", "norm", "map_Pr", "map_Pm");

    private final StringBuilder text = new StringBuilder();
    private final Set<String> names = new HashSet<>();

    private static Map<String, String> spellings(String... keywords) {
        return Stream.of(keywords)
                .collect(Collectors.toMap(word -> word.toLowerCase(Locale.ROOT), Function.identity()));
    }

    void add(Path library, Consumer<String> warnings) {
        try (BufferedReader in = TextFile.open(library)) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                List<String> words = ObjStatements.words(line);
                if (words.size() > 1 && !add(words.get(0).toLowerCase(Locale.ROOT), words.subList(1, words.size()))) {
                    warnings.accept(library.getFileName() + " has a value that is no number in \"" + line.strip()
                            + "\"; drawing without it");
                }
            }
        } catch (IOException e) {
            warnings.accept(library.getFileName() + " cannot be read (" + e.getMessage() + "); drawing without it");
        }
    }

    private boolean add(String keyword, List<String> values) {
        if (keyword.equals("newmtl")) {
            String name = ObjStatements.name(values);
            names.add(name);
            text.append("newmtl ").append(name).append('\n');
        } else if (!names.isEmpty() && MAPS.containsKey(keyword)) {
            text.append(MAPS.get(keyword) + " " + ObjStatements.name(withoutOptions(values)) + "\n");
        } else if (!names.isEmpty() && NUMBERS.containsKey(keyword)) {
            if (!values.stream().allMatch(ObjStatements::isNumber)) {
                return false;
            }
            text.append(NUMBERS.get(keyword));
            // One number stands for all three of a colour.
            for (int i = 0; i < (keyword.startsWith("k") ? 3 : 1); i++) {
                text.append(' ').append(ObjStatements.number(values.get(i < values.size() ? i : 0)));
            }
            text.append('\n');
        }
        return true;
    }

    /** An option is a word with a dash, one argument of any kind, and perhaps more numbers. */
    private static List<String> withoutOptions(List<String> words) {
        int at = 0;
        while (at + 2 < words.size() && words.get(at).startsWith("-")) {
            at += 2;
            while (at + 1 < words.size() && ObjStatements.isNumber(words.get(at))) {
                at++;
            }
        }
        return words.subList(at, words.size());
    }

    boolean defines(String name) {
        return names.contains(name);
    }

    String text() {
        return "# Assimp refuses a file that is nearly empty.\n" + text;
    }
}
