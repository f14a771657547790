package dev.petrichor.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.art.ArtControl;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.weather.Timeline;
import dev.petrichor.weather.WeatherReading;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Timelines, and what a preset says of the temperature, the hour and the look. */
class TimelineTest {
    private static final Preset DUSK = Preset.STORM
            .withLightning(0.4)
            .withTemperature(-8)
            .withHour(23)
            .withArt(ArtDirection.STANDARD.with(ArtControl.DROP_SIZE, 3));

    static final Timeline EVENING = Timeline.of(Preset.DRIZZLE, 100, 10)
            .then(DUSK, 200, 40)
            .thenNatural(60, 30)
            .then(Preset.CLEAR.withHour(1), 140, 0)
            .withLoop(true);

    private static double[] stateOf(WeatherWorld world) {
        WeatherReading air = world.sample(5, 7, new WeatherReading());
        WaterReading water = world.water().sample(5, 7, new WaterReading());
        return new double[] {
            air.rain(),
            air.cloudCover(),
            air.lightning(),
            air.steadyWindX(),
            air.temperature(),
            water.film(),
            water.puddle(),
            water.ice(),
            world.timeOfDay(),
            world.director().art(ArtDirection.STANDARD).get(ArtControl.DROP_SIZE)
        };
    }

    @Test
    void itGivesWhatTheSameCallsWouldAtTheirTimes() {
        WeatherWorld played = new WeatherWorld(4);
        WeatherWorld called = new WeatherWorld(4);
        played.director().play(EVENING);
        for (int round = 0; round < 2; round++) {
            for (Timeline.Step step : EVENING.steps()) {
                if (step.preset() == null) {
                    called.director().returnToNatural(step.blendSeconds());
                } else {
                    called.director().blendTo(step.preset(), step.blendSeconds());
                }
                for (int second = 0; second < step.seconds(); second += 5) {
                    assertThat(stateOf(played)).containsExactly(stateOf(called), within(1e-5));
                    played.advance(5);
                    called.advance(5);
                }
            }
        }
    }

    @Test
    void aClientThatJoinsLateAndOneThatHeardOnlyTheStartHaveTheServersBits() throws IOException {
        WeatherWorld server = new WeatherWorld(4);
        server.director().play(EVENING);
        WeatherWorld early = new WeatherWorld(0);
        early.sync(server.syncMessage());
        for (int i = 0; i < 1030; i++) {
            server.advance(5);
            stateOf(server);
        }
        early.advance(5150);
        WeatherWorld late = new WeatherWorld(0);
        late.sync(server.syncMessage());

        assertThat(server.timeOfDay()).isEqualTo(23);
        assertThat(stateOf(early)).containsExactly(stateOf(server));
        assertThat(stateOf(late)).containsExactly(stateOf(server));
    }

    @Test
    void aRegionLeavesItPlayingAndACallForTheWorldEndsIt() {
        WeatherWorld world = new WeatherWorld(4);
        world.director().play(EVENING.withLoop(false));
        world.advance(20);
        world.director().blendTo(Preset.SNOW, 0, Region.around(5000, 0, 100));
        assertThat(world.field().snapshot(0, 0, 200).intensity()).isEqualTo(1);
        assertThat(world.field().hourAt(1e6)).isEqualTo(1);

        world.director().blendTo(Preset.RAIN, 5);

        assertThat(world.field().snapshot(0, 0, 200).intensity()).isEqualTo(0.5);
        assertThat(world.field().hourAt(200))
                .isEqualTo(new WeatherWorld(4).field().hourAt(200));
    }

    @Test
    void theHourGoesTheShorterWayAndOnlyTheControlsThatAPresetSetsAreTaken() {
        ArtDirection own = ArtDirection.STANDARD.with(ArtControl.DROP_SIZE, 2).with(ArtControl.GLOSS, 0.5);
        WeatherWorld world = new WeatherWorld(4);
        world.director().settle(Preset.CLEAR.withHour(2));
        assertThat(world.director().art(own)).isSameAs(own);

        world.director().blendTo(DUSK, 10);
        world.advance(5);

        assertThat(world.timeOfDay()).isCloseTo(0.5, within(1e-9));
        assertThat(world.director().art(own))
                .isEqualTo(own.with(ArtControl.DROP_SIZE, 2.5))
                .isSameAs(world.director().art(own));
    }

    @Test
    void theSunAndTheLookNeverJumpHoweverBlendsAreInterruptedAndEndAsTheGamesOwn() throws IOException {
        ArtDirection own = ArtDirection.STANDARD.with(ArtControl.DROP_SIZE, 2);
        List<Preset> presets = List.of(DUSK, Preset.CLEAR.withHour(12), Preset.RAIN);
        Random random = new Random(5);
        WeatherWorld world = new WeatherWorld(4);
        WeatherWorld client = new WeatherWorld(0);
        for (int call = 0; call < 200; call++) {
            double hour = world.timeOfDay();
            double size = world.director().art(own).get(ArtControl.DROP_SIZE);
            switch (random.nextInt(5)) {
                case 0 -> world.director().returnToNatural(10);
                case 1 -> world.director().play(Timeline.of(DUSK, 10, 10).thenNatural(5, 5));
                default -> world.director().blendTo(presets.get(random.nextInt(3)), 10);
            }
            assertThat(Math.IEEEremainder(world.timeOfDay() - hour, 24)).isCloseTo(0, within(1e-5));
            assertThat(world.director().art(own).get(ArtControl.DROP_SIZE)).isCloseTo(size, within(1e-5));
            world.advance(8 * random.nextDouble());
            client.load(world.save());
            assertThat(client.timeOfDay()).isEqualTo(world.timeOfDay());
            assertThat(client.director().art(own)).isEqualTo(world.director().art(own));
        }

        for (int frame = 0; frame < 600; frame++) {
            world.director().blendTo(Preset.RAIN.withFog(frame / 600.0), 3);
            world.advance(0.1);
        }

        assertThat(world.director().art(own)).isSameAs(own);
        assertThat(world.timeOfDay())
                .isEqualTo(Climate.STANDARD.hourAt(world.clock().time()));
    }

    @Test
    void playingItInEveryFrameIsPlayingItOnceAndALaterCallStartsItAgain() {
        WeatherWorld once = new WeatherWorld(4);
        WeatherWorld often = new WeatherWorld(4);
        once.director().play(EVENING);
        for (int frame = 0; frame < 600; frame++) {
            often.director().play(EVENING);
            often.advance(0.25);
            once.advance(0.25);
        }
        assertThat(often.syncMessage()).isEqualTo(once.syncMessage());

        once.director().play(EVENING);
        once.advance(10);

        assertThat(once.snapshot(0, 0).intensity()).isCloseTo(Preset.DRIZZLE.intensity(), within(1e-6));
    }

    @Test
    void aPresetsFrostFreezesPuddlesAndKeepsSnow() {
        for (double degrees : new double[] {-10, 15}) {
            WeatherWorld world = new WeatherWorld(4);
            world.director().settle(Preset.SNOW, 600);
            world.director().blendTo(Preset.CLEAR.withTemperature(degrees), 0);
            WeatherWorld thawing = new WeatherWorld(4);
            thawing.director().settle(Preset.SNOW, 600);
            thawing.director().blendTo(Preset.CLEAR, 0);
            world.advance(120);
            thawing.advance(120);

            WaterReading water = world.water().sample(0, 0, new WaterReading());
            float usual = thawing.water().sample(0, 0, new WaterReading()).snow();
            assertThat(world.snapshot(0, 0).temperature()).isEqualTo(degrees);
            assertThat(water.ice() > 0.5).isEqualTo(degrees < 0);
            assertThat(water.snow() > usual + 0.1).isEqualTo(degrees < 0);
        }
    }

    @Test
    void aWarmPresetMeltsTheWintersPackAndASaveRemembersIt() throws IOException {
        double[] depths = new double[2];
        for (int warm = 0; warm < 2; warm++) {
            WeatherWorld world = Scenes.inYear(-77, "plains", 0.8);
            Scenes.spell(world, Preset.BLIZZARD, 600);
            Scenes.spell(world, Preset.CLEAR.withTemperature(warm == 1 ? 30 : -20), 2400);
            Scenes.spell(world, Preset.CLEAR.withTemperature(-20), 4000);
            world.director().blendTo(Preset.FOG, 0);
            depths[warm] = world.surroundings().snowDepthAt(0, 48, 0);
            WeatherWorld loaded = Scenes.inYear(0, "plains", 0);
            loaded.load(world.save());
            assertThat((double) loaded.surroundings().snowDepthAt(0, 48, 0)).isEqualTo(depths[warm]);
        }
        assertThat(depths[1]).isLessThan(0.5 * depths[0]);
    }
}
