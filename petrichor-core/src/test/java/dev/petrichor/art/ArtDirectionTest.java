package dev.petrichor.art;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.petrichor.fuzz.Fuzzer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ArtDirectionTest {
    private static ArtDirection read(String text) throws IOException {
        return ArtDirectionFile.read(new ByteArrayInputStream(text.getBytes(UTF_8)), "art");
    }

    @Test
    void theFrozenFileOfVersionOneIsRead(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("art.properties"), Fuzzer.fixture("art/art-v1.properties"));
        assertThat(ArtDirectionFile.read(file))
                .isEqualTo(ArtDirection.STANDARD
                        .with(ArtControl.DROP_SIZE, 1.5)
                        .with(ArtControl.DROP_BRIGHTNESS, 2)
                        .with(ArtControl.DROP_DENSITY, 0.75)
                        .with(ArtControl.FOG_DENSITY, 3)
                        .with(ArtControl.PUDDLE_COVER, 1.25)
                        .with(ArtControl.GLOSS, 1.4));
    }

    @ParameterizedTest
    @EnumSource
    void aControlTakesItsWholeRangeThroughAFileAndNothingBeyond(ArtControl control) throws IOException {
        for (double value : new double[] {control.least(), 1 / 3.0, control.most()}) {
            ArtDirection art = ArtDirection.STANDARD.with(control, value);
            assertThat(read(ArtDirectionFile.format(art)).get(control)).isEqualTo(value);
        }
        for (double value : new double[] {control.least() - 0.01, control.most() + 0.01, Double.NaN}) {
            assertThatThrownBy(() -> ArtDirection.STANDARD.with(control, value))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContainingAll(control.key(), "it must be from");
        }
    }

    @Test
    void whatIsLeftOutKeepsItsStandardAndSpellingIsFree() throws IOException {
        assertThat(read("")).isEqualTo(ArtDirection.STANDARD);
        assertThat(read("\ufeffFog Density = 2,5 # thick\r\nfogDensity: 2.50\r\n"))
                .isEqualTo(ArtDirection.STANDARD.with(ArtControl.FOG_DENSITY, 2.5))
                .isNotEqualTo(ArtDirection.STANDARD);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            drop_size = 9   | 'drop_size' is '9'; it must be from 0.25 to 4
            drop_size = 50% | 'drop_size' is '50%'; it must be a plain number from 0.25 to 4
            drop_sise = 2   | unknown key 'drop_sise'; the keys are drop_size, drop_brightness
            gloss = 2       | 'gloss' has another value on line 1
            art_version = 2 | the version is '2', and this Petrichor reads version 1
            """)
    void aWrongLineIsRefusedByItsNumber(String line, String cause) {
        assertThatThrownBy(() -> read("gloss = 0.5\n" + line))
                .isInstanceOf(IOException.class)
                .hasMessageStartingWith("art, line 2: " + cause);
    }

    @Test
    void aFolderOrAMissingFileIsNamed(@TempDir Path folder) {
        assertThatThrownBy(() -> ArtDirectionFile.read(folder)).hasMessageContaining(folder + ": this is a folder");
        assertThatThrownBy(() -> ArtDirectionFile.read(folder.resolve("a"))).hasMessageContaining("no such file");
    }
}
