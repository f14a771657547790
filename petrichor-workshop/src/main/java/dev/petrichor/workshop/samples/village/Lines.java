package dev.petrichor.workshop.samples.village;

import static dev.petrichor.workshop.samples.kit.Paints.colour;
import static dev.petrichor.workshop.samples.kit.ShapeBuilder.xyz;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import dev.petrichor.jme.Anchor;
import dev.petrichor.jme.Rope;
import dev.petrichor.jme.Strand;
import dev.petrichor.workshop.samples.kit.Paints;
import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import dev.petrichor.workshop.samples.kit.Surface;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** All that hangs between two points: power lines, strings of lights and bunting. */
final class Lines {
    private static final double[] INSULATORS = {-0.8, 0, 0.8};
    private static final double POLE = 7.4;
    private static final int[] FLAGS = {0xc23b2e, 0xefe6cf, 0x3f6f9c, 0xe2b23a, 0x4f8a5a};
    // Three points of the path for each flag, and two faces of two vertices at each.
    private static final int VERTICES_IN_A_FLAG = 12;

    private final Material wire;
    private final Material bulb;
    private final Material cloth;

    Lines(AssetManager assets) {
        wire = Paints.matt(assets, "wire", 0.6f);
        wire.setColor("BaseColor", colour(Palette.IRON));
        bulb = Paints.matt(assets, "bulb", 0.2f);
        bulb.setColor("BaseColor", new ColorRGBA(0.02f, 0.02f, 0.02f, 1));
        bulb.setColor("Emissive", new ColorRGBA(1, 0.58f, 0.22f, 1));
        bulb.setFloat("EmissiveIntensity", 9);
        cloth = Paints.matt(assets, "cloth", 0.9f);
        cloth.setBoolean("UseVertexColor", true);
    }

    /** Raises a pole at each builder's origin, with its arm along X, and returns the wires from each to the next. */
    List<Rope> power(List<ShapeBuilder> poles) {
        List<Rope> wires = new ArrayList<>();
        for (int i = 0; i < poles.size(); i++) {
            pole(poles.get(i));
            for (int line = 0; i > 0 && line < INSULATORS.length; line++) {
                Vector3f top = xyz(INSULATORS[line], line == 1 ? POLE + 0.17 : POLE - 0.33, 0);
                wires.add(
                        hang(poles.get(i - 1).inWorld(top), poles.get(i).inWorld(top), 1.016f + 0.002f * line, 0.018f));
            }
        }
        return wires;
    }

    Rope lights(Vector3f from, Vector3f to) {
        Rope rope = hang(from, to, 1.022f, 0.009f);
        rope.add(Strand.bulbs(0.75f, 0.036f), bulb);
        return rope;
    }

    Rope bunting(Vector3f from, Vector3f to) {
        Rope rope = hang(from, to, 1.03f, 0.006f);
        rope.setHalfLeanSpeed(8);
        Mesh flags = rope.add(Strand.bunting(0.34f, 0.36f), cloth).getMesh();
        ColorRGBA[] colours = IntStream.range(0, flags.getVertexCount())
                .mapToObj(vertex -> colour(FLAGS[vertex / VERTICES_IN_A_FLAG % FLAGS.length]))
                .toArray(ColorRGBA[]::new);
        flags.setBuffer(VertexBuffer.Type.Color, 4, BufferUtils.createFloatBuffer(colours));
        return rope;
    }

    private Rope hang(Vector3f from, Vector3f to, float slack, float radius) {
        return new Rope(Anchor.at(from), Anchor.at(to), slack * from.distance(to), radius, wire);
    }

    private static void pole(ShapeBuilder foot) {
        ShapeBuilder timber = foot.in(Surface.TIMBER, Palette.OAK);
        timber.lathe(8, 0.14, -0.1, 0.095, POLE, 0, POLE + 0.03);
        timber.box(-0.95, POLE - 0.6, -0.05, 0.95, POLE - 0.5, 0.05);
        for (int side = -1; side <= 1; side += 2) {
            foot.in(Surface.IRON, Palette.IRON)
                    .beam(xyz(0, POLE - 1.2, 0), xyz(0.6 * side, POLE - 0.58, 0), 0.03, 0.03);
        }
        for (int line = 0; line < INSULATORS.length; line++) {
            foot.at(INSULATORS[line], line == 1 ? POLE : POLE - 0.5, 0)
                    .in(Surface.IRON, Palette.CHALK)
                    .lathe(6, 0.02, 0, 0.06, 0.06, 0.03, 0.11, 0.05, 0.15, 0, 0.2);
        }
    }
}
