package dev.petrichor.render.internal.water;

import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.world.WeatherWorld;

/** The ground that a view is of, and its water. They decide which passes a frame needs. Places are in metres. */
public final class NearGround {
    // Tracks and risen terrain show about this far.
    private static final double RING_METRES = 30;
    private static final int RING_POINTS = 8;

    /** On open ground at the place itself. */
    public final WaterReading stores = new WaterReading();

    private final WaterReading around = new WaterReading();
    private double x;
    private double z;
    private double height;
    private float leastCover;
    private float mostCover;
    private float deepest;

    /** Goes by the ground and not by the camera, which may fly above the snow line. */
    public void follow(WeatherWorld world, Frame frame) {
        boolean parallel = frame.camera.isParallel();
        x = parallel ? frame.focus[0] / frame.unitsPerMetre : frame.viewer.metresX();
        z = parallel ? frame.focus[2] / frame.unitsPerMetre : frame.viewer.metresZ();
        height = Math.min(frame.viewer.metresY(), heightAt(world, x, z));
        world.water().sample(x, height, z, stores);
        leastCover = stores.snow();
        mostCover = stores.snow();
        deepest = stores.snowDepth();
        for (int i = 0; i < RING_POINTS; i++) {
            double atX = x + RING_METRES * Math.cos(2 * Math.PI * i / RING_POINTS);
            double atZ = z + RING_METRES * Math.sin(2 * Math.PI * i / RING_POINTS);
            world.water().sample(atX, heightAt(world, atX, atZ), atZ, around);
            leastCover = Math.min(leastCover, around.snow());
            mostCover = Math.max(mostCover, around.snow());
            deepest = Math.max(deepest, around.snowDepth());
        }
    }

    /** Past the level's edge there is no ground to go by, and the last height serves. */
    private double heightAt(WeatherWorld world, double atX, double atZ) {
        double top = world.surfaceHeightAt(atX, atZ);
        return Double.isFinite(top) ? top : height;
    }

    public double x() {
        return x;
    }

    public double z() {
        return z;
    }

    public double height() {
        return height;
    }

    /** Returns the metres of the deepest snow nearby. */
    public float deepest() {
        return deepest;
    }

    boolean hasSnow() {
        return mostCover > 0;
    }

    boolean isAllWhite() {
        return leastCover > 0.98f;
    }
}
