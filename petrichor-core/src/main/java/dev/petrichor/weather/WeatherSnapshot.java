package dev.petrichor.weather;

/**
 * The classified weather of one place and moment. It is immutable. Type and light step where rain begins; for showing,
 * take the eased values of a {@link WeatherReading}.
 *
 * @param type what falls
 * @param pressure from -1, a deep low, to 1. Overrides do not change it.
 * @param intensity how hard it rains or snows, from 0 to 1
 * @param cloudCover the share of the sky under cloud, from 0 to 1
 * @param light the share of daylight that gets through, from 0.48 to 1
 * @param windX the wind along x with its gusts, in m/s
 * @param windZ the same along z
 * @param temperature of the air, in degrees Celsius
 * @param fog from 0 (none) to 1 (the thickest)
 * @param season which is {@link Season#NONE} in a climate with no seasons
 */
public record WeatherSnapshot(
        WeatherType type,
        double pressure,
        double intensity,
        double cloudCover,
        double light,
        double windX,
        double windZ,
        double temperature,
        double fog,
        Season season) {
    /** Returns the pressure in hPa, from 963.25 to 1063.25. */
    public double pressureHpa() {
        return Classification.hpa(pressure);
    }
}
