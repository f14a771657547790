package dev.petrichor.surface;

import static dev.petrichor.internal.Curves.clamp;
import static dev.petrichor.internal.Curves.mix;
import static dev.petrichor.internal.Curves.ramp;
import static dev.petrichor.internal.Curves.smooth;

import dev.petrichor.internal.Require;

/**
 * How a film and lying snow change a material: the same numbers as the shaders give. It is immutable: start from {@link
 * #STANDARD}. Colour is linear, smoothness is 1 - roughness, and everything runs from 0 to 1.
 *
 * @param snowRed the red of lying snow
 * @param snowGreen its green
 * @param snowBlue its blue
 * @param snowSmoothness from 0 (matt) to 1 (a mirror)
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public record WetLook(float snowRed, float snowGreen, float snowBlue, float snowSmoothness) {
    /** With bluish white, rough snow. */
    public static final WetLook STANDARD = new WetLook(0.85f, 0.87f, 0.90f, 0.25f);

    private static final double DARKENING = 0.28;
    private static final double WET_SMOOTHNESS = 0.76;

    /**
     * Checks that each value is in its range.
     * @hidden
     */
    public WetLook {
        Require.within("the snow's red", snowRed, 0, 1);
        Require.within("the snow's green", snowGreen, 0, 1);
        Require.within("the snow's blue", snowBlue, 0, 1);
        Require.within("the snow's smoothness", snowSmoothness, 0, 1);
    }

    /**
     * Writes red, green, blue and smoothness to {@code out}, from the same four in {@code authored}, which may be the
     * same array. The other four arguments are clamped to 0 to 1; a response of 0 makes the material proof against
     * water or snow. It allocates nothing.
     */
    public void apply(
            float[] authored, float wetness, float wetResponse, float snowCover, float snowResponse, float[] out) {
        Require.within("the length of authored", authored.length, 4, Integer.MAX_VALUE);
        Require.room(out.length, 4);
        double response = clamp(wetResponse);
        double shade = 1 - DARKENING * clamp(wetness) * response;
        double gloss = smooth(ramp(0.05, 0.8, wetness));
        double smoothness = mix(authored[3], Math.max(authored[3], WET_SMOOTHNESS), gloss * response);
        double snow = clamp(snowCover) * clamp(snowResponse);
        out[0] = (float) mix(authored[0] * shade, snowRed, snow);
        out[1] = (float) mix(authored[1] * shade, snowGreen, snow);
        out[2] = (float) mix(authored[2] * shade, snowBlue, snow);
        out[3] = (float) mix(smoothness, snowSmoothness, snow);
    }

    /** Returns a copy whose snow has this linear colour and smoothness, each from 0 to 1. */
    public WetLook withSnow(float red, float green, float blue, float smoothness) {
        return new WetLook(red, green, blue, smoothness);
    }
}
