package dev.petrichor.weather;

import dev.petrichor.weather.internal.RainGauge;
import dev.petrichor.weather.internal.WeatherAccess;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.function.DoubleSupplier;

/** Passes {@link WeatherAccess} on to the package-private members. */
final class WeatherInsides implements WeatherAccess {
    @Override
    public Director newDirector(WeatherField field, DoubleSupplier clock, DoubleSupplier gameTime) {
        return new Director(field, clock, gameTime);
    }

    @Override
    public WeatherField field(Director director) {
        return director.field();
    }

    @Override
    public void adopt(Director director, WeatherField field, double time) {
        director.adopt(field, time);
    }

    @Override
    public RainGauge newGauge(WeatherField field, double x, double z) {
        return new FieldGauge(field, x, z);
    }

    @Override
    public double agreesUntil(WeatherField field, WeatherField other, double now) {
        return field.agreesUntil(other, now);
    }

    @Override
    public void write(WeatherField field, DataOutput out) throws IOException {
        field.write(out);
    }

    @Override
    public WeatherField read(WeatherField field, int version, DataInput in) throws IOException {
        return field.read(version, in);
    }

    @Override
    public int gustSeed(WeatherField field) {
        return field.gustSeed();
    }

    @Override
    public float gustPhaseX(WeatherReading reading) {
        return reading.gustPhaseX();
    }

    @Override
    public float gustPhaseZ(WeatherReading reading) {
        return reading.gustPhaseZ();
    }

    @Override
    public WeatherSnapshot classify(Climate climate, double pressure, Biome biome, double height) {
        return climate.classify(pressure, biome, height);
    }

    @Override
    public double onsetHpa(Biome biome) {
        return biome.onsetHpa();
    }

    @Override
    public double snowLine(WeatherField field) {
        return field.snowLine;
    }

    @Override
    public boolean hasSharpRegions(WeatherField field) {
        return field.script.hasSharpRegions();
    }

    @Override
    public boolean hasEdgeIn(
            WeatherField field, double x, double z, double side, double spacing, double from, double to) {
        return field.script.hasEdgeIn(x, z, side, spacing, from, to);
    }
}
