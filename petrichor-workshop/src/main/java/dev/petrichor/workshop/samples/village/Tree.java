package dev.petrichor.workshop.samples.village;

import static dev.petrichor.workshop.samples.kit.Paints.colour;
import static dev.petrichor.workshop.samples.kit.ShapeBuilder.xyz;
import static dev.petrichor.workshop.samples.village.Foliage.heading;
import static dev.petrichor.workshop.samples.village.Foliage.vertex;

import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import dev.petrichor.jme.Plant;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.mesh.CrossSection;
import dev.petrichor.mesh.Extruder;
import dev.petrichor.workshop.samples.kit.MeshBatch;
import java.util.Random;

/** A broadleaf tree: a trunk, boughs on a spiral up it, twigs on those, and sprays of single leaves. */
final class Tree {
    private static final int BOUGHS = 24;
    private static final ColorRGBA BARK = colour(0x5a4e42);

    private final Random random;
    private final MeshBatch wood = new MeshBatch();
    private final MeshBatch leaves = new MeshBatch();
    private final Vector3f crown;
    private final Species species;

    /**
     * What a kind of tree is like. Lengths are in metres, and the colours of the inner and outer leaves in sRGB.
     *
     * @param spread the crown's radius
     * @param bare the share of the trunk below the first bough
     * @param twigs on each bough
     * @param leaves on each twig
     */
    record Species(float height, float spread, float bare, int twigs, int leaves, float leaf, int shaded, int sunlit) {}

    private Tree(int seed, Species species) {
        random = new Random(seed);
        crown = xyz(0, 0.5 * species.height, 0);
        this.species = species;
    }

    static Node grow(Material leafy, int seed, Species species) {
        Tree tree = new Tree(seed, species);
        Vector3f[] trunk =
                tree.limb(xyz(0, -0.1, 0), Vector3f.UNIT_Y, 0.74f * species.height, 0.028f * species.height, 9, 8);
        for (int bough = 0; bough < BOUGHS; bough++) {
            float up = bough / (BOUGHS - 1f);
            float reach = species.spread * (0.6f + 0.4f * (float) StrictMath.sin(Math.PI * (0.15 + 0.85 * up)));
            Vector3f way = heading(0.382 * bough).addLocal(0, 0.1f + 1.5f * up * up * up, 0);
            tree.bough(
                    along(trunk, species.bare + (0.98f - species.bare) * up),
                    way,
                    reach * (0.8f + 0.2f * tree.random.nextFloat()),
                    1 - up);
        }
        Node node = new Node("tree");
        Geometry bark = new Geometry("wood", tree.wood.toMesh());
        bark.setMaterial(leafy);
        bark.setUserData(WeatherState.SHELTERS, false);
        node.attachChild(bark);
        node.attachChild(Foliage.foliage("leaves", tree.leaves, leafy));
        Plant.tree(0.35f).mark(node);
        return node;
    }

    private void bough(Vector3f from, Vector3f way, float length, float age) {
        Vector3f[] bough = limb(from, way, length, 0.035f + 0.05f * age, 4, 3);
        for (int twig = 0; twig < species.twigs; twig++) {
            Vector3f outward = way.normalize().multLocal(0.6f).addLocal(anyWay());
            Vector3f start = along(bough, 0.3f + 0.7f * twig / (species.twigs - 1));
            Vector3f[] spray = limb(start, outward, 0.75f + 0.5f * random.nextFloat(), 0.014f, 2, 3);
            float tone = random.nextFloat();
            for (int leaf = 0; leaf < species.leaves; leaf++) {
                leaf(along(spray, 0.15f + 0.85f * leaf / (species.leaves - 1)), tone);
            }
        }
    }

    /** Grows a tapering limb that wanders and turns toward the light, and returns the points along it. */
    private Vector3f[] limb(Vector3f from, Vector3f way, float length, float radius, int points, int sides) {
        Vector3f[] joints = new Vector3f[points];
        float[] path = new float[3 * points];
        float[] radii = new float[points];
        Vector3f ahead = way.normalize();
        for (int i = 0; i < points; i++) {
            joints[i] = i == 0 ? from : joints[i - 1].add(ahead.mult(length / (points - 1)));
            System.arraycopy(joints[i].toArray(null), 0, path, 3 * i, 3);
            radii[i] = radius * (i == 0 ? 1.3f : 1.1f - i / (points - 1f));
            ahead.addLocal(anyWay().multLocal(0.9f / points))
                    .addLocal(0, 0.13f, 0)
                    .normalizeLocal();
        }
        Extruder extruder = new Extruder(CrossSection.circle(1, sides), Extruder.Hold.UNTWISTED, points);
        extruder.sweep(path, radii, points);
        float[] at = extruder.positions();
        float[] normal = extruder.normals();
        int next = 0;
        for (int i = 0; i < at.length; i += 3) {
            ColorRGBA bark = BARK.mult(0.7f + 0.5f * random.nextFloat()).setAlpha(1);
            next = 1
                    + vertex(
                            wood, xyz(at[i], at[i + 1], at[i + 2]), xyz(normal[i], normal[i + 1], normal[i + 2]), bark);
        }
        int first = next - at.length / 3;
        int[] corners = extruder.indices();
        for (int i = 0; i < corners.length; i += 3) {
            wood.triangle(first + corners[i], first + corners[i + 1], first + corners[i + 2]);
        }
        return joints;
    }

    private void leaf(Vector3f stalk, float tone) {
        Vector3f outward = stalk.subtract(crown).normalizeLocal();
        Vector3f ahead =
                anyWay().addLocal(outward.mult(0.3f)).addLocal(0, -0.25f, 0).normalizeLocal();
        Vector3f across =
                ahead.cross(anyWay().addLocal(outward).addLocal(0, 0.5f, 0)).normalizeLocal();
        float size = species.leaf * (0.75f + 0.6f * random.nextFloat());
        // Mostly the crown's normal, so that the tree is lit as one mass with a bright side and a dark one.
        Vector3f normal = across.cross(ahead)
                .multLocal(0.5f)
                .addLocal(outward)
                .addLocal(0, 0.6f, 0)
                .normalizeLocal();
        float light = 0.3f + 0.25f * outward.y + 0.3f * tone + 0.15f * random.nextFloat();
        ColorRGBA green = new ColorRGBA().interpolateLocal(colour(species.shaded), colour(species.sunlit), light);
        Vector3f widest = stalk.add(ahead.mult(0.45f * size));
        int first = vertex(leaves, stalk, normal, green);
        vertex(leaves, widest.add(across.mult(0.33f * size)), normal, green);
        vertex(leaves, stalk.add(ahead.mult(size)), normal, green);
        vertex(leaves, widest.subtract(across.mult(0.33f * size)), normal, green);
        leaves.triangle(first, first + 1, first + 2);
        leaves.triangle(first, first + 2, first + 3);
    }

    private Vector3f anyWay() {
        return xyz(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .normalizeLocal();
    }

    private static Vector3f along(Vector3f[] joints, float share) {
        float place = share * (joints.length - 1);
        int before = Math.min(joints.length - 2, (int) place);
        return new Vector3f().interpolateLocal(joints[before], joints[before + 1], place - before);
    }
}
