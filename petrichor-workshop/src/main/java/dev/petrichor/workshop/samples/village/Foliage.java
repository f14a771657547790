package dev.petrichor.workshop.samples.village;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.workshop.samples.kit.MeshBatch;
import dev.petrichor.workshop.samples.kit.Paints;

/** What the meadow, the trees and the lines share: plain materials that their vertices colour. */
final class Foliage {
    private Foliage() {}

    static Material leafy(AssetManager assets) {
        Material material = Paints.matt(assets, "foliage", 0.85f);
        material.setBoolean("UseVertexColor", true);
        material.getAdditionalRenderState().setFaceCullMode(RenderState.FaceCullMode.Off);
        return material;
    }

    /** Leaves that are cut to shape have no alpha by which the weather could know them, so they say what they are. */
    static Geometry foliage(String name, MeshBatch batch, Material material) {
        Geometry geometry = new Geometry(name, batch.toMesh());
        geometry.setMaterial(material);
        geometry.setUserData(SurfaceSetting.FOLIAGE.key(), true);
        geometry.setUserData(WeatherState.SHELTERS, false);
        return geometry;
    }

    static int vertex(MeshBatch batch, Vector3f at, Vector3f normal, ColorRGBA colour) {
        return batch.vertex(at, normal, Vector3f.UNIT_X, 0, 0, colour);
    }

    static Vector3f heading(double turns) {
        return new Vector3f(
                (float) StrictMath.cos(2 * Math.PI * turns), 0, (float) StrictMath.sin(2 * Math.PI * turns));
    }
}
