package dev.petrichor.surface;

/**
 * Tells the {@link Soil} what is overhead. A {@code WeatherWorld} has its own. Points are in metres.
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public interface Roofs {
    /** Returns whether the game has said what shelters, if only that nothing does. */
    boolean isKnown();

    /** Returns whether the game has said that it will. */
    boolean isExpected();

    /** Returns whether there is a shelter map. */
    boolean hasMap();

    /** Returns whether the map is that of a block world, whose land may not be loaded. */
    boolean hasBlocks();

    /** Returns the share, 0 to 1, of rain falling straight down that gets past the map to a point. */
    double pastMap(double x, double y, double z);

    /** Returns the same for the moving shelters. */
    double pastMoving(double x, double y, double z);

    /** Returns whether the map has a surface within some metres below a point. */
    boolean hasGround(double x, double y, double z, double depth);
}
