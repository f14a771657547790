package dev.petrichor.workshop.samples.village;

import static dev.petrichor.workshop.samples.kit.ShapeBuilder.xyz;

import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import dev.petrichor.workshop.samples.kit.Surface;

/** Windows and doors. The builder's origin is on the wall's outer face, at the bottom centre of the opening, facing +Z. */
final class Openings {
    private static final double RECESS = -0.1;

    private Openings() {}

    static void window(ShapeBuilder sill, double width, double height, Surface pane) {
        double half = width / 2;
        ShapeBuilder glazing = sill.in(pane, 0x2c343a);
        glazing.panel(xyz(-half, 0, RECESS), xyz(width, 0, 0), xyz(0, height, 0));
        if (pane == Surface.GLASS) {
            glazing.panel(xyz(half, 0, RECESS - 0.01), xyz(-width, 0, 0), xyz(0, height, 0));
        }
        ShapeBuilder bars = sill.in(Surface.TIMBER, pane == Surface.DARK_PANE ? Palette.CHALK : Palette.OAK);
        int columns = (int) Math.max(2, Math.round(width / 0.4));
        int rows = (int) Math.max(2, Math.round(height / 0.4));
        for (int column = 0; column <= columns; column++) {
            double x = width * column / columns - half;
            double thick = column % columns == 0 ? 0.05 : 0.018;
            bars.box(x - thick, 0, RECESS - 0.03, x + thick, height, RECESS + 0.035);
        }
        for (int row = 0; row <= rows; row++) {
            double y = height * row / rows;
            double thick = row % rows == 0 ? 0.05 : 0.012;
            bars.box(-half, y - thick, RECESS - 0.025, half, y + thick, RECESS + 0.03);
        }
    }

    static void shutters(ShapeBuilder sill, double width, double height, int paint) {
        for (int side = -1; side <= 1; side += 2) {
            ShapeBuilder leaf = sill.at(side * (width / 2 + 0.02), 0, 0.05)
                    .turned(-side * (3 + 14 * sill.chance(side)))
                    .in(Surface.PLANKS, paint);
            double reach = side * width * 0.44;
            leaf.box(0, 0, 0, reach, height, 0.03);
            leaf.shaded(0.7).box(0, 0.16, 0.03, reach, 0.24, 0.05);
            leaf.shaded(0.7).box(0, height - 0.24, 0.03, reach, height - 0.16, 0.05);
        }
    }

    /** A door's leaf, hinged at the builder's origin and reaching along +X. */
    static void door(ShapeBuilder hinge, double width, double height, int paint) {
        hinge.in(Surface.PLANKS, paint).box(0, 0, -0.05, width, height, 0);
        ShapeBuilder iron = hinge.in(Surface.IRON, Palette.IRON);
        iron.box(0, 0.35, -0.06, width * 0.7, 0.4, 0.01);
        iron.box(0, height - 0.4, -0.06, width * 0.7, height - 0.35, 0.01);
        iron.box(width - 0.14, 0.95, -0.1, width - 0.11, 1.13, 0.05);
    }

    static void doorFrame(ShapeBuilder step, double width, double height) {
        double half = width / 2;
        ShapeBuilder oak = step.in(Surface.TIMBER, Palette.OAK);
        oak.box(-half - 0.12, 0, -0.32, -half + 0.02, height, 0.04);
        oak.box(half - 0.02, 0, -0.32, half + 0.12, height, 0.04);
        oak.box(-half - 0.2, height - 0.02, -0.33, half + 0.2, height + 0.18, 0.06);
        step.in(Surface.ROCK).box(-half - 0.15, -0.3, -0.32, half + 0.15, 0.012, 0.3);
    }
}
