package dev.petrichor.workshop.samples.kit;

import java.util.Arrays;

/** A coupé, 4.4 m long, that stands on the builder's origin and faces -Z. */
public final class Car {
    private static final int TRIM = 0x18191b;

    /** Cross-sections from tail to nose. Each is z, half the width, the bottom and the top. */
    private static final double[][] BODY = {
        {2.2, 0.02, 0.6, 0.62},
        {2.19, 0.8, 0.3, 0.9},
        {1.95, 0.9, 0.22, 0.98},
        {1.3, 0.93, 0.18, 0.98},
        {0, 0.9, 0.18, 0.94},
        {-1.3, 0.92, 0.18, 0.88},
        {-1.95, 0.86, 0.2, 0.76},
        {-2.19, 0.72, 0.26, 0.64},
        {-2.2, 0.02, 0.44, 0.46}
    };

    private static final double[][] GLASS = {
        {1.75, 0.66, 0.8, 0.96}, {0.95, 0.72, 0.6, 1.35}, {-0.2, 0.74, 0.6, 1.37}, {-1.1, 0.72, 0.7, 0.88}
    };
    private static final double[][] ROOF = {
        {1.05, 0.54, 1.27, 1.31}, {0.9, 0.62, 1.28, 1.38}, {-0.15, 0.64, 1.29, 1.4}, {-0.32, 0.56, 1.28, 1.32}
    };

    private Car() {}

    /** Builds one to be seen from close by, with its lamps glowing. The paint is in sRGB. */
    public static void driven(ShapeBuilder ground, int paint) {
        shell(ground, paint, 24);
        ShapeBuilder trim = ground.in(Surface.PLAIN, TRIM);
        trim.box(-0.74, 0.22, 2, 0.74, 0.42, 2.23);
        trim.box(-0.42, 0.3, -2.22, 0.42, 0.5, -2);
        trim.box(-0.74, 0.67, 2.1, 0.74, 0.82, 2.205);
        trim.box(-0.78, 1.06, 1.9, 0.78, 1.09, 2.16);
        ground.in(Surface.PLAIN, 0xe0d8a8).box(-0.26, 0.48, 2.1, 0.26, 0.6, 2.215);
        for (int side = -1; side <= 1; side += 2) {
            trim.box(side * 0.5, 0.9, 1.96, side * 0.54, 1.07, 2.08);
            ground.in(Surface.RED_LAMP).box(side * 0.32, 0.7, 2.1, side * 0.72, 0.79, 2.22);
            ground.in(Surface.WHITE_LAMP).box(side * 0.4, 0.53, -2.21, side * 0.68, 0.63, -2);
            ground.in(Surface.CAR_PAINT, paint).box(side * 0.8, 0.93, -0.68, side * 1.03, 1.04, -0.58);
        }
    }

    /** Builds one to be seen from afar, with no lamps. */
    public static void parked(ShapeBuilder ground, int paint) {
        shell(ground, paint, 8);
    }

    private static void shell(ShapeBuilder ground, int paint, int sides) {
        loft(ground.in(Surface.CAR_PAINT, paint), BODY, sides);
        loft(ground.in(Surface.DARK_PANE, 0x141a20), GLASS, sides);
        loft(ground.in(Surface.CAR_PAINT, paint), ROOF, sides);
        for (int wheel = 0; wheel < 4; wheel++) {
            int side = wheel % 2 * 2 - 1;
            ShapeBuilder hub =
                    ground.at(side * 0.68, 0.34, wheel < 2 ? 1.35 : -1.35).rolled(-90 * side);
            hub.in(Surface.PLAIN, TRIM).lathe(sides, 0, 0, 0.34, 0, 0.34, 0.25, 0.23, 0.28);
            hub.in(Surface.IRON, 0xb0b4b8).lathe(sides, 0.23, 0.28, 0, 0.26);
        }
    }

    /** Joins cross-sections that are rectangles with round corners. */
    private static void loft(ShapeBuilder builder, double[][] sections, int sides) {
        int spans = sections.length - 1;
        builder.patch(sides, spans, (u, v) -> {
            int span = Math.max(0, Math.min(spans - 1, (int) (v * spans)));
            double[] at = new double[4];
            Arrays.setAll(
                    at, i -> sections[span][i] + (sections[span + 1][i] - sections[span][i]) * (v * spans - span));
            double x = squared(-StrictMath.sin(2 * Math.PI * u));
            double y = squared(-StrictMath.cos(2 * Math.PI * u));
            return ShapeBuilder.xyz(at[1] * x, at[2] + (at[3] - at[2]) * (y + 1) / 2, at[0]);
        });
    }

    /** Takes a circle's coordinate toward a square's. */
    private static double squared(double round) {
        return StrictMath.tanh(2.2 * round) / StrictMath.tanh(2.2);
    }
}
