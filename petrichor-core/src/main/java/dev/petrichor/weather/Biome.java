package dev.petrichor.weather;

import dev.petrichor.internal.Require;

/**
 * How a kind of land answers the pressure above it. It is immutable: start from {@link #of}, and give it to a {@link
 * Climate}.
 *
 * @param name what a {@link Landscape} calls it, in any letter case
 * @param susceptibility how readily it rains, from 0 (hardly ever) to 1 (jungle)
 * @param freezes whether it snows at every height
 * @param dryness how fast the ground dries, from 0 (humid) to 1 (arid)
 * @param lastingSnow the cover, 0 to 1, that stays between snowfalls where it freezes or lies above the snow line, in a
 *     climate with no seasons
 * @param temperature the yearly mean in degrees Celsius, from -60 to 60. Where it freezes, any above -2 counts as -2.
 * @param seasonalSwing the degrees by which midsummer is above that mean, and midwinter below it, from 0 to 50
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public record Biome(
        String name,
        double susceptibility,
        boolean freezes,
        double dryness,
        double lastingSnow,
        double temperature,
        double seasonalSwing) {
    static final double MOST_TEMPERATURE = 60;
    static final double MOST_SWING = 50;

    /**
     * Checks that each value is in its range.
     * @hidden
     */
    public Biome {
        Require.name("a biome's name", name);
        Require.within("susceptibility", susceptibility, 0, 1);
        Require.within("dryness", dryness, 0, 1);
        Require.within("lasting snow", lastingSnow, 0, 1);
        Require.within("temperature", temperature, -MOST_TEMPERATURE, MOST_TEMPERATURE);
        Require.within("seasonal swing", seasonalSwing, 0, MOST_SWING);
    }

    /**
     * Returns a biome that does not freeze or keep snow, and whose dryness is 1 - susceptibility. It has the
     * temperatures of plains: 7 degrees, and 15 either way.
     *
     * @param name 1 to 200 characters, with no space at either end
     * @param susceptibility how readily it rains, from 0 (hardly ever) to 1 (jungle)
     */
    public static Biome of(String name, double susceptibility) {
        return new Biome(name, susceptibility, false, 1 - susceptibility, 0, 7, 15);
    }

    /** Returns a copy in which it snows at every height, or only above the snow line. */
    public Biome withFreezing(boolean value) {
        return new Biome(name, susceptibility, value, dryness, lastingSnow, temperature, seasonalSwing);
    }

    /** Returns a copy that keeps this much snow where it is cold, from 0 (none) to 1 (full cover). */
    public Biome withLastingSnow(double cover) {
        return new Biome(name, susceptibility, freezes, dryness, cover, temperature, seasonalSwing);
    }

    /** Returns a copy whose ground dries at another pace, from 0 (humid) to 1 (arid). */
    public Biome withDryness(double value) {
        return new Biome(name, susceptibility, freezes, value, lastingSnow, temperature, seasonalSwing);
    }

    /**
     * Returns a copy with other temperatures, in degrees Celsius.
     *
     * @param mean over the year, from -60 to 60
     * @param swing by which midsummer is warmer and midwinter colder, from 0 to 50
     */
    public Biome withTemperature(double mean, double swing) {
        return new Biome(name, susceptibility, freezes, dryness, lastingSnow, mean, swing);
    }

    /** Returns the pressure in hPa below which it rains or snows here. */
    public double onsetHpa() {
        return Classification.onsetHpa(susceptibility);
    }
}
