package dev.petrichor.surface.internal;

/** Tells the soil what is overhead. Points are in metres, and shares are of rain that falls straight down to one. */
public interface OpenSky {
    /** Returns whether the game has said what shelters, if only that nothing does. */
    boolean isKnown();

    /** Returns whether the game has said that it will. */
    boolean isExpected();

    boolean hasMap();

    boolean hasBlocks();

    double pastMap(double x, double y, double z);

    double pastMoving(double x, double y, double z);

    /** Returns whether the map has a surface within some metres below a point. */
    boolean hasGround(double x, double y, double z, double depth);
}
