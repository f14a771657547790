package dev.petrichor.workshop.samples.village;

import static dev.petrichor.workshop.samples.kit.ShapeBuilder.xyz;

import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import dev.petrichor.workshop.samples.kit.Surface;

/**
 * A pitched roof. The builder's origin is at the foot of one gable's left corner, facing out along +Z; the ridge runs back.
 *
 * @param span the gable's width
 * @param pitch in degrees from level
 */
record Roof(double span, double length, double pitch, int tiles) {
    private static final double EAVES = 0.7;
    private static final double VERGE = 0.45;

    double rise() {
        return span / 2 * Math.tan(Math.toRadians(pitch));
    }

    /** Builds both gables, in the builder's surface, and both slopes. */
    void build(ShapeBuilder corner, boolean framed) {
        for (ShapeBuilder end :
                new ShapeBuilder[] {corner, corner.at(span, 0, -length).turned(180)}) {
            end.polygon(xyz(0, 0, 0), xyz(span, 0, 0), xyz(span / 2, rise(), 0));
            if (framed) {
                frameGable(end.in(Surface.TIMBER, Palette.OAK));
            }
            if (rise() > 2.4) {
                atticWindow(end.at(span / 2, 0.55, 0));
            }
            slope(end.at(span, 0, 0).turned(90).pitched(pitch - 90), length, Math.hypot(span / 2, rise()));
        }
        ShapeBuilder ridge =
                corner.at(span / 2, rise() + 0.13, VERGE).pitched(-90).in(Surface.ROCK, tiles);
        ridge.lathe(6, 0, 0, 0.14, 0, 0.14, length + 2 * VERGE, 0, length + 2 * VERGE);
    }

    /** The builder's origin is on the wall's head, with X along it and Y up the slope. */
    private void slope(ShapeBuilder plate, double along, double up) {
        ShapeBuilder oak = plate.in(Surface.TIMBER, Palette.OAK);
        plate.in(Surface.PLANKS, Palette.OAK).box(-VERGE, -EAVES, 0, along + VERGE, up, 0.06);
        plate.in(Surface.TILES, tiles).box(-VERGE - 0.05, -EAVES - 0.07, 0.06, along + VERGE + 0.05, up + 0.08, 0.13);
        oak.box(-VERGE - 0.02, -EAVES, -0.16, -VERGE + 0.04, up + 0.05, 0.05);
        oak.box(along + VERGE - 0.04, -EAVES, -0.16, along + VERGE + 0.02, up + 0.05, 0.05);
        for (double x = 0.1; x < along; x += 0.75) {
            oak.box(x, -EAVES + 0.05, -0.11, x + 0.09, 0.1, 0);
        }
    }

    private void frameGable(ShapeBuilder oak) {
        double collar = Math.min(1.7, rise() / 2);
        double inset = span / 2 * collar / rise();
        oak.box(inset, collar - 0.07, 0, span - inset, collar + 0.07, 0.04);
        oak.box(span / 2 - 0.07, collar, 0, span / 2 + 0.07, rise() - 0.1, 0.035);
        for (int side = -1; side <= 1; side += 2) {
            double post = span / 2 + side * 0.55;
            oak.box(post - 0.07, 0, 0, post + 0.07, collar, 0.035);
            oak.beam(xyz(span / 2 + side * span * 0.33, 0, 0), xyz(post, collar, 0), 0.12, 0.05);
            oak.beam(xyz(span / 2 * (1 + side), -0.08, 0), xyz(span / 2, rise() - 0.08, 0), 0.2, 0.09 + side * 0.004);
        }
    }

    private static void atticWindow(ShapeBuilder sill) {
        Openings.window(sill.at(0, 0, 0.125), 0.7, 0.85, sill.chance(0) < 0.4f ? Surface.LIT_PANE : Surface.DARK_PANE);
    }

    /** A stack with its pots, at the builder's origin. */
    static void chimney(ShapeBuilder foot, double height) {
        ShapeBuilder brick = foot.in(Surface.BRICK);
        brick.box(-0.45, 0, -0.33, 0.45, height, 0.33);
        brick.shaded(0.7).box(-0.51, height - 0.3, -0.39, 0.51, height - 0.14, 0.39);
        foot.in(Surface.ROCK).box(-0.52, height, -0.4, 0.52, height + 0.08, 0.4);
        for (int side = -1; side <= 1; side += 2) {
            double pot = 0.4 + 0.25 * foot.chance(side);
            foot.at(side * 0.22, height, 0).in(Surface.PLAIN, 0x8f5238).lathe(8, 0.14, 0, 0.1, pot, 0.13, pot, 0, pot);
        }
    }
}
