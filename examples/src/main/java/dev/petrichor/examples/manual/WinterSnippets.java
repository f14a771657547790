package dev.petrichor.examples.manual;

import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Season;
import dev.petrichor.world.Surroundings;
import dev.petrichor.world.WeatherWorld;

/** Seasons, temperature, snow and fog, with no engine. */
final class WinterSnippets {
    private WinterSnippets() {}

    /** Stands for a game's own. */
    interface Game {
        void setWarmth(float degrees);

        void setWading(boolean wading);

        void scaleFriction(float factor);

        void setSightRange(float metres);

        void announce(Season season);

        void setFountainsRunning(boolean running);
    }

    static WeatherWorld seasons(long seed) {
        // snippet: seasons
        Climate climate = Climate.STANDARD.with(ClimateSetting.YEAR_DAYS, 24);
        WeatherWorld world = new WeatherWorld(seed, climate, Landscape.PLAINS);
        world.clock().set(climate.timeOf(Season.WINTER, 0.5)); // midwinter, with the snow that has fallen by then
        // end snippet
        return world;
    }

    static void ask(WeatherWorld world, Game game, double x, double y, double z) {
        // snippet: surroundings
        Surroundings around = world.surroundings();
        game.setWarmth(around.feltTemperatureAt(x, y, z));
        game.setWading(around.snowDepthAt(x, y, z) > 0.3f);
        game.scaleFriction(around.gripAt(x, y, z));
        game.setSightRange(around.visibilityAt(x, y, z));
        // end snippet
    }

    static void events(Surroundings around, Game game) {
        // snippet: winter-events
        around.watchSeason(game::announce);
        around.watchTemperature(0, (above, degrees) -> game.setFountainsRunning(above));
        // end snippet
    }

    static void fog(WeatherWorld world) {
        // snippet: fog
        world.director().blendTo(Preset.FOG, 60);
        world.director().blendTo(Preset.DRIZZLE.withFog(0.4), 60); // or some fog with any other weather
        // end snippet
    }
}
