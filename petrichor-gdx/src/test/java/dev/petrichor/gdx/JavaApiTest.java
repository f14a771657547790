package dev.petrichor.gdx;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.petrichor.workshop.api.JavaListing;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The workshop checks the other modules so. It does not see this one, or the command's build would fetch libGDX. */
class JavaApiTest {
    @Test
    void theApiIsWhatItsListingSaysAndNamesNothingInternal() throws IOException, URISyntaxException {
        Path listing = Path.of("..", "api", "petrichor-gdx.txt");
        List<String> actual = JavaListing.of(Weather.class);
        if (Boolean.getBoolean("petrichor.api.write")) {
            Files.writeString(listing, String.join("\n", actual) + "\n");
        }

        assertThat(actual)
                .as(
                        "To accept it: ./run-tests -Dquick -pl petrichor-gdx -am test -Dtest=JavaApiTest -Dpetrichor.api.write")
                .containsExactlyElementsOf(Files.readAllLines(listing))
                .noneMatch(line -> line.matches(".*\\binternal\\..*"))
                .noneMatch(line -> line.matches("\\S+: (abstract )?class\\b.*"));
    }

    @Test
    void packagesFormNoCycleAndNothingPrints() {
        JavaClasses adapter = new ClassFileImporter()
                .withImportOption(location -> !location.contains("/test-classes/"))
                .importPackages("dev.petrichor.gdx");

        slices().matching("(**)").should().beFreeOfCycles().check(adapter);
        noClasses().should(ACCESS_STANDARD_STREAMS).check(adapter);
    }
}
