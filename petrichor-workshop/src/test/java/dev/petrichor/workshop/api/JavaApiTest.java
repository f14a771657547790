package dev.petrichor.workshop.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.jme.WeatherState;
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

/** The libraries' public Java is what the listings under {@code api/} promise: no less, and no more by accident. */
class JavaApiTest {
    private static final String ADD = "petrichor.api.add";

    static Stream<Arguments> modules() throws IOException, URISyntaxException {
        return Stream.of(
                Arguments.of("api/petrichor-core.txt", JavaListing.of(WeatherWorld.class)),
                Arguments.of("api/petrichor-jme.txt", JavaListing.of(WeatherState.class)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("modules")
    void theApiIsWhatItsListingPromises(String name, List<String> actual) throws IOException {
        Path listing = Path.of("..", name);
        List<String> promised = Files.readAllLines(listing);
        assertThat(without(promised, actual))
                .as(
                        "A BREAK: %s promises these, and they are gone or changed. Games may use them, so put them back."
                                + " Never take a line out of the listing.",
                        name)
                .isEmpty();
        List<String> added = without(actual, promised);
        assertThat(added.stream()
                        .filter(line -> line.contains(": abstract "))
                        .filter(line ->
                                promised.stream().anyMatch(old -> typeOf(old).equals(typeOf(line)))))
                .as("A BREAK: games implement these types, so a new method needs a default body.")
                .isEmpty();
        if (Boolean.getBoolean(ADD)) {
            Files.writeString(listing, String.join("\n", actual) + "\n");
            return;
        }
        assertThat(added)
                .as(
                        "These are new, and would be API for ever. Hide them, or if games need them, add them to %s with:"
                                + " ./run-tests -Dquick -pl petrichor-workshop -am test -Dtest=JavaApiTest -D%s",
                        name, ADD)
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
