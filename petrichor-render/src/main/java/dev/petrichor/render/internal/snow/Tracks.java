package dev.petrichor.render.internal.snow;

import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
import java.util.Arrays;

/**
 * The prints that lie in the snow, which all views of a world share. They are kept as a list and not as a picture, so
 * they are still there when the camera comes back. Places and lengths are in metres in the world.
 */
public final class Tracks {
    /** The oldest gives way to the next. It is 2.5 km of walking. */
    static final int MOST = 8192;

    // So much fresh snow fills a print, and wind at this many m/s fills it as fast as the heaviest fall.
    private static final double FILLING_METRES = 0.08;
    private static final double DRIFTING_WIND = 25;
    private static final double LONGEST_CREEP_SECONDS = 5;
    private static final double LONGEST_STEP_SECONDS = 1800;
    // In metres for ten minutes: a climate that lays less still fills prints.
    private static final double LEAST_SNOWFALL = 0.05;
    private static final int DROPPED_IN_A_FRAME = 256;
    // A print is left only where there is this much cover.
    private static final float LEAST_COVER = 0.2f;
    // A wheel's path grows from one of the newest prints while it is this short, so curves stay round.
    private static final int GROWING = 128;
    private static final double LONGEST_METRES = 1.5;
    // A print has one height, and shows only on a surface near that.
    private static final double MOST_CLIMB_METRES = 0.15;

    // Longer than a slow walker takes for a step.
    private static final double TOLD_SECONDS = 1;

    /** A capsule from one point to another. */
    static final class Print {
        double x;
        double y;
        double z;
        double toX;
        double toZ;
        float radius;
        /** From 0 to 1: how far it goes through the snow. */
        float press;

        private double fallenAt;
    }

    private final WeatherWorld world;
    private final SceneOrigin origin;
    private final WaterReading water = new WaterReading();
    private final WeatherReading weather = new WeatherReading();
    private final Print[] prints = new Print[MOST];
    // The X, Z and time of the latest prints that the game has told of.
    private final double[] told = new double[3 * 64];
    private int nextTold;
    private int oldest;
    private int count;
    private double fallen;
    private double time = Double.NaN;

    public Tracks(WeatherWorld world, SceneOrigin origin) {
        this.world = world;
        this.origin = origin;
        Arrays.fill(told, Double.NaN);
    }

    SceneOrigin origin() {
        return origin;
    }

    /** Lets the snow that falls at a viewer fill them. */
    public void follow(Viewer viewer) {
        double step = world.clock().time() - time;
        time = world.clock().time();
        // A client's clock may creep back toward its server's. One that is set goes to before them, or long after.
        count = step < -LONGEST_CREEP_SECONDS || step > LONGEST_STEP_SECONDS ? 0 : count;
        dropMelted();
        if (count == 0 || !(step > 0)) {
            return;
        }
        // A camera may fly above the snow line.
        double height = get(count - 1).y;
        world.sample(viewer.metresX(), height, viewer.metresZ(), weather);
        double wind = Math.hypot(weather.steadyWindX(), weather.steadyWindZ()) / DRIFTING_WIND;
        double perSecond = Math.max(LEAST_SNOWFALL, world.field().climate().get(ClimateSetting.SNOWFALL_DEPTH)) / 600;
        // Rain and a thaw take them as fast as snow does.
        float melt = world.water()
                .sample(viewer.metresX(), height, viewer.metresZ(), water)
                .melt();
        fallen += step * perSecond * (weather.intensity() + wind * wind * wind + melt);
        while (count > 0 && freshness(get(0)) <= 0) {
            oldest = (oldest + 1) % MOST;
            count--;
        }
    }

    /** Or they would come back with the next snow. */
    private void dropMelted() {
        for (int i = 0; i < DROPPED_IN_A_FRAME && count > 0; i++) {
            Print newest = get(count - 1);
            if (world.water().sample(newest.x, newest.y, newest.z, water).snow() >= LEAST_COVER) {
                return;
            }
            count--;
        }
    }

    /** Presses a print that the game has told of itself. Actors near it then leave none of their own for a moment. */
    public void pressTold(double x, double y, double z, double toX, double toZ, double radius) {
        press(x, y, z, toX, toZ, radius, 1);
        told[nextTold] = toX;
        told[nextTold + 1] = toZ;
        told[nextTold + 2] = world.clock().time();
        nextTold = (nextTold + 3) % told.length;
    }

    /** Returns whether the game has just told of a foot or a wheel within some metres of a place. */
    boolean wasToldNear(double x, double z, double metres) {
        for (int at = 0; at < told.length; at += 3) {
            if (Math.abs(world.clock().time() - told[at + 2]) < TOLD_SECONDS
                    && Math.hypot(told[at] - x, told[at + 1] - z) < metres) {
                return true;
            }
        }
        return false;
    }

    /** Presses a print from one place to another, at about a height. */
    public void press(double x, double y, double z, double toX, double toZ, double radius, double press) {
        if (world.water().sample(x, y, z, water).snow() < LEAST_COVER || grow(x, y, z, toX, toZ, (float) radius)) {
            return;
        }
        oldest = count < MOST ? oldest : (oldest + 1) % MOST;
        count = Math.min(MOST, count + 1);
        int index = (oldest + count - 1) % MOST;
        if (prints[index] == null) {
            // All at once, and only in a game that has snow.
            Arrays.setAll(prints, i -> new Print());
        }
        Print print = prints[index];
        print.x = x;
        print.y = y;
        print.z = z;
        print.toX = toX;
        print.toZ = toZ;
        print.radius = (float) radius;
        print.press = (float) press;
        print.fallenAt = fallen;
    }

    private boolean grow(double x, double y, double z, double toX, double toZ, float radius) {
        for (int i = count - 1; i >= Math.max(0, count - GROWING); i--) {
            Print print = get(i);
            // Each view of a split screen tells of the same wheel.
            if (print.toX == toX && print.toZ == toZ && print.radius == radius) {
                return true;
            }
            double length = Math.hypot(print.toX - print.x, print.toZ - print.z);
            double longer = Math.hypot(toX - print.x, toZ - print.z);
            boolean straight = longer > 0.998 * (length + Math.hypot(toX - x, toZ - z));
            boolean joins = print.radius == radius && Math.abs(print.toX - x) + Math.abs(print.toZ - z) < 0.005;
            if (joins && straight && longer < LONGEST_METRES && Math.abs(y - print.y) < MOST_CLIMB_METRES) {
                print.toX = toX;
                print.toZ = toZ;
                return true;
            }
        }
        return false;
    }

    int count() {
        return count;
    }

    /** Counts from the oldest. */
    Print get(int index) {
        return prints[(oldest + index) % MOST];
    }

    /** Returns 1 for a new print, and 0 or less for one that has filled. */
    double freshness(Print print) {
        return 1 - (fallen - print.fallenAt) / FILLING_METRES;
    }
}
