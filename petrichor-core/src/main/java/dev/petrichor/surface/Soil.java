package dev.petrichor.surface;

import dev.petrichor.internal.Require;
import dev.petrichor.weather.RainGauge;
import dev.petrichor.weather.SnowSchedule;
import dev.petrichor.weather.WeatherField;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Slow moisture for farming. It is kept and saved only for plots that have been sown or watered; reading stores nothing. It
 * is fed by melt and by rain that passes the shelter straight down, in steps of 5 s aligned to the clock. Get it from {@code
 * WeatherWorld.soil()}. Reading is a query, and sowing, watering and removing are changes, as that class means them.
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public final class Soil {
    private static final double STEP = 5;

    /** Of a longer absence only the end is simulated, which bounds the cost of a jump of the clock. */
    private static final long MOST_STEPS = (long) (7 * 86_400 / STEP);

    /** The steps whose rain wets ground that is not kept. The script goes back no further. */
    private static final long UNKEPT_STEPS = (long) (RainGauge.MEMORY_SECONDS / STEP);

    private final Supplier<WeatherField> weather;
    private final Roofs roofs;
    private final WaterRules rules;
    private final Map<SoilCell, SoilState> plots = new HashMap<>();
    private final Map<SoilCell, SoilPatch> patchAt = new HashMap<>();
    private final List<SoilPatch> patches = new ArrayList<>();

    /** Moves to wherever a plot that is not kept is being worked out. */
    private final SoilPatch unkept;

    /** The weather that laid the patches' snow, and the time up to which it did. */
    private WeatherField snowField;

    private double snowTime;

    private long step;
    private int loads;

    /**
     * Makes soil with no plots, at time 0. A {@code WeatherWorld} makes and drives its own.
     * @hidden
     */
    public Soil(Supplier<WeatherField> weather, Roofs roofs) {
        this.roofs = roofs;
        this.weather = weather;
        rules = new WaterRules(weather.get().climate(), STEP);
        unkept = new SoilPatch(weather.get(), 0, 0, 0);
        snowField = weather.get();
    }

    /**
     * Returns the plot of the cubic metre that holds a point on the ground, in metres. Only what is more than 0.5 m above
     * that point shelters it. One that is not kept starts at {@link #moistureAt}, and exists only in the object that is
     * returned, until it is sown or watered.
     */
    public synchronized SoilPlot plotAt(double x, double y, double z) {
        Require.point(x, y, z);
        SoilCell cell = SoilCell.of(x, y, z);
        SoilState kept = plots.get(cell);
        return new SoilPlot(this, cell, kept != null ? kept : start(x, y, z), loads);
    }

    /**
     * Returns the moisture of the ground at a point in metres, from 0 to 1. Where no plot is kept, that is the usual
     * moisture of the biome, and what is left of the last half hour's rain.
     */
    public synchronized double moistureAt(double x, double y, double z) {
        Require.point(x, y, z);
        SoilState kept = plots.get(SoilCell.of(x, y, z));
        return kept != null ? kept.moisture : start(x, y, z).moisture;
    }

    /** Stops keeping the plot of the cubic metre that holds a point, in metres, if there is one. */
    public synchronized void remove(double x, double y, double z) {
        Require.point(x, y, z);
        SoilState plot = plots.remove(SoilCell.of(x, y, z));
        if (plot != null) {
            SoilPatch patch = patchOf(plot);
            patch.plots.remove(plot);
            if (patch.plots.isEmpty()) {
                patchAt.remove(SoilPatch.cellOf(weather.get(), plot));
                patches.remove(patch);
            }
        }
    }

    /** Returns how many plots are kept. Each costs time in every step, and room in a save. */
    public synchronized int size() {
        return plots.size();
    }

    /** Returns the state that is kept for a plot's cell; or else the plot's own, brought up to now. */
    synchronized SoilState current(SoilPlot plot) {
        SoilState kept = plots.get(plot.cell);
        if (kept != null) {
            return kept;
        }
        if (plot.loads != loads) {
            plot.own = start(plot.own.x, plot.own.y, plot.own.z);
            plot.loads = loads;
        }
        SoilState own = plot.own;
        if (own.step < step && own.checkRoof(roofs)) {
            unkept.advanceAlone(own, Math.max(own.step, step - MOST_STEPS), step, weather.get(), rules);
        }
        return own;
    }

    /** Returns the factor that the cold puts on a plot's growth now, from 0 to 1. */
    synchronized double warmth(SoilState plot) {
        return rules.snowRules.seasonal ? unkept.warmthAt(plot, step, weather.get(), rules) : 1;
    }

    /** Returns the same, and keeps it from now on. */
    synchronized SoilState kept(SoilPlot plot) {
        SoilState state = current(plot);
        if (!plots.containsKey(plot.cell)) {
            add(state);
        }
        return state;
    }

    /**
     * Advances to a time in seconds. A plot that has been further undoes nothing, and waits for the clock to pass
     * there.
     * @hidden
     */
    public synchronized void catchUp(double time) {
        long now = stepAt(time);
        if (now != step) {
            step = now;
            resume();
        }
    }

    /**
     * Lets every plot that knows its roof catch up with the clock.
     * @hidden
     */
    public synchronized void resume() {
        followWeather();
        for (int i = 0; i < patches.size(); i++) {
            patches.get(i).advance(step - MOST_STEPS, step, roofs, weather.get(), rules);
        }
    }

    /**
     * Writes the plots, as one part of a {@code WeatherWorld}'s save.
     * @hidden
     */
    public synchronized void write(DataOutput out) throws IOException {
        out.writeInt(plots.size());
        for (SoilPatch patch : patches) {
            for (SoilState plot : patch.plots) {
                plot.write(out);
            }
        }
    }

    /**
     * Replaces the plots by those that a version of the format held at a time in seconds. If it fails, nothing has changed.
     *
     * @throws IllegalArgumentException if a value is out of range
     * @hidden
     */
    public synchronized void read(int version, DataInput in, double time) throws IOException {
        Map<SoilCell, SoilState> loaded = new LinkedHashMap<>();
        for (int groups = version == 1 ? count(in) : 1; groups > 0; groups--) {
            double snow = version == 1 ? in.readDouble() : 0;
            for (int left = count(in); left > 0; left--) {
                SoilState plot = version == 1 ? SoilState.readVersion1(in, snow, stepAt(time)) : SoilState.read(in);
                if (loaded.put(SoilCell.of(plot.x, plot.y, plot.z), plot) != null) {
                    throw new IllegalArgumentException("a plot is listed twice");
                }
            }
        }
        step = stepAt(time);
        loads++;
        plots.clear();
        patchAt.clear();
        patches.clear();
        loaded.values().forEach(this::add);
    }

    private void followWeather() {
        WeatherField latest = weather.get();
        if (rules.snowRules.seasonal && !patches.isEmpty() && !latest.equals(snowField)) {
            // Each patch has read the weather up to the start of the pack's step that holds the soil's last.
            SnowSchedule schedule = rules.snowRules.schedule;
            if (snowField.agreesUntil(latest, snowTime) <= schedule.timeOf(schedule.stepAt(snowTime))) {
                patches.forEach(SoilPatch::forgetSnow);
            }
        }
        snowField = latest;
        snowTime = (step - 0.5) * STEP;
    }

    private static int count(DataInput in) throws IOException {
        return (int) Require.within("the number of plots", in.readInt(), 0, Integer.MAX_VALUE);
    }

    private static long stepAt(double time) {
        return (long) Math.floor(time / STEP);
    }

    private SoilState start(double x, double y, double z) {
        SoilState plot = new SoilState(x, y, z, step);
        plot.checkRoof(roofs);
        unkept.start(plot, step - UNKEPT_STEPS, weather.get(), rules);
        return plot;
    }

    private SoilPatch patchOf(SoilState plot) {
        return patchAt.computeIfAbsent(SoilPatch.cellOf(weather.get(), plot), cell -> {
            SoilPatch patch = new SoilPatch(weather.get(), plot.x, plot.y, plot.z);
            patches.add(patch);
            return patch;
        });
    }

    private void add(SoilState plot) {
        plots.put(SoilCell.of(plot.x, plot.y, plot.z), plot);
        patchOf(plot).plots.add(plot);
    }
}
