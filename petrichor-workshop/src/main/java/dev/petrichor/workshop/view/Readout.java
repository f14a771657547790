package dev.petrichor.workshop.view;

import com.jme3.math.Vector3f;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
import java.util.Locale;

/** The weather and the water where the viewer stands, as text for the window. */
final class Readout {
    private Readout() {}

    static String at(WeatherWorld world, Vector3f feet) {
        WeatherReading weather = world.sample(feet.x, feet.z, new WeatherReading());
        WaterReading water = world.water().sample(feet.x, feet.z, new WaterReading());
        return String.format(
                Locale.ROOT,
                """
                rain %.2f     snow %.2f     wind %.1f m/s
                open ground:  film %.2f     absorbed %.2f     puddles %.2f     snow %.2f
                underfoot:  wetness %.2f     %s""",
                weather.rain(),
                weather.snow(),
                Math.hypot(weather.windX(), weather.windZ()),
                water.film(),
                water.absorbed(),
                water.puddle(),
                water.snow(),
                world.wetnessAt(feet.x, feet.y, feet.z, 0, 1, 0),
                world.coverAt(feet.x, feet.y + 1, feet.z).name().toLowerCase(Locale.ROOT));
    }
}
