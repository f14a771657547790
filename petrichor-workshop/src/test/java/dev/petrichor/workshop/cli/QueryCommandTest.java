package dev.petrichor.workshop.cli;

import static dev.petrichor.workshop.cli.Levels.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class QueryCommandTest {
    private static final String ANSWER = "x,y,z,exposure,cover\n1.125,0.5,1.5,0,overhang\n-1200,0,2,1,open\n";

    @TempDir
    static Path folder;

    private static Path shelter;
    private static Path csv;

    @BeforeAll
    static void bakeARoof() throws IOException {
        shelter = folder.resolve("roof.shelter");
        csv = folder.resolve("points.csv");
        Path roof = Files.writeString(folder.resolve("roof.obj"), Levels.ROOF_OBJ);
        assertThat(Run.petrichor("bake", roof, "-o", shelter).exit()).isZero();
    }

    private static Run query(String text) throws IOException {
        return Run.petrichor("query", shelter, Files.writeString(csv, text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x,y,z\n1.125,0.5,1.5\n-1200,0,2",
                "\uFEFFX;Y;Z\r\n1,125;0,5;1,5\r\n-1200;0;2\r\n",
                "x;y;z\n1.125;0.5;1.5\n-1200;0;2\n",
                "x\ty\tz\r1,125\t0,5\t1,5\r\u22121,2E+03\t-0\t+2\r",
                "sep=;\nx;y;z\n1,125;,5;1,5\n-1.200,0;0;2\n",
                "x,y,z\n\"1,125\",\"0,5\",\"1,5\"\n-1\u00A0200,0,2\n",
                "x,y,z\n1.125,0.5,1.5\n\"-1,200.00\",0,2\n",
                "name, Z (m), Y (m), X (m),\n\"porch, \"\"west\"\"\nside\", 1.5, .5, 1.125,\nfield, 2, 0, -1200,\n",
                "Points, for 5\" gutters,,\n\n,,\nx,y,z\n\n1.125,0.5,1.5\n,,\n# far away\nx,y,z\n-1200,0,2\n\n",
                "x,y,z\n# porch, then field\n1.125,0.5,1.5\n# 7,7,7\n-1200,0,2\n",
                "name,x,y,z\n# 1,1.125,0.5,1.5\n#2,-1200,0,2\n",
                "# x,y,z\n1.125,0.5,1.5\n-1200,0,2\n"
            })
    void anyWayOfSavingGivesTheSameAnswer(String text) throws IOException {
        assertThat(query(text)).isEqualTo(new Run(0, ANSWER, ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "windows-1252"})
    void anyUsualEncodingGivesTheSameAnswer(String encoding) throws IOException {
        Files.writeString(csv, "x,y,z,place\n1.125,0.5,1.5,café\n-1\u00A0200,0,2,pré\n", Charset.forName(encoding));

        assertThat(Run.petrichor("query", shelter, csv).out()).isEqualTo(ANSWER);
    }

    static Stream<Arguments> badFiles() {
        return Stream.of(
                Arguments.of("", "empty"),
                Arguments.of("1,2,3\n4,5,6\n", "no line names the columns x, y and z (the first is \"1,2,3\")"),
                Arguments.of("x (cm),y (cm),z (cm)\n1,2,3\n", "no line names"),
                Arguments.of("x,y,z,X\n1,2,3,4\n", "two columns are named x"),
                Arguments.of("x,y,z,nx,ny\n1,2,3,0,1\n", "nz is missing"),
                Arguments.of("title\nx,y,z\n1,2,3\n\n1,NaN,3\n", "line 5, y is \"NaN\""),
                Arguments.of("x,y,z\r\n1,2,3\r\n#N/A,2,3\r\n", "line 3, x is \"#N/A\""),
                Arguments.of("x,y,z\n#N/A,,\n", "line 2, x is \"#N/A\""),
                Arguments.of("x,y,z\n1,2,1e999\n", "line 2, z is \"1e999\""),
                Arguments.of("x,y,z\n1,2\n", "line 2, z is empty"),
                Arguments.of("x,y,z,nx,ny,nz\n1,2,3,0,,0\n", "line 2, ny is empty"),
                Arguments.of("x,y,z\n1,5,2,5,3,5\n", "line 2 has 6 values under 3 headings"),
                Arguments.of("x,y,z\n1,2,3\n\"1,2,3\n4,5,6\n", "line 3, a quotation mark"),
                Arguments.of("x,y,z\n\"1,234\",2,3\n", "line 2, \"1,234\" could have"),
                Arguments.of("x;y;z\n1.234;2;3\n", "line 2, \"1.234\" could have"),
                Arguments.of("PK\3\4\0\0", "save it as CSV"));
    }

    @ParameterizedTest
    @MethodSource("badFiles")
    void aBadOrAmbiguousFileNamesTheLineTheValueAndTheCause(String text, String cause) throws IOException {
        assertRefused(query(text), csv, cause);
    }

    @Test
    void aRoofIsWetOnTopAndDryBeneathAndABlankNormalIsAir() throws IOException {
        assertThat(query("x,y,z,nx,ny,nz\n2,2,1.5,0,1,0\n2,2,1.5,0,-1,0\n2,9,1.5,,,\n")
                        .out())
                .isEqualTo("""
                        x,y,z,nx,ny,nz,exposure,cover
                        2,2,1.5,0,1,0,1,open
                        2,2,1.5,0,-1,0,0,overhang
                        2,9,1.5,0,0,0,1,open
                        """);
    }

    @Test
    void windCarriesTheShadowDownwind() throws IOException {
        Files.writeString(csv, "x,y,z\n1,0,1.5\n5,0,1.5\n");

        assertThat(Run.petrichor("query", shelter, csv, "--rain-direction=1,-1,0")
                        .out())
                .contains("1,0,1.5,1,overhang", "5,0,1.5,0,open");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0,1,0", "0,0,0", "5,-1,0", "0,-1"})
    void rainThatDoesNotFallIsWrongUsage(String direction) {
        assertThat(Run.petrichor("query", shelter, csv, "--rain-direction=" + direction)
                        .exit())
                .isEqualTo(2);
    }

    @Test
    void aDamagedShelterFileIsRefused() throws IOException {
        Files.writeString(csv, "x,y,z\n1,0,1\n");
        byte[] bytes = Files.readAllBytes(shelter);
        Path cut = Files.write(folder.resolve("cut.shelter"), Arrays.copyOf(bytes, bytes.length - 1));
        bytes[bytes.length - 9] ^= 1;
        Path flipped = Files.write(folder.resolve("flipped.shelter"), bytes);

        assertRefused(Run.petrichor("query", cut, csv), cut, "cut short");
        assertRefused(Run.petrichor("query", flipped, csv), flipped, "damaged");
        assertRefused(Run.petrichor("query", csv, shelter), csv, "not a shelter file");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,x,y,z\nporch,1.125,0.5,1.5\nfield,-1200,0,2\nTotal,-1198.875,0.5,3.5\n",
                "name,x,y,z\nTotal,1.125,0.5,1.5\nfield,-1200,0,2\nGrand total:,,,3.5\n,,,\n",
                "x,y,z\n1.125,0.5,1.5\n-1200,0,2\nSumme,0.5,3.5\n"
            })
    void aClosingRowOfTotalsIsNoPoint(String text) throws IOException {
        Run run = query(text);

        assertThat(run.out()).isEqualTo(ANSWER);
        assertThat(run.err()).hasLineCount(1).contains("line 4 is a row of totals");
    }

    @Test
    void anEndlessLineIsNotBlamedOnAQuotationMarkAndAnOpenOneIs() throws IOException {
        Levels.assertRefused(query("x,y,z\n1,2,3\n1,2," + "7".repeat(20_100_000) + "\n"), csv, "line 3 is too long");
        Levels.assertRefused(query("x,y,z\n1,2,\"3\n" + "1,2,3\n".repeat(3_400_000)), csv, "line 2, a quotation mark");
    }
}
