package dev.petrichor.weather.internal;

import dev.petrichor.internal.Provided;
import dev.petrichor.weather.Biome;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.Director;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.weather.WeatherSnapshot;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.function.DoubleSupplier;

/** The package-private calls of the weather, for the library's other packages. Each is described where it is declared. */
public interface WeatherAccess {
    /** Filled while {@link WeatherField} is initialized. */
    Provided<WeatherAccess> PROVIDED = new Provided<>(WeatherField.class);

    static WeatherAccess get() {
        return PROVIDED.get();
    }

    Director newDirector(WeatherField field, DoubleSupplier clock, DoubleSupplier gameTime);

    WeatherField field(Director director);

    void adopt(Director director, WeatherField field, double time);

    RainGauge newGauge(WeatherField field, double x, double z);

    double agreesUntil(WeatherField field, WeatherField other, double now);

    void write(WeatherField field, DataOutput out) throws IOException;

    WeatherField read(WeatherField field, int version, DataInput in) throws IOException;

    int gustSeed(WeatherField field);

    float gustPhaseX(WeatherReading reading);

    float gustPhaseZ(WeatherReading reading);

    WeatherSnapshot classify(Climate climate, double pressure, Biome biome, double height);

    double onsetHpa(Biome biome);

    double snowLine(WeatherField field);

    boolean hasSharpRegions(WeatherField field);

    boolean hasEdgeIn(WeatherField field, double x, double z, double side, double spacing, double from, double to);
}
