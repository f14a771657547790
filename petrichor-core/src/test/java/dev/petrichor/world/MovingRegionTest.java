package dev.petrichor.world;

import static dev.petrichor.world.Scenes.water;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.weather.WeatherType;
import java.io.IOException;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MovingRegionTest {
    private static final double FRAME = 1.0 / 30;

    private final WeatherWorld world = Scenes.dry("plains");

    @ParameterizedTest
    @ValueSource(strings = {"named", "unnamed", "released each frame", "under a dial", "with its own dial"})
    void aStormThatGoesWithACharacterLeavesOnlyWetGroundBehind(String way) throws IOException {
        Region last = null;
        for (int frame = 0; frame <= 90 / FRAME; frame++) {
            Region here = cloud(5 * frame * FRAME, 0);
            Preset storm = Preset.DOWNPOUR;
            switch (way) {
                case "named" -> here = here.named("curse");
                case "released each frame" -> world.director().release(last == null ? here : last, 2);
                case "under a dial" ->
                    world.director().blendTo(Preset.of("sky", WeatherType.CLEAR, 0, frame / 3000.0, 1), 1);
                case "with its own dial" -> storm = Preset.of("curse", WeatherType.RAIN, 1 - frame * 1e-6, 1, 2);
                default -> {}
            }
            world.director().blendTo(storm, 2, here);
            last = here;
            world.advance(FRAME);
        }
        assertThat(world.snapshot(450, 0).intensity()).isGreaterThan(0.99);
        for (double behind = 0; behind < 415; behind += 5) {
            assertThat(world.snapshot(behind, 0).intensity())
                    .as("rain at %s", behind)
                    .isZero();
        }
        assertThat(water(world, 400, 0)[0]).isGreaterThan(0.6f);
        assertThat(water(world, 400, 40)).containsOnly(0);
        assertThat(water(world, 500, 0)).containsOnly(0);

        WeatherWorld joiner = Scenes.dry("plains");
        assertThat(world.syncMessage()).hasSizeLessThan(2000);
        joiner.sync(world.syncMessage());
        for (double x = 0; x < 480; x += 7.3) {
            assertThat(water(joiner, x, 22)).containsExactly(water(world, x, 22), within(0.01f));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"long frame", "rest", "other preset", "clock set back", "two steps", "load at rest"})
    void aStormWithNoNameThatIsOnItsWayLeavesNoCopyAfterA(String event) throws IOException {
        Preset storm = Preset.DOWNPOUR;
        for (int frame = 0; frame <= 900; frame++) {
            Region here = cloud(frame / 6.0, 0);
            world.director().blendTo(storm, 2, here);
            if (frame == 300) {
                switch (event) {
                    case "long frame" -> world.advance(1.5);
                    case "rest" -> world.advance(600);
                    case "other preset" -> storm = Preset.STORM;
                    case "clock set back" -> world.clock().set(world.clock().time() - 3);
                    case "two steps" -> world.director().blendTo(storm, 2, cloud(here.x() + 0.1, 0));
                    default -> {
                        world.advance(5);
                        world.director().blendTo(storm, 2, here);
                        world.load(world.save());
                    }
                }
            }
            world.advance(FRAME);
        }
        assertThat(world.snapshot(150, 0).intensity()).isEqualTo(1);
        assertThat(world.snapshot(50, 0).intensity()).isZero();
    }

    @Test
    void aStormWithNoNameKeepsUpWithAJet() {
        for (int frame = 0; frame <= 300; frame++) {
            world.director().blendTo(Preset.DOWNPOUR, 2, Region.around(10 * frame, 0, 300));
            world.advance(FRAME);
        }
        assertThat(world.snapshot(3000, 0).intensity()).isEqualTo(1);
        assertThat(world.snapshot(1500, 0).intensity()).isZero();
    }

    @Test
    void aStormThatStepsOntoTheTileWhereAnotherEndedLeavesNoCopy() {
        world.director().blendTo(Preset.DOWNPOUR, 0, cloud(50, 0));
        world.advance(5);
        world.director().release(cloud(50, 0), 0);
        for (int tile = 0; tile <= 150; tile++) {
            world.advance(0.2);
            world.director().blendTo(Preset.DOWNPOUR, 2, cloud(tile, 0));
        }
        assertThat(world.snapshot(150, 0).intensity()).isEqualTo(1);
        assertThat(world.snapshot(50, 0).intensity()).isZero();
    }

    @Test
    void aStormOnItsWayLeavesRoomForOthersBesideIt() {
        for (int frame = 0; frame <= 600; frame++) {
            double x = frame / 6.0;
            world.director().blendTo(Preset.DOWNPOUR, 0, cloud(x, 0));
            if (frame == 300) {
                world.director().blendTo(Preset.SNOW, 0, cloud(x, 1));
                world.director().blendTo(Preset.DOWNPOUR, 0, cloud(x, -18));
            }
            world.advance(FRAME);
        }
        assertThat(world.snapshot(100, 0).intensity()).isEqualTo(1);
        assertThat(world.snapshot(50, 20).type()).isEqualTo(WeatherType.SNOW);
        assertThat(world.snapshot(50, -35).intensity()).isEqualTo(1);
    }

    @Test
    void anHourOnTheMoveKeepsTheMessageSmall() {
        for (int frame = 0; frame <= 3600 / FRAME; frame++) {
            double time = frame * FRAME;
            world.director().blendTo(Preset.STORM, 2, cloud(900 * Math.sin(time / 200), 300 * Math.sin(time / 77)));
            world.advance(FRAME);
        }
        assertThat(world.syncMessage()).hasSizeLessThan(8000);
    }

    @Test
    void itMovesWhileTheClockIsPaused() {
        world.clock().setPaused(true);
        for (int frame = 0; frame <= 600; frame++) {
            world.director().blendTo(Preset.DOWNPOUR, 0, cloud(frame / 2.0, 0));
            world.advance(FRAME);
        }
        assertThat(world.snapshot(300, 0).intensity()).isEqualTo(1);
        assertThat(world.snapshot(100, 0).intensity()).isZero();
        assertThat(world.syncMessage()).hasSizeLessThan(700);
    }

    @Test
    void twoStormsThatCrossStayTwo() {
        for (int frame = 0; frame <= 60 / FRAME; frame++) {
            double along = 5 * frame * FRAME - 150;
            world.director().blendTo(Preset.DOWNPOUR, 0, cloud(along, 0));
            world.director().blendTo(Preset.DOWNPOUR, 0, cloud(-along, 0));
            world.advance(FRAME);
        }
        for (double x = -110; x <= 110; x += 10) {
            assertThat(world.snapshot(x, 0).intensity()).as("rain at %s", x).isZero();
        }
        assertThat(world.snapshot(150, 0).intensity()).isEqualTo(1);
        assertThat(world.snapshot(-150, 0).intensity()).isEqualTo(1);
    }

    @Test
    void regionsThatOverlapStaySeparateIfGivenTogetherOrAWhileApart() {
        world.director().blendTo(Preset.DOWNPOUR, 0, cloud(0, 0));
        world.director().blendTo(Preset.DOWNPOUR, 0, cloud(15, 0));
        world.advance(5);
        world.director().blendTo(Preset.DOWNPOUR, 0, cloud(30, 0));
        world.advance(5);
        assertThat(world.snapshot(-19, 0).intensity()).isEqualTo(1);
        world.director().release(cloud(0, 0), 0);
        assertThat(world.snapshot(-19, 0).intensity()).isZero();
        assertThat(world.snapshot(-4, 0).intensity()).isEqualTo(1);
    }

    @Test
    void aNamedRegionJumpsGrowsAndIsReleasedByItsName() {
        world.director().blendTo(Preset.DOWNPOUR, 0, cloud(0, 0).named("boss"));
        world.advance(20);
        world.director().blendTo(Preset.DOWNPOUR, 0, Region.around(5000, 0, 300).named("boss"));
        world.advance(5);
        assertThat(world.snapshot(0, 0).intensity()).isZero();
        assertThat(water(world, 0, 0)[0]).isGreaterThan(0.8f);
        assertThat(water(world, 2500, 0)).containsOnly(0);
        assertThat(world.snapshot(5290, 0).intensity()).isEqualTo(1);
        world.director().release(cloud(0, 0).named("boss"), 0);
        assertThat(world.snapshot(5000, 0).intensity()).isZero();
    }

    @Test
    void aLoadedGameGoesOnMovingTheSameStorm() throws IOException {
        WeatherWorld playing = world;
        for (int frame = 0; frame <= 40 / FRAME; frame++) {
            playing.director().blendTo(Preset.DOWNPOUR, 2, cloud(5 * frame * FRAME, 0));
            playing.advance(FRAME);
            if (frame == 300) {
                playing = Scenes.dry("plains");
                playing.load(world.save());
            }
        }
        assertThat(playing.snapshot(50, 0).intensity()).isZero();
        assertThat(playing.snapshot(200, 0).intensity()).isEqualTo(1);
    }

    @Property(tries = 12, seed = "5", shrinking = ShrinkingMode.OFF)
    void aReplayMatchesARunWhileSmallRegionsWanderStopAndChange(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        WeatherWorld server = Scenes.patchwork(seed);
        double[] x = {0, 40, 80};
        for (int act = 0; act < 25; act++) {
            int which = random.nextInt(3);
            Preset preset = Preset.builtIn().get(random.nextInt(7));
            double speed = random.nextInt(-1, 2) * random.nextDouble(3);
            double seconds = random.nextBoolean() ? 0 : random.nextDouble(20);
            double frame = random.nextDouble(0.05, 1.5);
            Region region = null;
            for (int frames = 1 + random.nextInt(100); frames > 0; frames--) {
                x[which] = Math.max(0, Math.min(100, x[which] + speed * frame));
                region = Region.around(x[which], 0, 8 + 9 * which)
                        .withFade(2 + 20 * which)
                        .named("r" + which);
                server.director().blendTo(preset, seconds, region);
                server.advance(frame);
                line(server);
            }
            switch (random.nextInt(6)) {
                case 0 -> server.director().release(region, seconds);
                case 1 -> server.director().blendTo(preset, seconds);
                case 2 -> server.clock().set(server.clock().time() - random.nextDouble(30));
                case 3 -> server.advance(random.nextDouble(900));
                default -> {}
            }
            WeatherWorld joiner = Scenes.patchwork(0);
            joiner.sync(server.syncMessage());
            assertThat(line(joiner)).containsExactly(line(server), within(0.01f));
        }
    }

    private static float[] line(WeatherWorld world) {
        float[] all = new float[4 * 12];
        for (int i = 0; i < 12; i++) {
            System.arraycopy(water(world, 9.3 * i, 7.5), 0, all, 4 * i, 4);
        }
        return all;
    }

    private static Region cloud(double x, double z) {
        return Region.around(x, z, 20).withFade(10);
    }
}
