package dev.petrichor.workshop.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.jme.WeatherState;
import dev.petrichor.lwjgl.LwjglDevice;
import dev.petrichor.render.WeatherRenderer;
import dev.petrichor.world.WeatherWorld;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The libraries' public Java is what the listings under {@code api/} say, so that none of it changes by accident. */
class JavaApiTest {
    private static final String WRITE = "petrichor.api.write";

    static Stream<Arguments> modules() throws IOException, URISyntaxException {
        return Stream.of(
                Arguments.of("api/petrichor-core.txt", JavaListing.of(WeatherWorld.class)),
                Arguments.of("api/petrichor-render.txt", JavaListing.of(WeatherRenderer.class)),
                Arguments.of("api/petrichor-lwjgl.txt", JavaListing.of(LwjglDevice.class)),
                Arguments.of("api/petrichor-jme.txt", JavaListing.of(WeatherState.class)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("modules")
    void theApiIsWhatItsListingSays(String name, List<String> actual) throws IOException {
        Path listing = Path.of("..", name);
        List<String> listed = Files.readAllLines(listing);

        List<String> added = without(actual, listed);
        assertThat(added.stream()
                        .filter(line -> line.contains(": abstract "))
                        .filter(line ->
                                listed.stream().anyMatch(old -> typeOf(old).equals(typeOf(line)))))
                .as("A BREAK: games implement these types, so a new method needs a default body.")
                .isEmpty();
        if (Boolean.getBoolean(WRITE)) {
            Files.writeString(listing, String.join("\n", actual) + "\n");
            return;
        }
        String advice = "To accept it in " + name
                + ", run: ./run-tests -Dquick -pl petrichor-workshop -am test -Dtest=JavaApiTest -D" + WRITE;
        assertThat(without(listed, actual))
                .as("These are gone or changed. That is A BREAK for any that the manual shows. %s", advice)
                .isEmpty();
        assertThat(added)
                .as("These are new. Hide what games do not need. %s", advice)
                .isEmpty();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("modules")
    void theApiNamesNothingInternalAndItsClassesAreFinal(String name, List<String> actual) {
        assertThat(actual)
                .noneMatch(line -> line.matches(".*\\binternal\\..*"))
                .noneMatch(line -> line.matches("\\S+: (abstract )?class\\b.*"));
    }

    private static List<String> without(List<String> lines, List<String> others) {
        return lines.stream().filter(line -> !others.contains(line)).toList();
    }

    private static String typeOf(String line) {
        return line.substring(0, line.indexOf(':'));
    }
}
