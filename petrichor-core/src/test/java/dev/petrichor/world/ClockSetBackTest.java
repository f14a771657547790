package dev.petrichor.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A server whose clock jumps both ways, while it is directed and asked, agrees with whoever joins it. */
class ClockSetBackTest {
    /** In these scripts the clock goes back to water that was worked out from overrides which have since been dropped. */
    @ParameterizedTest
    @ValueSource(ints = {38, 71})
    void aJoinerHasTheServersSnow(int seed) throws IOException {
        Random random = new Random(seed);
        Landscape land = Landscape.uniform(random.nextBoolean() ? "tundra" : "plains", random.nextBoolean() ? 40 : 71);
        WeatherWorld server = new WeatherWorld(seed, Climate.STANDARD, land);
        for (int turn = 0; turn < 25; turn++) {
            direct(server, random);
            int frames = random.nextInt(30);
            double seconds = random.nextBoolean() ? 1 : 40;
            for (int frame = 0; frame < frames; frame++) {
                server.advance(seconds);
                snow(server, land);
            }
            float own = snow(server, land);
            WeatherWorld joiner = new WeatherWorld(0, Climate.STANDARD, land);
            joiner.sync(server.syncMessage());
            assertThat(snow(joiner, land)).as("turn %d", turn).isCloseTo(own, within(0.01f));
        }
    }

    private static void direct(WeatherWorld world, Random random) {
        int choice = random.nextInt(12);
        Preset preset = Preset.builtIn().get(random.nextInt(8) % 7);
        switch (choice) {
            case 0, 1, 2, 3 -> world.director().blendTo(preset, 30 * random.nextInt(3));
            case 4, 5 ->
                world.director().blendTo(preset, 10, new Region(random.nextInt(40), 0, 10 + random.nextInt(40), 2, ""));
            case 6 -> world.director().returnToNatural(20);
            case 7 -> world.clock().set(world.clock().time() - random.nextInt(6000));
            case 8 -> world.clock().set(world.clock().time() + random.nextInt(9000));
            default -> {
                if (choice == 9 && random.nextInt(3) == 0) {
                    world.director().settle(preset);
                }
            }
        }
    }

    private static float snow(WeatherWorld world, Landscape land) {
        return world.water()
                .sample(10, land.heightAt(0, 0), 3, new WaterReading())
                .snow();
    }
}
