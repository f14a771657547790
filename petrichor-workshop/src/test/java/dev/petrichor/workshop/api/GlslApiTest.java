package dev.petrichor.workshop.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.world.WeatherAtlas;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The GLSL that {@code api/glsl.txt} promises is there. All other GLSL is internal, and may change. */
class GlslApiTest {
    static Stream<Arguments> promises() throws IOException {
        return Stream.of(Files.readString(Path.of("../api/glsl.txt")).split("(?m)^== "))
                .skip(1)
                .map(section -> section.lines().filter(line -> !line.isBlank()).toList())
                .map(lines -> Arguments.of(lines.get(0), lines.subList(1, lines.size())));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("promises")
    void aPromisedSourceDeclaresWhatIsListedAndNeedsNoOtherFile(String names, List<String> promised)
            throws IOException {
        String source = names.equals("WeatherAtlas.glsl()") ? WeatherAtlas.glsl() : read(names);
        String code = source.replaceAll("//.*", "");
        assertThat(declarations(code))
                .as("A BREAK: games' shaders may use these, so put them back. Never take a line out of api/glsl.txt;"
                        + " to promise more, add its line there and describe it in docs/shaders.md.")
                .containsAll(promised);
        assertThat(matches("(?:\\w+|#define) (petrichor_\\w+)\\([^;]*?\\)\\s*[{\\w(]", code, 1))
                .as("A BREAK: the functions that these files call must be in them, since games include no others.")
                .containsAll(matches("(petrichor_\\w+)\\(", code, 1));
    }

    /** Joins resources, with what they import of Petrichor's. */
    private static String read(String names) throws IOException {
        StringBuilder source = new StringBuilder();
        Set<String> seen = new HashSet<>();
        for (String name : names.split(" ")) {
            append(name, seen, source);
        }
        return source.toString();
    }

    private static void append(String name, Set<String> seen, StringBuilder source) throws IOException {
        if (!seen.add(name) || name.startsWith("Common/")) {
            return;
        }
        try (InputStream in = GlslApiTest.class.getResourceAsStream("/" + name)) {
            assertThat(in).as("A BREAK: games include %s", name).isNotNull();
            String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            for (String imported : matches("#import \"(.*)\"", text, 1)) {
                append(imported, seen, source);
            }
            source.append(text).append('\n');
        }
    }

    /** Leaves out what a shader cannot depend on: the names of parameters, first values and the lengths of arrays. */
    private static List<String> declarations(String code) {
        return Stream.of(
                        matches("(?m)^(\\w+ petrichor_\\w+\\([^)]*\\))", code, 1).stream()
                                .map(function -> function.replaceAll(" \\w+\\s*(?=[,)])", "")),
                        matches("struct \\w+ \\{[^}]*}", code, 0).stream(),
                        matches("(?m)^((uniform )?\\w+ \\w+(\\[\\w+])?)( = |;)", code, 1).stream()
                                .map(variable -> variable.replaceAll("\\[\\w+]", "[]")),
                        matches("#ifdef \\w+", code, 0).stream())
                .flatMap(kind -> kind)
                .map(text -> text.replaceAll("\\s+", " ").replace("( ", "("))
                .toList();
    }

    private static List<String> matches(String regex, String text, int group) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map((MatchResult match) -> match.group(group))
                .toList();
    }
}
