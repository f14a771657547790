package dev.petrichor.weather;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The classified weather of one place and moment. It is immutable. Type and light step where rain begins; for showing,
 * take the eased values of a {@link WeatherReading}.
 */
public final class WeatherSnapshot {

    private final WeatherType type;
    private final double pressure;
    private final double intensity;
    private final double cloudCover;
    private final double light;
    private final double windX;
    private final double windZ;

    WeatherSnapshot(
            WeatherType type,
            double pressure,
            double intensity,
            double cloudCover,
            double light,
            double windX,
            double windZ) {
        this.type = type;
        this.pressure = pressure;
        this.intensity = intensity;
        this.cloudCover = cloudCover;
        this.light = light;
        this.windX = windX;
        this.windZ = windZ;
    }

    /** Returns the pressure in hPa, from 963.25 to 1063.25. */
    public double pressureHpa() {
        return Classification.hpa(pressure);
    }

    /** Returns what falls. */
    public WeatherType type() {
        return type;
    }

    /** Returns the pressure, from -1, a deep low, to 1. Overrides do not change it. */
    public double pressure() {
        return pressure;
    }

    /** Returns how hard it rains or snows, from 0 to 1. */
    public double intensity() {
        return intensity;
    }

    /** Returns the share of the sky under cloud, from 0 to 1. */
    public double cloudCover() {
        return cloudCover;
    }

    /** Returns the share of daylight that gets through, from 0.48 to 1. */
    public double light() {
        return light;
    }

    /** Returns the wind along x with its gusts, in m/s. */
    public double windX() {
        return windX;
    }

    /** Returns the wind along z with its gusts, in m/s. */
    public double windZ() {
        return windZ;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WeatherSnapshot that
                && type == that.type
                && Double.compare(pressure, that.pressure) == 0
                && Double.compare(intensity, that.intensity) == 0
                && Double.compare(cloudCover, that.cloudCover) == 0
                && Double.compare(light, that.light) == 0
                && Double.compare(windX, that.windX) == 0
                && Double.compare(windZ, that.windZ) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(type, pressure, intensity, cloudCover, light, windX, windZ);
    }

    @Override
    public String toString() {
        return "WeatherSnapshot[type=" + type + ", pressure=" + pressure + ", intensity=" + intensity + ", cloudCover="
                + cloudCover + ", light=" + light + ", windX=" + windX + ", windZ=" + windZ + "]";
    }
}
