package dev.petrichor.world;

import static dev.petrichor.world.Scenes.water;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.weather.WeatherType;
import java.io.IOException;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A game ties the weather to a variable of its own, and so directs it in every frame. */
class DialTest {
    private static final double FRAME = 1.0 / 30;

    private final WeatherWorld server = Scenes.patchwork(3);

    @ParameterizedTest
    @CsvSource({"slow, 0", "slow, 2", "slow, 30", "noisy, 0", "noisy, 0.5", "everything, 1"})
    void forHoursTheMessageStaysSmallAndALateJoinerHasTheWater(String dial, double seconds) throws IOException {
        Random random = new Random(1);
        int largest = 0;
        for (int frame = 1; frame <= 2 * 3600 / FRAME; frame++) {
            server.director().blendTo(turned(dial, server.clock().time(), random), seconds);
            server.advance(FRAME);
            float[] running = frame % 10 == 0 ? places(server) : null;
            if (frame % 9010 == 0) {
                byte[] message = server.syncMessage();
                largest = Math.max(largest, message.length);
                WeatherWorld joiner = Scenes.patchwork(0);
                joiner.sync(message);
                assertThat(places(joiner)).containsExactly(running, within(0.01f));
                assertThat(joiner.snapshot(5, 5)).isEqualTo(server.snapshot(5, 5));
            }
        }
        assertThat(largest).isBetween(100, 16_000);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1, 5})
    void theRainFollowsTheVariableWithinItsBlend(double seconds) {
        DoubleUnaryOperator variable = time -> 0.5 + 0.4 * Math.sin(time / 40);
        WeatherReading reading = new WeatherReading();
        for (int frame = 0; frame < 300 / FRAME; frame++) {
            double wanted = variable.applyAsDouble(server.clock().time());
            server.director().blendTo(rain(wanted), seconds);
            server.advance(FRAME);
            if (server.clock().time() > 3 * seconds) {
                // The variable changes by at most 0.01 a second.
                assertThat((double) server.sample(0, 0, reading).intensity())
                        .isCloseTo(wanted, within(0.001 + 0.01 * seconds));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDialAtZeroLetsNoneOfTheRainBeneathItThrough(boolean inRegion) {
        WeatherWorld world = new WeatherWorld(7);
        world.advance(world.secondsUntilPrecipitation(0, 0, 86_400).orElseThrow() + 20);
        for (int frame = 0; frame < 150 / FRAME; frame++) {
            Preset sky = Preset.of("sky", WeatherType.RAIN, 0, 0.5 + 0.2 * Math.sin(frame / 99.0), 3);
            if (inRegion) {
                world.director().blendTo(sky, 2, Region.around(0, 0, 500));
            } else {
                world.director().blendTo(sky, 2);
            }
            world.advance(FRAME);
        }
        assertThat(new WeatherWorld(7)
                        .field()
                        .sample(0, 0, world.clock().time(), new WeatherReading())
                        .type())
                .isEqualTo(WeatherType.RAIN);
        assertThat(world.snapshot(0, 0).type()).isEqualTo(WeatherType.CLEAR);
        assertThat(Scenes.water(world).film()).isZero();
    }

    @Test
    void aDialThatIsLeftAloneArrivesAndThenCostsNoMoreThanOneOverride() {
        for (int frame = 0; frame < 100 / FRAME; frame++) {
            server.director().blendTo(rain(frame * FRAME / 125), 4);
            server.advance(FRAME);
        }
        server.director().blendTo(rain(0.8), 4);
        server.advance(4);
        assertThat(server.snapshot(0, 0).intensity()).isEqualTo(0.8);
        server.advance(2000);
        server.director().blendTo(Preset.CLEAR, 1);
        assertThat(server.syncMessage()).hasSizeLessThan(500);
    }

    @Test
    void aClientThatHearsTwiceASecondAndLateKeepsTheServersWater() throws IOException {
        WeatherWorld client = Scenes.patchwork(0);
        Random random = new Random(2);
        byte[] inFlight = server.syncMessage();
        client.sync(inFlight);
        for (int frame = 1; frame <= 400 / FRAME; frame++) {
            server.director().blendTo(turned("slow", server.clock().time(), random), 1);
            server.advance(FRAME);
            client.advance(FRAME);
            places(client);
            if (frame % 15 == 0) {
                inFlight = server.syncMessage();
            } else if (frame % 15 == 4) {
                client.sync(inFlight);
            }
        }
        client.sync(server.syncMessage());
        client.clock().set(server.clock().time());
        assertThat(places(client)).containsExactly(places(server), within(0.01f));
    }

    @Test
    void aClockSetBackIntoTheDialsPastShowsThatTimesRainAndGoesOnFromThere() throws IOException {
        for (int frame = 0; frame < 200 / FRAME; frame++) {
            server.director().blendTo(rain(frame * FRAME / 200), 0);
            server.advance(FRAME);
        }
        server.clock().set(50.3);
        assertThat(server.snapshot(0, 0).intensity()).isCloseTo(0.2515, within(0.002));
        server.director().blendTo(Preset.CLEAR, 10);
        server.advance(20);
        assertThat(server.snapshot(0, 0).intensity()).isZero();
        WeatherWorld joiner = Scenes.patchwork(0);
        joiner.sync(server.syncMessage());
        assertThat(places(joiner)).containsExactly(places(server), within(0.01f));
    }

    private static Preset turned(String dial, double time, Random random) {
        double slow = Math.max(0, 0.4 + 0.4 * Math.sin(time / 97) + 0.2 * Math.sin(time / 13));
        return switch (dial) {
            case "slow" -> rain(slow);
            case "noisy" -> rain(random.nextDouble());
            default ->
                Preset.of(
                                "dial",
                                Math.sin(time / 300) > 0 ? WeatherType.RAIN : WeatherType.SNOW,
                                slow,
                                0.5 + slow / 2,
                                0)
                        .withWind(9 * Math.sin(time / 50), 9 * Math.cos(time / 71));
        };
    }

    private static Preset rain(double intensity) {
        return Preset.of("dial", WeatherType.RAIN, intensity, 0.8, 3);
    }

    private static float[] places(WeatherWorld world) {
        float[] all = new float[16];
        for (int i = 0; i < 4; i++) {
            System.arraycopy(water(world, 256 * i, 64 * i), 0, all, 4 * i, 4);
        }
        return all;
    }
}
