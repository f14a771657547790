package dev.petrichor.workshop.samples.highway;

import static dev.petrichor.workshop.samples.kit.ShapeBuilder.xyz;

import com.jme3.light.Light;
import com.jme3.light.PointLight;
import dev.petrichor.workshop.samples.kit.Paints;
import dev.petrichor.workshop.samples.kit.SceneZones;
import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import dev.petrichor.workshop.samples.kit.Surface;
import java.util.ArrayList;
import java.util.List;

/** An arched tunnel with lamps along its crown, and a wall round each mouth. */
final class Tunnel {
    static final int FIRST_STRETCH = 6;
    static final int STRETCHES = 4;
    static final double START = FIRST_STRETCH * Ring.STRETCH;
    static final double END = START + STRETCHES * Ring.STRETCH;
    /** The height of the hill at each mouth. */
    static final double PORTAL = 9;
    /** Half the width of the cutting that leads to a mouth, at its top. */
    static final double CUTTING = 22;

    private static final int BAYS = 2 * STRETCHES;
    private static final double BAY = (END - START) / BAYS;
    private static final double WALL = 6.3;
    /** From the right wall over to the left, as pairs of right and up. */
    private static final double[] ARCH = {
        WALL, 2.6, 5.8, 4.2, 4.4, 5.5, 2.3, 6.3, 0, 6.5, -2.3, 6.3, -4.4, 5.5, -5.8, 4.2, -WALL, 2.6
    };

    private Tunnel() {}

    /** Builds the inside, and returns its lights. Each stands between two bays, and lights those alone. */
    static List<Light> bore(SceneZones site) {
        List<Light> lights = new ArrayList<>();
        for (int bay = 0; bay < BAYS; bay++) {
            double from = START + bay * BAY;
            ShapeBuilder origin = site.zone("tunnel " + bay);
            line(origin, from, from + BAY);
            if (bay > 0) {
                origin.lightWith(lights.get(bay - 1));
            }
            if (bay < BAYS - 1) {
                lights.add(new PointLight(
                        Ring.point(from + BAY, 0, 5), Paints.colour(0xffc078).mult(4), (float) BAY));
                origin.lightWith(lights.get(bay));
            }
        }
        return lights;
    }

    private static void line(ShapeBuilder origin, double from, double to) {
        Road.pave(origin, from, to);
        Ring.sweep(origin.in(Surface.PLAIN, 0x5c5a56), from, to, ARCH);
        ShapeBuilder tiles = origin.in(Surface.PLAIN, 0x9c9a90);
        Ring.sweep(tiles, from, to, WALL, 0, WALL, 2.6);
        Ring.sweep(tiles, from, to, -WALL, 2.6, -WALL, 0);
        ShapeBuilder kerb = origin.in(Surface.PLAIN, 0x74726c);
        Ring.sweep(kerb, from, to, Ring.EDGE, 0, Ring.EDGE, 0.2, WALL, 0.2);
        Ring.sweep(kerb, from, to, -WALL, 0.2, -Ring.EDGE, 0.2, -Ring.EDGE, 0);
        for (double along = from + BAY / 8; along < to; along += BAY / 4) {
            ShapeBuilder here = Ring.at(origin, along);
            here.in(Surface.FLAME).box(-0.15, 6.3, -0.7, 0.15, 6.42, 0.7);
            ShapeBuilder rib = here.in(Surface.PLAIN, 0x4c4a48);
            rib.box(WALL - 0.08, 0, -0.1, WALL + 0.1, 2.6, 0.1);
            rib.box(-WALL - 0.1, 0, -0.1, -WALL + 0.08, 2.6, 0.1);
            archRing(rib, 0.16, 0.2);
        }
    }

    private static void archRing(ShapeBuilder centre, double width, double depth) {
        for (int i = 0; i + 3 < ARCH.length; i += 2) {
            centre.beam(xyz(ARCH[i], ARCH[i + 1], 0), xyz(ARCH[i + 2], ARCH[i + 3], 0), width, depth);
        }
    }

    /** The wall round a mouth, which faces the builder's +Z. */
    static void portal(ShapeBuilder centre) {
        ShapeBuilder stone = centre.in(Surface.STONE);
        stone.box(WALL, -0.5, -0.6, CUTTING + 2, PORTAL, 0.1);
        stone.box(-CUTTING - 2, -0.5, -0.6, -WALL, PORTAL, 0.1);
        for (int i = 0; i + 3 < ARCH.length; i += 2) {
            stone.polygon(
                    xyz(ARCH[i], PORTAL, 0.1),
                    xyz(ARCH[i + 2], PORTAL, 0.1),
                    xyz(ARCH[i + 2], ARCH[i + 3], 0.1),
                    xyz(ARCH[i], ARCH[i + 1], 0.1));
        }
        ShapeBuilder concrete = centre.in(Surface.PLASTER, 0xb8b6b0);
        concrete.box(-CUTTING - 2, PORTAL, -0.8, CUTTING + 2, PORTAL + 0.5, 0.4);
        archRing(concrete, 0.6, 0.8);
        concrete.box(WALL - 0.3, 0, -0.4, WALL + 0.3, 2.7, 0.4);
        concrete.box(-WALL - 0.3, 0, -0.4, -WALL + 0.3, 2.7, 0.4);
    }
}
