package dev.petrichor.jme.internal.sky;

import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.shader.VarType;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import dev.petrichor.jme.internal.frame.GpuCopies;
import dev.petrichor.jme.internal.frame.Vectors;
import dev.petrichor.sky.CloudMap;
import dev.petrichor.sky.CloudNoise;
import dev.petrichor.sky.Daylight;
import dev.petrichor.world.WeatherWorld;
import java.nio.ByteBuffer;

/** The textures and uniforms that the sky and its fog share. {@code SkyFrame.glsllib} unpacks them. */
public final class SkyFrame {
    private final CloudMap clouds = new CloudMap();
    private final Texture2D map = tiling(CloudMap.SIDE, clouds.texels(), Texture.MinFilter.BilinearNoMipMaps);
    private final Texture2D shapes = tiling(CloudNoise.SIDE, CloudNoise.texels(), Texture.MinFilter.Trilinear);
    private final float[] floats = new float[Daylight.UNIFORM_FLOATS + CloudMap.UNIFORM_FLOATS];
    private final float[] ofClouds = new float[CloudMap.UNIFORM_FLOATS];
    private final Vector4f[] uniforms = Vectors.zeros(floats.length / 4 + 1);

    public SkyFrame() {}

    private static Texture2D tiling(int side, ByteBuffer texels, Texture.MinFilter filter) {
        Texture2D texture = new Texture2D(new Image(Image.Format.RGBA8, side, side, texels, ColorSpace.Linear));
        texture.setWrap(Texture.WrapMode.Repeat);
        texture.setMinFilter(filter);
        texture.setAnisotropicFilter(1);
        return texture;
    }

    public void bind(Material material) {
        material.setTexture("CloudMap", map);
        material.setTexture("CloudShapes", shapes);
        material.setParam("Sky", VarType.Vector4Array, uniforms);
    }

    /** Follows a viewer at a place in metres, some seconds of the game after the last call. */
    public void follow(WeatherWorld world, double x, double z, double seconds) {
        double rate = world.clock().isPaused() ? 0 : world.clock().scale();
        if (clouds.follow(world.field(), x, z, world.clock().time(), seconds, rate)) {
            map.getImage().setUpdateNeeded();
        }
    }

    public void light(Daylight daylight, Vector3f toStrike, float unitsPerMetre) {
        daylight.writeUniforms(floats);
        clouds.writeUniforms(ofClouds);
        System.arraycopy(ofClouds, 0, floats, Daylight.UNIFORM_FLOATS, ofClouds.length);
        for (int i = 0; i < floats.length; i += 4) {
            uniforms[i / 4].set(floats[i], floats[i + 1], floats[i + 2], floats[i + 3]);
        }
        uniforms[uniforms.length - 1].set(toStrike.x, toStrike.y, toStrike.z, 1 / unitsPerMetre);
    }

    /** Frees the GPU's copies. The engine makes them again if they are used. */
    public void dispose() {
        GpuCopies.free(map.getImage());
        GpuCopies.free(shapes.getImage());
    }
}
