package dev.petrichor.weather;

import dev.petrichor.internal.Hash;
import dev.petrichor.internal.Require;
import dev.petrichor.wind.internal.Gusts;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;

/**
 * The weather of every place and time, as a function. It is immutable, and any number of threads may sample it if its
 * {@link Landscape} allows. Places are in metres and times in seconds, each within 1e10 of zero.
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public final class WeatherField {
    private static final ThreadLocal<StrikeSearch> STRIKES = ThreadLocal.withInitial(StrikeSearch::new);

    private static final double FORECAST_STEP = 2;
    private static final double LONGEST_FORECAST = 30 * 86_400;

    /** Above every point, and yet a number that a shader can take. */
    static final double NO_SNOW_LINE = 2 * Require.FARTHEST;

    /** Tells this field from any other, for whoever must not keep it alive. */
    final Object identity = new Object();

    final double snowLine;
    final int pressureSeed;
    final int gustSeed;
    final Script script;
    final ScriptArchive archive;
    private final long seed;
    private final Climate climate;
    private final Landscape landscape;

    /** The archive, with the later steps that were last needed. Threads that race make equal ones. */
    private volatile ScriptArchive extended;

    /**
     * Makes the natural weather of a seed, which may be any number. For weather with overrides, ask a {@code
     * WeatherWorld}.
     */
    public WeatherField(long seed, Climate climate, Landscape landscape) {
        this(seed, climate, landscape, Script.EMPTY, ScriptArchive.UNUSED);
    }

    private WeatherField(long seed, Climate climate, Landscape landscape, Script script, ScriptArchive archive) {
        Objects.requireNonNull(climate, "climate");
        Objects.requireNonNull(landscape, "landscape");
        this.seed = seed;
        this.climate = climate;
        this.landscape = landscape;
        this.script = script;
        this.archive = archive;
        extended = archive;
        boolean byHeight = !landscape.equals(Landscape.PLAINS)
                || climate.isSnowLineSet()
                || climate.get(ClimateSetting.SNOW_LINE_OVER_PRESETS) > 0;
        snowLine = byHeight ? climate.get(ClimateSetting.SNOW_LINE) : NO_SNOW_LINE;
        pressureSeed = Hash.stream(seed, 3);
        gustSeed = Gusts.seedOf(seed);
    }

    /** Returns the number from which the natural weather and the lightning follow. */
    public long seed() {
        return seed;
    }

    /**
     * Returns the height in metres above which snow falls in place of rain. It is above every point if the world has neither
     * a landscape nor a snow line of its own.
     */
    public double snowLine() {
        return snowLine;
    }

    /** Returns the hour, from 0 to 24, at a time: the climate's, or that of a preset which holds it. It allocates nothing. */
    public double hourAt(double time) {
        return ScriptedLook.hour(this, Require.time(time));
    }

    /** Returns the biomes and settings. */
    public Climate climate() {
        return climate;
    }

    /** Fills {@code out} with the weather of a place and time, allocating nothing, and returns it. */
    public WeatherReading sample(double x, double z, double time, WeatherReading out) {
        Require.place(x, z);
        out.take(this, x, Double.NaN, z, Require.time(time));
        return out;
    }

    /**
     * Fills {@code out} with the weather of a point and time, and returns it. The snow line goes by the point's own
     * height and not the landscape's. It allocates nothing.
     */
    public WeatherReading sample(double x, double y, double z, double time, WeatherReading out) {
        Require.place(x, z);
        out.take(this, x, Require.within("y", y, -Require.FARTHEST, Require.FARTHEST), z, Require.time(time));
        return out;
    }

    /** Returns the classified weather of a place and time, as a new object. */
    public WeatherSnapshot snapshot(double x, double z, double time) {
        return sample(x, z, time, new WeatherReading()).snapshot();
    }

    /**
     * Returns the seconds from {@code time} until rain or snow falls at a place: 0 if it does then, and nothing if it
     * does not within the given seconds, at most 30 days. A spell shorter than two seconds may be missed.
     */
    public OptionalDouble secondsUntilPrecipitation(double x, double z, double time, double within) {
        return secondsUntil(true, x, z, time, within);
    }

    /** Like {@link #secondsUntilPrecipitation}, but until nothing falls. */
    public OptionalDouble secondsUntilClear(double x, double z, double time, double within) {
        return secondsUntil(false, x, z, time, within);
    }

    /**
     * Returns the strikes of lightning around a place, in order of time. Every client with the same weather gets the same.
     * It allocates nothing where there are none.
     *
     * @param radius in metres, from 0 to 100,000
     * @param from the time after which they count
     * @param to the last time at which they count, not before {@code from}
     * @throws IllegalArgumentException if that is over 4e8 square kilometres times seconds: about 50 days at 4 km
     */
    public List<Strike> strikesBetween(double x, double z, double radius, double from, double to) {
        return STRIKES.get().between(this, x, z, radius, from, to);
    }

    /**
     * Returns a time before which this and another field agree, which may be infinity. Only the half hour
     * before {@code now}, and all later times, are compared, and whatever earlier weather the seasons' snowpack remembers. What was worked out from before that time still holds.
     * @hidden
     */
    public double agreesUntil(WeatherField other, double now) {
        boolean sameWorld = seed == other.seed && climate.equals(other.climate) && landscape.equals(other.landscape);
        if (!sameWorld) {
            return Double.NEGATIVE_INFINITY;
        }
        double agreed = script.firstDifference(other.script, now - History.REPLAYED_SECONDS);
        if (!climate.hasSeasons()) {
            return agreed;
        }
        SnowSchedule schedule = climate.snowSchedule;
        long last = schedule.stepAt(now);
        // A director hands its archive on until the next step.
        if (archive.equals(other.archive) && last < archive.end) {
            return agreed;
        }
        long first = schedule.oldestFor(schedule.stepAt(now - History.REPLAYED_SECONDS));
        long differs = archiveOf(first, last).firstDifference(other.archiveOf(first, last), first, last + 1);
        return Math.min(agreed, schedule.timeOf(differs));
    }

    /**
     * Returns whether any region, now or as long ago as water and snow remember, is too small or sharp to show in samples 64 m apart.
     * @hidden
     */
    public boolean hasSharpRegions() {
        return script.hasSharpRegions() || archive.hasSharpRegions();
    }

    /**
     * Returns whether, between two times, such a region has had its edge in a square, and needs samples closer than a spacing.
     * The square is given by its least corner and its side.
     * @hidden
     */
    public boolean hasEdgeIn(double x, double z, double side, double spacing, double from, double to) {
        return script.hasEdgeIn(x, z, side, spacing, from, to);
    }

    /**
     * Returns the same for all that the seasons' snowpack remembers at one of its steps.
     * @hidden
     */
    public boolean hasEdgeInSnowpack(double x, double z, double side, double spacing, long step) {
        if (!climate.hasSeasons()) {
            return false;
        }
        long first = climate.snowSchedule.oldestFor(step);
        return archiveOf(first, step).hasEdgeIn(x, z, side, spacing, first, step + 1);
    }

    /**
     * Writes the seed and the overrides, as one part of a {@code WeatherWorld}'s save.
     * @hidden
     */
    public void write(DataOutput out) throws IOException {
        out.writeLong(seed);
        ArchiveBytes.write(archive, climate.snowSchedule, out);
        ScriptBytes.write(script, out);
    }

    /**
     * Reads what {@link #write} wrote in a version of the format, and returns it as a field with this one's climate and landscape.
     *
     * @throws IllegalArgumentException if a value is out of range
     * @hidden
     */
    public WeatherField read(int version, DataInputStream in) throws IOException {
        long saved = in.readLong();
        ScriptArchive past = version > 2 ? ArchiveBytes.read(version, this, in) : ScriptArchive.UNUSED;
        return new WeatherField(saved, climate, landscape, ScriptBytes.read(version, in), past);
    }

    /** Returns what the game has said of its ground. */
    public Landscape landscape() {
        return landscape;
    }

    /** Returns what the script asked for from one step of the snowpack to another. It allocates only for steps that are new. */
    ScriptArchive archiveOf(long first, long last) {
        ScriptArchive known = extended;
        if (known.has(first, last)) {
            return known;
        }
        known = archive.has(first, last) ? archive : archive.extended(script, climate.snowSchedule, first, last);
        extended = known;
        return known;
    }

    /** Returns a field with a script that has no past but its own. */
    WeatherField with(Script other) {
        return new WeatherField(seed, climate, landscape, other, ScriptArchive.UNUSED);
    }

    /** Returns a field with a script that follows on from this one's at a time, and may have dropped its past. */
    WeatherField continuedBy(Script other, double now) {
        ScriptArchive past = climate.hasSeasons() ? archive.keeping(script, climate.snowSchedule, now) : archive;
        return new WeatherField(seed, climate, landscape, other, past);
    }

    private OptionalDouble secondsUntil(boolean falling, double x, double z, double time, double within) {
        Require.within("the forecast's length in seconds", within, 0, LONGEST_FORECAST);
        Require.place(x, z);
        Require.time(time);
        WeatherReading reading = new WeatherReading();
        double early = 0;
        double late = 0;
        while (fallsAt(x, z, time + late, reading) != falling) {
            if (late == within) {
                return OptionalDouble.empty();
            }
            early = late;
            late = Math.min(within, late + FORECAST_STEP);
        }
        while (late - early > 0.01) {
            double middle = (early + late) / 2;
            if (fallsAt(x, z, time + middle, reading) == falling) {
                late = middle;
            } else {
                early = middle;
            }
        }
        return OptionalDouble.of(late);
    }

    private boolean fallsAt(double x, double z, double time, WeatherReading reading) {
        reading.take(this, x, Double.NaN, z, time);
        return reading.type() != WeatherType.CLEAR;
    }
}
