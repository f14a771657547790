package dev.petrichor.examples.manual;

import dev.petrichor.surface.SoilPlot;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.Biome;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateFile;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Director;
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

    /** Stands for a game's own. */
    interface Village {
        void setIndoors(boolean indoors);
    }

    static boolean world(WeatherWorld world, double x, double y, double z) {
        // snippet: world
        WeatherReading here = new WeatherReading(); // keep it, and asking allocates nothing
        world.sample(x, z, here);
        boolean overcast = here.cloudCover() > 0.8f;
        boolean soaked = world.precipitationAt(x, y, z) > 0.3f;
        // end snippet
        return overcast && soaked;
    }

    static void direct(WeatherWorld world, double x, double z) {
        // snippet: director
        Director director = world.director(); // the same as weather.director()
        director.blendTo(Preset.RAIN, 20); // everywhere, over 20 seconds

        Region swamp = Region.around(x, z, 200); // a disc with a radius of 200 m
        director.blendTo(Preset.FOG, 30, swamp);
        director.release(swamp, 30); // back to the weather around it

        director.returnToNatural(60);
        // end snippet
    }

    static void watch(WeatherWorld world, Village village) {
        // snippet: watch-rain
        world.watchPrecipitation((from, to) -> village.setIndoors(to != WeatherType.CLEAR));
        // end snippet
    }

    static boolean water(WeatherWorld world, double x, double y, double z) {
        // snippet: water
        boolean wetFloor = world.wetnessAt(x, y, z, 0, 1, 0) > 0.5f; // a point and its normal
        WaterReading ground = world.water().sample(x, z, new WaterReading());
        boolean flooded = ground.puddle() > 0.8f;
        // end snippet
        return wetFloor && flooded;
    }

    static void skipAhead(WeatherWorld world) {
        // snippet: skip-ahead
        world.director().settle(Preset.RAIN, 120); // it has been raining for two minutes
        // end snippet
    }

    static void everyFrame(WeatherWorld world, double dread, double x, double z) {
        // snippet: every-frame
        // The numbers are the intensity from 0 to 1, the cloud cover and the wind in m/s.
        Preset mood = Preset.of("mood", WeatherType.RAIN, dread, 0.9, 4);
        world.director().blendTo(mood, 2);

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
        plot.sow();
        plot.water(0.5); // from a watering can

        // Any time later:
        if (plot.hasWithered()) {
            crop.die();
        } else if (plot.growth() > 4) {
            crop.ripen();
        }
        // end snippet
    }

    static void save(WeatherWorld world) throws IOException {
        // snippet: save
        byte[] save = world.save(); // the seed, the clock, the director's calls and the soil
        world.load(save);
        // end snippet
    }
}
