package dev.petrichor.weather;

import dev.petrichor.internal.Require;

/**
 * A stroke of lightning to the ground. It is immutable. Every client that has the same weather has equal strikes.
 *
 * @param time when it strikes, in seconds on the weather clock
 * @param x where it lands, in metres
 * @param z likewise
 * @param strength what scales its flash and its thunder, from 0 to 1. The weather's own strikes have at least 0.5.
 * @param seed a number for whatever else should differ from strike to strike, such as the shape of its bolt
 */
public record Strike(double time, double x, double z, double strength, int seed) {
    /** Makes a strike of the game's own, for a {@code Flash} or {@code WeatherWorld.strikePoint}. No watch hears of it. */
    public Strike {
        Require.time(time);
        Require.place(x, z);
        Require.within("the strike's strength", strength, 0, 1);
    }

    /** Returns the metres over the ground from a place to the strike. Its thunder crosses them at 343 m/s. */
    public double distanceFrom(double fromX, double fromZ) {
        return Math.sqrt((x - fromX) * (x - fromX) + (z - fromZ) * (z - fromZ));
    }
}
