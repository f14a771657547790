package dev.petrichor.workshop.cli;

import static dev.petrichor.workshop.cli.Run.petrichor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.petrichor.weather.Biome;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateFile;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.WeatherSnapshot;
import dev.petrichor.world.WeatherWorld;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForecastCommandTest {
    @TempDir
    private Path folder;

    @Test
    void eachRowIsWhatAGameFindsThere() throws IOException {
        Run run = petrichor("forecast", "--seed", -5, "--at=1000000.25,-30", "--biome", "Jungle", "--step", 120);
        assertThat(run.out())
                .startsWith("time,pressure,pressure_hpa,type,intensity,cloud_cover,light,wind_x,wind_z,wetness,");
        List<Map<String, String>> rows = rows(run);
        assertThat(rows).hasSize(61).extracting(row -> row.get("type")).contains("clear", "rain");
        for (Map<String, String> row : rows) {
            WeatherWorld world = new WeatherWorld(-5, Climate.STANDARD, Landscape.uniform("jungle", 48));
            world.clock().set(number(row, "time"));
            WeatherSnapshot weather = world.snapshot(1_000_000.25, -30);
            assertThat(number(row, "pressure_hpa")).isCloseTo(weather.pressureHpa(), within(1e-6));
            assertThat(number(row, "light")).isCloseTo(weather.light(), within(1e-6));
            assertThat(number(row, "wind_z")).isCloseTo(weather.windZ(), within(1e-6));
            assertThat(number(row, "wetness")).isCloseTo(world.wetnessAt(1_000_000.25, 48, -30, 0, 1, 0), within(0.01));
        }
    }

    @Test
    void aYearHasTheSeasonsTemperaturesAndSnowThatAGameFinds() throws IOException {
        Path file = Files.writeString(folder.resolve("year.properties"), "year_days = 24\n");
        List<Map<String, String>> rows =
                rows(petrichor("forecast", "--seed=7", "--climate=" + file, "--to=28200", "--step=600"));
        assertThat(rows.stream().map(row -> row.get("season")).distinct())
                .containsExactly("spring", "summer", "autumn", "winter");
        assertThat(rows).anyMatch(row -> number(row, "snow_depth") > 0.05);
        for (Map<String, String> row : rows) {
            WeatherWorld world = new WeatherWorld(7, ClimateFile.read(file), Landscape.uniform("plains", 48));
            world.clock().set(number(row, "time"));
            assertThat(number(row, "temperature"))
                    .isCloseTo(world.surroundings().temperatureAt(0, 48, 0), within(1e-5));
            assertThat(number(row, "snow_depth")).isCloseTo(world.surroundings().snowDepthAt(0, 48, 0), within(1e-6));
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 0.3, 0.1, 0 0.1 0.2 0.3", "-10, 15, 10, -10 0 10 15", "7, 7, 1, 7"})
    void bothEndsAreIncluded(String from, String to, String step, String times) throws IOException {
        assertThat(rows(petrichor("forecast", "--seed=1", "--from=" + from, "--to=" + to, "--step=" + step)))
                .extracting(row -> row.get("time"))
                .containsExactly(times.split(" "));
    }

    @Test
    void aGivenPressureIsClassifiedInOneRow() {
        assertThat(petrichor("forecast", "--pressure=-1", "--height=72")
                        .out()
                        .lines()
                        .skip(1))
                .containsExactly("0,-1,963.25,snow,1,1,0.72,0,0,0,0,0,0,0,plains,-7,none,0,0,0,0,0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            salt, "flat"   | salt, "flat"
            =SUM(A1:A9)    | '=SUM(A1:A9)
            @home          | '@home
            007            | '007
            zone 7         | zone 7
            p\u00e1ramo    | p\u00e1ramo
            """)
    void aBiomesNameStaysText(String name, String cell) throws IOException {
        Path file = folder.resolve("climate.properties");
        Files.writeString(file, ClimateFile.format(Climate.STANDARD.with(Biome.of(name, 1))));
        assertThat(rows(petrichor("forecast", "--pressure=-0.2", "--climate", file, "--biome", name))
                        .get(0))
                .containsEntry("biome", cell)
                .containsEntry("type", "rain");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --biome=swamp          | the known ones are badlands, default, desert
            --step=0               | --step is 0
            --to=-1                | --to is -1
            --to=1e6 --step=0.01   | 100000001 rows
            --pressure=1013        | from -1 to 1
            --height=NaN           | --height is NaN
            --at=1e30,0            | the X of --at
            --chart=a.jpg          | ends in .png
            --climate=absent.txt   | absent.txt: there is no such file
            """)
    void badInputGetsOneLineAndNoRows(String options, String cause) {
        Run run = petrichor(Stream.concat(Stream.of("forecast", "--seed=1"), Stream.of(options.split(" ")))
                .toArray());
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).contains(cause);
    }

    @ParameterizedTest
    @CsvSource({"--pressure=0", "--to=60", "--to=2e8"})
    void aTableThatCannotBeWrittenIsAFailure(String option) {
        PrintWriter closed = new PrintWriter(new StringWriter());
        closed.close();
        StringWriter err = new StringWriter();
        assertThat(Petrichor.run(closed, new PrintWriter(err), "forecast", "--seed=1", option))
                .isEqualTo(1);
        assertThat(err.toString()).hasLineCount(1).contains("the table is incomplete");
    }

    @Test
    void wrongUsageExitsWithTwo() {
        assertThat(petrichor("forecast").exit()).isEqualTo(2);
        assertThat(petrichor("forecast", "--seed=1", "--at=1,2,3").exit()).isEqualTo(2);
    }

    @Test
    void theChartShowsRainAndItsTitleWithoutTheSystemsFonts() throws Exception {
        Path chart = folder.resolve("chart.png");
        Path loaded = folder.resolve("classes.txt");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.awt.headless=true",
                        "-verbose:class",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Petrichor.class.getName(),
                        "forecast",
                        "--seed=1",
                        "--biome=jungle",
                        "--chart=" + chart)
                .redirectErrorStream(true)
                .redirectOutput(loaded.toFile())
                .start();
        assertThat(process.waitFor()).isZero();
        // That class is what fails where no fonts are installed.
        assertThat(Files.readAllLines(loaded))
                .anyMatch(line -> line.contains("sun.java2d.SunGraphics2D "))
                .noneMatch(line -> line.contains("sun.font.SunFontManager "));
        BufferedImage image = ImageIO.read(chart.toFile());
        assertThat(count(image, image.getHeight(), 0x2171b5)).as("rain").isGreaterThan(3000);
        assertThat(count(image, 50, 0x1f2933)).as("the title").isGreaterThan(100);
    }

    private static long count(BufferedImage image, int rows, int rgb) {
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), rows, null, 0, image.getWidth()))
                .filter(pixel -> (pixel & 0xffffff) == rgb)
                .count();
    }

    private static List<Map<String, String>> rows(Run run) throws IOException {
        assertThat(run.err()).isEmpty();
        return new CsvMapper()
                .readerForMapOf(String.class)
                .with(CsvSchema.emptySchema().withHeader())
                .<Map<String, String>>readValues(run.out())
                .readAll();
    }

    private static double number(Map<String, String> row, String column) {
        return Double.parseDouble(row.get(column));
    }
}
