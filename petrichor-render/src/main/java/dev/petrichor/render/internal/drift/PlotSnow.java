package dev.petrichor.render.internal.drift;

import dev.petrichor.internal.Curves;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;

/** The depth of snow over a plot and the wind that has shaped it, as they were when its meshes were asked for. */
final class PlotSnow {
    /** Thinner snow is only paint. */
    static final double LEAST_METRES = 0.03;

    private static final int SPACING = 4;
    private static final int SIDE = Plot.SIDE / SPACING + 1;
    private static final double VISIBLE_METRES = 0.012;
    private static final double VISIBLE_WIND = 3;
    private static final double VISIBLE_TIDE = 0.2;

    enum Change {
        NONE,
        SOME,
        /** Meshes would stand on what is bare by now. */
        MOSTLY_GONE
    }

    /** In m/s. */
    double windX;

    double windZ;

    /** No snow lies below this height. */
    double waterLevel;

    private double x;
    private double z;
    private final double[] heights = new double[SIDE * SIDE];
    private final double[] depths = new double[SIDE * SIDE];
    private final WaterReading reading = new WaterReading();

    /** Samples the plot with this corner, and returns this. The height stands in where the level has no ground. */
    PlotSnow sample(WeatherWorld world, double x, double z, double height, double waterLevel, WeatherReading weather) {
        this.waterLevel = waterLevel;
        this.x = x;
        this.z = z;
        windX = weather.steadyWindX();
        windZ = weather.steadyWindZ();
        for (int node = 0; node < depths.length; node++) {
            double top = world.surfaceHeightAt(x + SPACING * (node % SIDE), z + SPACING * (node / SIDE));
            heights[node] = Double.isFinite(top) ? top : height;
            depths[node] = depthNow(world, node);
        }
        return this;
    }

    private double depthNow(WeatherWorld world, int node) {
        world.water().sample(x + SPACING * (node % SIDE), heights[node], z + SPACING * (node / SIDE), reading);
        // Snow that does not yet hide the ground has no shape.
        return reading.snowDepth() * Curves.ramp(0.75, 0.98, reading.snow());
    }

    boolean isDeep() {
        for (double depth : depths) {
            if (depth > LEAST_METRES) {
                return true;
            }
        }
        return false;
    }

    /** Compares it with the world as that is now, and allocates nothing. */
    Change changeTo(WeatherWorld world, double waterLevelNow, WeatherReading weather) {
        boolean turned = Math.hypot(weather.steadyWindX() - windX, weather.steadyWindZ() - windZ) > VISIBLE_WIND;
        Change change = Math.abs(waterLevelNow - waterLevel) > VISIBLE_TIDE ? Change.SOME : Change.NONE;
        for (int node = 0; node < depths.length; node++) {
            double before = depths[node];
            double now = depthNow(world, node);
            if (before > LEAST_METRES && now < 0.4 * before) {
                return Change.MOSTLY_GONE;
            }
            // Only falling snow moves a bank.
            boolean differs = Math.abs(now - before) > VISIBLE_METRES || (turned && weather.snow() > 0);
            change = differs && Math.max(now, before) > LEAST_METRES ? Change.SOME : change;
        }
        return change;
    }

    /** Returns the metres of snow beyond those that are only paint, at a place of the plot. */
    double depthAt(double atX, double atZ) {
        double across = (SIDE - 1) * Curves.clamp(atX / Plot.SIDE);
        double down = (SIDE - 1) * Curves.clamp(atZ / Plot.SIDE);
        int column = Math.min(SIDE - 2, (int) across);
        int row = Math.min(SIDE - 2, (int) down);
        int node = row * SIDE + column;
        double depth = Curves.bilinear(
                depths[node],
                depths[node + 1],
                depths[node + SIDE],
                depths[node + SIDE + 1],
                across - column,
                down - row);
        return Math.max(0, depth - 0.7 * LEAST_METRES);
    }
}
