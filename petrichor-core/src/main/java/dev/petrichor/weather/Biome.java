package dev.petrichor.weather;

import dev.petrichor.internal.Require;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a kind of land answers the pressure above it. It is immutable: start from {@link #of}, and give it to a {@link
 * Climate}.
 */
public final class Biome {
    private final String name;
    private final double susceptibility;
    private final boolean freezes;
    private final double dryness;
    private final double lastingSnow;

    Biome(String name, double susceptibility, boolean freezes, double dryness, double lastingSnow) {
        Require.name("a biome's name", name);
        Require.within("susceptibility", susceptibility, 0, 1);
        Require.within("dryness", dryness, 0, 1);
        Require.within("lasting snow", lastingSnow, 0, 1);
        this.name = name;
        this.susceptibility = susceptibility;
        this.freezes = freezes;
        this.dryness = dryness;
        this.lastingSnow = lastingSnow;
    }

    /**
     * Returns a biome that does not freeze or keep snow, and whose dryness is 1 - susceptibility.
     *
     * @param name 1 to 200 characters, with no space at either end
     * @param susceptibility how readily it rains, from 0 (hardly ever) to 1 (jungle)
     */
    public static Biome of(String name, double susceptibility) {
        return new Biome(name, susceptibility, false, 1 - susceptibility, 0);
    }

    /** Returns a copy in which it snows at every height, or only above the snow line. */
    public Biome withFreezing(boolean value) {
        return new Biome(name, susceptibility, value, dryness, lastingSnow);
    }

    /** Returns a copy that keeps this much snow where it is cold, from 0 (none) to 1 (full cover). */
    public Biome withLastingSnow(double cover) {
        return new Biome(name, susceptibility, freezes, dryness, cover);
    }

    /** Returns a copy whose ground dries at another pace, from 0 (humid) to 1 (arid). */
    public Biome withDryness(double value) {
        return new Biome(name, susceptibility, freezes, value, lastingSnow);
    }

    /** Returns what a {@link Landscape} calls it. Letter case does not matter there. */
    public String name() {
        return name;
    }

    /** Returns how readily it rains, from 0 (hardly ever) to 1 (jungle). */
    public double susceptibility() {
        return susceptibility;
    }

    /** Returns whether it snows at every height. */
    public boolean freezes() {
        return freezes;
    }

    /** Returns how fast the ground dries, from 0 (humid) to 1 (arid). */
    public double dryness() {
        return dryness;
    }

    /** Returns the cover, from 0 to 1, that stays between snowfalls where it freezes or lies above the snow line. */
    public double lastingSnow() {
        return lastingSnow;
    }

    /** Returns the pressure in hPa below which it rains or snows here. */
    public double onsetHpa() {
        return Classification.onsetHpa(susceptibility);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Biome that
                && name.equals(that.name)
                && Double.compare(susceptibility, that.susceptibility) == 0
                && freezes == that.freezes
                && Double.compare(dryness, that.dryness) == 0
                && Double.compare(lastingSnow, that.lastingSnow) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, susceptibility, freezes, dryness, lastingSnow);
    }

    @Override
    public String toString() {
        return "Biome[name=" + name + ", susceptibility=" + susceptibility + ", freezes=" + freezes + ", dryness="
                + dryness + ", lastingSnow=" + lastingSnow + "]";
    }
}
