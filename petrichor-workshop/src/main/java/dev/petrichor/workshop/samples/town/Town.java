package dev.petrichor.workshop.samples.town;

import static dev.petrichor.workshop.samples.kit.ShapeBuilder.xyz;

import com.jme3.asset.AssetManager;
import com.jme3.light.Light;
import com.jme3.light.PointLight;
import com.jme3.scene.Node;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.samples.kit.Paints;
import dev.petrichor.workshop.samples.kit.SceneZones;
import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import dev.petrichor.workshop.samples.kit.Surface;
import dev.petrichor.workshop.samples.kit.Trees;
import java.util.List;

/** A town of seven blocks by seven among fields, centred on its market, with a lamp at each crossing. */
public final class Town {
    /** Blocks on each side of the market. */
    private static final int REACH = 3;
    /** Fields on each side of the market. Each is the size of a block. */
    private static final int FIELDS = 13;

    private static final int[] CROPS = {0x6f7f40, 0xa89858, 0x70583c, 0x587038};

    private Town() {}

    /** Returns {@code sample:town}. */
    public static Level build(AssetManager assets) {
        List<Viewpoint> viewpoints = List.of(
                new Viewpoint("isometric", xyz(72, 72, 72), xyz(0, 0, 0), Viewpoint.Kind.PARALLEL),
                new Viewpoint("map", xyz(170, 170, 170), xyz(0, 0, 0), Viewpoint.Kind.PARALLEL),
                new Viewpoint("above", xyz(36, 120, 72), xyz(0, 0, 0)));
        return new Level("sample:town", scene(assets), viewpoints);
    }

    private static Node scene(AssetManager assets) {
        SceneZones site = new SceneZones();
        int side = 2 * REACH + 1;
        Light[][] lamps = new Light[side + 1][side + 1];
        for (int i = 0; i < side; i++) {
            for (int j = 0; j < side; j++) {
                ShapeBuilder centre =
                        site.zone("block " + i + " " + j).at((i - REACH) * Block.PITCH, 0, (j - REACH) * Block.PITCH);
                block(centre, i - REACH, j - REACH);
                for (int corner = 0; corner < 4; corner++) {
                    int east = corner % 2;
                    int south = corner / 2;
                    if (lamps[i + east][j + south] == null) {
                        lamps[i + east][j + south] =
                                lamp(centre.at((east - 0.5) * Block.PITCH, 0, (south - 0.5) * Block.PITCH));
                    }
                    centre.lightWith(lamps[i + east][j + south]);
                }
            }
        }
        fields(site);
        return site.finish("town", assets);
    }

    private static void block(ShapeBuilder centre, int east, int south) {
        if (east == 0 && south == 0) {
            Block.market(centre);
        } else if (Math.floorMod(2 * east + 5 * south, 11) == 2) {
            Block.park(centre);
        } else {
            Block.built(centre, Math.max(0, 1 - Math.hypot(east, south) / REACH));
        }
    }

    /** Builds a lamp that reaches over a crossing from one corner, and returns its light. */
    private static Light lamp(ShapeBuilder crossing) {
        ShapeBuilder steel = crossing.turned(45).in(Surface.IRON, 0x505458);
        steel.at(7, 0, 0).lathe(5, 0.14, 0, 0.08, 7.6);
        steel.box(2, 7.5, -0.07, 7, 7.65, 0.07);
        steel.in(Surface.WHITE_LAMP).box(1.4, 7.4, -0.25, 2.3, 7.6, 0.25);
        PointLight light = new PointLight(
                steel.inWorld(xyz(1.8, 7, 0)), Paints.colour(0xffcf94).mult(6), 36);
        light.setName(SceneZones.STREET_LAMP);
        return light;
    }

    private static void fields(SceneZones site) {
        for (int i = -FIELDS; i <= FIELDS; i++) {
            ShapeBuilder strip = site.zone("fields " + i);
            for (int j = -FIELDS; j <= FIELDS; j++) {
                int ring = Math.max(Math.abs(i), Math.abs(j));
                if (ring > REACH) {
                    field(strip.at(i * Block.PITCH, 0, j * Block.PITCH), ring <= REACH + 4);
                }
            }
        }
    }

    private static void field(ShapeBuilder centre, boolean hedged) {
        double half = Block.PITCH / 2;
        ShapeBuilder crop = centre.chance(0) < 0.6f
                ? centre.in(Surface.GRASS)
                : centre.in(Surface.LEAVES, Building.pick(CROPS, centre.chance(1)));
        crop.patch(4, 4, (u, v) -> xyz(half * (2 * u - 1), 0, half * (1 - 2 * v)));
        ShapeBuilder hedge = centre.turned(centre.chance(2) < 0.5f ? 0 : 90);
        for (int tree = 0; hedged && tree < 4 * centre.chance(3) - 1; tree++) {
            ShapeBuilder foot = hedge.at(-18 + 11 * tree + 6 * centre.chance(4 + tree), 0, half - 3);
            Trees.broadleaf(foot, 8 + 5 * foot.chance(0));
        }
    }
}
