package dev.petrichor.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.render.WeatherRenderer;
import dev.petrichor.world.WeatherWorld;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;
import org.junit.jupiter.api.Test;

/** Holds what a libGDX game ships to the API of Android 8. {@code Backports} has stand-ins for some of what that lacks. */
class AndroidTest {
    private static final Pattern DESUGARED = Pattern.compile("\\b("
            + String.join(
                    "|",
                    // D8 rewrites these by itself.
                    "Record\\.<init>\\(",
                    "(List|Set|Map)\\.(of|copyOf)\\(",
                    "Map\\.(entry|ofEntries)\\(",
                    "Objects\\.(checkIndex\\(int|requireNonNullElse\\()",
                    "String\\.(isBlank|repeat|strip|stripLeading|stripTrailing)\\(",
                    "Math\\.floor(Div|Mod)\\(long, int",
                    "\\w+Buffer\\.(clear|flip|limit|position|rewind)\\(",
                    // These come with desugar_jdk_libs 2.1.5.
                    "Optional\\.(isEmpty|orElseThrow)\\(",
                    "(List|Set|Collection)\\.toArray\\(java.util.function.IntFunction",
                    "\\.Stream\\.toList\\(",
                    // Android has this for any types, and the checker looks for the types of the call.
                    "MethodHandle\\.invokeExact\\(")
            + ")");

    private static List<String> missing(File classes) throws IOException {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        try (InputStream android = AndroidTest.class.getResourceAsStream("/android.signature")) {
            SignatureChecker checker = new SignatureChecker(
                    android,
                    Set.of("dev.petrichor.*", "com.badlogic.gdx.*"),
                    new PrintWriterLogger(new PrintStream(log, true, StandardCharsets.UTF_8)));
            checker.setSourcePath(List.of());
            checker.process(classes);
        }
        return log.toString(StandardCharsets.UTF_8)
                .lines()
                .filter(line -> !DESUGARED.matcher(line).find())
                .toList();
    }

    @Test
    void theCoreTheRendererAndTheAdapterUseOnlyWhatAndroidHas() throws IOException, URISyntaxException {
        for (Class<?> ofModule : List.of(WeatherWorld.class, WeatherRenderer.class, Weather.class)) {
            File classes = new File(
                    ofModule.getProtectionDomain().getCodeSource().getLocation().toURI());
            assertThat(missing(classes)).isEmpty();
        }
    }

    @Test
    void aCallThatAndroidLacksIsFound() throws IOException, URISyntaxException {
        File own = new File(AndroidTest.class.getResource("AndroidTest.class").toURI());

        assertThat(missing(own)).anyMatch(line -> line.contains("String.lines()"));
    }
}
