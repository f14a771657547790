package dev.petrichor.weather;

import static dev.petrichor.internal.Curves.lerp;
import static dev.petrichor.internal.Curves.ramp;
import static dev.petrichor.internal.Curves.smooth;

import dev.petrichor.internal.Require;

/** The rules of fog, which is a layer with a level top. The numbers are tuned by eye. */
final class Fog {
    // Metres from the mean of the land around to the top of morning fog, and from the ground to the top of a preset's.
    private static final double NATURAL_DEPTH = 20;
    private static final double PRESET_DEPTH = 60;

    /** Metres between the columns that give the mean height of the land. */
    private static final double SPACING = 256;

    private Fog() {}

    /** Returns roughly the hour of sunrise, for a {@link Calendar#summer}. */
    static double sunrise(double summer) {
        return 6 - 1.55 * summer;
    }

    /** Returns 1 around sunrise, and 0 from the time that the sun has burnt fog off until the small hours. */
    static double morning(double hour, double summer) {
        double risen = hour - sunrise(summer);
        return risen < -4 || risen > 2.75 ? 0 : smooth(Math.min(ramp(-4, -1, risen), ramp(2.75, 0.75, risen)));
    }

    /** Returns how well fog forms, 0 to 1, in air that is calm, damp and cool, and that nothing falls through. */
    static double forming(double windSpeed, double dryness, double lowness, double intensity, double temperature) {
        double calm = ramp(3.6, 2.4, windSpeed);
        double damp = ramp(0.4, 0.75, 1 - dryness + 0.3 * lowness);
        return smooth(calm * damp * ramp(0.15, 0, intensity) * ramp(28, 18, temperature));
    }

    /**
     * Returns the height of the top.
     *
     * @param y of the point that is asked about, which stands for the ground if the game gives no landscape
     * @param scripted the share of the fog that a preset makes
     */
    static double top(Landscape land, double x, double y, double z, double ground, double scripted) {
        if (land.equals(Landscape.PLAINS)) {
            return y + lerp(NATURAL_DEPTH, PRESET_DEPTH, scripted);
        }
        double around = meanHeight(land, x, z);
        return lerp(around + NATURAL_DEPTH, Math.max(around, ground) + PRESET_DEPTH, scripted);
    }

    /** A quadratic B-spline over nine columns, so that the top has no crease. */
    private static double meanHeight(Landscape land, double x, double z) {
        double column = Math.rint(x / SPACING);
        double row = Math.rint(z / SPACING);
        double sum = 0;
        for (int i = -1; i <= 1; i++) {
            for (int j = -1; j <= 1; j++) {
                double height = land.heightAt(
                        Require.nearestPlace((column + i) * SPACING), Require.nearestPlace((row + j) * SPACING));
                sum += height * weight(i, x / SPACING - column) * weight(j, z / SPACING - row);
            }
        }
        return sum;
    }

    private static double weight(int side, double offset) {
        return side == 0 ? 0.75 - offset * offset : 0.5 * (0.5 + side * offset) * (0.5 + side * offset);
    }
}
