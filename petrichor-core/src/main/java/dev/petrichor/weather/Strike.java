package dev.petrichor.weather;

import dev.petrichor.internal.Require;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A stroke of lightning to the ground. It is immutable. Every client that has the same weather has equal strikes. */
public final class Strike {

    private final double time;
    private final double x;
    private final double z;
    private final double strength;
    private final int seed;

    /**
     * Makes a strike of the game's own, for a {@code Flash} or for {@code WeatherWorld.strikePoint}. No watch hears of
     * it.
     *
     * @param time in seconds on the weather clock
     * @param x in metres, as is {@code z}
     * @param strength from 0 to 1
     */
    public Strike(double time, double x, double z, double strength, int seed) {
        Require.time(time);
        Require.place(x, z);
        Require.within("the strike's strength", strength, 0, 1);
        this.time = time;
        this.x = x;
        this.z = z;
        this.strength = strength;
        this.seed = seed;
    }

    /** Returns the metres over the ground from a place to the strike. Its thunder crosses them at 343 m/s. */
    public double distanceFrom(double fromX, double fromZ) {
        return Math.sqrt((x - fromX) * (x - fromX) + (z - fromZ) * (z - fromZ));
    }

    /** Returns when it strikes, in seconds on the weather clock. */
    public double time() {
        return time;
    }

    /** Returns the x at which it lands, in metres. */
    public double x() {
        return x;
    }

    /** Returns the z at which it lands, in metres. */
    public double z() {
        return z;
    }

    /** Returns what scales its flash and its thunder, from 0 to 1. The weather's own strikes have at least 0.5. */
    public double strength() {
        return strength;
    }

    /** Returns a number for whatever else should differ from strike to strike, such as the shape of its bolt. */
    public int seed() {
        return seed;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Strike that
                && Double.compare(time, that.time) == 0
                && Double.compare(x, that.x) == 0
                && Double.compare(z, that.z) == 0
                && Double.compare(strength, that.strength) == 0
                && seed == that.seed;
    }

    @Override
    public int hashCode() {
        return Objects.hash(time, x, z, strength, seed);
    }

    @Override
    public String toString() {
        return "Strike[time=" + time + ", x=" + x + ", z=" + z + ", strength=" + strength + ", seed=" + seed + "]";
    }
}
