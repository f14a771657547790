package dev.petrichor.world;

import dev.petrichor.surface.SoilPlot;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.weather.WeatherSnapshot;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Twelve hours of natural and scripted weather, a year into a game, boiled down to one number. */
final class LongRun {
    private static final int STEPS = 144;

    private LongRun() {}

    public static void main(String[] arguments) throws IOException {
        System.out.print(hash(null, false, true) + " " + hashOfAYear(false));
    }

    /**
     * @param shuffle if not null, the places are asked in a random order, among other queries
     * @param reload whether each step goes on in a new world, loaded from a save
     * @param withWater whether to count the water, which a reload rebuilds closely but not bit for bit
     */
    static String hash(Random shuffle, boolean reload, boolean withWater) throws IOException {
        WeatherWorld world = Scenes.patchwork(20_240_229);
        world.clock().set(365 * 86_400);
        List<Integer> places = new ArrayList<>(List.of(0, 1, 2, 3, 4, 5));
        long hash = 0;
        for (int step = 0; step < STEPS; step++) {
            Preset preset = Preset.builtIn().get(step % 7);
            switch (step % 24) {
                case 3, 5 -> world.director().blendTo(preset, 400);
                case 6 -> world.director().blendTo(preset.withWind(5, -3), 60, Region.around(400, 100, 200));
                case 9 -> world.director().returnToNatural(500);
                default -> {}
            }
            world.advance(300.125);
            if (step == 0) {
                sowOnUsualMoisture(world);
            }
            if (reload) {
                byte[] save = world.save();
                world = Scenes.patchwork(0);
                world.load(save);
            }
            if (shuffle != null) {
                Collections.shuffle(places, shuffle);
                world.field().snapshot(shuffle.nextDouble(1e6), 0, shuffle.nextDouble(1e6));
                Scenes.water(world, 0, 5000 + shuffle.nextDouble(1e6));
            }
            long sum = 0;
            for (int place : places) {
                // Places on the water's lattice need one node and not four, which the interpreter is glad of.
                sum += hashOf(world, xOf(place), 64.0 * place, withWater && place % 2 == 0);
            }
            hash = stir(hash, sum);
            if (step % 12 == 0) {
                hash = stir(hash, world.rainShadowAt(5, 5).direction().hashCode());
            }
        }
        return Long.toHexString(hash);
    }

    /** A tenth year with seasons: its temperature, fog, snow and soil, which a reload keeps bit for bit. */
    static String hashOfAYear(boolean reload) throws IOException {
        WeatherWorld world = new WeatherWorld(20_240_229, Scenes.SEASONS, Scenes.PATCHWORK);
        world.clock().set(9.5 * Scenes.YEAR);
        world.soil().plotAt(768, 0, 0).sow();
        long hash = 0;
        for (int step = 0; step < 30; step++) {
            switch (step % 10) {
                case 2 -> world.director().blendTo(Preset.SNOW, 400);
                case 3 -> world.director().blendTo(Preset.FOG, 60, Region.around(700, 100, 200));
                case 4 -> world.director().returnToNatural(500);
                default -> {}
            }
            world.advance(970.125);
            if (reload) {
                byte[] save = world.save();
                world = new WeatherWorld(0, Scenes.SEASONS, Scenes.PATCHWORK);
                world.load(save);
            }
            for (int x = 512; x <= 768; x += 256) {
                WeatherSnapshot weather = world.snapshot(x, 0);
                hash = stir(hash, Double.doubleToLongBits(weather.temperature()));
                hash = stir(hash, Double.doubleToLongBits(weather.fog()));
                hash = stir(
                        hash,
                        Float.floatToIntBits(
                                world.water().sample(x, 0, new WaterReading()).snowDepth()));
            }
            hash = stir(hash, Double.doubleToLongBits(world.soil().moistureAt(768, 0, 0)));
        }
        return Long.toHexString(hash);
    }

    private static double xOf(int place) {
        return place == 5 ? 1e6 : 224.0 * place;
    }

    /** The pinned numbers are those of plots that began with no rain behind them. */
    private static void sowOnUsualMoisture(WeatherWorld world) throws IOException {
        byte[] weather = world.syncMessage();
        world.director().settle(Preset.CLEAR);
        for (int place = 0; place < 6; place++) {
            world.soil().plotAt(xOf(place), 0, 64.0 * place).sow();
        }
        world.sync(weather);
    }

    private static long hashOf(WeatherWorld world, double x, double z, boolean withWater) {
        WeatherReading reading = world.sample(x, z, new WeatherReading());
        WeatherSnapshot weather = reading.snapshot();
        SoilPlot plot = world.soil().plotAt(x, 0, z);
        double[] values = {
            weather.type().ordinal(),
            weather.pressure(),
            weather.intensity(),
            weather.cloudCover(),
            weather.light(),
            weather.windX(),
            weather.windZ(),
            reading.light(),
            reading.snow(),
            plot.moisture(),
            plot.growth()
        };
        long hash = 0;
        for (double value : values) {
            hash = stir(hash, Double.doubleToLongBits(value));
        }
        for (float store : withWater ? Scenes.water(world, x, z) : new float[0]) {
            hash = stir(hash, Float.floatToIntBits(store));
        }
        return hash;
    }

    private static long stir(long hash, long bits) {
        return Long.rotateLeft((hash ^ bits) * 0x9e3779b97f4a7c15L, 29);
    }
}
