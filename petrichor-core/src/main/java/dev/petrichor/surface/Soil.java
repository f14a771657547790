package dev.petrichor.surface;

import dev.petrichor.internal.Require;
import dev.petrichor.surface.internal.OpenSky;
import dev.petrichor.weather.WeatherField;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Slow, saved moisture for farming, kept only for the plots that a game asks for. It is fed by melt and by rain that
 * passes the shelter straight down, in steps of 5 s aligned to the clock. Get it from {@code WeatherWorld.soil()}, and
 * use it and its plots on that world's thread.
 */
public final class Soil {
    private static final double STEP = 5;

    /** Of a longer absence only the end is lived through, which bounds the cost of a jump of the clock. */
    private static final long MOST_STEPS = (long) (7 * 86_400 / STEP);

    /** Metres above a plot at which the sky is looked for, so that the ground it lies in does not count as a roof. */
    private static final double HEADROOM = 0.5;

    private record Cell(long x, long y, long z) {
        static Cell ofPlot(double x, double y, double z) {
            Require.place(x, z);
            Require.within("y", y, -Require.FARTHEST, Require.FARTHEST);
            return new Cell((long) Math.floor(x), (long) Math.floor(y), (long) Math.floor(z));
        }

        static Cell ofPatch(double x, double z) {
            return ofPlot(x / SoilPatch.SIDE, 0, z / SoilPatch.SIDE);
        }

        /** A record's own hash collides all over a grid. */
        @Override
        public int hashCode() {
            return Long.hashCode(x * 0x9e3779b97f4a7c15L + y * 0xc2b2ae3d27d4eb4fL + z * 0x165667b19e3779f9L);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Cell that && x == that.x && y == that.y && z == that.z;
        }
    }

    private final Supplier<WeatherField> weather;
    private final OpenSky sky;
    private final WaterRules rules;
    private Map<Cell, SoilPlot> plots = new HashMap<>();
    private Map<Cell, SoilPatch> patchAt = new HashMap<>();
    private List<SoilPatch> patches = new ArrayList<>();

    private long step;

    /** Makes soil with no plots, at time 0. A {@code WeatherWorld} makes and drives its own. */
    Soil(Supplier<WeatherField> weather, OpenSky sky) {
        this.sky = sky;
        this.weather = weather;
        rules = new WaterRules(weather.get().climate(), STEP);
    }

    /**
     * Returns the plot of the cubic metre that holds a point on the ground, in metres. The first call starts it, at the
     * usual moisture of its biome. Only what is more than 0.5 m above that point shelters it.
     * A load replaces every plot, so ask again after one.
     */
    public SoilPlot plotAt(double x, double y, double z) {
        SoilPlot plot = plots.get(Cell.ofPlot(x, y, z));
        if (plot == null) {
            SoilPatch patch = patchAround(x, z);
            plot = new SoilPlot(x, y, z, patch.usualMoisture());
            add(plot, patch);
        }
        return plot;
    }

    /** Stops keeping the plot of the cubic metre that holds a point, in metres, if there is one. */
    public void remove(double x, double y, double z) {
        SoilPlot plot = plots.remove(Cell.ofPlot(x, y, z));
        if (plot != null) {
            SoilPatch patch = patchAround(plot.x, plot.z);
            patch.plots.remove(plot);
            if (patch.plots.isEmpty()) {
                patchAt.remove(Cell.ofPatch(plot.x, plot.z));
                patches.remove(patch);
            }
        }
    }

    /** Returns how many plots are kept. Each costs time in every step, and room in a save. */
    public int size() {
        return plots.size();
    }

    /** Lives up to a time in seconds. An earlier time undoes nothing: the soil carries on from there as it is. */
    void catchUp(double time) {
        long now = (long) Math.floor(Require.time(time) / STEP);
        if (now > step) {
            for (int i = 0; i < patches.size(); i++) {
                expose(patches.get(i).plots);
                patches.get(i).live(Math.max(step, now - MOST_STEPS), now, weather.get(), rules);
            }
        }
        step = now;
    }

    /** Asks at each step, and not at each change, since shelters move and a server edits its map in every tick. */
    private void expose(List<SoilPlot> some) {
        for (int i = 0; i < some.size(); i++) {
            SoilPlot plot = some.get(i);
            plot.exposure = sky.shareAt(plot.x, plot.y + HEADROOM, plot.z);
        }
    }

    /** Writes the plots, as one part of a {@code WeatherWorld}'s save. */
    void write(DataOutput out) throws IOException {
        out.writeInt(patches.size());
        for (SoilPatch patch : patches) {
            out.writeDouble(patch.snow);
            out.writeInt(patch.plots.size());
            for (SoilPlot plot : patch.plots) {
                plot.write(out);
            }
        }
    }

    /**
     * Replaces the plots by those that {@link #write} wrote at a time in seconds. If it fails, nothing has changed.
     *
     * @throws IllegalArgumentException if a value is out of range
     */
    void read(DataInput in, double time) throws IOException {
        Soil loaded = new Soil(weather, sky);
        for (int patchesLeft = count(in); patchesLeft > 0; patchesLeft--) {
            double snow = Require.within("snow cover", in.readDouble(), 0, 1);
            for (int plotsLeft = count(in); plotsLeft > 0; plotsLeft--) {
                SoilPlot plot = SoilPlot.read(in);
                SoilPatch patch = loaded.patchAround(plot.x, plot.z);
                patch.snow = snow;
                loaded.add(plot, patch);
            }
        }
        step = (long) Math.floor(Require.time(time) / STEP);
        plots = loaded.plots;
        patchAt = loaded.patchAt;
        patches = loaded.patches;
    }

    private static int count(DataInput in) throws IOException {
        return (int) Require.within("the number of plots", in.readInt(), 0, Integer.MAX_VALUE);
    }

    private SoilPatch patchAround(double x, double z) {
        return patchAt.computeIfAbsent(Cell.ofPatch(x, z), cell -> {
            SoilPatch patch = new SoilPatch(weather.get(), x, z);
            patches.add(patch);
            return patch;
        });
    }

    private void add(SoilPlot plot, SoilPatch patch) {
        if (plots.put(Cell.ofPlot(plot.x, plot.y, plot.z), plot) != null) {
            throw new IllegalArgumentException("a plot is listed twice");
        }
        patch.plots.add(plot);
    }
}
