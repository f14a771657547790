package dev.petrichor.surface;

import dev.petrichor.surface.internal.OpenSky;
import dev.petrichor.surface.internal.SurfaceAccess;
import dev.petrichor.surface.internal.WaterTile;
import dev.petrichor.weather.WeatherField;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** Passes {@link SurfaceAccess} on to the package-private members. */
final class SurfaceInsides implements SurfaceAccess {
    @Override
    public RegionalWater newWater(Supplier<WeatherField> weather, DoubleSupplier clock) {
        return new RegionalWater(weather, clock);
    }

    @Override
    public void centreOn(RegionalWater water, double x, double z) {
        water.centreOn(x, z);
    }

    @Override
    public void setView(RegionalWater water, double top, double reach, int replays) {
        water.setView(top, reach, replays);
    }

    @Override
    public void refreshView(RegionalWater water) {
        water.refreshView();
    }

    @Override
    public boolean isViewBare(RegionalWater water) {
        return water.isViewBare();
    }

    @Override
    public int packed(RegionalWater water, int index, boolean high) {
        return water.packed(index, high);
    }

    @Override
    public double snowLine(RegionalWater water) {
        return water.snowLine();
    }

    @Override
    public Soil newSoil(Supplier<WeatherField> weather, OpenSky sky) {
        return new Soil(weather, sky);
    }

    @Override
    public void catchUp(Soil soil, double time) {
        soil.catchUp(time);
    }

    @Override
    public void write(Soil soil, DataOutput out) throws IOException {
        soil.write(out);
    }

    @Override
    public void read(Soil soil, int version, DataInput in, double time) throws IOException {
        soil.read(version, in, time);
    }

    @Override
    public WaterTile[] tiles(RegionalWater water) {
        return water.tiles();
    }

    @Override
    public int spacingAt(RegionalWater water, double x, double z) {
        return water.spacingAt(x, z);
    }

    @Override
    public void resume(Soil soil) {
        soil.resume();
    }
}
