package dev.petrichor.jme.internal.ground;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.petrichor.render.internal.terrain.GroundPatterns;
import dev.petrichor.render.internal.terrain.PbrMaps;
import dev.petrichor.terrain.TerrainLayer;
import java.util.Optional;

/** Makes the built-in layers' materials, as stock PBR. */
public final class GroundMaterials {
    private GroundMaterials() {}

    /** Paints the material of that name, if there is one. */
    public static Optional<Material> named(String name, AssetManager assets) {
        return GroundPatterns.paint(TerrainLayer.of(name)).map(maps -> {
            Material material = new Material(assets, "Common/MatDefs/Light/PBRLighting.j3md");
            material.setName(name);
            material.setTexture("BaseColorMap", texture(maps.albedo, maps.size, ColorSpace.sRGB));
            material.setTexture("NormalMap", texture(maps.normals(), maps.size, ColorSpace.Linear));
            material.setTexture("MetallicRoughnessMap", texture(maps.finish, maps.size, ColorSpace.Linear));
            material.setFloat("NormalType", 1);
            material.setFloat("Metallic", 0);
            material.setBoolean("AoPackedInMRMap", true);
            return material;
        });
    }

    /** Wraps one of the maps of a {@link PbrMaps}. */
    public static Texture2D texture(byte[] texels, int size, ColorSpace space) {
        Texture2D texture =
                new Texture2D(new Image(Image.Format.RGB8, size, size, BufferUtils.createByteBuffer(texels), space));
        texture.setWrap(Texture.WrapMode.Repeat);
        texture.setMinFilter(Texture.MinFilter.Trilinear);
        return texture;
    }
}
