package dev.petrichor.workshop.samples.kit;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;

/** Colours and plain materials for all the samples. */
public final class Paints {
    private Paints() {}

    /** Returns a stock PBR non-metal. */
    public static Material matt(AssetManager assets, String name, float roughness) {
        Material material = new Material(assets, "Common/MatDefs/Light/PBRLighting.j3md");
        material.setName(name);
        material.setFloat("Metallic", 0);
        material.setFloat("Roughness", roughness);
        return material;
    }

    /** Takes an sRGB colour, as in {@code 0x8a4a38}. */
    public static ColorRGBA colour(int rgb) {
        return new ColorRGBA().setAsSrgb((rgb >> 16) / 255f, (rgb >> 8 & 255) / 255f, (rgb & 255) / 255f, 1);
    }
}
