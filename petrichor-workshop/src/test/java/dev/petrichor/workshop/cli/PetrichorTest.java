package dev.petrichor.workshop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PetrichorTest {
    @Test
    void aResultThatCannotBeWrittenIsAFailure(@TempDir Path folder) throws IOException {
        String roof =
                Files.writeString(folder.resolve("roof.obj"), Levels.ROOF_OBJ).toString();
        String points = Files.writeString(folder.resolve("points.csv"), "x,y,z\n1,1,1\n")
                .toString();
        String map = folder.resolve("roof.shelter").toString();

        assertFailsOnAFullDisk("inspect", roof, "--json");
        assertFailsOnAFullDisk("bake", roof, "-o", map);
        assertFailsOnAFullDisk("query", map, points);
    }

    private static void assertFailsOnAFullDisk(String... words) throws IOException {
        Writer full = Writer.nullWriter();
        full.close();
        StringWriter err = new StringWriter();

        assertThat(Petrichor.run(new PrintWriter(full), new PrintWriter(err), words))
                .isEqualTo(1);
        assertThat(err.toString()).contains("standard output cannot be written");
    }

    @Test
    void wrongUsageGivesTheReasonAndWhereToFindHelp() {
        Run run = Run.petrichor("render", "sample:village");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(2).contains("--output", "petrichor render --help");
    }

    @Test
    void aMistypedOrMissingCommandShowsTheRealOnes() {
        assertThat(Run.petrichor("rendr").err()).contains("petrichor render");
        assertThat(Run.petrichor().err()).contains("inspect", "bake", "demo");
    }
}
