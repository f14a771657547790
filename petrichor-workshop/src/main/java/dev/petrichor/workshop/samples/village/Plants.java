package dev.petrichor.workshop.samples.village;

import static dev.petrichor.workshop.samples.kit.ShapeBuilder.xyz;

import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import dev.petrichor.workshop.samples.kit.Surface;

/** Small greenery, as scatters of single leaves. */
final class Plants {
    private static final int[] BLOSSOMS = {0xc9352f, 0xd9688a, 0xe8e2d0, 0xe0a82e};

    private Plants() {}

    static void windowBox(ShapeBuilder base, double width) {
        base.in(Surface.PLANKS, Palette.OAK).box(-width / 2, 0, -0.1, width / 2, 0.17, 0.1);
        flowers(base.at(0, 0.2, 0.03), width / 2 + 0.05, 0.17, 0.17);
    }

    static void pot(ShapeBuilder foot) {
        foot.in(Surface.PLAIN, 0x94573c).lathe(10, 0.15, 0, 0.22, 0.34, 0.245, 0.34, 0.245, 0.4, 0, 0.38);
        flowers(foot.at(0, 0.58, 0), 0.3, 0.27, 0.3);
    }

    /** Ivy that climbs the wall behind the builder, spreading as it rises. */
    static void ivy(ShapeBuilder root, double height) {
        for (int clump = 0; clump < height * 3; clump++) {
            double y = clump / 3.0;
            double spread = 0.3 + 0.3 * y;
            ShapeBuilder centre = root.at((root.chance(clump) - 0.5) * spread * 1.6, y + 0.2, 0.08);
            scatter(centre.in(Surface.PLAIN, 0x41622f), 70, 0.085, 0.3 + spread / 3, 0.45, 0.1);
        }
    }

    private static void flowers(ShapeBuilder centre, double x, double y, double z) {
        scatter(centre.in(Surface.PLAIN, 0x4b7034), 110, 0.06, x, y, z);
        int blossom = BLOSSOMS[(int) (centre.chance(-1) * BLOSSOMS.length)];
        scatter(centre.at(0, y * 0.5, 0.03).in(Surface.PLAIN, blossom), 40, 0.04, x, y * 0.8, z);
    }

    /** Fills an ellipsoid of the given radii with leaves that face mostly up and outward. */
    private static void scatter(ShapeBuilder centre, int leaves, double size, double x, double y, double z) {
        for (int leaf = 0; leaf < leaves; leaf++) {
            int draw = 8 * leaf;
            var place = xyz(centre.chance(draw) - 0.5, centre.chance(draw + 1) - 0.5, centre.chance(draw + 2) - 0.5)
                    .normalizeLocal()
                    .multLocal(0.4f + 0.6f * centre.chance(draw + 3));
            centre.at(place.x * x, place.y * y, place.z * z)
                    .turned(place.x * 70 + 90 * (centre.chance(draw + 4) - 0.5) + (place.z * z < -0.1 ? 180 : 0))
                    .pitched(-70 * centre.chance(draw + 5))
                    .rolled(360 * centre.chance(draw + 6))
                    .shaded(0.5 + 0.9 * centre.chance(draw + 7))
                    .polygon(xyz(0, -size, 0), xyz(size * 0.7, 0, 0), xyz(0, size, 0), xyz(-size * 0.7, 0, 0));
        }
    }
}
