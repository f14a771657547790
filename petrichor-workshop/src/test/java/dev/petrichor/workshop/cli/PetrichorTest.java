package dev.petrichor.workshop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @ParameterizedTest
    @CsvSource({"inspect, huge.gltf", "query roof.shelter, huge.csv"})
    void aFileThatOutgrowsTheHeapIsNamed(String command, String name, @TempDir Path folder) throws Exception {
        Path roof = Files.writeString(folder.resolve("roof.obj"), Levels.ROOF_OBJ);
        Run.petrichor("bake", roof, "-o", folder.resolve("roof.shelter"));
        Files.writeString(folder.resolve(name), " ".repeat(32 << 20));
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx32m",
                "-cp",
                System.getProperty("java.class.path"),
                Petrichor.class.getName()));
        words.addAll(List.of((command + " " + name).split(" ", -1)));

        Process tool = new ProcessBuilder(words).directory(folder.toFile()).start();

        assertThat(new String(tool.getErrorStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains(name + ": reading it needs more", "-Xmx1g");
        assertThat(tool.waitFor()).isEqualTo(1);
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
