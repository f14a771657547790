package dev.petrichor.world;

import dev.petrichor.internal.Require;
import dev.petrichor.internal.trace.Coordinates;
import dev.petrichor.shelter.Cover;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.internal.exposure.Scatter;
import dev.petrichor.surface.RegionalWater;
import dev.petrichor.surface.Soil;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Director;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Strike;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.weather.WeatherSnapshot;
import dev.petrichor.wind.WindReading;
import dev.petrichor.wind.internal.Lee;
import dev.petrichor.wind.internal.OpenWind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A world's weather and the water it leaves, with no engine: what a server or a client holds. Everything is in metres
 * and seconds, with Y up.
 *
 * <p>Make changes on one thread: advancing, directing, loading, and setting the clock, the viewer or any shelter. Between two
 * changes, any number of threads may query it, and get the same bits as one would. The game must keep queries and changes
 * apart, as handing out jobs and waiting for them does. A {@link #field} may be sampled at any time.
 */
public final class WeatherWorld {
    private static final ThreadLocal<Scratch> SCRATCH = ThreadLocal.withInitial(Scratch::new);

    /** The destinations that one thread's queries work in. */
    private static final class Scratch {
        final WeatherReading weather = new WeatherReading();
        final WaterReading water = new WaterReading();
        final OpenWind wind = new OpenWind();
        final RainSlant.Slope slope = new RainSlant.Slope();
    }

    private final WeatherClock clock;
    private final Director director;
    private final RegionalWater water;
    private final Soil soil;
    private final RainSlant slant;
    private final List<PrecipitationWatch> watches = new ArrayList<>();
    private final List<StrikeWatch> strikeWatches = new ArrayList<>();

    private final Shelter shelter = new Shelter();
    private final Surroundings surroundings = new Surroundings(this, shelter);
    private double waterLevel = Double.NEGATIVE_INFINITY;

    private double viewerX;
    private double viewerY = Double.NaN;
    private double viewerZ;
    private double gameTime;
    private boolean synced;

    /** Makes a world of plains in the standard climate. Any number will do as a seed. */
    public WeatherWorld(long seed) {
        this(seed, Climate.STANDARD, Landscape.PLAINS);
    }

    /** Makes a world whose clock stands at 0, with the water that the half hour before has left. */
    public WeatherWorld(long seed, Climate climate, Landscape landscape) {
        clock = new WeatherClock(this::clockMoved);
        director = new Director(new WeatherField(seed, climate, landscape), clock::time, () -> gameTime);
        water = new RegionalWater(this::field, clock::time);
        soil = new Soil(this::field, shelter);
        slant = new RainSlant(field(), water);
    }

    /**
     * Lets some seconds of the game pass, and calls the listeners. The step may be of any size, and one that is NaN,
     * infinite or negative counts as 0. The water catches up when it is next read.
     */
    public void advance(double seconds) {
        double passed = seconds > 0 && Double.isFinite(seconds) ? seconds : 0;
        // The director only asks whether it has been over a second, and a huge step must not swallow the later ones.
        gameTime += Math.min(passed, 60);
        double before = clock.time();
        clock.advance(passed);
        double after = clock.time();
        strikeWatches.removeIf(StrikeWatch::isCancelled);
        for (int i = 0; i < strikeWatches.size(); i++) {
            StrikeWatch watch = strikeWatches.get(i);
            watch.follow(viewerX, viewerY, viewerZ);
            watch.update(field(), before, after);
        }
        watches.removeIf(PrecipitationWatch::isCancelled);
        for (int i = 0; i < watches.size(); i++) {
            PrecipitationWatch watch = watches.get(i);
            if (!watch.isCancelled()) {
                watch.follow(viewerX, viewerY, viewerZ);
                watch.update(this, passed, SCRATCH.get().weather);
            }
        }
        surroundings.callListeners(viewerX, viewerY, viewerZ);
    }

    /** Returns the clock, to pause the weather, speed it up or jump. */
    public WeatherClock clock() {
        return clock;
    }

    /** Returns the hour, from 0 to 24. It is 9 at 0 on the clock, and a day lasts {@link ClimateSetting#DAY_SECONDS}, unless a preset holds it. */
    public double timeOfDay() {
        return field().hourAt(clock.time());
    }

    /** Returns the director, which scripts the weather. */
    public Director director() {
        return director;
    }

    /** Returns the water on open ground. */
    public RegionalWater water() {
        return water;
    }

    /** Returns the way to ask for warmth, fog, the depth of snow and grip at a point, and for the season. */
    public Surroundings surroundings() {
        return surroundings;
    }

    /** Returns the soil, whose slow moisture is for farming. */
    public Soil soil() {
        return soil;
    }

    /**
     * Returns the weather of every place and time, with the overrides given so far. It is immutable, so ask again after
     * directing, loading or syncing.
     */
    public WeatherField field() {
        return director.field();
    }

    /** Says where the viewer is, however far from before. The water's grid and the watches follow; no answer changes. */
    public void setViewer(double x, double z) {
        water.centreOn(x, z);
        viewerX = x;
        viewerY = Double.NaN;
        viewerZ = z;
    }

    /** Says the same with the viewer's height, by which the watches then tell rain from snow. */
    public void setViewer(double x, double y, double z) {
        Require.point(x, y, z);
        setViewer(x, z);
        viewerY = y;
    }

    /**
     * Sets what keeps the rain off. An edit of the last map costs only what it changed.
     *
     * @param map or null for open sky, as at first
     * @param unitsPerMetre how many of the map's units make a metre, from 1e-6 to 1e6
     */
    public void setShelter(@Nullable ShelterMap map, float unitsPerMetre) {
        boolean first = !shelter.isKnown();
        shelter.set(map, Require.within("units per metre", unitsPerMetre, 1e-6, 1e6));
        if (first) {
            soil.resume();
        }
    }

    /**
     * Says that a shelter is being made. Until the next {@link #setShelter}, plots of soil keep what they knew of their roofs, and new ones wait. A loaded world needs no such call.
     */
    public void expectShelter() {
        shelter.expect();
    }

    /** Adds a shelter that the game moves, in the units given to {@link #setShelter}. */
    public void addMovingShelter(MovingShelter moving) {
        shelter.add(Objects.requireNonNull(moving, "shelter"));
    }

    /** Removes a moving shelter, if it was added. */
    public void removeMovingShelter(MovingShelter moving) {
        shelter.remove(moving);
    }

    /** Returns the moving shelters in the order of their adding, in a live list that cannot be changed. */
    public List<MovingShelter> movingShelters() {
        return shelter.movingView;
    }

    /** Returns how many of the shelter's units make a metre, as last given to {@link #setShelter}. It is 1 at first. */
    public float unitsPerMetre() {
        return (float) shelter.unitsPerMetre;
    }

    /** Fills {@code out} with the weather over a place now, allocating nothing, and returns it. */
    public WeatherReading sample(double x, double z, WeatherReading out) {
        return field().sample(x, z, clock.time(), out);
    }

    /**
     * Fills {@code out} with the weather at a point now, and returns it. The snow line goes by the point's own height
     * and not the landscape's. It allocates nothing.
     */
    public WeatherReading sample(double x, double y, double z, WeatherReading out) {
        return field().sample(x, y, z, clock.time(), out);
    }

    /** Returns the classified weather at a point now, with the snow line by its own height, as the picture has it. */
    public WeatherSnapshot snapshot(double x, double y, double z) {
        return sample(x, y, z, SCRATCH.get().weather).snapshot();
    }

    /** Returns the classified weather on the landscape's ground at a place now. */
    public WeatherSnapshot snapshot(double x, double z) {
        return sample(x, z, SCRATCH.get().weather).snapshot();
    }

    /**
     * Returns the map's direct shadow, in the map's own units, for the direction of the rain at a place. That is its fall
     * velocity, within 60 degrees of straight down and rounded to slopes of 1/128; it holds for ten minutes after the
     * rain. The same instance comes back, with no allocation, while the direction and the map stay the same.
     */
    public RainShadow rainShadowAt(double x, double z) {
        return shelter.shadow(directionAt(x, z));
    }

    private RainDirection directionAt(double x, double z) {
        RainSlant.Slope slope = SCRATCH.get().slope;
        slant.evaluate(field(), x, z, clock.time(), slope);
        return shelter.direction(slope.x, slope.z);
    }

    /**
     * Sets the height in metres of a sea or a lake, below which nothing falls or gets wet. Negative infinity, as at
     * first, is none.
     */
    public void setWaterLevel(double y) {
        if (Double.isNaN(y)) {
            throw new IllegalArgumentException("the water level is NaN, but must be a height or negative infinity");
        }
        waterLevel = y;
    }

    /** Returns the height in metres below which nothing falls or gets wet, or negative infinity. */
    public double waterLevel() {
        return waterLevel;
    }

    /**
     * Returns how much rain or snow gets past the shelter to a point in the air, 0 to 1. A lee with nothing overhead gets
     * the 35% that eddies carry straight down. It allocates nothing.
     */
    public float precipitationAt(double x, double y, double z) {
        Require.point(x, y, z);
        float intensity = sample(x, z, SCRATCH.get().weather).intensity();
        return intensity == 0 ? 0 : intensity * exposureAt(x, y, z, 0, 0, 0, false, true);
    }

    /** Returns the film on a surface, 0 to 1, on the side that its normal faces. A zero normal is a point in the air. */
    public float wetnessAt(double x, double y, double z, double normalX, double normalY, double normalZ) {
        Coordinates.checkSurface(x, y, z, normalX, normalY, normalZ);
        float film = water.sample(x, y, z, SCRATCH.get().water).film();
        return film == 0 ? 0 : film * exposureAt(x, y, z, normalX, normalY, normalZ);
    }

    /**
     * Returns the share, 0 to 1, of each store of {@link #water} that gets past the shelter to a surface. The normal
     * may have any length, and a zero one is a point in the air. A lee with nothing overhead gets 35% at first, and all
     * once open ground has soaked.
     */
    public float exposureAt(double x, double y, double z, double normalX, double normalY, double normalZ) {
        Coordinates.checkSurface(x, y, z, normalX, normalY, normalZ);
        return exposureAt(x, y, z, normalX, normalY, normalZ, true, true);
    }

    /** The same for level ground, which keeps its water and its snow while a vehicle passes over it. */
    float groundExposureAt(double x, double y, double z) {
        return exposureAt(x, y, z, 0, 1, 0, true, shelter.isAboard(x, y, z));
    }

    private float exposureAt(
            double x,
            double y,
            double z,
            double normalX,
            double normalY,
            double normalZ,
            boolean lying,
            boolean withMoving) {
        Require.point(x, y, z);
        if (y < waterLevel) {
            return 0;
        }
        if (shelter.isOpenSky()) {
            return 1;
        }
        RainDirection rain = directionAt(x, z);
        float direct = shelter.exposure(rain, x, y, z, normalX, normalY, normalZ, withMoving);
        if (direct == 1 || rain.equals(RainDirection.DOWN)) {
            return direct;
        }
        float down = shelter.exposure(RainDirection.DOWN, x, y, z, normalX, normalY, normalZ, withMoving);
        if (down <= direct) {
            return direct;
        }
        WaterReading open = lying ? water.sample(x, y, z, SCRATCH.get().water) : null;
        float soaked = open == null ? 0 : Math.max(open.absorbed(), Math.max(open.puddle(), open.snow()));
        return Math.max(direct, down * Scatter.inLee(soaked));
    }

    /** Fills {@code out} with the wind at a point now, calmed by the shelter, allocating nothing, and returns it. */
    public WindReading windAt(double x, double y, double z, WindReading out) {
        Require.point(x, y, z);
        Scratch scratch = SCRATCH.get();
        WeatherReading over = sample(x, z, scratch.weather);
        OpenWind wind = scratch.wind;
        wind.setFlow(field().seed(), over.steadyWindX(), over.steadyWindZ(), over.gustPhaseX(), over.gustPhaseZ());
        wind.evaluate(x, y, z, clock.time());
        double units = shelter.unitsPerMetre;
        double share = Lee.share(shelter.map, coverAt(x, y, z), x * units, y * units, z * units);
        return out.set(wind.x() * share, wind.y() * share, wind.z() * share);
    }

    /** Returns how enclosed a point is, by the shelter map and the moving shelters. The wind has no say. */
    public Cover coverAt(double x, double y, double z) {
        Require.point(x, y, z);
        return shelter.cover(x, y, z);
    }

    /** Returns the height of the shelter's highest surface at a place, or negative infinity where it has none. */
    public double surfaceHeightAt(double x, double z) {
        Require.place(x, z);
        return shelter.surfaceHeight(x, z);
    }

    /**
     * Writes the x, y and z of the highest surface within 60 m of a strike, to which its bolt is drawn. Unlike the strike
     * itself this depends on the shelter. Where that has nothing, it is the strike's own place at a height of negative
     * infinity.
     */
    public void strikePoint(Strike strike, double[] out) {
        Require.room(out.length, 3);
        StrikePoint.find(shelter, strike, out);
    }

    /**
     * Returns the seconds of the weather clock until rain or snow next falls over a place: 0 if it does now, and nothing
     * if it does not within the given seconds, at most 30 days.
     */
    public OptionalDouble secondsUntilPrecipitation(double x, double z, double within) {
        return field().secondsUntilPrecipitation(x, z, clock.time(), within);
    }

    /**
     * Starts telling a listener of rain and snow over the viewer, or wherever the watch is then moved. It is called
     * from {@link #advance}, until the watch is cancelled.
     */
    public PrecipitationWatch watchPrecipitation(PrecipitationListener listener) {
        Objects.requireNonNull(listener, "listener");
        PrecipitationWatch watch = new PrecipitationWatch(listener);
        watches.add(watch);
        return watch;
    }

    /**
     * Starts telling a listener of lightning within 4 km of the viewer, or of wherever the watch is then moved. It is
     * called from {@link #advance}, until the watch is cancelled.
     */
    public StrikeWatch watchStrikes(Consumer<Strike> listener) {
        Objects.requireNonNull(listener, "listener");
        StrikeWatch watch = new StrikeWatch(listener);
        strikeWatches.add(watch);
        return watch;
    }

    /** Returns the seed, the clock, the overrides and the soil. Climate, landscape and shelter are the game's to keep. */
    public byte[] save() {
        return SaveEnvelope.SAVE.seal(out -> {
            clock.write(out);
            field().write(out);
            soil.write(out);
        });
    }

    /**
     * Takes up what {@link #save} returned, seed included.
     *
     * @throws IOException if the bytes are damaged or of a newer version; the world is then as it was
     */
    public void load(byte[] save) throws IOException {
        SaveEnvelope.SAVE.open(save, (version, in) -> {
            WeatherClock.State saved = WeatherClock.State.read(in);
            WeatherField savedField = field().read(version, in);
            // The last step that can fail, and the first that changes anything.
            soil.read(version, in, saved.time());
            director.adopt(savedField, saved.time());
            clock.setScale(saved.scale());
            clock.setPaused(saved.paused());
            clock.set(saved.time());
        });
    }

    /** Returns what a server sends: the seed, the clock and the overrides. */
    public byte[] syncMessage() {
        return SaveEnvelope.SYNC.seal(out -> {
            clock.write(out);
            field().write(out);
        });
    }

    /**
     * Follows a server's {@link #syncMessage}. The first one, or one with another seed, sets the clock; later ones
     * correct it without a jump.
     *
     * @throws IOException if the bytes are damaged or of a newer version; the world is then as it was
     */
    public void sync(byte[] message) throws IOException {
        SaveEnvelope.SYNC.open(message, (version, in) -> {
            WeatherClock.State sent = WeatherClock.State.read(in);
            WeatherField sentField = field().read(version, in);
            boolean joining = !synced || sentField.seed() != field().seed();
            synced = true;
            director.adopt(sentField, sent.time());
            clock.setScale(sent.scale());
            clock.setPaused(sent.paused());
            if (joining) {
                clock.set(sent.time());
            } else {
                clock.correctToward(sent.time());
            }
        });
    }

    /** The soil keeps up at once, because the overrides that it needs may be dropped at the director's next call. */
    private void clockMoved() {
        soil.catchUp(clock.time());
    }
}
