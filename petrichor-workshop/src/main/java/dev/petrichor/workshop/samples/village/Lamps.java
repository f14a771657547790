package dev.petrichor.workshop.samples.village;

import static dev.petrichor.workshop.samples.kit.ShapeBuilder.xyz;

import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import dev.petrichor.workshop.samples.kit.Surface;

/** Lanterns and what holds them. Each that shines costs every pixel of its zone, so few do. */
public final class Lamps {
    private Lamps() {}

    /** A street lamp, which lights its zone. */
    public static void post(ShapeBuilder foot) {
        ShapeBuilder iron = foot.in(Surface.IRON, Palette.IRON);
        iron.lathe(10, 0.14, 0, 0.14, 0.12, 0.095, 0.2, 0.085, 0.8, 0.11, 0.85, 0.052, 0.95, 0.036, 2.7);
        iron.lathe(10, 0.036, 2.7, 0.07, 2.74, 0.03, 2.8, 0.1, 2.95);
        iron.box(-0.3, 2.58, -0.013, 0.3, 2.606, 0.013);
        lantern(foot.at(0, 3.17, 0), 1);
        foot.at(0, 3.17, 0).in(Surface.FLAME, Palette.LAMPLIGHT).shine(1.6, 14);
    }

    /** A lantern on a bracket from the wall behind the builder. It glows, but lights nothing. */
    static void bracket(ShapeBuilder wall) {
        ShapeBuilder iron = wall.in(Surface.IRON, Palette.IRON);
        iron.beam(xyz(0, 0, 0), xyz(0, 0, 0.55), 0.025, 0.025);
        iron.beam(xyz(0, -0.35, 0), xyz(0, 0, 0.35), 0.02, 0.02);
        lantern(wall.at(0, -0.33, 0.5), 0.7);
    }

    /** A lantern on a chain from the builder's origin, which lights its zone. */
    public static void hanging(ShapeBuilder hook, double drop, double brightness, double radius) {
        hook.in(Surface.IRON, Palette.IRON).box(-0.008, -drop + 0.25, -0.008, 0.008, 0, 0.008);
        lantern(hook.at(0, -drop, 0), 0.7);
        hook.at(0, -drop, 0).in(Surface.FLAME, Palette.LAMPLIGHT).shine(brightness, radius);
    }

    private static void lantern(ShapeBuilder centre, double size) {
        double low = 0.1 * size;
        double high = 0.17 * size;
        double half = 0.21 * size;
        ShapeBuilder iron = centre.in(Surface.IRON, Palette.IRON);
        for (int side = 0; side < 4; side++) {
            centre.turned(90 * side)
                    .in(Surface.FLAME)
                    .polygon(
                            xyz(-low, -half, low), xyz(low, -half, low), xyz(high, half, high), xyz(-high, half, high));
            iron.turned(90 * side).beam(xyz(low, -half, low), xyz(high, half, high), 0.028 * size, 0.028 * size);
        }
        iron.box(-low - 0.015, -half - 0.03, -low - 0.015, low + 0.015, -half, low + 0.015);
        iron.turned(45).lathe(4, 0, half, 1.8 * high, half, 0.4 * high, 1.8 * half, 0.02, 1.9 * half, 0, 2.5 * half);
    }
}
