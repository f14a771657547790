package dev.petrichor.surface.internal;

import dev.petrichor.internal.Provided;
import dev.petrichor.surface.RegionalWater;
import dev.petrichor.surface.Soil;
import dev.petrichor.weather.WeatherField;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** The package-private calls of the water and the soil, for the library's other packages. Each is described where it is declared. */
public interface SurfaceAccess {
    /** Filled while {@link RegionalWater} is initialized. */
    Provided<SurfaceAccess> PROVIDED = new Provided<>(RegionalWater.class);

    static SurfaceAccess get() {
        return PROVIDED.get();
    }

    RegionalWater newWater(Supplier<WeatherField> weather, DoubleSupplier clock);

    void centreOn(RegionalWater water, double x, double z);

    void setView(RegionalWater water, double top, double reach, int replays);

    void refreshView(RegionalWater water);

    boolean isViewBare(RegionalWater water);

    int packed(RegionalWater water, int index, boolean high);

    double snowLine(RegionalWater water);

    Soil newSoil(Supplier<WeatherField> weather, OpenSky sky);

    void catchUp(Soil soil, double time);

    void write(Soil soil, DataOutput out) throws IOException;

    void read(Soil soil, int version, DataInput in, double time) throws IOException;

    WaterTile[] tiles(RegionalWater water);

    int spacingAt(RegionalWater water, double x, double z);

    void resume(Soil soil);
}
