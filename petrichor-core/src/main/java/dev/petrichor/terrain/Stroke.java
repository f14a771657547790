package dev.petrichor.terrain;

import dev.petrichor.internal.Require;

/** Spaces dabs evenly along the pointer's path, and in time while it rests, so that the frame rate does not matter. */
final class Stroke {
    private static final double DABS_PER_RADIUS = 4;
    private static final double DABS_PER_SECOND = 30;
    // Keeps a dab that falls exactly on the end of a step from depending on rounding.
    private static final double SLACK = 1e-9;
    // Places snap to this share of a sample, so that they are the same however the path was cut up.
    private static final double GRAIN = 1 / 256.0;

    final Transaction edit;

    private final Dabs dabs;
    private final double spacing;
    private final double gap;
    private double x;
    private double z;
    private double travelled;
    private double rested;

    Stroke(Terrain terrain, Tool tool, Brush brush, double x, double z) {
        check(terrain, x, z);
        edit = new Transaction(terrain, tool.sculpts());
        dabs = new Dabs(edit, tool, brush);
        spacing = terrain.spacing;
        gap = brush.reach(terrain.spacing) * spacing / DABS_PER_RADIUS;
        this.x = x;
        this.z = z;
        dab(x, z);
    }

    /** The bound keeps a wild pointer from costing minutes of dabs that land nowhere. */
    private static void check(Terrain terrain, double x, double z) {
        double farthest = 1e6 * terrain.spacing;
        Require.within("the stroke's x", x, -farthest, farthest);
        Require.within("the stroke's z", z, -farthest, farthest);
    }

    void moveTo(double toX, double toZ) {
        check(edit.terrain, toX, toZ);
        double length = Math.sqrt((toX - x) * (toX - x) + (toZ - z) * (toZ - z)) / gap;
        if (length == 0) {
            return;
        }
        int count = (int) (travelled + length + SLACK);
        for (int i = 1; i <= count; i++) {
            double share = (i - travelled) / length;
            dab(x + (toX - x) * share, z + (toZ - z) * share);
        }
        travelled += length - count;
        x = toX;
        z = toZ;
    }

    void hold(double seconds) {
        rested += Require.within("the time held", seconds, 0, 3600) * DABS_PER_SECOND;
        for (; rested + SLACK >= 1; rested--) {
            dab(x, z);
        }
    }

    private void dab(double atX, double atZ) {
        dabs.dab(Math.rint(atX / spacing / GRAIN) * GRAIN, Math.rint(atZ / spacing / GRAIN) * GRAIN);
    }
}
