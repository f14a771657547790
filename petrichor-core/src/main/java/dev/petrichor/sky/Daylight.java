package dev.petrichor.sky;

import static dev.petrichor.internal.Curves.ramp;
import static dev.petrichor.internal.Curves.smooth;

import dev.petrichor.internal.Require;
import dev.petrichor.weather.WeatherReading;

/**
 * The light and the air of one hour in one weather, in linear colour, where white is the sun at a clear noon. The sun
 * rises toward +X at 6, stands 48 degrees up toward +Z at 12, and sets at 18; a full moon is always opposite. With
 * seasons that is its path at the equinoxes, and it stands 23 degrees higher at midsummer and lower at midwinter. All the
 * numbers are tuned by eye. It is a reusable destination, which belongs to one thread.
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public final class Daylight {

    private static final double NOON_RISE = 0.738;
    private static final double NOON_RUN = Math.sqrt(1 - NOON_RISE * NOON_RISE);

    private static final Rgb DAY_ZENITH = new Rgb(0.11, 0.27, 0.7);
    private static final Rgb DAY_HORIZON = new Rgb(0.56, 0.72, 0.92);
    private static final Rgb DAY_GLOW = new Rgb(0.22, 0.22, 0.2);
    private static final Rgb DUSK_HORIZON = new Rgb(0.55, 0.48, 0.46);
    private static final Rgb DUSK_GLOW = new Rgb(0.95, 0.33, 0.04);
    private static final Rgb DUSK_TINT = new Rgb(1, 0.84, 0.82);
    private static final Rgb NIGHT_ZENITH = new Rgb(0.003, 0.007, 0.021);
    private static final Rgb NIGHT_HORIZON = new Rgb(0.011, 0.018, 0.038);
    private static final Rgb NIGHT_TINT = new Rgb(0.024, 0.031, 0.05);
    // Sky.glsl has these three too, and SkyGlslTest holds the two together.
    private static final Rgb GREY_ZENITH = new Rgb(0.72, 0.83, 1);
    private static final Rgb GREY_HORIZON = new Rgb(0.46, 0.54, 0.64);
    private static final Rgb GREY_GLOW = new Rgb(0.75, 0.75, 0.72);
    private static final Rgb HIGH_SUN = new Rgb(1, 0.96, 0.88);
    private static final Rgb LOW_SUN = new Rgb(1, 0.42, 0.15);
    private static final Rgb MOON = new Rgb(0.04, 0.055, 0.09);
    private static final Rgb WHITE = new Rgb(1, 1, 1);
    private static final Rgb FLASH = new Rgb(0.3, 0.33, 0.48);

    private final Rgb clearZenith = new Rgb();
    private final Rgb clearHorizon = new Rgb();
    private final Rgb clearGlow = new Rgb();
    private final Rgb tint = new Rgb();
    private final Rgb onClouds = new Rgb();
    private final Rgb zenith = new Rgb();
    private final Rgb horizon = new Rgb();
    private final Rgb glow = new Rgb();
    private final Rgb direct = new Rgb();
    private final Rgb ambient = new Rgb();
    private final Rgb flashLight = new Rgb();
    private double sunX;
    private double sunY = 1;
    private double sunZ;
    private double day;
    private double overcast;

    private double snowShare;
    private double density;
    private double hardestDensity;
    private double fogExtinction;
    private double fogTop;
    private double light;

    /** Makes a destination that is black until it is first {@link #set}. */
    public Daylight() {}

    /**
     * Works out the light for an hour and a weather, allocating nothing. The colours that this has returned change with
     * it.
     *
     * @param hour from 0 to 24
     * @param flash of lightning, from 0 to 1, as {@link Flash#level} gives it
     */
    public void set(double hour, WeatherReading weather, double flash) {
        double angle = (12 - Require.within("the hour", hour, 0, 24)) * Math.PI / 12;
        double alongAxis = Math.sin(weather.sunDeclination());
        double aroundAxis = Math.cos(weather.sunDeclination());
        sunX = aroundAxis * Math.sin(angle);
        sunY = aroundAxis * Math.cos(angle) * NOON_RISE + alongAxis * NOON_RUN;
        sunZ = aroundAxis * Math.cos(angle) * NOON_RUN - alongAxis * NOON_RISE;
        takeHour();

        snowShare = Haze.snowShare(weather);
        density = Haze.density(weather);
        hardestDensity = Haze.ofHardestFall(weather);
        fogExtinction = Haze.ofFog(weather.lowFog());
        fogTop = weather.fogTop();
        light = weather.light();
        overcast = Haze.overcast(weather);
        flashLight.set(FLASH).scale(Require.within("the flash", flash, 0, 1));
        underCloud(zenith, GREY_ZENITH, clearZenith).add(flashLight, 1);
        underCloud(horizon, GREY_HORIZON, clearHorizon).add(flashLight, 0.5);
        underCloud(glow, GREY_GLOW, clearGlow);
        direct.scale(light);
        ambient.set(tint).scale(light);
    }

    private void takeHour() {
        double risen = smooth(ramp(-0.22, 0.26, sunY));
        double low = smooth(ramp(0.4, 0.02, sunY));
        double dusk = low * smooth(ramp(-0.22, 0.02, sunY));
        day = risen * risen;
        clearZenith.set(NIGHT_ZENITH).mix(DAY_ZENITH, day);
        clearHorizon.set(DAY_HORIZON).mix(DUSK_HORIZON, low).mix(NIGHT_HORIZON, 1 - day);
        clearGlow.set(DAY_GLOW).scale(day).mix(DUSK_GLOW, dusk);
        tint.set(WHITE).mix(DUSK_TINT, low).mix(NIGHT_TINT, 1 - day);
        // The sun has gone before the moon comes, so that one light can be both. Clouds keep the sun a little longer.
        double moon = smooth(ramp(-0.1, -0.3, sunY));
        direct.set(HIGH_SUN).mix(LOW_SUN, low);
        onClouds.set(direct).scale(smooth(ramp(-0.1, 0.12, sunY))).add(MOON, 0.6 * moon);
        direct.scale(smooth(ramp(-0.01, 0.14, sunY))).add(MOON, moon);
    }

    private Rgb underCloud(Rgb out, Rgb grey, Rgb clear) {
        return out.set(grey).tint(tint).mix(clear, 1 - overcast).scale(light);
    }

    /** Returns the light from overhead, a flash included. */
    public Rgb zenith() {
        return zenith;
    }

    /** Returns the light from the horizon, a flash included. It is the colour of fog. */
    public Rgb horizon() {
        return horizon;
    }

    /** Returns what the sky adds straight toward the sun; see {@link #glowToward}. */
    public Rgb glow() {
        return glow;
    }

    /** Returns the light of the sun or the moon, dimmed by the weather's light. */
    public Rgb direct() {
        return direct;
    }

    /** Returns what to multiply the ambient light of a clear noon by. */
    public Rgb ambient() {
        return ambient;
    }

    /** Returns the light that a flash adds to everything. */
    public Rgb flashLight() {
        return flashLight;
    }

    /** Returns the x of the unit vector toward the sun, or by night the moon. */
    public float toLightX() {
        return (float) (sunX * sunOrMoon());
    }

    /** Returns the y of the unit vector toward the sun, or by night the moon. */
    public float toLightY() {
        return (float) (sunY * sunOrMoon());
    }

    /** Returns the z of the unit vector toward the sun, or by night the moon. */
    public float toLightZ() {
        return (float) (sunZ * sunOrMoon());
    }

    /** Returns the x of the unit vector toward the sun, also when it is below the horizon. */
    public float toSunX() {
        return (float) sunX;
    }

    /** Returns the y of the unit vector toward the sun, also when it is below the horizon. */
    public float toSunY() {
        return (float) sunY;
    }

    /** Returns the z of the unit vector toward the sun, also when it is below the horizon. */
    public float toSunZ() {
        return (float) sunZ;
    }

    /** Returns the x of the unit vector that the sky turns about. The sun is square to it only at the equinoxes. */
    public float poleX() {
        return 0;
    }

    /** Returns the y of the unit vector that the sky turns about. */
    public float poleY() {
        return (float) NOON_RUN;
    }

    /** Returns the z of the unit vector that the sky turns about. */
    public float poleZ() {
        return (float) -NOON_RISE;
    }

    /** Returns the direction's share, from 0 to 1, of {@link #glow}, given as a unit vector. */
    public float glowToward(float x, float y, float z) {
        double sunward = 0.5 + 0.5 * (x * sunX + y * sunY + z * sunZ);
        return (float) (sunward * sunward * sunward);
    }

    /** Returns 0 by night and 1 by day, and between them at dusk and dawn. */
    public float day() {
        return (float) day;
    }

    /** Returns how far cloud has taken the shadows away, from 0 to 1. */
    public float overcast() {
        return (float) overcast;
    }

    /**
     * Returns the density of a game's own exponential fog, for each metre: a thing {@code d} metres away keeps {@code
     * exp(-density * d)} of its colour. It is about 0.0001 on a clear day, 0.002 in a downpour, 0.009 in a blizzard
     * and 0.04 in the thickest fog, at the height of the reading.
     */
    public float fogDensity() {
        return (float) density;
    }

    /**
     * Returns the density for each metre of the fog alone, well below {@link #fogTop}: from 0 to 0.04. At a height {@code y}
     * it is this times the square of {@code smoothstep(0, WeatherReading.FOG_EDGE, fogTop - y)}.
     */
    public float fogExtinction() {
        return (float) fogExtinction;
    }

    /** Returns the height in metres of the fog's top, over the place of the reading. */
    public float fogTop() {
        return (float) fogTop;
    }

    /**
     * Returns what the hardest fall, of the present mix of rain and snow, would add to {@link #fogDensity}.
     * @hidden
     */
    public float hardestFogDensity() {
        return (float) hardestDensity;
    }

    /**
     * Returns how much of that mix is snow, from 0 to nearly 1.
     * @hidden
     */
    public float snowShare() {
        return (float) snowShare;
    }

    /** Returns whether the light comes from the moon. */
    public boolean isMoonlit() {
        return sunY <= -0.1;
    }

    /**
     * Returns the zenith that this hour would have with no cloud.
     * @hidden
     */
    public Rgb clearZenith() {
        return clearZenith;
    }

    /**
     * Returns the horizon that this hour would have with no cloud.
     * @hidden
     */
    public Rgb clearHorizon() {
        return clearHorizon;
    }

    /**
     * Returns the glow that this hour would have with no cloud.
     * @hidden
     */
    public Rgb clearGlow() {
        return clearGlow;
    }

    /**
     * Returns what this hour multiplies the grey of an overcast noon by.
     * @hidden
     */
    public Rgb overcastTint() {
        return tint;
    }

    /**
     * Returns the sunlight or moonlight on the clouds, which keep the sun a little longer than the ground.
     * @hidden
     */
    public Rgb onClouds() {
        return onClouds;
    }

    private double sunOrMoon() {
        return isMoonlit() ? -1 : 1;
    }
}
