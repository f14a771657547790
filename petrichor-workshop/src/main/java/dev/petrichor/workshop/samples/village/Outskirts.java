package dev.petrichor.workshop.samples.village;

import static dev.petrichor.workshop.samples.kit.ShapeBuilder.xyz;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.samples.kit.Noise;
import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import java.util.List;

/** The plan of what the wind moves. The meadow lies to the south-east, behind the back of anyone in the street. */
final class Outskirts {
    static final Viewpoint VIEW = new Viewpoint("meadow", xyz(33, 2.1, 49), xyz(18, 3.1, 20));

    /** X, Z and size. */
    private static final double[][] TREES = {
        {-2.9, -25.2, 1.05},
        {15.5, 33, 1.05},
        {33, 23, 1.1},
        {20.5, 14, 0.95},
        {6, 38, 1.1},
        {27, 11, 0.8}
    };

    private static final Tree.Species LIME = new Tree.Species(9.5f, 2.9f, 0.36f, 7, 17, 0.36f, 0x24401a, 0x6c9636);
    private static final Tree.Species MAPLE = new Tree.Species(8.5f, 3.1f, 0.38f, 7, 17, 0.36f, 0x2e4818, 0x8a9e3a);
    // Seen only from afar, so a few large leaves will do.
    private static final Tree.Species THICKET = new Tree.Species(5, 2.7f, 0.1f, 2, 15, 0.7f, 0x1f381c, 0x527a34);
    private static final int THICKETS = 14;

    private Outskirts() {}

    /** Builds the poles with a builder, and returns the rest. */
    static Node build(ShapeBuilder field, Lines lines, AssetManager assets) {
        Node outskirts = new Node("outskirts");
        Material leafy = Foliage.leafy(assets);
        outskirts.attachChild(Meadow.build(leafy, xyz(30.5, 0, 44.5)));
        List<Node> kinds = List.of(Tree.grow(leafy, 3, LIME), Tree.grow(leafy, 8, MAPLE));
        for (int i = 0; i < TREES.length; i++) {
            Spatial tree = kinds.get(i % kinds.size()).clone(false);
            tree.setLocalTranslation(xyz(TREES[i][0], 0, TREES[i][1]));
            tree.rotate(0, 2.4f * i, 0).scale((float) TREES[i][2]);
            outskirts.attachChild(tree);
        }
        Node thicket = Tree.grow(leafy, 4, THICKET);
        for (int i = 0; i < THICKETS; i++) {
            // Along the western edge, then the eastern, where the ground would otherwise be seen to end.
            Spatial bush = thicket.clone(false);
            int row = i / 2;
            bush.setLocalTranslation(
                    i % 2 == 0
                            ? xyz(-24 + 3 * (row % 3), 0, 48 - 6 * row)
                            : xyz(17 + 4.4 * row, 0, -14 + 5 * (row % 3)));
            outskirts.attachChild(bush.rotate(0, 2.4f * i, 0).scale(0.9f + 0.6f * Noise.hash(i, 0, 0)));
        }
        lines.power(List.of(
                        field.at(13.5, 0, 12).turned(40),
                        field.at(23, 0, 23.5).turned(42),
                        field.at(33.5, 0, 34.5).turned(45),
                        field.at(45, 0, 45.5).turned(45)))
                .forEach(outskirts::attachChild);
        return outskirts;
    }
}
