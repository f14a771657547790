package dev.petrichor.weather;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Properties;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClimateFileTest {
    private static final Climate ISLAND = Climate.STANDARD
            .with(ClimateSetting.SNOW_LINE, 140.5)
            .with(ClimateSetting.FRONT_SIZE, 6000)
            .with(
                    Biome.of("salt flat", 0.02),
                    Biome.of("caldera", 0.75)
                            .withFreezing(true)
                            .withLastingSnow(0.25)
                            .withDryness(0.6),
                    Biome.of("plains", 0.7));

    @Test
    void theFrozenFileStillReads() throws IOException {
        assertThat(read(frozen())).isEqualTo(ISLAND);
    }

    @Test
    void theFrozenFileWithSeasonsStillReads() throws IOException {
        Climate moorland = Climate.STANDARD
                .with(ClimateSetting.YEAR_DAYS, 36)
                .with(ClimateSetting.WINTER_LENGTH, 2)
                .with(ClimateSetting.SNOW_MAX_DEPTH, 0.9)
                .with(ClimateSetting.NATURAL_FOG, 0.5)
                .with(Biome.of("moor", 0.8).withTemperature(4, 9));
        try (InputStream in = ClimateFileTest.class.getResourceAsStream("climate-seasons.properties")) {
            assertThat(read(in.readAllBytes())).isEqualTo(moorland);
        }
        assertThat(read(ClimateFile.format(moorland))).isEqualTo(moorland);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkAndWindowsLineEndsChangeNothing(String charset) throws IOException {
        String keyFirst = frozen().substring(frozen().indexOf("snow_line"));
        assertThat(read(("\ufeff" + keyFirst.replace("\n", "\r\n")).getBytes(Charset.forName(charset))))
                .isEqualTo(ISLAND);
    }

    @Test
    void decimalCommasAndOtherHabitsChangeNothing() throws IOException {
        assertThat(read(frozen().replaceAll("(\\d)\\.(\\d)", "$1,$2"))).isEqualTo(ISLAND);
        assertThat(read(frozen().replace("\\ ", " ").replace("snow_line", "snowLine")))
                .isEqualTo(ISLAND);
        assertThat(read(frozen().replace(" = ", ":").replace("true", "\"Yes\" # cold")))
                .isEqualTo(ISLAND);
        assertThat(read(frozen().replace(" = ", " = \\\n    "))).isEqualTo(ISLAND);
    }

    @Test
    void letterCaseDoesNotMatter() throws IOException {
        Climate shouted = read(frozen().toUpperCase(Locale.ROOT));
        assertThat(shouted.get(ClimateSetting.SNOW_LINE)).isEqualTo(140.5);
        assertThat(shouted.biome("plains")).isEqualTo(ISLAND.biome("plains"));
        assertThat(shouted.biome("caldera").freezes()).isTrue();
    }

    @Test
    void aNameInAnOldWindowsEncodingIsRead() throws IOException {
        byte[] bytes = "biome.p\u00e1ramo.susceptibility=0.9".getBytes(Charset.forName("windows-1252"));
        assertThat(read(bytes).biome("p\u00e1ramo").susceptibility()).isEqualTo(0.9);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            snow_lien = 80                        | unknown key 'snow_lien'
            biome.plains.suseptibility = 0.5      | a biome has susceptibility, freezes
            biome.plains.susceptibility = 1.5     | is '1.5'; it must be from 0 to 1
            biome.plains.dryness = NaN            | must be a plain number
            snow_line = 80 m                      | with no unit
            snow_line =                           | must be a plain number
            front_size = 4,000                    | write 4000 or 4.000
            biome.plians.freezes = true           | the new biome 'plians' has no susceptibility
            biome.plains.freezes = maybe          | write true or false
            biome..susceptibility = 0.5           | a biome's name must have
            Drift_Speed = 6                       | another value on line 2
            year_days = 0.5                       | year_days is 0.5; it must be from 1 to 10000, or 0
            biome.plains.temperature = 280        | is '280'; it must be from -60 to 60
            monsoon                               | has no value
            """)
    void aFaultIsRefusedWithItsLineAndCause(String line, String cause) {
        assertThatIOException()
                .isThrownBy(() -> read("# Mine\ndrift_speed = 5\n" + line))
                .withMessageStartingWith("climate.properties, line 3: ")
                .withMessageContaining(cause);
    }

    @Property(tries = 300, seed = "1")
    void whatIsWrittenReadsBack(
            @ForAll @StringLength(min = 1, max = 12) String name, @ForAll @DoubleRange(max = 1) double share)
            throws IOException {
        Assume.that(!name.isBlank() && name.equals(name.strip()));
        Climate climate =
                ISLAND.with(Biome.of(name, share / 3).withFreezing(true).withLastingSnow(share));
        assertThat(read(ClimateFile.format(climate))).isEqualTo(climate);
    }

    @Test
    void javasOwnPropertiesReadAndWriteTheSameFile() throws IOException {
        Properties properties = new Properties();
        properties.load(new ByteArrayInputStream(ClimateFile.format(ISLAND).getBytes(UTF_8)));
        StringWriter stored = new StringWriter();
        properties.store(stored, "again");
        assertThat(read(stored.toString())).isEqualTo(ISLAND);
    }

    @Test
    void minusZeroIsZero() throws IOException {
        assertThat(read("snow_line = -0\nbiome.plains.dryness = -1e-999"))
                .isEqualTo(read("snow_line = 0\nbiome.plains.dryness = 0"));
    }

    private static String frozen() throws IOException {
        try (InputStream in = ClimateFileTest.class.getResourceAsStream("climate.properties")) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static Climate read(String text) throws IOException {
        return read(text.getBytes(UTF_8));
    }

    private static Climate read(byte[] bytes) throws IOException {
        return ClimateFile.read(new ByteArrayInputStream(bytes), "climate.properties");
    }
}
