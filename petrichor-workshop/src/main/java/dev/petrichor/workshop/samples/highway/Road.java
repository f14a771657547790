package dev.petrichor.workshop.samples.highway;

import static dev.petrichor.workshop.samples.kit.ShapeBuilder.xyz;

import com.jme3.light.Light;
import com.jme3.light.SpotLight;
import com.jme3.math.FastMath;
import dev.petrichor.workshop.samples.kit.Paints;
import dev.petrichor.workshop.samples.kit.SceneZones;
import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import dev.petrichor.workshop.samples.kit.Surface;

/** The carriageway and what stands beside it. Builders are at the world's origin. */
final class Road {
    static final double LANE = 3.7;

    private static final int STEEL = 0xa4a8ac;
    private static final double LAMP_HEIGHT = 9;
    private static final double DASH_SPACING = Ring.STRETCH / 4;

    private Road() {}

    /** Two lanes and their markings. */
    static void pave(ShapeBuilder origin, double from, double to) {
        Ring.sweep(origin.in(Surface.ASPHALT), from, to, -Ring.EDGE, 0, 0, 0, Ring.EDGE, 0);
        ShapeBuilder paint = origin.in(Surface.PLAIN, 0xd8d8d0);
        for (double line : new double[] {-LANE, LANE}) {
            Ring.sweep(paint, from, to, line - 0.09, 0.006, line + 0.09, 0.006);
        }
        for (double dash = from; dash < to - 1; dash += DASH_SPACING) {
            Ring.sweep(paint, dash, dash + 3.5, -0.08, 0.006, 0.08, 0.006);
        }
    }

    static void guardRails(ShapeBuilder origin, double from, double to) {
        ShapeBuilder steel = origin.in(Surface.IRON, STEEL);
        for (int side = -1; side <= 1; side += 2) {
            double x = side * (Ring.EDGE + 0.3);
            Ring.sweep(steel, from, to, x, 0.45, x - 0.06, 0.53, x, 0.61, x - 0.06, 0.69, x, 0.77);
            Ring.sweep(steel, from, to, x, 0.77, x + 0.06, 0.69, x, 0.61, x + 0.06, 0.53, x, 0.45);
            for (double post = from; post < to - 1; post += DASH_SPACING / 3) {
                Ring.at(steel, post).shaded(0.6).box(x + side * 0.06, -0.2, -0.05, x + side * 0.18, 0.72, 0.05);
            }
        }
    }

    /** Builds a street lamp, and returns its light, whose cone ends within half a stretch. */
    static Light lamp(ShapeBuilder origin, double along) {
        ShapeBuilder steel = Ring.at(origin, along).in(Surface.IRON, STEEL).shaded(0.6);
        steel.at(6.8, 0, 0).lathe(8, 0.14, -0.3, 0.07, LAMP_HEIGHT - 0.6);
        steel.beam(xyz(6.8, LAMP_HEIGHT - 0.62, 0), xyz(3.4, LAMP_HEIGHT + 0.15, 0), 0.09, 0.09);
        steel.box(2.4, LAMP_HEIGHT + 0.08, -0.22, 3.5, LAMP_HEIGHT + 0.22, 0.22);
        steel.in(Surface.WHITE_LAMP).box(2.5, LAMP_HEIGHT - 0.04, -0.17, 3.3, LAMP_HEIGHT + 0.08, 0.17);
        SpotLight light = new SpotLight(
                Ring.point(along, 2.9, LAMP_HEIGHT - 0.1),
                xyz(0, -1, 0),
                40,
                Paints.colour(0xffd9a6).mult(7),
                25 * FastMath.DEG_TO_RAD,
                65 * FastMath.DEG_TO_RAD);
        light.setName(SceneZones.STREET_LAMP);
        origin.lightWith(light);
        return light;
    }

    /** A direction sign over both lanes. */
    static void gantry(ShapeBuilder origin, double along) {
        ShapeBuilder steel = Ring.at(origin, along).in(Surface.IRON, STEEL).shaded(0.7);
        steel.box(-7, -0.3, -0.15, -6.7, 7, 0.15);
        steel.box(6.7, -0.3, -0.15, 7, 7, 0.15);
        steel.box(-7, 6.3, -0.12, 7, 6.6, 0.12);
        for (int side = -1; side <= 1; side += 2) {
            ShapeBuilder sign = steel.at(side * LANE / 2, 5.5, 0.13);
            sign.in(Surface.PLAIN, 0x1c6a48).box(-1.7, 0, 0, 1.7, 2, 0.06);
            ShapeBuilder white = sign.at(0, 0, 0.08).in(Surface.PLAIN, 0xf0f0f0);
            white.panel(xyz(-0.12, 0.9, 0), xyz(0.24, 0, 0), xyz(0, 0.8, 0));
            white.polygon(xyz(0, 0.3, 0), xyz(0.5, 0.9, 0), xyz(-0.5, 0.9, 0));
        }
    }
}
