package dev.petrichor.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

class ManualTest {
    private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)#?([^)]*)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)$");

    @Test
    void everyBlockOfJavaOrGlslIsARegionOfAnExampleAndEveryRegionIsShown() throws IOException {
        Map<String, String> regions = Snippets.regions(ROOT);
        Set<String> shown = new HashSet<>();
        for (Path page : Snippets.pages(ROOT)) {
            for (Matcher fence = Snippets.FENCE.matcher(Snippets.read(page)); fence.find(); ) {
                assertThat(fence.group(3))
                        .as(
                                "snippet \"%s\" of %s; mark it in an example and run scripts/snippets",
                                fence.group(2), page)
                        .isEqualTo(regions.get(fence.group(2)));
                shown.add(fence.group(2));
            }
        }
        assertThat(shown).isNotEmpty().containsAll(regions.keySet());
    }

    @Test
    void everyLinkLeadsToAFileAndAHeading() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path page : Snippets.pages(ROOT)) {
            for (Matcher link = LINK.matcher(prose(page)); link.find(); ) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                if (!Files.exists(target)
                        || !(link.group(2).isEmpty() || anchors(target).contains(link.group(2)))) {
                    broken.add(page.getFileName() + " " + link.group());
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    @Test
    void theReadmeListsEveryPageAndGettingStartedEveryProgram() throws Exception {
        String readme = prose(ROOT.resolve("README.md"));
        for (Path page : Snippets.files(ROOT.resolve("docs"), ".*\\.md")) {
            assertThat(readme).contains("](docs/" + page.getFileName() + ") |");
        }
        String start = prose(ROOT.resolve("docs/getting-started.md"));
        assertThat(Programs.all())
                .isNotEmpty()
                .allSatisfy(program -> assertThat(start).contains("/" + program.getSimpleName() + ".java)"));
    }

    @Test
    void everyPictureIsShownAndHasItsCommand() throws IOException {
        StringBuilder manual = new StringBuilder();
        for (Path page : Snippets.pages(ROOT)) {
            manual.append(prose(page));
        }
        String script = Snippets.read(ROOT.resolve("scripts/pictures"));
        assertThat(Snippets.files(ROOT.resolve("docs/images"), "[^.].*"))
                .map(picture -> picture.getFileName().toString())
                .allMatch(name -> manual.indexOf("images/" + name + ")") >= 0, "shown on a page")
                .allMatch(script::contains, "made by scripts/pictures");
    }

    @Test
    void theExamplesUseNothingInternal() throws URISyntaxException {
        StringWriter report = new StringWriter();
        PrintWriter out = new PrintWriter(report);

        int status = ToolProvider.findFirst("jdeps")
                .orElseThrow()
                .run(out, out, "-verbose:class", Programs.home(Launcher.class));

        assertThat(status).as("%s", report).isZero();
        assertThat(report.toString()).contains("dev.petrichor.jme.WeatherState").doesNotContain(".internal.");
    }

    private static String prose(Path page) throws IOException {
        return Snippets.read(page).replaceAll("(?ms)^```.*?^```$", "");
    }

    /** Names the headings as GitHub does. */
    private static List<String> anchors(Path page) throws IOException {
        return HEADING.matcher(prose(page))
                .results()
                .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
                .map(heading -> heading.replaceAll("[^\\p{L}\\p{N} _-]", "").replace(' ', '-'))
                .toList();
    }
}
