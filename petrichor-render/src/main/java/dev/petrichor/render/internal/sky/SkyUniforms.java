package dev.petrichor.render.internal.sky;

import dev.petrichor.internal.Curves;
import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;
import dev.petrichor.sky.Daylight;
import dev.petrichor.sky.Rgb;
import dev.petrichor.weather.WeatherReading;

/** What the sky and its fog know of a frame. Colours are linear, directions unit vectors, and lengths metres. */
public final class SkyUniforms extends UniformBlock {
    final Uniform clearZenith = vec3();
    /** This and the next two scalars are the weather at the viewer. */
    final Uniform cloudCover = scalar();

    final Uniform clearHorizon = vec3();
    final Uniform intensity = scalar();
    final Uniform clearGlow = vec3();
    final Uniform light = scalar();
    /** The colour of an overcast sky at this hour. */
    final Uniform tint = vec3();
    /** The weather's light under the hardest fall. */
    final Uniform leastLight = scalar();
    /** Sunlight or moonlight. */
    final Uniform onClouds = vec3();
    /** What a metre of the hardest fall scatters. */
    final Uniform fallHaze = scalar();

    final Uniform flash = vec3();
    /** The optical depth of the mist around the viewer. */
    final Uniform mist = scalar();

    final Uniform toSun = vec3();
    /** 1 by day, and 0 by night. */
    final Uniform day = scalar();
    /** Toward the sun or the moon. */
    final Uniform toLight = vec3();

    final Uniform metresPerUnit = scalar();
    /** Toward where a bolt leaves the clouds. */
    final Uniform toStrike = vec3();
    /** The share of the cloud map's later moment. */
    final Uniform mapPhase = scalar();
    /** The viewer in the cloud map. */
    final Uniform mapPlace = vec2();
    /** The viewer among the drifting shapes. */
    final Uniform drift = vec2();

    final Uniform wind = vec2();
    /** 1 while the fog may read the atlas. */
    final Uniform hasShelter = scalar();
    /** The share of the ground's light that a cloud before the sun takes. */
    final Uniform cloudShadow = scalar();
    /** The share of its light that is taken from what sees no sky. */
    public final Uniform softShade = scalar();

    /** What the sky turns about. */
    final Uniform pole = vec3();
    /** What a metre of a layer of fog scatters, and how far its top is above the viewer. */
    final Uniform fogDensity = scalar();

    final Uniform fogAbove = scalar();

    public SkyUniforms() {
        super("Sky");
    }

    /** Takes a daylight, and the weather that it was set by. The numbers are tuned by eye. */
    public void set(Daylight daylight, WeatherReading weather) {
        set(clearZenith, daylight.clearZenith());
        set(clearHorizon, daylight.clearHorizon());
        set(clearGlow, daylight.clearGlow());
        set(tint, daylight.overcastTint());
        set(onClouds, daylight.onClouds());
        set(flash, daylight.flashLight());
        cloudCover.set(weather.cloudCover());
        intensity.set(weather.intensity());
        light.set(weather.light());
        leastLight.set(Curves.lerp(0.48, 0.72, daylight.snowShare()));
        fallHaze.set(daylight.hardestFogDensity());
        mist.set(0.03
                + 0.04 * daylight.overcast()
                + 0.42 * weather.intensity() * weather.intensity()
                + 0.6 * weather.snow() * weather.snow());
        day.set(daylight.day());
        // The few clouds of a clear day are thin.
        double thickness = Math.min(0.55, 1.6 * weather.cloudCover());
        cloudShadow.set(thickness * (1 - daylight.overcast()) * daylight.day() * Curves.clamp(4 * daylight.toLightY()));
        toLight.set(daylight.toLightX(), daylight.toLightY(), daylight.toLightZ());
        toSun.set(daylight.toSunX(), daylight.toSunY(), daylight.toSunZ());
        pole.set(daylight.poleX(), daylight.poleY(), daylight.poleZ());
        fogDensity.set(daylight.fogExtinction());
    }

    /** Follows {@link #set}. */
    void scaleFog(double density) {
        mist.set(density * mist.x());
        fogDensity.set(density * fogDensity.x());
        fallHaze.set(density * fallHaze.x());
    }

    private static void set(Uniform uniform, Rgb color) {
        uniform.set(color.red(), color.green(), color.blue());
    }
}
