package dev.petrichor.workshop.samples.village;

import static dev.petrichor.workshop.samples.kit.ShapeBuilder.xyz;

import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import dev.petrichor.workshop.samples.kit.Surface;

/** The things that people leave about. Each stands at its builder's origin. */
final class Props {
    private Props() {}

    static void barrel(ShapeBuilder foot) {
        foot.in(Surface.PLANKS, Palette.PINE)
                .shaded(0.55 + 0.4 * foot.chance(0))
                .lathe(14, 0.27, 0, 0.325, 0.22, 0.345, 0.45, 0.325, 0.68, 0.27, 0.9, 0.245, 0.9, 0.245, 0.86, 0, 0.86);
        ShapeBuilder iron = foot.in(Surface.IRON, Palette.IRON);
        iron.lathe(14, 0.29, 0.05, 0.303, 0.1);
        iron.lathe(14, 0.336, 0.26, 0.341, 0.31);
        iron.lathe(14, 0.341, 0.59, 0.336, 0.64);
        iron.lathe(14, 0.303, 0.8, 0.29, 0.85);
    }

    static void crate(ShapeBuilder foot, double size) {
        double half = size / 2;
        foot.in(Surface.PLANKS, Palette.PINE).box(-half, 0, -half, half, size, half);
        for (int side = 0; side < 4; side++) {
            ShapeBuilder batten =
                    foot.turned(90 * side).in(Surface.TIMBER, Palette.PINE).shaded(0.7);
            batten.box(half - 0.05, 0, half - 0.05, half + 0.02, size + 0.01, half + 0.02);
            batten.beam(xyz(-half, 0.05, half), xyz(half, size - 0.05, half), 0.07, 0.03);
        }
    }

    /** A table, or with less height and depth a bench or a stool. */
    static void table(ShapeBuilder foot, double length, double depth, double height) {
        foot.in(Surface.PLANKS, Palette.PINE)
                .box(-length / 2, height - 0.05, -depth / 2, length / 2, height, depth / 2);
        ShapeBuilder oak = foot.in(Surface.TIMBER, Palette.OAK);
        for (int leg = 0; leg < 4; leg++) {
            double x = (leg % 2 * 2 - 1) * (length / 2 - 0.1);
            double z = (leg < 2 ? 1 : -1) * (depth / 2 - 0.07);
            oak.beam(xyz(x * 1.05, 0, z * 1.15), xyz(x, height - 0.04, z), 0.06, 0.06);
        }
    }

    static void jug(ShapeBuilder foot, int glaze) {
        foot.in(Surface.IRON, glaze).lathe(10, 0.045, 0, 0.075, 0.07, 0.07, 0.13, 0.03, 0.2, 0.04, 0.25, 0, 0.24);
    }

    /** A trestle with trays of fruit, facing +Z. */
    static void stall(ShapeBuilder foot) {
        table(foot, 1.9, 0.75, 0.75);
        int[] fruit = {0xb5362a, 0xdb9a2c, 0x86a13c};
        for (int tray = 0; tray < fruit.length; tray++) {
            ShapeBuilder base = foot.at(0.6 * (tray - 1), 0.8, 0).pitched(14);
            base.in(Surface.PLANKS, Palette.PINE).box(-0.27, -0.03, -0.3, 0.27, 0.08, 0.3);
            for (int row = 0; row < 4; row++) {
                for (int column = 0; column < 4; column++) {
                    ShapeBuilder one = base.at(0.12 * column - 0.18, 0.07, 0.13 * row - 0.2);
                    one.in(Surface.PLAIN, fruit[tray])
                            .shaded(0.7 + 0.5 * one.chance(0))
                            .lathe(5, 0.05, 0, 0.062, 0.05, 0.04, 0.09, 0, 0.1);
                }
            }
        }
    }

    /** A painted board with a gilt raindrop, hanging square to the wall behind the builder. */
    static void sign(ShapeBuilder wall, int paint) {
        ShapeBuilder arm = wall.turned(-90);
        ShapeBuilder iron = arm.in(Surface.IRON, Palette.IRON);
        iron.box(0, -0.018, -0.015, 1.3, 0.018, 0.015);
        iron.beam(xyz(0, 0.45, 0), xyz(0.9, 0, 0), 0.02, 0.02);
        iron.box(0.48, -0.14, -0.008, 0.5, 0, 0.008);
        iron.box(1.1, -0.14, -0.008, 1.12, 0, 0.008);
        arm.in(Surface.TIMBER, Palette.OAK).box(0.38, -0.9, -0.02, 1.22, -0.12, 0.02);
        arm.in(Surface.PLANKS, paint).box(0.43, -0.85, -0.026, 1.17, -0.17, 0.026);
        for (int face = 0; face < 2; face++) {
            arm.at(0.8, -0.6, 0)
                    .turned(180 * face)
                    .at(0, 0, 0.03)
                    .in(Surface.PLAIN, 0xe6bb58)
                    .polygon(
                            xyz(0, 0.34, 0),
                            xyz(-0.14, 0.06, 0),
                            xyz(-0.155, -0.04, 0),
                            xyz(-0.11, -0.13, 0),
                            xyz(0, -0.175, 0),
                            xyz(0.11, -0.13, 0),
                            xyz(0.155, -0.04, 0),
                            xyz(0.14, 0.06, 0));
        }
    }

    static void well(ShapeBuilder foot) {
        foot.in(Surface.ROCK).lathe(12, 0.9, 0, 0.85, 0.7, 0.95, 0.7, 0.95, 0.85, 0.65, 0.85, 0.65, 0.3, 0, 0.3);
        ShapeBuilder oak = foot.in(Surface.TIMBER, Palette.OAK);
        oak.box(-0.86, 0.8, -0.06, -0.74, 2.6, 0.06);
        oak.box(0.74, 0.8, -0.06, 0.86, 2.6, 0.06);
        oak.box(-0.95, 1.55, -0.05, 0.95, 1.65, 0.05);
        for (int side = 0; side < 2; side++) {
            ShapeBuilder slope = foot.at(0, 2.65, 0).turned(180 * side).pitched(-52);
            slope.in(Surface.TILES, Palette.OLD_CLAY).box(-1.15, -1.1, 0, 1.15, 0.03, 0.07);
        }
    }
}
