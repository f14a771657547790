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
    public Director newDirector(WeatherField field, DoubleSupplier clock) {
        return new Director(field, clock);
    }

    @Override
    public WeatherField field(Director director) {
        return director.field();
    }

    @Override
    public void adopt(Director director, WeatherField field) {
        director.adopt(field);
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
    public WeatherField read(WeatherField field, DataInput in) throws IOException {
        return field.read(in);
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
}
