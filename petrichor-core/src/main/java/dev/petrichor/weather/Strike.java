package dev.petrichor.weather;

/**
 * A stroke of lightning to the ground. Every client that has the same weather has the same strikes.
 *
 * @param time on the weather clock, in seconds
 * @param x where it lands, in metres
 * @param z where it lands, in metres
 * @param strength from 0.5 to 1, which scales its flash and its thunder
 * @param seed for whatever else should differ from strike to strike, such as the shape of its bolt
 */
public record Strike(double time, double x, double z, double strength, int seed) {
    /** Returns the metres over the ground from a place to the strike. */
    public double distanceFrom(double fromX, double fromZ) {
        return Math.sqrt((x - fromX) * (x - fromX) + (z - fromZ) * (z - fromZ));
    }
}
