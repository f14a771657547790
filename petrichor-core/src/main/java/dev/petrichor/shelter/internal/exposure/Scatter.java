package dev.petrichor.shelter.internal.exposure;

import dev.petrichor.internal.Curves;

/** How rain strays from its one direction. The numbers are tuned by eye. */
public final class Scatter {
    /** How far the soft edge reaches into a shadow, for each unit of its roof's height. */
    public static final double PER_HEIGHT = 0.06;

    public static final double WIDEST_METRES = 0.4;

    /** A surface that rises more than this across the rain catches too little of it to have a soft edge. */
    public static final double STEEPEST = 12;

    /** The share of the rain that eddies carry straight down. */
    public static final float STRAIGHT_DOWN = 0.35f;

    private Scatter() {}

    /**
     * Returns the share of open ground's water that lies in a lee with nothing overhead. It catches up as open ground
     * fills and can take no more.
     *
     * @param soaked the fullest of open ground's slow stores, from 0 to 1
     */
    public static float inLee(double soaked) {
        return (float) Curves.mix(STRAIGHT_DOWN, 1, soaked);
    }
}
