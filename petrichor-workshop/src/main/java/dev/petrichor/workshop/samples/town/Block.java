package dev.petrichor.workshop.samples.town;

import static dev.petrichor.workshop.samples.kit.ShapeBuilder.xyz;

import dev.petrichor.workshop.samples.kit.Car;
import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import dev.petrichor.workshop.samples.kit.Surface;
import dev.petrichor.workshop.samples.kit.Trees;

/** One block of the town, with its half of the four streets round it. Builders are at its centre. */
final class Block {
    /** From one crossing to the next, in metres. */
    static final double PITCH = 48;
    /** From the centre to the kerb. */
    static final double KERB = 19.5;

    private static final double FRONT = 17;
    private static final double DEPTH = 8.5;
    private static final double PAVEMENT = 0.15;
    private static final int[] CARS = {0xb02820, 0xe0e0dc, 0x28487c, 0x303234, 0xd8a828, 0x8c9298};

    private Block() {}

    /** Terraces round a garden. {@code downtown} is from 0 to 1, and makes them taller and their roofs flat. */
    static void built(ShapeBuilder centre, double downtown) {
        streets(centre);
        square(centre.in(Surface.GRASS), FRONT - DEPTH, PAVEMENT + 0.08);
        Trees.broadleaf(centre.at(6 * centre.chance(1) - 3, 0, 6 * centre.chance(2) - 3), 9);
        double width = (2 * FRONT - DEPTH) / 3;
        for (int plot = 0; plot < 12; plot++) {
            int side = plot / 3;
            ShapeBuilder corner = centre.turned(90 * side).at(-FRONT + plot % 3 * width, PAVEMENT, FRONT);
            Building building = new Building(width, DEPTH, 2 + (int) (corner.chance(5) * (1.4 + 4 * downtown)));
            if (corner.chance(6) < 0.25 * (1 - downtown)) {
                Trees.broadleaf(corner.at(width / 2, 0, -DEPTH / 2), 8);
            } else if (building.storeys() > 3) {
                building.flats(corner);
            } else {
                building.house(corner);
            }
        }
    }

    /** A lawn with crossing paths and trees. */
    static void park(ShapeBuilder centre) {
        streets(centre);
        for (int quarter = 0; quarter < 4; quarter++) {
            ShapeBuilder lawn = centre.turned(90 * quarter).at(9.5, 0, 9.5);
            square(lawn.in(Surface.GRASS), 8, PAVEMENT + 0.08);
            Trees.broadleaf(lawn.at(4, 0, 3), 8 + 4 * lawn.chance(0));
            Trees.spruce(lawn.at(-3, 0, 4), 8 + 4 * lawn.chance(1));
        }
    }

    /** A paved square with a tower and market stalls. */
    static void market(ShapeBuilder centre) {
        streets(centre);
        ShapeBuilder tower = centre.at(-9, PAVEMENT, -9);
        tower.in(Surface.STONE).box(-3.5, 0, -3.5, 3.5, 22, 3.5);
        tower.in(Surface.PLAIN, 0x5a8c7c).turned(45).lathe(4, 0, 22, 5.6, 22, 0, 33);
        for (int stall = 0; stall < 8; stall++) {
            int row = stall / 4;
            ShapeBuilder foot = centre.at(-10 + 7 * (stall % 4), PAVEMENT, 4 + 8 * row);
            foot.in(Surface.PLANKS).box(-1.4, 0, -1, 1.4, 0.9, 1);
            foot.in(Surface.IRON, 0x303234).box(-0.05, 0, -0.05, 0.05, 2.3, 0.05);
            foot.in(Surface.PLAIN, Building.pick(CARS, foot.chance(0)))
                    .turned(45)
                    .lathe(4, 0, 2.2, 2.8, 2.2, 0, 3.2);
        }
    }

    private static void streets(ShapeBuilder centre) {
        square(centre.in(Surface.ASPHALT), PITCH / 2, 0);
        square(centre.in(Surface.FLAGSTONES), KERB, PAVEMENT);
        for (int side = 0; side < 4; side++) {
            ShapeBuilder street = centre.turned(90 * side);
            street.in(Surface.PLAIN, 0x8c8a84).panel(xyz(-KERB, 0, KERB), xyz(2 * KERB, 0, 0), xyz(0, PAVEMENT, 0));
            ShapeBuilder paint = street.at(0, 0.03, PITCH / 2).in(Surface.PLAIN, 0xd8d8d0);
            for (double x = -13; x < 13; x += 6) {
                paint.panel(xyz(x, 0, 0), xyz(2.5, 0, 0), xyz(0, 0, -0.1));
            }
            for (double z = -0.3; z > -4; z -= 1.1) {
                paint.panel(xyz(16.5, 0, z), xyz(2.6, 0, 0), xyz(0, 0, -0.55));
                paint.panel(xyz(-19.1, 0, z), xyz(2.6, 0, 0), xyz(0, 0, -0.55));
            }
            ShapeBuilder bay = street.at(0, 0, KERB + 1.1);
            if (bay.chance(0) < 0.6f) {
                Car.parked(bay.at(24 * bay.chance(1) - 12, 0, 0).turned(90), Building.pick(CARS, bay.chance(2)));
            }
        }
    }

    private static void square(ShapeBuilder centre, double half, double y) {
        centre.patch(6, 6, (u, v) -> xyz(half * (2 * u - 1), y, half * (1 - 2 * v)));
    }
}
