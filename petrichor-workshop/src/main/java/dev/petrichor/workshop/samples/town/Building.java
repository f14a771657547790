package dev.petrichor.workshop.samples.town;

import static dev.petrichor.workshop.samples.kit.ShapeBuilder.xyz;

import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import dev.petrichor.workshop.samples.kit.Surface;

/** A building that is seen from afar. The builder is at the front's bottom left corner, and faces the street. */
record Building(double width, double depth, int storeys) {
    private static final double STOREY = 3;
    private static final int[] WASHES = {0xf0e2c4, 0xe9e6de, 0xe3b96f, 0xdba48e, 0xbcc7ab, 0xb4c4cf};
    private static final int[] ROOFS = {0xb86a48, 0xc47850, 0x8f5c48, 0x6a717d};

    /** With a tiled roof and a chimney. */
    void house(ShapeBuilder corner) {
        ShapeBuilder walls = walls(corner);
        double eaves = storeys * STOREY;
        double ridge = eaves + 0.38 * depth;
        walls.polygon(xyz(width, eaves, 0), xyz(width, eaves, -depth), xyz(width, ridge, -depth / 2));
        walls.polygon(xyz(0, eaves, -depth), xyz(0, eaves, 0), xyz(0, ridge, -depth / 2));
        ShapeBuilder tiles = corner.in(Surface.TILES, pick(ROOFS, corner.chance(3)));
        slope(tiles, eaves, ridge);
        slope(tiles.at(width, 0, -depth).turned(180), eaves, ridge);
        corner.at(1 + (width - 3) * corner.chance(4), ridge, -0.6 * depth)
                .in(Surface.BRICK)
                .box(0, -1.4, -0.4, 1, 0.9, 0.4);
    }

    /** With a flat roof, a parapet and a stair head. */
    void flats(ShapeBuilder corner) {
        ShapeBuilder top = walls(corner).at(0, storeys * STOREY, 0);
        top.in(Surface.ASPHALT)
                .shaded(1.7)
                .polygon(xyz(0, 0, 0), xyz(width, 0, 0), xyz(width, 0, -depth), xyz(0, 0, -depth));
        ShapeBuilder parapet = top.in(Surface.PLAIN, 0xb0aca4);
        parapet.box(0, 0, -0.3, width, 0.6, 0.1);
        parapet.box(0, 0, -depth - 0.1, width, 0.6, -depth + 0.3);
        parapet.box(0, 0, -depth + 0.3, 0.3, 0.6, -0.3);
        parapet.box(width - 0.3, 0, -depth + 0.3, width, 0.6, -0.3);
        parapet.at(1 + (width - 5) * corner.chance(4), 0, -depth / 2).box(0, 0, -1.5, 2.6, 2.2, 1.5);
    }

    private void slope(ShapeBuilder tiles, double eaves, double ridge) {
        double low = eaves - 0.3;
        tiles.polygon(
                xyz(-0.1, low, 0.45),
                xyz(width + 0.1, low, 0.45),
                xyz(width + 0.1, ridge + 0.05, -depth / 2),
                xyz(-0.1, ridge + 0.05, -depth / 2));
    }

    private ShapeBuilder walls(ShapeBuilder corner) {
        ShapeBuilder walls = corner.chance(1) < 0.25f
                ? corner.in(Surface.BRICK)
                : corner.in(Surface.PLASTER, pick(WASHES, corner.chance(2)));
        wall(walls, width);
        wall(walls.at(width, 0, 0).turned(90), depth);
        wall(walls.at(width, 0, -depth).turned(180), width);
        wall(walls.at(0, 0, -depth).turned(270), depth);
        return walls;
    }

    private void wall(ShapeBuilder corner, double length) {
        double height = storeys * STOREY;
        corner.polygon(xyz(0, 0, 0), xyz(length, 0, 0), xyz(length, height, 0), xyz(0, height, 0));
        int bays = (int) (length / 2.5);
        for (int window = 0; window < bays * storeys; window++) {
            int storey = window / bays;
            ShapeBuilder sill = corner.at(length * (window % bays + 0.5) / bays, storey * STOREY + 0.9, 0.06);
            ShapeBuilder pane =
                    sill.chance(0) < 0.3f ? sill.in(Surface.LIT_PANE) : sill.in(Surface.DARK_PANE, 0x28323c);
            pane.panel(xyz(-0.55, 0, 0), xyz(1.1, 0, 0), xyz(0, 1.5, 0));
        }
    }

    static int pick(int[] choices, float chance) {
        return choices[(int) (chance * choices.length)];
    }
}
