package dev.petrichor.weather;

import dev.petrichor.internal.Require;

/**
 * How a kind of land answers the pressure above it.
 *
 * @param name what a {@link Landscape} calls it; letter case does not matter
 * @param susceptibility how readily it rains, from 0 (hardly ever) to 1 (jungle)
 * @param freezes whether it snows at every height
 * @param dryness how fast the ground dries, from 0 (humid) to 1 (arid)
 * @param lastingSnow the cover, 0 to 1, that stays between snowfalls where it freezes or lies above the snow line
 */
public record Biome(String name, double susceptibility, boolean freezes, double dryness, double lastingSnow) {
    /** Checks the ranges. */
    public Biome {
        Require.name("a biome's name", name);
        Require.within("susceptibility", susceptibility, 0, 1);
        Require.within("dryness", dryness, 0, 1);
        Require.within("lasting snow", lastingSnow, 0, 1);
    }

    /** Returns a biome that does not freeze, and whose dryness is 1 - susceptibility. */
    public static Biome of(String name, double susceptibility) {
        return new Biome(name, susceptibility, false, 1 - susceptibility, 0);
    }

    /** Returns a copy that freezes, and keeps this much snow, 0 to 1. */
    public Biome frozen(double cover) {
        return new Biome(name, susceptibility, true, dryness, cover);
    }

    /** Returns a copy with another dryness, 0 to 1. */
    public Biome withDryness(double value) {
        return new Biome(name, susceptibility, freezes, value, lastingSnow);
    }

    /** Returns the pressure in hPa below which it rains or snows here. */
    double onsetHpa() {
        return Classification.onsetHpa(susceptibility);
    }
}
