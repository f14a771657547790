package dev.petrichor.examples.manual;

import dev.petrichor.surface.SoilPlot;
import dev.petrichor.weather.Biome;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateFile;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.weather.WeatherType;
import dev.petrichor.world.WeatherWorld;
import java.io.IOException;
import java.nio.file.Path;

/** The weather, the climate, the soil and saves, with no engine. */
final class WeatherSnippets {
    private WeatherSnippets() {}

    /** Stands for a game's own. */
    interface Generator {
        String biomeName(double x, double z);

        double height(double x, double z);
    }

    /** Stands for a game's own. */
    interface Crop {
        void die();

        void ripen();
    }

    static boolean world(long seed, double frameSeconds, double x, double y, double z) {
        // snippet: world
        WeatherWorld world = new WeatherWorld(seed); // or (seed, climate, landscape)
        WeatherReading here = new WeatherReading();

        world.advance(frameSeconds); // each frame; neither call allocates
        world.sample(x, z, here); // here.rain(), snow(), cloudCover(), light(), windX() ...

        world.director().blendTo(Preset.DOWNPOUR, 20);
        boolean soaked = world.precipitationAt(x, y, z) > 0.3f;
        // end snippet
        return soaked;
    }

    static void skipAhead(WeatherWorld world, long seed) {
        // snippet: skip-ahead
        world.director().settle(Preset.RAIN, 120); // it has been raining for two minutes

        new WeatherWorld(seed).clock().set(86_400); // or a day of natural weather, with the water that it left
        // end snippet
    }

    static void everyFrame(WeatherWorld world, double dread, double x, double z) {
        // snippet: every-frame
        world.director().blendTo(Preset.of("dread", WeatherType.RAIN, dread, 0.9, 4), 2); // dread is from 0 to 1
        Region overhead = Region.around(x, z, 15).withFade(5).named("witch");
        world.director().blendTo(Preset.STORM, 2, overhead);
        // end snippet
    }

    static WeatherWorld climate(long seed, Generator generator) {
        // snippet: climate
        Biome saltFlat = Biome.of("salt flat", 0.02); // its susceptibility: how readily it rains
        Biome caldera = Biome.of("caldera", 0.75).withFreezing(true).withLastingSnow(0.25);
        Climate climate = Climate.STANDARD.with(ClimateSetting.SNOW_LINE, 140).with(saltFlat, caldera);

        WeatherWorld world = new WeatherWorld(seed, climate, new Landscape() {
            @Override
            public String biomeAt(double x, double z) {
                return generator.biomeName(x, z);
            }

            @Override
            public double heightAt(double x, double z) {
                return generator.height(x, z);
            }
        });
        // end snippet
        return world;
    }

    static Climate climateFile() throws IOException {
        // snippet: climate-file
        Climate climate = ClimateFile.read(Path.of("climate.properties"));
        // end snippet
        return climate;
    }

    static void soil(WeatherWorld world, Crop crop, double x, double y, double z) {
        // snippet: soil
        SoilPlot plot = world.soil().plotAt(x, y, z); // one for each cubic metre
        plot.sow(); // from now on it is kept and saved

        // Any time later, watched or not:
        if (plot.hasWithered()) {
            crop.die();
        } else if (plot.growth() > 4) {
            crop.ripen();
        }
        // end snippet
    }

    static void save(WeatherWorld world) throws IOException {
        // snippet: save
        byte[] save = world.save(); // what a message holds, and the soil
        world.load(save);
        // end snippet
    }
}
