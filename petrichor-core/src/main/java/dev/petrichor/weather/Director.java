package dev.petrichor.weather;

import dev.petrichor.art.ArtControl;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.internal.Require;
import dev.petrichor.wind.internal.PrevailingWind;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Scripts the weather. Get it from {@code WeatherWorld.director()}, and use it on that world's thread.
 *
 * <p>Each call adds an override that starts now, on the weather clock, and lasts until the next. Calls may be made in every
 * frame, with the same weather or with one that a game variable sets, at a cost that does not grow. A blend lasts from 0
 * seconds, which is a cut, to 1e10. A call that would go over the limits of a script or of the snowpack's memory, which only
 * hundreds of moving regions or thousands of separate ones reach, throws {@link IllegalStateException}.
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public final class Director {
    private static final ArtControl[] CONTROLS = ArtControl.values();

    private final DoubleSupplier clock;
    private final DoubleSupplier gameTime;
    private final RecentRegions recent = new RecentRegions();
    private final RepeatedCalls repeats = new RepeatedCalls();
    private WeatherField field;
    private ArtDirection art = ArtDirection.STANDARD;

    /** The time for which the script was last made {@link #current}. */
    private double publishedAt = Double.NaN;

    /**
     * Directs a field by the weather's clock and the game's own, in seconds. A {@code WeatherWorld} makes its own.
     * @hidden
     */
    public Director(WeatherField field, DoubleSupplier clock, DoubleSupplier gameTime) {
        this.gameTime = gameTime;
        this.field = field;
        this.clock = clock;
    }

    /**
     * Returns the weather with every override given so far.
     * @hidden
     */
    public WeatherField field() {
        return field;
    }

    /** Replaces the weather by another field, with its seed and overrides as they were at a time in seconds. The
     * climate must be the same. * @hidden
     */
    public void adopt(WeatherField other, double time) {
        field = other;
        publishedAt = Double.NaN;
        recent.restart(other.script, time, gameTime.getAsDouble());
        repeats.restart(other.script.everywhere().cues().at(time), gameTime.getAsDouble());
    }

    /**
     * Blends the whole world, regions included, to a preset over some seconds, which may be 0. Calls that are repeated in every frame, with presets of one name, count as one, and leave later regions alone.
     */
    public void blendTo(Preset preset, double seconds) {
        Objects.requireNonNull(preset, "preset");
        cueEverywhere(preset, null, seconds);
    }

    /**
     * Plays a timeline over the whole world from now on, and ends every region. It holds until the next call for the whole
     * world, and saves and sync messages carry all of it. Calls that are repeated in every frame count as one.
     */
    public void play(Timeline timeline) {
        Objects.requireNonNull(timeline, "timeline");
        cueEverywhere(timeline.meanWind(), timeline, timeline.steps().get(0).blendSeconds());
    }

    /**
     * Returns the game's art direction with that of the whole world's presets laid over it, as they blend now. It allocates
     * only when the result has changed.
     */
    public ArtDirection art(ArtDirection own) {
        double now = clock.getAsDouble();
        boolean allOwn = true;
        for (ArtControl control : CONTROLS) {
            double value = ScriptedLook.art(field, now, control, own.get(control));
            allOwn &= value == own.get(control);
            art = value == art.get(control) ? art : art.with(control, value);
        }
        return allOwn ? own : art;
    }

    /**
     * Blends one region to a preset over some seconds, which may be 0. To move it, give it again at the new place. A region
     * with no {@linkplain Region#named name} counts as moved if, in an earlier frame of the last second, one of its size
     * that covered its centre was given a preset of the same name. Once it has moved, it may also rest for any time, and
     * change its preset.
     */
    public void blendTo(Preset preset, double seconds, Region region) {
        Objects.requireNonNull(preset, "preset");
        Objects.requireNonNull(region, "region");
        cueRegion(preset, seconds, region);
    }

    /** Blends the whole world, regions included, back to the weather of its seed over some seconds, which may be 0. */
    public void returnToNatural(double seconds) {
        cueEverywhere(null, null, seconds);
    }

    /** Blends a region, equal to one last given or of its name, back to the weather around it over some seconds, which may be 0. */
    public void release(Region region, double seconds) {
        Objects.requireNonNull(region, "region");
        cueRegion(null, seconds, region);
    }

    /**
     * Drops every override and makes it as if this preset had long held everywhere, with the water that it leaves. So
     * {@code settle(Preset.CLEAR)} starts a scene from dry ground. It is a cut, not a blend, and leaves the soil alone.
     * With seasons, the snow that natural weather had laid until an hour ago stays.
     */
    public void settle(Preset preset) {
        Objects.requireNonNull(preset, "preset");
        restart(new Cue(longAgo(), 0, preset, GustDrift.NONE));
    }

    /**
     * Drops every override and makes it as if this preset had begun some seconds ago, on dry ground. So {@code
     * settle(Preset.RAIN, 120)} is "it has been raining for two minutes". The clock and the soil stay as they are.
     *
     * @param seconds from 0 to 1e10
     */
    public void settle(Preset preset, double seconds) {
        Objects.requireNonNull(preset, "preset");
        double start = clock.getAsDouble() - Require.within("the seconds that it has held", seconds, 0, Require.LATEST);
        restart(
                new Cue(longAgo(), 0, Preset.CLEAR, GustDrift.NONE),
                new Cue(Math.max(longAgo(), start), 0, preset, GustDrift.NONE));
    }

    private double longAgo() {
        return clock.getAsDouble() - 2 * RainGauge.MEMORY_SECONDS;
    }

    private void restart(Cue... cues) {
        repeats.restart(null, gameTime.getAsDouble());
        publishedAt = Double.NaN;
        field = field.with(new Script(new Track(null, null, new Cues(List.of(cues))), List.of()));
    }

    private void cueEverywhere(@Nullable Preset preset, @Nullable Timeline timeline, double seconds) {
        double now = startOfBlend(seconds);
        List<Region> ended = repeats.noteWorld(preset, gameTime.getAsDouble());
        Track world = field.script.everywhere();
        boolean nothingNew = ended == null
                ? field.script.isHeadingFor(preset, now, seconds)
                : ended.isEmpty() && !world.hasChangeAfter(now) && world.cues().isHeadingFor(preset, now, seconds);
        Cue playing = world.cues().at(now);
        boolean playsOn = timeline != null && ended != null && playing != null && timeline.equals(playing.timeline());
        if (timeline == null ? nothingNew : playsOn && List.of().equals(ended)) {
            return;
        }
        Script script = current(now);
        double speed = field.climate().get(ClimateSetting.DRIFT_SPEED);
        PrevailingWind wind = new PrevailingWind().evaluate(field.seed(), speed, now);
        GustDrift drift = GustDrift.continuing(script.everywhere().cues().at(now), preset, now, wind, speed);
        Look look = seconds == 0 ? Look.UNTOUCHED : ScriptedLook.capture(field, now);
        Cue forWorld = new Cue(now, seconds, preset, drift, null, timeline, look);
        Cue forRegions = new Cue(now, seconds, null, GustDrift.NONE);
        publish(
                script.map(track -> {
                    Track.Place place = track.place();
                    if (place == null) {
                        return playsOn ? track : track.then(forWorld, waterTick());
                    }
                    return ended == null || ended.contains(place.given()) ? track.then(forRegions, waterTick()) : track;
                }),
                now,
                false);
    }

    private void cueRegion(@Nullable Preset preset, double seconds, Region region) {
        double now = startOfBlend(seconds);
        if (preset != null) {
            repeats.noteRegion(region, gameTime.getAsDouble());
        }
        boolean mayMove = preset != null && region.name().isEmpty();
        if (mayMove) {
            recent.note(region, gameTime.getAsDouble());
        }
        if (field.script.isHeadingFor(region, preset, now, seconds)) {
            return;
        }
        Script script = current(now);
        Track found = script.trackOf(region);
        if (preset != null && mayMove && (found == null || RecentRegions.isOver(found, now))) {
            Track moving = recent.continuedBy(region, preset, script, now, gameTime.getAsDouble());
            if (found == null) {
                found = moving;
            } else if (moving != null) {
                // It has stepped onto the very place where another ended. Two tracks cannot share one, so it hands
                // over.
                script =
                        script.replacing(moving, moving.then(new Cue(now, seconds, null, GustDrift.NONE), waterTick()));
            }
        }
        Cue cue = new Cue(now, seconds, preset, GustDrift.NONE);
        if (found != null) {
            Track cued = found.then(cue, waterTick());
            publish(
                    script.replacing(found, preset == null ? cued : cued.movedTo(region, now, waterTick())),
                    now,
                    preset != null);
        } else if (preset != null) {
            publish(script.plus(Track.of(region).then(cue, waterTick())), now, true);
        }
    }

    private double waterTick() {
        return field.climate().get(ClimateSetting.WATER_TICK);
    }

    private double startOfBlend(double seconds) {
        Require.within("the blend's length in seconds", seconds, 0, Require.LATEST);
        return clock.getAsDouble();
    }

    /** The script without what no replay needs, and without the future that a clock set back has left behind. */
    private Script current(double now) {
        return now == publishedAt
                ? field.script
                : field.script.map(track -> track.until(now).since(now - History.KEPT_SECONDS));
    }

    private void publish(Script script, double now, boolean givesARegionWeather) {
        if (script.cueCount > Script.MOST_CUES || script.sampleCount > Script.MOST_SAMPLES) {
            throw new IllegalStateException(
                    "too many regions in half an hour: " + script.regional().size()
                            + "; a script holds " + Script.MOST_CUES + " overrides and " + Script.MOST_SAMPLES
                            + " ticks of moving regions, so name a region and move it in place of making new ones");
        }
        WeatherField next = field.continuedBy(script, now);
        next.archive.requireRoom(givesARegionWeather);
        field = next;
        publishedAt = now;
    }
}
