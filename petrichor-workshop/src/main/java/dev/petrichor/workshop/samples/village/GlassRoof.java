package dev.petrichor.workshop.samples.village;

import static dev.petrichor.workshop.samples.kit.ShapeBuilder.xyz;

import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import dev.petrichor.workshop.samples.kit.Surface;

/** A lean-to of glass on iron columns. The builder's origin is at the foot of the wall, at its left end. */
final class GlassRoof {
    private static final double HIGH = 4;
    private static final double LOW = 2.9;

    private GlassRoof() {}

    static void build(ShapeBuilder wall, double width, double reach) {
        double run = Math.hypot(reach, HIGH - LOW);
        ShapeBuilder slope = wall.at(0, LOW, reach).pitched(-Math.toDegrees(Math.atan2(reach, HIGH - LOW)));
        ShapeBuilder glass = slope.in(Surface.GLASS);
        glass.panel(xyz(0, -0.3, 0.04), xyz(width, 0, 0), xyz(0, run + 0.3, 0));
        glass.panel(xyz(width, -0.3, 0.03), xyz(-width, 0, 0), xyz(0, run + 0.3, 0));
        ShapeBuilder bars = slope.in(Surface.IRON, 0x2f4a40);
        int panes = (int) Math.round(width / 0.6);
        for (int bar = 0; bar <= panes; bar++) {
            double x = width * bar / panes;
            bars.box(x - 0.018, -0.3, -0.03, x + 0.018, run, 0.055);
        }
        for (double y : new double[] {-0.3, run / 2, run - 0.05}) {
            bars.box(0, y - 0.02, -0.06, width, y + 0.02, 0.02);
        }
        ShapeBuilder iron = wall.in(Surface.IRON, 0x2f4a40);
        iron.box(0, LOW - 0.14, reach - 0.035, width, LOW - 0.02, reach + 0.035);
        for (int column = 0; column < 3; column++) {
            ShapeBuilder foot = iron.at(0.08 + column * (width - 0.16) / 2, 0, reach);
            foot.lathe(10, 0.1, 0, 0.1, 0.3, 0.06, 0.4, 0.045, 2.1, 0.08, 2.16, 0.04, 2.22, 0.04, LOW - 0.1);
            foot.beam(xyz(0, LOW - 0.1, 0), xyz(0, LOW - 0.1, -reach), 0.035, 0.04);
            bracket(foot.turned(90));
            if (column > 0) {
                bracket(foot.turned(180));
            }
            if (column < 2) {
                bracket(foot);
            }
        }
    }

    /** A quarter circle from the column up to the beam. */
    private static void bracket(ShapeBuilder foot) {
        double radius = 0.65;
        ShapeBuilder centre = foot.at(radius, LOW - 0.12 - radius, 0);
        for (int piece = 0; piece < 5; piece++) {
            centre.rolled(9 + 18 * piece).box(-0.105, radius - 0.025, -0.012, 0.105, radius, 0.012);
        }
    }
}
