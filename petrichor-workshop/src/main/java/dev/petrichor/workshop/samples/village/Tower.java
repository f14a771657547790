package dev.petrichor.workshop.samples.village;

import static dev.petrichor.workshop.samples.kit.ShapeBuilder.xyz;

import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import dev.petrichor.workshop.samples.kit.Surface;

/** The clock tower that closes the street. The builder's origin is at the centre of its base. */
final class Tower {
    private static final double HALF = 2.5;
    private static final double HEIGHT = 18;
    private static final double SPIRE = 7.5;

    private Tower() {}

    static void build(ShapeBuilder centre) {
        centre.in(Surface.STONE).box(-HALF, 0, -HALF, HALF, HEIGHT, HALF);
        for (double y : new double[] {4.2, 10.6, 14.7, HEIGHT - 0.2}) {
            centre.in(Surface.ROCK).box(-HALF - 0.14, y, -HALF - 0.14, HALF + 0.14, y + 0.25, HALF + 0.14);
        }
        for (int side = 0; side < 4; side++) {
            face(centre.turned(90 * side).at(0, 0, HALF));
        }
        ShapeBuilder iron = centre.at(0, HEIGHT + SPIRE - 0.3, 0).in(Surface.IRON, Palette.IRON);
        iron.lathe(6, 0.1, 0, 0.05, 0.4, 0.17, 0.55, 0.04, 0.7, 0.03, 1.7);
        iron.box(-0.5, 1.25, -0.02, 0.5, 1.32, 0.02);
        ShapeBuilder step = centre.at(0, 0.1, HALF + 0.15);
        Openings.doorFrame(step, 1.7, 2.7);
        Openings.door(step.at(-0.85, 0, -0.05), 1.7, 2.7, Palette.RED);
        Lamps.bracket(centre.at(-1.45, 2.9, HALF));
        Lamps.bracket(centre.at(1.45, 2.9, HALF));
    }

    private static void face(ShapeBuilder wall) {
        wall.in(Surface.STONE).box(HALF - 0.5, 0, -0.5, HALF + 0.25, 10.5, 0.25);
        Openings.window(wall.at(0, 5.5, 0.13), 0.7, 1.7, Surface.LIT_PANE);
        for (int side = -1; side <= 1; side += 2) {
            ShapeBuilder belfry = wall.at(0.85 * side, 15.4, 0);
            belfry.in(Surface.PLAIN, 0x17181a).box(-0.45, 0, 0, 0.45, 1.9, 0.02);
            for (int louvre = 0; louvre < 5; louvre++) {
                ShapeBuilder slat = belfry.at(0, 0.2 + 0.38 * louvre, 0.05).pitched(-40);
                slat.in(Surface.TIMBER, Palette.OAK).box(-0.45, -0.12, 0, 0.45, 0.12, 0.03);
            }
        }
        clock(wall.at(0, 12.8, 0));
        ShapeBuilder slate = wall.at(0, HEIGHT, -HALF).in(Surface.TILES, Palette.SLATE);
        double eaves = HALF + 0.5;
        double knee = HALF - 0.7;
        slate.polygon(xyz(-eaves, 0, eaves), xyz(eaves, 0, eaves), xyz(knee, 1.4, knee), xyz(-knee, 1.4, knee));
        slate.polygon(xyz(-knee, 1.4, knee), xyz(knee, 1.4, knee), xyz(0, SPIRE, 0));
        slate.polygon(xyz(eaves, 0, eaves), xyz(-eaves, 0, eaves), xyz(0, 0, 0));
    }

    private static void clock(ShapeBuilder hub) {
        ShapeBuilder iron = hub.in(Surface.IRON, Palette.IRON);
        iron.pitched(90).lathe(24, 1.2, 0, 1.2, 0.1, 0, 0.1);
        hub.pitched(90).in(Surface.PLAIN, Palette.CREAM).lathe(24, 1.08, 0.12, 0, 0.12);
        for (int hour = 0; hour < 12; hour++) {
            iron.rolled(30 * hour).box(-0.04, 0.78, 0.12, 0.04, 1, 0.13);
        }
        iron.rolled(-145).box(-0.06, -0.1, 0.13, 0.06, 0.58, 0.15);
        iron.rolled(60).box(-0.04, -0.15, 0.15, 0.04, 0.88, 0.17);
    }
}
