package server;

import dev.petrichor.weather.Preset;
import dev.petrichor.world.WeatherWorld;

/** The core as a named module gives weather. */
public final class Server {
    public static void main(String[] arguments) {
        WeatherWorld world = new WeatherWorld(42);
        world.director().settle(Preset.DOWNPOUR);
        world.advance(1);
        if (world.precipitationAt(0, 1, 0) <= 0) {
            throw new AssertionError("no rain in a downpour");
        }
    }
}
