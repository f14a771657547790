package dev.petrichor.workshop.samples.village;

import static dev.petrichor.workshop.samples.kit.Paints.colour;
import static dev.petrichor.workshop.samples.kit.ShapeBuilder.xyz;
import static dev.petrichor.workshop.samples.village.Foliage.heading;
import static dev.petrichor.workshop.samples.village.Foliage.vertex;

import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Node;
import dev.petrichor.jme.Plant;
import dev.petrichor.workshop.samples.kit.MeshBatch;
import dev.petrichor.workshop.samples.kit.Noise;
import java.util.Random;

/** Long grass with poppies and daisies in it, in square patches so that what is out of sight costs nothing. */
final class Meadow {
    private static final float WEST = 8;
    private static final float NORTH = 19;
    private static final float PATCH = 9;
    private static final int PATCHES = 4;
    private static final float GROUND = -0.05f;
    private static final int TUFTS_TRIED = 1150;
    private static final int BLADES_IN_A_TUFT = 4;

    private static final ColorRGBA ROOT = colour(0x2c441c);
    private static final ColorRGBA LUSH = colour(0x6f9a38);
    private static final ColorRGBA DRY = colour(0xbfb86a);
    private static final ColorRGBA[] PETALS = {colour(0xd8321f), colour(0xf4f1e4), colour(0xf0c428), colour(0xf4f1e4)};

    private final Random random = new Random(5);
    private final Vector3f thickest;

    private Meadow(Vector3f thickest) {
        this.thickest = thickest;
    }

    /** Blades are finest and closest about one point, and broader and fewer away from it. */
    static Node build(Material leafy, Vector3f thickest) {
        Meadow meadow = new Meadow(thickest);
        Node node = new Node("meadow");
        for (int patch = 0; patch < PATCHES * PATCHES; patch++) {
            int row = patch / PATCHES;
            MeshBatch batch = meadow.sow(WEST + PATCH * (patch % PATCHES), NORTH + PATCH * row);
            node.attachChild(Foliage.foliage("grass", batch, leafy));
        }
        node.setShadowMode(RenderQueue.ShadowMode.Receive);
        Plant.grass(0.4f).mark(node);
        return node;
    }

    private MeshBatch sow(float west, float north) {
        MeshBatch batch = new MeshBatch();
        for (int tuft = 0; tuft < TUFTS_TRIED; tuft++) {
            Vector3f at = xyz(west + PATCH * random.nextFloat(), GROUND, north + PATCH * random.nextFloat());
            float side = PATCH * PATCHES;
            float inside =
                    Math.min(Math.min(at.x - WEST, WEST + side - at.x), Math.min(at.z - NORTH, NORTH + side - at.z));
            float clump = Noise.cloudy(at.x / 64, at.z / 64, 12, 12, 3);
            float growth = Noise.ease(0, 3, inside + 3 * (clump - 0.6f)) * (0.55f + 0.8f * clump);
            float near = 1 / (1 + at.distanceSquared(thickest) / 100);
            if (growth > 0.1f && random.nextFloat() < 0.06f + near) {
                float dryness = Noise.ease(0.35f, 0.75f, Noise.cloudy(at.x / 64, at.z / 64, 7, 7, 8));
                for (int blade = 0; blade < BLADES_IN_A_TUFT; blade++) {
                    blade(batch, at, growth, 0.011f / (float) Math.sqrt(0.02f + 0.55f * near), dryness);
                }
                float drift = Noise.smooth(at.x / 64, at.z / 64, 16, 16, 21);
                if (random.nextFloat() < 0.5f * drift * drift) {
                    flower(
                            batch,
                            at,
                            growth,
                            PETALS[(int) (3.99f * Noise.ease(0, 1, 0.5f * (dryness + random.nextFloat())))]);
                }
            }
        }
        return batch;
    }

    private void blade(MeshBatch batch, Vector3f tuft, float growth, float halfWidth, float dryness) {
        Vector3f out = heading(random.nextFloat());
        Vector3f root = tuft.add(out.mult(0.03f + 0.13f * random.nextFloat()));
        Vector3f across = heading(random.nextFloat()).multLocal(halfWidth);
        float height = growth * (0.42f + 0.42f * random.nextFloat());
        float droop = height * (0.1f + 0.4f * random.nextFloat());
        Vector3f knee = root.add(out.mult(0.3f * droop)).addLocal(0, 0.58f * height, 0);
        Vector3f tip = root.add(out.mult(droop)).addLocal(0, height, 0);
        // Normals that mostly point up light a meadow as the soft sheet that it seems, and not as so many shards.
        Vector3f normal = out.mult(0.45f).addLocal(0, 1, 0).normalizeLocal();
        ColorRGBA top = new ColorRGBA()
                .interpolateLocal(LUSH, DRY, 0.55f * dryness + 0.45f * random.nextFloat() * random.nextFloat());
        ColorRGBA middle = new ColorRGBA().interpolateLocal(ROOT, top, 0.6f);
        int first = vertex(batch, root.subtract(across), normal, ROOT);
        vertex(batch, root.add(across), normal, ROOT);
        vertex(batch, knee.subtract(across.mult(0.75f)), normal, middle);
        vertex(batch, knee.add(across.mult(0.75f)), normal, middle);
        vertex(batch, tip, normal, top);
        batch.triangle(first, first + 1, first + 3);
        batch.triangle(first, first + 3, first + 2);
        batch.triangle(first + 2, first + 3, first + 4);
    }

    /** A cup of petals on the tip of a stalk. */
    private void flower(MeshBatch batch, Vector3f root, float growth, ColorRGBA petals) {
        Vector3f across = heading(random.nextFloat()).multLocal(0.007f);
        Vector3f head = root.add(heading(random.nextFloat()).multLocal(0.06f))
                .addLocal(0, growth * (0.62f + 0.25f * random.nextFloat()), 0);
        int first = vertex(batch, root.subtract(across), Vector3f.UNIT_Y, ROOT);
        vertex(batch, root.add(across), Vector3f.UNIT_Y, ROOT);
        batch.triangle(first, first + 1, vertex(batch, head, Vector3f.UNIT_Y, LUSH));
        int heart = vertex(batch, head, Vector3f.UNIT_Y, petals.mult(0.5f));
        float radius = 0.028f + 0.014f * random.nextFloat();
        for (int petal = 0; petal < 5; petal++) {
            vertex(
                    batch,
                    head.add(heading(petal / 5.0).multLocal(radius)).addLocal(0, 0.026f, 0),
                    Vector3f.UNIT_Y,
                    petals);
            batch.triangle(heart, heart + 1 + (petal + 1) % 5, heart + 1 + petal);
        }
    }
}
