package dev.petrichor.world;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.surface.SoilPlot;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import java.util.List;

/** Small worlds that the tests share. */
final class Scenes {
    /** Strips of four biomes, 256 m wide along x, over hills that cross the snow line. */
    static final Landscape PATCHWORK = new Landscape() {
        private final List<String> biomes = List.of("jungle", "desert", "tundra", "plains");

        @Override
        public String biomeAt(double x, double z) {
            return biomes.get(Math.floorMod((long) Math.floor(x / 256), 4));
        }

        @Override
        public double heightAt(double x, double z) {
            return 40 + Math.abs(z % 500) / 10;
        }
    };

    /** A year of 24 days, in which each season lasts two hours of the clock. */
    static final Climate SEASONS = Climate.STANDARD.with(ClimateSetting.YEAR_DAYS, 24);

    static final double DAY = 1200;
    static final double YEAR = 24 * DAY;

    private Scenes() {}

    /** Returns a world with seasons, at a share of the way through its first year. */
    static WeatherWorld inYear(long seed, String biome, double share) {
        WeatherWorld world = new WeatherWorld(seed, SEASONS, Landscape.uniform(biome, 48));
        world.clock().set(share * YEAR);
        return world;
    }

    static WeatherWorld patchwork(long seed) {
        return new WeatherWorld(seed, Climate.STANDARD, PATCHWORK);
    }

    static WeatherWorld dry(String biome) {
        WeatherWorld world = new WeatherWorld(7, Climate.STANDARD, Landscape.uniform(biome, 48));
        world.director().settle(Preset.CLEAR);
        return world;
    }

    static void spell(WeatherWorld world, Preset preset, double seconds) {
        world.director().blendTo(preset, 0);
        world.advance(seconds);
    }

    static SoilPlot sown(WeatherWorld world, double x, double y, double z) {
        SoilPlot plot = world.soil().plotAt(x, y, z);
        plot.sow();
        return plot;
    }

    static WaterReading water(WeatherWorld world) {
        return world.water().sample(0, 0, new WaterReading());
    }

    static float[] water(WeatherWorld world, double x, double z) {
        WaterReading water = world.water().sample(x, z, new WaterReading());
        return new float[] {water.film(), water.absorbed(), water.puddle(), water.snow()};
    }

    static float[] grid(WeatherWorld world) {
        float[] grid = new float[4096];
        world.water().fill(grid);
        return grid;
    }

    /** A roof 8 m square and 3 m up, around the origin. */
    static ShelterMap roof(float unitsPerMetre) {
        return ShelterMap.bake(
                List.of(roofMesh(unitsPerMetre)), ShelterSettings.of(0.25f * unitsPerMetre, unitsPerMetre));
    }

    /** A closed room 8 m square and 3 m high, around the origin. */
    static ShelterMap room() {
        float[] corners = {-4, 0, -4, 4, 0, -4, 4, 0, 4, -4, 0, 4, -4, 3, -4, 4, 3, -4, 4, 3, 4, -4, 3, 4};
        int[] faces = {
            0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7, 0, 1, 5, 0, 5, 4, 1, 2, 6, 1, 6, 5, 2, 3, 7, 2, 7, 6, 3, 0, 4, 3, 4, 7
        };
        return ShelterMap.bake(List.of(new TriangleMesh(corners, faces)), ShelterSettings.of(0.25f));
    }

    static TriangleMesh roofMesh(float unitsPerMetre) {
        float half = 4 * unitsPerMetre;
        float y = 3 * unitsPerMetre;
        return new TriangleMesh(
                new float[] {-half, y, -half, half, y, -half, half, y, half, -half, y, half},
                new int[] {0, 1, 2, 0, 2, 3});
    }
}
