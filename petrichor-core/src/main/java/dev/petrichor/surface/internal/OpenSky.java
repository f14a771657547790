package dev.petrichor.surface.internal;

/** Tells the soil what is overhead. */
@FunctionalInterface
public interface OpenSky {
    /** Returns the share, 0 to 1, of rain that falls straight down to a point in the air, in metres. */
    double shareAt(double x, double y, double z);
}
