package dev.petrichor.workshop.samples.village;

import static dev.petrichor.workshop.samples.kit.ShapeBuilder.xyz;

import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import dev.petrichor.workshop.samples.kit.Surface;

/** A stone footbridge over the street, with stairs at its +X end. The builder's origin is under the crown, on the near face. */
final class Bridge {
    private static final double DEPTH = 5;
    private static final double HALF_LENGTH = 6.2;
    private static final double RADIUS = 3.3;
    private static final double SPRING = 1.1;
    private static final double DECK = 4.9;
    private static final int STONES = 21;

    private Bridge() {}

    static void build(ShapeBuilder middle) {
        ShapeBuilder stone = middle.in(Surface.STONE);
        stone.box(-HALF_LENGTH, 0, -DEPTH, -RADIUS, DECK, 0);
        stone.box(RADIUS, 0, -DEPTH, HALF_LENGTH, DECK, 0);
        middle.in(Surface.FLAGSTONES).box(-HALF_LENGTH, DECK, -DEPTH + 0.1, HALF_LENGTH, DECK + 0.05, -0.1);
        face(stone);
        face(stone.at(0, 0, -DEPTH).turned(180));
        double half = RADIUS * Math.tan(Math.PI / STONES / 2);
        for (int course = 0; course < STONES; course++) {
            ShapeBuilder vault = middle.at(0, SPRING, 0).rolled(180 * (course + 0.5) / STONES - 90);
            vault.in(Surface.BRICK).panel(xyz(-half, RADIUS - 0.02, 0), xyz(0, 0, -DEPTH), xyz(2 * half, 0, 0));
        }
        int steps = 26;
        for (int step = 1; step < steps; step++) {
            double x = HALF_LENGTH + 0.3 * (step - 1);
            stone.box(x, 0, -DEPTH + 1, x + 0.3, DECK * (steps - step) / steps, -1);
        }
    }

    private static void face(ShapeBuilder stone) {
        for (int index = 0; index < STONES; index++) {
            double from = Math.PI * index / STONES;
            double to = Math.PI * (index + 1) / STONES;
            double right = RADIUS * Math.cos(from);
            double left = RADIUS * Math.cos(to);
            stone.polygon(
                    xyz(right, DECK, 0),
                    xyz(left, DECK, 0),
                    xyz(left, SPRING + RADIUS * Math.sin(to), 0),
                    xyz(right, SPRING + RADIUS * Math.sin(from), 0));
            double length = index == STONES / 2 ? 0.62 : 0.42 + 0.12 * (index % 2);
            stone.at(0, SPRING, 0)
                    .rolled(180 * (index + 0.5) / STONES - 90)
                    .in(Surface.ROCK)
                    .shaded(0.85 + 0.45 * stone.chance(index))
                    .box(-0.24, RADIUS - 0.05, -0.4, 0.24, RADIUS + length, 0.06);
        }
        stone.box(-HALF_LENGTH, DECK, -0.35, HALF_LENGTH, DECK + 0.9, 0);
        ShapeBuilder trim = stone.in(Surface.ROCK);
        trim.box(-HALF_LENGTH, DECK + 0.03, -0.1, HALF_LENGTH, DECK + 0.17, 0.1);
        for (double x = -HALF_LENGTH; x < HALF_LENGTH - 0.1; x += HALF_LENGTH / 7) {
            ShapeBuilder coping = trim.at(x, DECK + 0.9, 0);
            coping.shaded(0.7 + 0.4 * coping.chance(0)).box(0, 0, -0.42, HALF_LENGTH / 7 - 0.015, 0.13, 0.07);
        }
    }
}
