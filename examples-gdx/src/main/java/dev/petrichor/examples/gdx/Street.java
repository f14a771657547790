package dev.petrichor.examples.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Attribute;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.BlendingAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.IntAttribute;
import com.badlogic.gdx.graphics.g3d.utils.MeshPartBuilder;
import com.badlogic.gdx.graphics.g3d.utils.MeshPartBuilder.VertexInfo;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.BoxShapeBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.CapsuleShapeBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.CylinderShapeBuilder;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Disposable;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainLayer;
import java.util.List;
import java.util.Random;

/** The level, as ordinary models that know nothing of the weather. A real game would load its own. */
final class Street implements Disposable {
    static final Vector3 LAMP = new Vector3(2.6f, 3.4f, -4);

    private static final int[] PLASTERS = {0xc9a27aff, 0xb5675aff, 0xd8cdb4ff, 0x8fa39aff};

    final Array<ModelInstance> instances = new Array<>();
    final Material iron = material("iron", 0x2b2d30ff);
    final Model tree;
    final ModelInstance walker;

    private final Array<Model> models = new Array<>();
    private final ModelBuilder builder = new ModelBuilder();
    private final Random random = new Random(1);

    Street() {
        builder.begin();
        box(material("asphalt", 0x77777aff), 0, -0.1f, -8, 6, 0.2f, 48);
        for (int side = -1; side <= 1; side += 2) {
            box(material("pavement", 0xa39d94ff), 4 * side, -0.04f, -8, 2, 0.32f, 48);
        }
        for (int i = 0; i < 4; i++) {
            house(-8, 3 - 8 * i, 6 + i % 2 * 2, PLASTERS[i]);
        }
        house(8, -8, 6.5f, PLASTERS[2]);
        house(8, -24, 8, PLASTERS[1]);
        // An arcade on the left, and a glass shelter and a lamp on the right.
        box(material("tiles", 0x7a4636ff), -3.8f, 3.2f, -5, 2.8f, 0.15f, 16);
        for (int i = 0; i < 5; i++) {
            box(material("timber", 0x5c4330ff), -3.1f, 1.6f, 2.6f - 3.8f * i, 0.18f, 3.1f, 0.18f);
        }
        box(material("glass", 0xa8c8d0ff, new BlendingAttribute(0.35f)), 4, 2.6f, -9, 2, 0.04f, 4);
        box(iron, 3.1f, 1.3f, -7.1f, 0.06f, 2.6f, 0.06f);
        box(iron, 3.1f, 1.3f, -10.9f, 0.06f, 2.6f, 0.06f);
        box(iron, 3.3f, 1.9f, LAMP.z, 0.1f, 3.8f, 0.1f);
        box(iron, 2.9f, 3.75f, LAMP.z, 0.9f, 0.06f, 0.06f);
        Material lit = material("lamp", 0xff, ColorAttribute.createEmissive(1, 0.9f, 0.65f, 1));
        box(lit, LAMP.x, 3.62f, LAMP.z, 0.3f, 0.18f, 0.3f);
        place(finish(), 0, 0);

        tree = tree();
        place(tree, 7, -1.5f);
        place(tree, 6.5f, -16);
        place(tree, 12, 3);
        place(lawn(), 5.1f, -3.8f);

        builder.begin();
        MeshPartBuilder coat = part(material("coat", 0xd9a521ff));
        coat.setVertexTransform(new Matrix4().setToTranslation(0, 0.85f, 0));
        CapsuleShapeBuilder.build(coat, 0.25f, 1.7f, 16);
        walker = place(finish(), 0, 0);
    }

    /** Returns 512 m of grassy hills, which are level around the middle. */
    static Terrain hills() {
        int side = 257;
        float[] heights = new float[side * side];
        for (int i = 0; i < heights.length; i++) {
            int column = i % side;
            int row = i / side;
            double out = Math.max(0, Math.hypot(column - 128, row - 128) - 24) / 100;
            heights[i] = (float) (out * (26 + 14 * Math.sin(0.09 * column) * Math.cos(0.07 * row)));
        }
        return Terrain.generate(side, side, 2, 50, i -> heights[i], List.of(TerrainLayer.GRASS), null);
    }

    private void house(float x, float z, float height, int color) {
        box(material("plaster", color), x, height / 2, z, 6, height, 7.9f);
        box(material("tiles", 0x7a4636ff), x, height + 0.1f, z, 7, 0.2f, 8.4f);
        Material window = material("window", 0x27323bff, ColorAttribute.createSpecular(Color.GRAY));
        for (int i = 0; i < 6; i++) {
            box(window, x - 3 * Math.signum(x), i < 3 ? 1.7f : 4.6f, z + 2.4f * (i % 3 - 1), 0.1f, 1.4f, 1);
        }
    }

    private Model tree() {
        builder.begin();
        MeshPartBuilder trunk = part(material("bark", 0x54412fff));
        for (int i = 0; i < 5; i++) {
            trunk.setVertexTransform(new Matrix4().setToTranslation(0, 0.5f + i, 0));
            CylinderShapeBuilder.build(trunk, 0.34f - 0.05f * i, 1, 0.34f - 0.05f * i, 8);
        }
        MeshPartBuilder leaves = part(material("leaves", 0x4f7a34ff, IntAttribute.createCullFace(0)));
        for (int i = 0; i < 2200; i++) {
            Vector3 outward = direction();
            Vector3 at = outward.cpy()
                    .scl(1.9f * (float) Math.cbrt(random.nextFloat()))
                    .add(0, 4.3f, 0);
            Vector3 normal = outward.add(0, 0.8f, 0).nor();
            triangle(
                    leaves,
                    at,
                    direction().scl(0.3f).add(at),
                    direction().scl(0.3f).add(at),
                    normal);
        }
        return finish();
    }

    private Model lawn() {
        builder.begin();
        MeshPartBuilder blades = part(material("blades", 0x5f8a3aff, IntAttribute.createCullFace(0)));
        for (int i = 0; i < 6000; i++) {
            Vector3 root = new Vector3(5 * random.nextFloat(), -0.05f, 9 * random.nextFloat());
            Vector3 across = direction().scl(0.03f, 0, 0.03f).add(root);
            triangle(blades, root, across, direction().scl(0.1f).add(root).add(0, 0.45f, 0), Vector3.Y);
        }
        return finish();
    }

    private Vector3 direction() {
        return new Vector3((float) random.nextGaussian(), (float) random.nextGaussian(), (float) random.nextGaussian())
                .nor();
    }

    private static void triangle(MeshPartBuilder part, Vector3 a, Vector3 b, Vector3 c, Vector3 normal) {
        part.triangle(
                new VertexInfo().setPos(a).setNor(normal),
                new VertexInfo().setPos(b).setNor(normal),
                new VertexInfo().setPos(c).setNor(normal));
    }

    private static Material material(String id, int color, Attribute... more) {
        Material material = new Material(id, ColorAttribute.createDiffuse(new Color(color)));
        material.set(more);
        return material;
    }

    private MeshPartBuilder part(Material material) {
        return builder.part(material.id, GL20.GL_TRIANGLES, Usage.Position | Usage.Normal, material);
    }

    private void box(Material material, float x, float y, float z, float width, float height, float depth) {
        BoxShapeBuilder.build(part(material), x, y, z, width, height, depth);
    }

    private Model finish() {
        models.add(builder.end());
        return models.peek();
    }

    private ModelInstance place(Model model, float x, float z) {
        instances.add(new ModelInstance(model, x, 0, z));
        return instances.peek();
    }

    @Override
    public void dispose() {
        models.forEach(Model::dispose);
    }
}
