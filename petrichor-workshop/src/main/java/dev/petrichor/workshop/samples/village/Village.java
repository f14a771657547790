package dev.petrichor.workshop.samples.village;

import static dev.petrichor.workshop.samples.kit.ShapeBuilder.xyz;
import static dev.petrichor.workshop.samples.village.Palette.BLUE;
import static dev.petrichor.workshop.samples.village.Palette.CHALK;
import static dev.petrichor.workshop.samples.village.Palette.CLAY;
import static dev.petrichor.workshop.samples.village.Palette.CREAM;
import static dev.petrichor.workshop.samples.village.Palette.GREEN;
import static dev.petrichor.workshop.samples.village.Palette.OCHRE;
import static dev.petrichor.workshop.samples.village.Palette.OLD_CLAY;
import static dev.petrichor.workshop.samples.village.Palette.RED;
import static dev.petrichor.workshop.samples.village.Palette.ROSE;
import static dev.petrichor.workshop.samples.village.Palette.SAGE;
import static dev.petrichor.workshop.samples.village.Palette.SKY;
import static dev.petrichor.workshop.samples.village.Palette.SLATE;

import com.jme3.asset.AssetManager;
import com.jme3.scene.Node;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.samples.kit.SceneZones;
import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import dev.petrichor.workshop.samples.kit.Surface;
import java.util.List;

/**
 * The plan of the village. The street runs toward -Z, past the inn on the west (-X) and the glass roof on the east,
 * under the bridge and into a square with the tower. Grass lies behind the houses, and the {@link Outskirts} beyond.
 */
public final class Village {
    private static final double KERB = 2.7;
    private static final double PAVEMENT = 0.11;

    private Village() {}

    public static Level build(AssetManager assets) {
        SceneZones site = new SceneZones();
        ShapeBuilder street = site.zone("street");
        ground(street);
        westSide(street);
        eastSide(street);
        Inn.build(west(street, -5.7, 3), site.zone("room"));
        Bridge.build(street.at(0, 0, -17));
        square(street);
        clutter(street.at(0, PAVEMENT, 0));
        List<Viewpoint> viewpoints = List.of(
                new Viewpoint("street", xyz(0.9, 1.5, 7.5), xyz(-1.5, 3.7, -20)),
                new Viewpoint("porch", xyz(-4.7, 1.75, 2.6), xyz(0.5, 1.7, -10)),
                new Viewpoint("doorway", xyz(-8.7, 1.6, -0.7), xyz(0, 1.1, -4.2)),
                new Viewpoint("bridge", xyz(1.2, 1.6, -21.7), xyz(-0.8, 2.4, 0)),
                new Viewpoint("glass-roof", xyz(5.4, 1.7, -2.7), xyz(-0.5, 3.2, -12)),
                Outskirts.VIEW);
        Lines lines = new Lines(assets);
        Node outskirts = Outskirts.build(site.zone("field"), lines, assets);
        Node scene = site.finish("village", assets);
        outskirts.attachChild(scene.getChild("field"));
        scene.attachChild(outskirts);
        Node streetZone = (Node) scene.getChild("street");
        // Turf soaks up what would pool on stone, and has no face on which a film could lie.
        streetZone.getChild("grass").setUserData(SurfaceSetting.FOLIAGE.key(), true);
        streetZone.getChild("grass").setUserData(SurfaceSetting.WET_RESPONSE.key(), 0.35f);
        festoon(streetZone, lines);
        scene.updateGeometricState();
        return new Level("sample:village", scene, viewpoints);
    }

    private static void festoon(Node street, Lines lines) {
        street.attachChild(lines.lights(xyz(-5.5, 5.3, -1.2), xyz(4.9, 5.2, -1.3)));
        street.attachChild(lines.lights(xyz(4.9, 5.2, -1.3), xyz(-4.1, 5.6, -6.2)));
        street.attachChild(lines.bunting(xyz(-4.1, 5.6, -10.6), xyz(4, 5.5, -9.9)));
    }

    /** The corner of a plot on the west side, whose front runs from z toward -Z. */
    private static ShapeBuilder west(ShapeBuilder street, double x, double z) {
        return street.at(x, 0, z).turned(90);
    }

    /** The corner of a plot on the east side, whose front runs from z toward +Z. */
    private static ShapeBuilder east(ShapeBuilder street, double x, double z) {
        return street.at(x, 0, z).turned(-90);
    }

    private static void ground(ShapeBuilder street) {
        street.in(Surface.GRASS).panel(xyz(-30, -0.05, 58), xyz(80, 0, 0), xyz(0, 0, -112));
        street.in(Surface.COBBLES).panel(xyz(-KERB, 0, 18), xyz(2 * KERB, 0, 0), xyz(0, 0, -35));
        street.in(Surface.COBBLES).panel(xyz(-15, 0, -17), xyz(30, 0, 0), xyz(0, 0, -30));
        for (int side = -1; side <= 1; side += 2) {
            street.in(Surface.FLAGSTONES).box(side * (KERB + 0.1), -0.05, -17, side * 7, PAVEMENT, 18);
            for (double z = -17; z < 17.9; z += 0.875) {
                ShapeBuilder kerb = street.at(side * KERB, 0, z).in(Surface.ROCK);
                kerb.turned(2 * (kerb.chance(0) - 0.5))
                        .shaded(0.6 + 0.4 * kerb.chance(1))
                        .box(-0.02 * side, -0.05, 0.01, 0.2 * side, PAVEMENT + 0.005 + 0.02 * kerb.chance(2), 0.865);
            }
        }
    }

    private static void westSide(ShapeBuilder street) {
        new House(6.5, 7, "wdl", "wlw").walls(Surface.BRICK, Surface.BRICK).build(west(street, -4.6, 17));
        new House(6, 7, "ldw", "wwl")
                .walls(Surface.PLASTER, Surface.PLASTER)
                .colours(SKY, BLUE, CLAY)
                .gableToStreet()
                .build(west(street, -5.4, 10));
        new House(5.4, 7, "sd", "wl.w", ".ww.")
                .timberFramed()
                .gableToStreet()
                .walls(Surface.BRICK, Surface.PLASTER)
                .colours(OCHRE, GREEN, CLAY)
                .build(west(street, -4.4, -5.7).turned(-2));
        new House(5.5, 7, "wdl", "lww")
                .walls(Surface.PLASTER, Surface.PLASTER)
                .colours(ROSE, GREEN, SLATE)
                .build(west(street, -4.1, -11.4));
        new House(5, 6, ".", ".", "wl").walls(Surface.STONE, Surface.STONE).build(west(street, -6.2, -16.9));
    }

    private static void eastSide(ShapeBuilder street) {
        new House(8, 7, "wdlw", "lwww").colours(SAGE, RED, OLD_CLAY).build(east(street, 4.6, 9));
        new House(5, 7, "ldw", "wlw").walls(Surface.BRICK, Surface.BRICK).build(east(street, 4.8, 3.8));
        new House(5.2, 7, "ds", "wlw")
                .timberFramed()
                .gableToStreet()
                .colours(CHALK, BLUE, CLAY)
                .build(east(street, 5.2, -1.6));
        new House(7, 7, "sds", "....", "wlww")
                .walls(Surface.BRICK, Surface.BRICK)
                .colours(CREAM, GREEN, SLATE)
                .build(east(street, 6.4, -8.8));
        GlassRoof.build(east(street, 6.4, -8.6), 6.4, 3.2);
        new House(5, 7, "ld", "l.w", ".w.")
                .timberFramed()
                .gableToStreet()
                .colours(CHALK, RED, OLD_CLAY)
                .build(east(street, 4.2, -14.2).turned(2));
        new House(10, 6, "wldw", "w.lw.w")
                .timberFramed()
                .colours(OCHRE, BLUE, CLAY)
                .build(street.at(5, 0, 17.6).turned(180));
    }

    private static void square(ShapeBuilder street) {
        new House(6, 7, "sd", "wlw")
                .colours(SKY, BLUE, CLAY)
                .build(west(street, -5.5, -22.4).turned(-6));
        new House(6, 7, "ds", "l.wl", ".w.")
                .timberFramed()
                .gableToStreet()
                .build(west(street, -4.8, -29).turned(-16));
        new House(7, 6, "lds", "wlw", "www")
                .gableToStreet()
                .colours(OCHRE, GREEN, CLAY)
                .build(street.at(-9, 0, -38.5).turned(14));
        new House(6, 5, "wd", "lw").colours(SAGE, RED, SLATE).build(street.at(-5.5, 0, -45.5));
        Tower.build(street.at(1.2, 0, -44));
        new House(7, 6, "sdl", "wl.lw")
                .timberFramed()
                .colours(CHALK, RED, CLAY)
                .build(street.at(3.6, 0, -42.5).turned(-20));
        new House(9, 6, "wdsw", "wlww").colours(ROSE, BLUE, OLD_CLAY).build(east(street, 7.5, -33));
        Props.well(street.at(2.6, 0, -31).turned(25));
        Lamps.post(street.at(-1.7, 0, -27));
    }

    private static void clutter(ShapeBuilder pavement) {
        Lamps.post(pavement.at(3.1, 0, -0.6));
        Lamps.post(pavement.at(-3.05, 0, -7.6));
        Lamps.post(pavement.at(3.05, 0, -14.6));
        Lamps.bracket(west(pavement, -4.1, -15).at(0, 2.7, 0));
        Props.sign(west(pavement, -4.05, -5.85).at(0, 4.1, 0), GREEN);
        Props.sign(east(pavement, 3.9, -9.4).at(0, 4, 0), BLUE);
        Props.stall(east(pavement, 5.7, -7.4));
        Props.stall(east(pavement, 4.1, -5.4));
        Props.barrel(pavement.at(3.9, 0, 1));
        Props.barrel(pavement.at(4.5, 0, 0.5));
        Props.crate(pavement.at(4.1, 0, 1.9).turned(20), 0.55);
        Props.barrel(pavement.at(-3.7, 0, -11.2));
        Props.crate(pavement.at(3.7, 0, -9.7).turned(8), 0.65);
        Props.crate(pavement.at(3.72, 0.66, -9.7).turned(-15), 0.45);
        Plants.pot(pavement.at(-3.15, 0, 0.7));
        Plants.pot(pavement.at(-3.15, 0, -2.7));
        Plants.pot(pavement.at(3.5, 0, -2.5));
        Plants.ivy(pavement.at(-3.7, 0.5, -17), 5);
        Plants.ivy(pavement.at(5.2, 0, -9.2), 4);
    }
}
