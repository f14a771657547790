package dev.petrichor.jme.internal.view;

import com.jme3.material.Material;
import com.jme3.math.Vector4f;
import com.jme3.shader.VarType;
import dev.petrichor.jme.internal.device.JmeTexture;
import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.render.internal.glsl.UniformBlock;
import dev.petrichor.render.internal.sky.SkyRenderer;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The game's materials that draw the fog themselves. A material takes no array of floats as vectors, so they share copies. */
final class FogMaterials {
    private final SkyRenderer renderer;
    private final Vector4f[] sky;
    /** Those that keep their fog out of doors. */
    private final List<WeakReference<Material>> outdoors = new ArrayList<>();

    private @Nullable Lent lent;

    private static final class Lent {
        final Vector4f[] frame;
        final Vector4f[] shelter;
        final Vector4f[] camera;

        Lent(Frame of) {
            frame = vectorsFor(of.uniforms);
            shelter = vectorsFor(of.shelter);
            camera = vectorsFor(of.camera);
        }
    }

    FogMaterials(SkyRenderer renderer) {
        this.renderer = renderer;
        sky = vectorsFor(renderer.uniforms);
    }

    void bind(Material material) {
        material.setTexture("CloudMap", JmeTexture.of(renderer.clouds().map));
        material.setTexture("CloudShapes", JmeTexture.of(renderer.clouds().shapes));
        material.setParam("Sky", VarType.Vector4Array, sky);
        if (material.getMaterialDef().getMaterialParam("PetrichorAtlas") != null) {
            outdoors.removeIf(bound -> bound.refersTo(null) || bound.refersTo(material));
            outdoors.add(new WeakReference<>(material));
            giveStandIn(material);
            lent = null;
        }
    }

    /** A sampler with no texture takes unit 0, and a driver refuses the draw if one of another type is there. */
    private void giveStandIn(Material material) {
        material.setTexture("PetrichorAtlas", JmeTexture.of(renderer.clouds().map));
    }

    boolean readShelter() {
        return !outdoors.isEmpty();
    }

    void copySky() {
        copy(renderer.uniforms, sky);
    }

    /** Follows {@link SkyRenderer#setShelter} in each frame that has a shelter. */
    void copyShelter(Frame frame) {
        if (outdoors.isEmpty()) {
            return;
        }
        Lent now = lent != null ? lent : lend(frame);
        copy(frame.uniforms, now.frame);
        copy(frame.shelter, now.shelter);
        copy(frame.camera, now.camera);
        copySky();
    }

    private Lent lend(Frame frame) {
        Lent made = new Lent(frame);
        for (WeakReference<Material> bound : outdoors) {
            Material material = bound.get();
            if (material != null) {
                material.setTexture("PetrichorAtlas", JmeTexture.of(frame.atlas));
                material.setParam("PetrichorFrame", VarType.Vector4Array, made.frame);
                material.setParam("PetrichorShelter", VarType.Vector4Array, made.shelter);
                material.setParam("PetrichorCamera", VarType.Vector4Array, made.camera);
            }
        }
        lent = made;
        return made;
    }

    /** Takes back the atlas, which has been freed. */
    void dropShelter() {
        for (WeakReference<Material> bound : outdoors) {
            Material material = bound.get();
            if (material != null) {
                giveStandIn(material);
            }
        }
        lent = null;
        copySky();
    }

    private static Vector4f[] vectorsFor(UniformBlock block) {
        Vector4f[] vectors = new Vector4f[block.floats().length / 4];
        Arrays.setAll(vectors, i -> new Vector4f());
        return vectors;
    }

    private static void copy(UniformBlock block, Vector4f[] out) {
        float[] floats = block.floats();
        for (int i = 0; i < floats.length; i += 4) {
            out[i / 4].set(floats[i], floats[i + 1], floats[i + 2], floats[i + 3]);
        }
    }
}
