package dev.petrichor.weather;

import dev.petrichor.internal.Curves;
import dev.petrichor.weather.internal.SnowLine;
import dev.petrichor.wind.internal.Gusts;
import dev.petrichor.wind.internal.PrevailingWind;

/**
 * The weather of one place and moment, eased for showing: apart from the type, no value jumps with place or time unless
 * a blend of 0 seconds asks for it. It is a reusable destination, which belongs to one thread.
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public final class WeatherReading {
    /** The metres below {@link #fogTop} over which fog thins out to nothing. */
    public static final float FOG_EDGE = 10;

    // m/s for each unit of the pressure's slope: mostly along the isobars, and a little into the low.
    private static final double ALONG_ISOBARS = 1.2;
    private static final double INFLOW = 0.5;
    // A gale, which gets down among buildings whole. If a breeze did, half of every courtyard would stay dry.
    private static final double FULLY_CARRIED = 14;

    // The intensity from which natural rain brings lightning.
    private static final double THUNDERY = 0.75;

    private final Pressure pressure = new Pressure();
    private final LocalClimate local = new LocalClimate();
    private final Blend blend = new Blend(true);
    private final Gusts gusts = new Gusts();

    private WeatherType type = WeatherType.CLEAR;
    private double rain;
    private double snow;
    private double cloudCover;
    private double light = 1;
    private double lightning;
    private double steadyX;
    private double steadyZ;
    private double fallX;
    private double fallZ;
    private double fallSpeed = 1;
    private double gustPhaseX;
    private double gustPhaseZ;
    private double temperature;
    private double cold;
    private double fog;
    private double lowFog;
    private double fogTop;
    private double summer;
    private Season season = Season.NONE;

    /** Makes a destination that reads clear and still until it is filled. */
    public WeatherReading() {}

    /** Returns what falls. Near the snow line both rain and snow are shown, and this says which side the column is. */
    public WeatherType type() {
        return type;
    }

    /** Returns the pressure, from -1, a deep low, to 1. Overrides do not change it. */
    public float pressure() {
        return (float) pressure.value;
    }

    /** Returns the pressure in hPa, from 963.25 to 1063.25. */
    public float pressureHpa() {
        return (float) Classification.hpa(pressure.value);
    }

    /** Returns rain and snow together, 0 to 1. */
    public float intensity() {
        return (float) Curves.clamp(rain + snow);
    }

    /** Returns how hard it rains, 0 to 1. */
    public float rain() {
        return (float) rain;
    }

    /** Returns how hard it snows, 0 to 1. */
    public float snow() {
        return (float) snow;
    }

    /** Returns the share of the sky under cloud, 0 to 1. */
    public float cloudCover() {
        return (float) cloudCover;
    }

    /** Returns the share of daylight that gets through, 0.48 to 1. */
    public float light() {
        return (float) light;
    }

    /** Returns how often lightning strikes here, as a share of a full storm's rate: 0 to 1. */
    public float lightning() {
        return (float) lightning;
    }

    /** Returns the temperature of the air, in degrees Celsius. */
    public float temperature() {
        return (float) temperature;
    }

    /** Returns the season, which is {@link Season#NONE} in a climate with no seasons. */
    public Season season() {
        return season;
    }

    /** Returns the sun's angle north of the equator in radians: 0.409 at midsummer, -0.409 at midwinter, and 0 with no seasons. */
    public float sunDeclination() {
        return (float) (Calendar.TILT * summer);
    }

    /** Returns the fog at the height that was sampled, from 0 (none) to 1 (the thickest). Shelter has no say. */
    public float fog() {
        return (float) fog;
    }

    /** Returns the fog well below {@link #fogTop}, 0 to 1. A hill may stand above it, with no {@link #fog} of its own. */
    public float lowFog() {
        return (float) lowFog;
    }

    /**
     * Returns the height in metres above which there is no fog. It has meaning only while {@link #lowFog} is above 0. In a
     * world with no {@link Landscape} it goes by the height that was sampled.
     */
    public float fogTop() {
        return (float) fogTop;
    }

    /** Returns how fast the biomes here dry, from 0 to 1, eased across their borders. */
    public float dryness() {
        return (float) local.dryness;
    }

    /** Returns the wind along x with its gusts, in m/s. */
    public float windX() {
        return (float) (steadyX * (1 + gusts.surge()) - steadyZ * gusts.swerve());
    }

    /** Returns the wind along z with its gusts, in m/s. */
    public float windZ() {
        return (float) (steadyZ * (1 + gusts.surge()) + steadyX * gusts.swerve());
    }

    /** Returns the wind along x without gusts, in m/s. */
    public float steadyWindX() {
        return (float) steadyX;
    }

    /** Returns the wind along z without gusts, in m/s. */
    public float steadyWindZ() {
        return (float) steadyZ;
    }

    /**
     * Returns the velocity along x of what falls, in m/s. Snow drifts with the steady wind. So does rain from 14 m/s up;
     * below that it takes the share of the wind that the wind is of 14 m/s. In a blend each weather counts by how much
     * it drops: rain that gives way to a clear sky keeps its direction to the last.
     */
    public float fallVelocityX() {
        return (float) (fallX * carried());
    }

    /** Returns the velocity along y of what falls, in m/s: -4 for drizzle, -9 for a downpour and -1 for snow. */
    public float fallVelocityY() {
        return (float) -fallSpeed;
    }

    /** Returns the velocity along z of what falls, in m/s; see {@link #fallVelocityX}. */
    public float fallVelocityZ() {
        return (float) (fallZ * carried());
    }

    /**
     * Returns how far the gusts have travelled along x, in metres modulo 8192.
     * @hidden
     */
    public float gustPhaseX() {
        return (float) gustPhaseX;
    }

    /**
     * Returns how far the gusts have travelled along z, in metres modulo 8192.
     * @hidden
     */
    public float gustPhaseZ() {
        return (float) gustPhaseZ;
    }

    /** Returns an immutable copy, whose light is the classification's own and not the eased one. */
    public WeatherSnapshot snapshot() {
        double intensity = Curves.clamp(rain + snow);
        double classified = Classification.light(type, intensity, cloudCover);
        return new WeatherSnapshot(
                type, pressure.value, intensity, cloudCover, classified, windX(), windZ(), temperature, fog, season);
    }

    private double carried() {
        double byWind = Math.min(1, Math.sqrt(fallX * fallX + fallZ * fallZ) / FULLY_CARRIED);
        return Curves.lerp(1, byWind, Curves.ramp(1, 4, fallSpeed));
    }

    /** A height of NaN is the ground's. */
    void take(WeatherField field, double x, double y, double z, double time) {
        pressure.evaluate(field, x, z, time);
        local.survey(field, x, z);
        field.script.blendAt(x, z, time, blend);
        Calendar calendar = field.climate().calendar;
        double phase = calendar.phase(time);
        double hour = calendar.hour(time);
        season = calendar.season(phase);
        summer = calendar.summer(phase);
        double lowness = Classification.lowness(pressure.value);
        double intensity = local.intensity(lowness);
        double naturalCloud = Classification.cloudCover(lowness);
        // A history is rounded, which can take a sum just out of its range.
        cloudCover = Curves.clamp(blend.sums[Mix.CLOUD_COVER] + blend.natural * naturalCloud);
        double afternoon = Temperature.afternoon(hour);
        double front = blend.natural * pressure.front;
        double onTheGround = takeAir(afternoon, front);
        // By the ground's climate at any height, like the strikes themselves.
        double warmth = 1 - cold;
        boolean onGround = Double.isNaN(y);
        double air = onTheGround;
        if (!onGround) {
            local.setAboveSnowLine(field.climate(), SnowLine.share(field.snowLine, x, y, z));
            local.setHeight(y);
            air = takeAir(afternoon, front);
        }
        blend.freeze(local.presetCold);
        temperature = blend.held(Temperature.scripted(air, blend.sums[Mix.RAIN], blend.sums[Mix.SNOW]));

        double falling = blend.natural * intensity;
        rain = blend.sums[Mix.RAIN] + falling * (1 - cold);
        snow = blend.sums[Mix.SNOW] + falling * cold;
        light = Curves.clamp(
                blend.sums[Mix.LIGHT] + blend.natural * Classification.easedLight(intensity, cold, naturalCloud));
        lightning =
                Curves.clamp(blend.sums[Mix.LIGHTNING] + blend.natural * warmth * Curves.ramp(THUNDERY, 1, intensity));

        boolean snowsHere = falling > 0 && snowsAt(field, x, onGround, z);
        type = Classification.type(
                rain + snow, blend.sums[Mix.SNOW] - blend.sums[Mix.RAIN] + (snowsHere ? falling : -falling) > 0);

        takeWind(intensity);
        double morning =
                blend.natural * Fog.morning(hour, summer) * field.climate().get(ClimateSetting.NATURAL_FOG);
        double windSpeed = morning == 0 ? 0 : Math.sqrt(steadyX * steadyX + steadyZ * steadyZ);
        double formed =
                morning == 0 ? 0 : morning * Fog.forming(windSpeed, local.dryness, lowness, intensity, onTheGround);
        takeFog(field.landscape(), x, onGround ? local.ground : y, z, formed);
        double speed = field.climate().get(ClimateSetting.DRIFT_SPEED);
        Cue cue = field.script.everywhere().gustCueAt(time);
        gustPhaseX = GustDrift.phaseX(cue, time, pressure.prevailing, speed);
        gustPhaseZ = GustDrift.phaseZ(cue, time, pressure.prevailing, speed);
        gusts.evaluate(field.gustSeed, x, z, gustPhaseX, gustPhaseZ);
    }

    /** Sets the share of snow in what falls at the local climate's height, and returns the natural temperature there. */
    private double takeAir(double afternoon, double front) {
        double air = Temperature.natural(local, summer, afternoon, cloudCover, front);
        cold = local.seasonal ? Temperature.snowShare(air) : local.cold;
        return air;
    }

    private boolean snowsAt(WeatherField field, double x, boolean onGround, double z) {
        if (local.seasonal) {
            return cold >= 0.5;
        }
        return local.freezing >= 0.5
                || (onGround ? field.landscape().heightAt(x, z) >= field.snowLine : local.high >= 0.5);
    }

    private void takeFog(Landscape land, double x, double y, double z, double formed) {
        double scripted = blend.sums[Mix.FOG];
        lowFog = Curves.clamp(scripted + formed);
        fogTop = lowFog == 0 ? local.ground : Fog.top(land, x, y, z, local.ground, scripted / (scripted + formed));
        fog = lowFog == 0 ? 0 : lowFog * Curves.smooth(Curves.ramp(0, FOG_EDGE, fogTop - y));
    }

    private void takeWind(double naturalIntensity) {
        PrevailingWind prevailing = pressure.prevailing;
        double naturalX = prevailing.x() + ALONG_ISOBARS * pressure.slopeZ - INFLOW * pressure.slopeX;
        double naturalZ = prevailing.z() - ALONG_ISOBARS * pressure.slopeX - INFLOW * pressure.slopeZ;
        double naturalFallSpeed = Classification.fallSpeed(naturalIntensity, cold);
        steadyX = naturalX;
        steadyZ = naturalZ;
        fallX = naturalX;
        fallZ = naturalZ;
        fallSpeed = naturalFallSpeed;
        if (blend.natural == 1 && blend.falling() == 0) {
            return;
        }
        double speed = Math.sqrt(prevailing.x() * prevailing.x() + prevailing.z() * prevailing.z());
        double headingX = prevailing.x() / speed;
        double headingZ = prevailing.z() / speed;
        steadyX = blend.natural * naturalX + blend.sums[Mix.WIND_SPEED] * headingX + blend.sums[Mix.WIND_X];
        steadyZ = blend.natural * naturalZ + blend.sums[Mix.WIND_SPEED] * headingZ + blend.sums[Mix.WIND_Z];
        double total = rain + snow;
        if (total == 0) {
            fallX = steadyX;
            fallZ = steadyZ;
            return;
        }
        double falling = blend.natural * naturalIntensity;
        fallX = (falling * naturalX + blend.sums[Mix.FALL_WIND_SPEED] * headingX + blend.sums[Mix.FALL_WIND_X]) / total;
        fallZ = (falling * naturalZ + blend.sums[Mix.FALL_WIND_SPEED] * headingZ + blend.sums[Mix.FALL_WIND_Z]) / total;
        fallSpeed = (falling * naturalFallSpeed + blend.sums[Mix.FALL_SPEED]) / total;
    }
}
