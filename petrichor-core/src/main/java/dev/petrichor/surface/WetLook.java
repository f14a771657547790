package dev.petrichor.surface;

import static dev.petrichor.internal.Curves.clamp;
import static dev.petrichor.internal.Curves.mix;
import static dev.petrichor.internal.Curves.ramp;
import static dev.petrichor.internal.Curves.smooth;

/**
 * How a film and lying snow change a material: the same numbers as the shaders give. Colour is linear, smoothness is 1
 * - roughness, and everything runs from 0 to 1.
 *
 * @param snowRed the colour of snow
 * @param snowGreen the colour of snow
 * @param snowBlue the colour of snow
 * @param snowSmoothness the smoothness of snow
 */
public record WetLook(float snowRed, float snowGreen, float snowBlue, float snowSmoothness) {
    /** With bluish white, rough snow. */
    public static final WetLook STANDARD = new WetLook(0.85f, 0.87f, 0.90f, 0.25f);

    private static final double DARKENING = 0.28;
    private static final double WET_SMOOTHNESS = 0.76;

    /**
     * Writes red, green, blue and smoothness to {@code out}, from the same four in {@code authored}, which may be the
     * same array. A response of 0 makes the material proof against water or snow.
     */
    public void apply(
            float[] authored, float wetness, float wetResponse, float snowCover, float snowResponse, float[] out) {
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
}
