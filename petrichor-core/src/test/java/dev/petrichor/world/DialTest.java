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
    void aRegionThatIsCutOffAndGivenAgainInOneFrameGoesOn() {
        WeatherWorld plains = Scenes.dry("plains");
        Region storm = Region.around(0, 0, 100);
        plains.director().blendTo(Preset.DOWNPOUR, 0, storm);
        plains.advance(5);
        plains.director().returnToNatural(0);
        plains.director().blendTo(Preset.DOWNPOUR, 10, storm);
        assertThat(plains.snapshot(0, 0).intensity()).isEqualTo(Preset.DOWNPOUR.intensity());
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

    @ParameterizedTest
    @ValueSource(strings = {"once", "before the dial", "ten times a second", "only while it moves"})
    void aRegionHoldsUnderADialHoweverItIsGiven(String when) throws IOException {
        WeatherWorld world = server;
        for (int frame = 0; frame < 60 / FRAME; frame++) {
            Region shrine = Region.around(when.endsWith("moves") ? Math.min(frame, 300) / 30.0 : 10, 0, 100);
            if (when.equals("before the dial")
                    || (when.equals("once") && frame == 9)
                    || (when.startsWith("ten") && frame % 3 == 0)
                    || (when.endsWith("moves") && frame <= 300)) {
                world.director().blendTo(Preset.BLIZZARD, 2, shrine);
            }
            world.director().blendTo(rain(Math.max(0, frame / 2000.0 - 0.2)), 2);
            world.advance(frame == 600 ? 3 : FRAME);
            if (frame == 900) {
                world = Scenes.patchwork(0);
                world.load(server.save());
            }
        }
        assertThat(world.sample(10, 0, new WeatherReading()).snow()).isEqualTo(1);
        assertThat(world.snapshot(1000, 0).intensity()).isBetween(0.65, 0.7);
        assertThat(world.syncMessage()).hasSizeLessThan(2000);
        world.director().blendTo(Preset.CLEAR, 0);
        assertThat(world.snapshot(10, 0).intensity()).isZero();
    }

    @Test
    void aGameThatGivesEverythingInEachFrameEndsARegionByLeavingItOut() {
        for (int frame = 0; frame < 20 / FRAME; frame++) {
            server.director().blendTo(Preset.RAIN, 2);
            if (frame < 10 / FRAME) {
                server.director().blendTo(Preset.BLIZZARD, 2, Region.around(0, 0, 100));
            }
            server.advance(FRAME);
        }
        assertThat(server.field().snapshot(0, 0, 9.9).type()).isEqualTo(WeatherType.SNOW);
        assertThat(server.field().snapshot(0, 0, 12.5).type()).isEqualTo(WeatherType.RAIN);
        assertThat(server.snapshot(0, 0).intensity()).isEqualTo(0.5);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 31})
    void aClockSetBackIntoOneOfManyBlendsLetsItArrive(int blend) {
        for (int i = 0; i < 40; i++) {
            server.director().blendTo(i % 2 == blend % 2 ? Preset.DOWNPOUR : Preset.CLEAR, 20);
            server.advance(30);
        }
        server.clock().set(30 * blend + 5);
        server.director().blendTo(Preset.SNOW, 0, Region.around(9000, 0, 100));
        server.advance(16);
        assertThat(server.snapshot(0, 0).intensity()).isEqualTo(1);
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
