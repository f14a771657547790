package dev.petrichor.surface;

import dev.petrichor.internal.Curves;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.weather.internal.RainGauge;
import java.util.ArrayList;
import java.util.List;

/** The plots of one square of ground, which share a rain gauge and the snow that will melt into them. */
final class SoilPatch {
    static final double SIDE = 16;

    /** Rain harder than this runs off. */
    private static final double SOAKING_RAIN = 0.5;

    final List<SoilPlot> plots = new ArrayList<>();
    double snow;

    private final double x;
    private final double z;
    private final RainGauge gauge;

    /** Makes the patch that holds a place. */
    SoilPatch(WeatherField field, double atX, double atZ) {
        x = SIDE * Math.floor(atX / SIDE);
        z = SIDE * Math.floor(atZ / SIDE);
        gauge = RainGauge.at(field, x, z);
        snow = gauge.lastingSnow();
    }

    /** What a new plot starts with: enough to germinate in plains, and not in savanna. */
    double usualMoisture() {
        return 0.6 * (1 - gauge.dryness());
    }

    /** Lives through the steps from {@code first} up to {@code end}. */
    void live(long first, long end, WeatherField field, WaterRules rules) {
        gauge.stand(field, x, z);
        Climate climate = field.climate();
        double days = rules.tick / climate.get(ClimateSetting.DAY_SECONDS);
        double fullGain = days / climate.get(ClimateSetting.SOIL_FILL_DAYS);
        double loss = days / climate.get(ClimateSetting.SOIL_DRY_DAYS) * Curves.mix(0.5, 1.5, gauge.dryness());
        double droughtDays = climate.get(ClimateSetting.DROUGHT_DAYS);
        // Full cover holds the water of the snowfall that laid it. Cover that settles in the cold counts as melt.
        double stepsOfSnowfall = climate.get(ClimateSetting.SNOW_FILL_SECONDS) / rules.tick;
        for (long step = first; step < end; step++) {
            gauge.read(((double) step + 0.5) * rules.tick);
            double left = rules.snow(snow, gauge);
            double melt = Math.max(0, snow - left) * stepsOfSnowfall;
            snow = left;
            double fed = Curves.clamp((gauge.rain() + melt) / SOAKING_RAIN);
            double change = Curves.lerp(-loss, fullGain, fed);
            for (int i = 0; i < plots.size(); i++) {
                plots.get(i).live(days, change, loss, droughtDays);
            }
        }
    }
}
