package dev.petrichor.workshop.samples.kit;

import com.jme3.math.Vector3f;

/** Trees of a few hundred triangles, for scenes that need a thousand. Heights are in metres. */
public final class Trees {
    private static final int BARK = 0x54463a;
    private static final int TIERS = 7;
    private static final int CLUMPS = 7;

    private Trees() {}

    /** Tiers of boughs, each with a jagged rim. */
    public static void spruce(ShapeBuilder foot, double height) {
        trunk(foot, 0.3 * height);
        ShapeBuilder needles = foot.in(Surface.LEAVES, 0x3c5c38).shaded(0.7 + 0.6 * foot.chance(11));
        for (int tier = 0; tier < TIERS; tier++) {
            double up = tier / (double) TIERS;
            double radius = 0.23 * height * (1 - 0.92 * up);
            ShapeBuilder rim = needles.at(0, height * (0.14 + 0.76 * up), 0).shaded(0.7 + 0.6 * up);
            rim.turned(360 * rim.chance(0)).patch(14, 1, (u, v) -> {
                double bough = StrictMath.cos(14 * Math.PI * u);
                double out = radius * (1 + 0.22 * bough) * (1.01 - v);
                return around(u, out, height * (0.22 * v - 0.015 * bough * (1 - v)));
            });
        }
    }

    /** A crown of overlapping clumps. */
    public static void broadleaf(ShapeBuilder foot, double height) {
        trunk(foot, 0.55 * height);
        ShapeBuilder leaves = foot.in(Surface.LEAVES, foot.chance(12) < 0.5f ? 0x587a38 : 0x6c8238);
        for (int clump = 0; clump < CLUMPS; clump++) {
            double up = clump / (CLUMPS - 1.0);
            Vector3f place = around(0.382 * clump + foot.chance(13), 0.2 * height * (1 - up * up), 0);
            ShapeBuilder centre = leaves.at(place.x, height * (0.5 + 0.3 * up), place.z);
            double radius = height * (0.16 + 0.07 * centre.chance(0));
            centre.shaded(0.6 + 0.3 * up + 0.3 * centre.chance(1)).patch(6, 4, (u, v) -> {
                double latitude = 0.98 * Math.PI * (v - 0.5);
                return around(u, radius * StrictMath.cos(latitude), 0.85 * radius * StrictMath.sin(latitude));
            });
        }
    }

    private static void trunk(ShapeBuilder foot, double height) {
        foot.in(Surface.PLAIN, BARK).lathe(5, 0.06 * height, -0.5, 0.035 * height, height);
    }

    private static Vector3f around(double turns, double radius, double y) {
        return ShapeBuilder.xyz(
                radius * StrictMath.sin(2 * Math.PI * turns), y, radius * StrictMath.cos(2 * Math.PI * turns));
    }
}
