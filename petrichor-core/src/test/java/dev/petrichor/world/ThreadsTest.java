package dev.petrichor.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.wind.WindReading;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ThreadsTest {
    private static final int POINTS = 400;

    @Test
    void betweenChangesAnyThreadsInAnyOrderGetTheBitsThatOneWould() throws Exception {
        WeatherWorld alone = town();
        WeatherWorld shared = town();
        ExecutorService workers = Executors.newFixedThreadPool(3);
        try {
            for (int round = 0; round < 12; round++) {
                change(alone, round);
                change(shared, round);
                List<List<Object>> expected = answers(alone, round, 0);
                List<Callable<List<List<Object>>>> jobs = new ArrayList<>();
                for (int worker = 1; worker <= 3; worker++) {
                    int places = round;
                    int order = worker;
                    jobs.add(() -> answers(shared, places, order));
                }
                for (Future<List<List<Object>>> answers : workers.invokeAll(jobs)) {
                    assertThat(answers.get()).isEqualTo(expected);
                }
            }
        } finally {
            workers.shutdownNow();
        }
    }

    private static WeatherWorld town() {
        WeatherWorld world = Scenes.patchwork(4);
        world.setShelter(Scenes.roof(1), 1);
        MovingShelter cart = MovingShelter.of(List.of(Scenes.roofMesh(1)), 1);
        cart.setPose(9, 0, 2, 0, 0, 0, 1);
        world.addMovingShelter(cart);
        world.soil().plotAt(1, 0, 1).sow();
        return world;
    }

    private static void change(WeatherWorld world, int round) {
        world.director().blendTo(round % 3 == 0 ? Preset.STORM.withWind(round, 5) : Preset.CLEAR, 9);
        world.director()
                .blendTo(
                        Preset.SNOW,
                        3,
                        Region.around(2 * round, 0, 5).withFade(3).named("elf"));
        world.advance(14.3);
    }

    private static List<List<Object>> answers(WeatherWorld world, int places, int order) {
        List<Integer> points =
                new ArrayList<>(IntStream.range(0, POINTS).boxed().toList());
        Collections.shuffle(points, new Random(order));
        List<List<Object>> answers = new ArrayList<>(Collections.nCopies(POINTS, List.of()));
        for (int point : points) {
            Random random = new Random(1_000_003L * point + places / 2);
            random.nextLong();
            double reach = point % 2 == 0 ? 14 : 3000;
            answers.set(point, ask(world, random.nextDouble(-reach, reach), random.nextDouble(-reach, reach)));
        }
        return answers;
    }

    private static List<Object> ask(WeatherWorld world, double x, double z) {
        WaterReading water = world.water().sample(x, 1, z, new WaterReading());
        return List.of(
                world.precipitationAt(x, 1, z),
                world.wetnessAt(x, 1, z, 0, 1, 0),
                world.exposureAt(x, 1, z, 1, 0, 0),
                world.coverAt(x, 1, z),
                world.surfaceHeightAt(x, z),
                world.windAt(x, 1, z, new WindReading()).speed(),
                world.sample(x, z, new WeatherReading()).windX(),
                world.snapshot(x, 70, z),
                world.rainShadowAt(x, z).direction(),
                world.soil().moistureAt(x, 0, z),
                List.of(water.absorbed(), water.puddle(), water.snow()));
    }
}
