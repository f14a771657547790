package dev.petrichor.weather;

import dev.petrichor.internal.Require;
import dev.petrichor.wind.internal.PrevailingWind;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Scripts the weather. Get it from {@code WeatherWorld.director()}, and use it on that world's thread.
 *
 * <p>Each call adds an override that starts now, on the weather clock, and lasts until the next. A call that asks for
 * what is already under way adds nothing, so it may be made every frame. A blend lasts from 0 seconds, which is a cut,
 * to 1e10. One that would make over 20,000 overrides in half an hour throws {@link IllegalStateException}.
 */
public final class Director {
    private final DoubleSupplier clock;
    private WeatherField field;

    /** Directs a field by a clock in seconds. A {@code WeatherWorld} makes its own. */
    Director(WeatherField field, DoubleSupplier clock) {
        this.field = field;
        this.clock = clock;
    }

    /** Returns the weather with every override given so far. */
    WeatherField field() {
        return field;
    }

    /** Takes up other weather, with its seed and overrides, as when a save is loaded. */
    void adopt(WeatherField other) {
        field = other;
    }

    /** Blends the whole world, regions included, to a preset over some seconds, which may be 0. */
    public void blendTo(Preset preset, double seconds) {
        Objects.requireNonNull(preset, "preset");
        cueEverywhere(preset, seconds);
    }

    /** Blends one region to a preset over some seconds, which may be 0. */
    public void blendTo(Preset preset, double seconds, Region region) {
        Objects.requireNonNull(preset, "preset");
        Objects.requireNonNull(region, "region");
        cueRegion(preset, seconds, region);
    }

    /** Blends the whole world, regions included, back to the weather of its seed over some seconds, which may be 0. */
    public void returnToNatural(double seconds) {
        cueEverywhere(null, seconds);
    }

    /** Blends a region, equal to one given before, back to the weather around it over some seconds, which may be 0. */
    public void release(Region region, double seconds) {
        Objects.requireNonNull(region, "region");
        cueRegion(null, seconds, region);
    }

    /**
     * Drops every override and makes it as if this preset had long held everywhere, with the water that it leaves. So
     * {@code settle(Preset.CLEAR)} starts a scene from dry ground. It is a cut, not a blend, and leaves the soil alone.
     */
    public void settle(Preset preset) {
        Objects.requireNonNull(preset, "preset");
        Cue cue = new Cue(clock.getAsDouble() - 2 * WeatherField.MEMORY_SECONDS, 0, preset, GustDrift.NONE);
        field = field.with(Script.EMPTY.with(new Track(null, List.of(cue))));
    }

    private void cueEverywhere(@Nullable Preset preset, double seconds) {
        double now = startOfBlend(seconds);
        if (field.script.isHeadingFor(preset, now, seconds)) {
            return;
        }
        double speed = field.climate().get(ClimateSetting.DRIFT_SPEED);
        PrevailingWind wind = new PrevailingWind().evaluate(field.seed(), speed, now);
        GustDrift drift = GustDrift.continuing(field.script.everywhere().cueAt(now), preset, now, wind, speed);
        Cue forWorld = new Cue(now, seconds, preset, drift);
        Cue forRegions = new Cue(now, seconds, null, GustDrift.NONE);
        publish(current(now).map(track -> track.then(track.region() == null ? forWorld : forRegions)));
    }

    private void cueRegion(@Nullable Preset preset, double seconds, Region region) {
        double now = startOfBlend(seconds);
        Track before = field.script.trackOf(region);
        if (before.isHeadingFor(preset, now, seconds) && !before.hasCueAfter(now)) {
            return;
        }
        Script script = current(now);
        publish(script.with(script.trackOf(region).then(new Cue(now, seconds, preset, GustDrift.NONE))));
    }

    private double startOfBlend(double seconds) {
        Require.within("the blend's length in seconds", seconds, 0, Require.LATEST);
        return clock.getAsDouble();
    }

    /** The script without what no replay needs, and without the future that a clock set back has left behind. */
    private Script current(double now) {
        return field.script.map(track -> track.until(now).since(now - WeatherField.KEPT_SECONDS));
    }

    private void publish(Script script) {
        if (script.cueCount() > Script.MOST_CUES) {
            throw new IllegalStateException("more than " + Script.MOST_CUES
                    + " overrides in half an hour; give one long blend in place of many short ones");
        }
        field = field.with(script);
    }
}
