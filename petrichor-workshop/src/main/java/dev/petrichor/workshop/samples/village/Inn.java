package dev.petrichor.workshop.samples.village;

import static dev.petrichor.workshop.samples.kit.ShapeBuilder.xyz;

import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import dev.petrichor.workshop.samples.kit.Surface;

/** The house to walk into: its porch, and a furnished room behind an open door and two clear windows. */
final class Inn {
    private static final double WIDTH = 8;
    private static final double DEPTH = 6.5;
    private static final double PORCH = 2.3;
    private static final String GROUND_FLOOR = "gog";

    private Inn() {}

    /** Builds it from the front's bottom left corner, with the room in a zone of its own. */
    static void build(ShapeBuilder corner, ShapeBuilder indoors) {
        new House(WIDTH, DEPTH, GROUND_FLOOR, ".lwl.")
                .timberFramed()
                .colours(Palette.CREAM, Palette.RED, Palette.OLD_CLAY)
                .build(corner);
        porch(corner);
        ShapeBuilder floor = corner.at(0, House.FLOOR, 0).inZoneOf(indoors);
        line(floor);
        furnish(floor.at(0, 0.01, 0));
    }

    private static void porch(ShapeBuilder corner) {
        corner.in(Surface.PLANKS, 0x8a7158).box(0, 0, 0.05, WIDTH, House.FLOOR, PORCH);
        ShapeBuilder oak = corner.in(Surface.TIMBER, Palette.OAK);
        double front = PORCH - 0.15;
        oak.box(-0.15, 2.42, front - 0.085, WIDTH + 0.15, 2.6, front + 0.085);
        for (int post = 0; post < 4; post++) {
            double x = 0.12 + post * (WIDTH - 0.24) / 3;
            oak.box(x - 0.075, House.FLOOR, front - 0.075, x + 0.075, 2.45, front + 0.075);
            if (post > 0) {
                oak.beam(xyz(x, 1.95, front), xyz(x - 0.5, 2.45, front), 0.09, 0.09);
            }
            if (post < 3) {
                oak.beam(xyz(x, 1.95, front), xyz(x + 0.5, 2.45, front), 0.09, 0.09);
            }
        }
        railing(oak.at(0.12, House.FLOOR, front), (WIDTH - 0.24) / 3);
        railing(oak.at(0.12 + 2 * (WIDTH - 0.24) / 3, House.FLOOR, front), (WIDTH - 0.24) / 3);
        ShapeBuilder slope = corner.at(0, 2.7, front).pitched(-66);
        slope.in(Surface.PLANKS, Palette.PINE).box(-0.25, -0.5, 0, WIDTH + 0.25, 2.05, 0.04);
        slope.in(Surface.TILES, Palette.OLD_CLAY).box(-0.3, -0.57, 0.04, WIDTH + 0.3, 2.05, 0.1);
        for (int rafter = 0; rafter <= 12; rafter++) {
            double x = rafter * (WIDTH + 0.3) / 12 - 0.19;
            slope.in(Surface.TIMBER, Palette.OAK).box(x, -0.46, -0.11, x + 0.08, 2.05, 0);
        }
        Lamps.hanging(corner.at(5.2, 2.95, 1.5), 0.5, 1.8, 8);
        ShapeBuilder deck = corner.at(0, House.FLOOR, 0);
        Props.table(deck.at(1.4, 0, 0.35), 1.7, 0.36, 0.45);
        Props.barrel(deck.at(7.4, 0, 0.5));
        Props.barrel(deck.at(6.7, 0, 0.45));
        Plants.pot(deck.at(5, 0, 0.4));
    }

    private static void railing(ShapeBuilder oak, double length) {
        oak.box(0, 0.82, -0.045, length, 0.89, 0.045);
        oak.box(0, 0.12, -0.03, length, 0.18, 0.03);
        for (double x = 0.22; x < length - 0.1; x += 0.215) {
            oak.box(x - 0.02, 0.15, -0.02, x + 0.02, 0.85, 0.02);
        }
    }

    /** The room's own skin, just inside the walls. */
    private static void line(ShapeBuilder floor) {
        double wall = Facade.THICKNESS + 0.015;
        double height = House.STOREY - 0.05;
        ShapeBuilder plaster = floor.in(Surface.PLASTER, Palette.CREAM);
        new Facade(GROUND_FLOOR, WIDTH, height).wall(plaster.at(0, 0, -Facade.THICKNESS), 0.015);
        plaster.panel(xyz(0, 0, wall - DEPTH), xyz(WIDTH, 0, 0), xyz(0, height, 0));
        plaster.panel(xyz(wall, 0, -wall), xyz(0, 0, wall - DEPTH), xyz(0, height, 0));
        plaster.panel(xyz(WIDTH - wall, 0, -DEPTH), xyz(0, 0, DEPTH - wall), xyz(0, height, 0));
        ShapeBuilder boards = floor.in(Surface.PLANKS, Palette.PINE);
        boards.box(0.1, 0, 0.1 - DEPTH, WIDTH - 0.1, 0.01, -wall);
        boards.box(0.1, height, 0.1 - DEPTH, WIDTH - 0.1, height + 0.04, -wall);
        ShapeBuilder oak = floor.in(Surface.TIMBER, Palette.OAK);
        for (double x = 0.6; x < WIDTH - 0.4; x += 1.1) {
            oak.box(x, height - 0.17, 0.1 - DEPTH, x + 0.15, height, -wall);
        }
        ShapeBuilder doorway = oak.at(WIDTH / 2, 0, -wall);
        doorway.box(-0.72, 0, -0.04, -0.555, 2.15, 0);
        doorway.box(0.555, 0, -0.04, 0.72, 2.15, 0);
        doorway.box(-0.8, 2.125, -0.05, 0.8, 2.35, 0);
        Openings.door(doorway.at(-0.6, 0.02, -0.12).turned(150), 1.1, 2.1, 0x6b4034);
        for (double x : new double[] {wall, 2.6, 5.25, WIDTH - wall - 0.15}) {
            oak.box(x, 0, -wall - 0.05, x + 0.15, height, -wall);
            oak.box(x, 0, wall - DEPTH, x + 0.15, height, wall - DEPTH + 0.05);
        }
    }

    private static void furnish(ShapeBuilder floor) {
        Lamps.hanging(floor.at(3.95, 2.6, -3.6), 0.4, 2.6, 9);
        floor.in(Surface.PLAIN, 0x7a2f28).box(3.1, 0, -4, 4.9, 0.01, -1.4);
        floor.in(Surface.PLAIN, 0xb08d55).box(3.25, 0, -3.85, 4.75, 0.012, -1.55);
        floor.in(Surface.PLAIN, 0x6b2a26).box(3.31, 0, -3.79, 4.69, 0.014, -1.61);
        for (double x : new double[] {1.6, 6.3}) {
            ShapeBuilder table = floor.at(x, 0, -1.5);
            Props.table(table, 1.6, 0.8, 0.76);
            Props.table(table.at(0, 0, 0.75), 1.5, 0.3, 0.45);
            Props.table(table.at(0.1, 0, -0.75).turned(6), 1.5, 0.3, 0.45);
            Props.jug(table.at(0.35, 0.76, 0.1), 0x4d6f8a);
            ShapeBuilder candle = table.at(-0.25, 0.76, 0);
            candle.in(Surface.PLAIN, Palette.CHALK).lathe(8, 0.06, 0, 0.02, 0.02, 0.02, 0.16, 0, 0.16);
            candle.in(Surface.FLAME).lathe(6, 0, 0.16, 0.011, 0.18, 0, 0.22);
        }
        hearth(floor.at(WIDTH - Facade.THICKNESS, 0, -3.9).turned(-90));
        ShapeBuilder back = floor.at(0, 0, Facade.THICKNESS - DEPTH);
        back.in(Surface.PLANKS, Palette.OAK).box(0.35, 0, 1.1, 3.4, 1, 1.55);
        back.in(Surface.PLANKS, Palette.PINE).box(0.35, 1, 1.03, 3.5, 1.06, 1.65);
        for (double y : new double[] {1.35, 1.85}) {
            back.in(Surface.PLANKS, Palette.OAK).box(0.5, y - 0.04, 0, 2.55, y, 0.28);
            for (int jug = 0; jug < 7; jug++) {
                ShapeBuilder foot = back.at(0.7 + 0.28 * jug, y, 0.15);
                Props.jug(foot, foot.chance(0) < 0.5f ? 0x3f5f42 : 0xa5744a);
            }
        }
        Props.barrel(back.at(3.9, 0, 0.45));
        Props.barrel(back.at(4.65, 0, 0.45));
    }

    private static void hearth(ShapeBuilder wall) {
        ShapeBuilder brick = wall.in(Surface.BRICK);
        brick.box(-0.95, 0, 0, -0.55, 1.1, 0.55);
        brick.box(0.55, 0, 0, 0.95, 1.1, 0.55);
        brick.box(-0.95, 1.1, 0, 0.95, 2.64, 0.5);
        brick.shaded(0.15).box(-0.55, 0, 0, 0.55, 1.1, 0.05);
        wall.in(Surface.TIMBER, Palette.OAK).box(-1.05, 1.08, 0, 1.05, 1.26, 0.66);
        wall.in(Surface.ROCK).box(-1.05, 0, 0, 1.05, 0.05, 0.9);
        wall.in(Surface.TIMBER, Palette.IRON).beam(xyz(-0.35, 0.1, 0.42), xyz(0.35, 0.12, 0.36), 0.11, 0.11);
        for (int flame = 0; flame < 5; flame++) {
            double height = 0.25 + 0.3 * wall.chance(flame);
            wall.at(0.11 * (flame - 2), 0.1, 0.27).in(Surface.FLAME).lathe(5, 0.03, 0, 0.06, height / 3, 0, height);
        }
    }
}
