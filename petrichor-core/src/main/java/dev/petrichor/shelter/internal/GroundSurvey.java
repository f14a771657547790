package dev.petrichor.shelter.internal;

import dev.petrichor.shelter.ShelterMap;
import java.nio.ByteBuffer;

/**
 * What the shape of the level around a viewer means for water, for an engine's adapter: where it dips, which floors
 * remember their wetness, and where roofs drip. It belongs to one thread at a time, and is in the map's units.
 */
public interface GroundSurvey {
    /** The texels along each side of {@link #hollows}. */
    int HOLLOWS_SIDE = 384;

    /** The columns along each side of {@link #floors}. */
    int FLOORS_SIDE = 256;

    /** The most drips that are found. The nearest are kept. */
    int MOST_DRIPS = 896;

    /** Makes an empty survey, for maps with this many units to the metre. */
    static GroundSurvey of(float unitsPerMetre) {
        return ShelterAccess.get().newSurvey(unitsPerMetre);
    }

    /** Surveys the ground around a viewer. */
    void measure(ShelterMap map, double x, double y, double z);

    /** Returns a byte for each texel, row by row: 128 where the top surface is flat, more in a dip and less on a hump. */
    ByteBuffer hollows();

    /** Returns the X of the first texel of the hollows. */
    double hollowsX();

    /** Returns the Z of the first texel of the hollows. */
    double hollowsZ();

    /** Returns the distance between texels of the hollows. */
    double hollowsStep();

    /** Returns four floats for each column, row by row: its floor's height, the slope along X and Z, and 1; or zeros. */
    ByteBuffer floors();

    /** Returns the X of the first column of the floors. */
    double floorsX();

    /** Returns the Z of the first column of the floors. */
    double floorsZ();

    /** Returns the distance between columns of the floors. */
    float floorsStep();

    /** Returns four floats for each of {@link #MOST_DRIPS} drips: its X, Y and Z, and how far it falls; or zeros. */
    ByteBuffer drips();

    /** Returns the X from which the drips are measured, which is a multiple of 256 m. */
    double dripsX();

    /** Returns the Z from which the drips are measured. */
    double dripsZ();
}
