package dev.petrichor.benchmarks.gallery;

import com.jme3.material.Material;
import com.jme3.math.FastMath;
import com.jme3.terrain.geomipmap.TerrainQuad;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.petrichor.workshop.samples.kit.Noise;
import java.nio.ByteBuffer;

/** The valley's ground. A road runs toward -Z, between hills on the left and a meadow that falls to the sea. */
final class ValleyTerrain {
    static final float SEA_LEVEL = 0;

    /** In metres, and in cells of the height map. */
    private static final int SIDE = 256;

    private static final int SPLAT_SIZE = 1024;
    private static final String SPLAT = "Textures/Terrain/splat/";

    private ValleyTerrain() {}

    static TerrainQuad build(Stage stage) {
        float[] heights = new float[(SIDE + 1) * (SIDE + 1)];
        for (int i = 0; i < heights.length; i++) {
            int row = i / (SIDE + 1);
            heights[i] = height(i % (SIDE + 1) - SIDE / 2f, row - SIDE / 2f);
        }
        TerrainQuad terrain = new TerrainQuad("valley", 65, SIDE + 1, heights);
        Material material = new Material(stage.assets, "Common/MatDefs/Terrain/TerrainLighting.j3md");
        material.setTexture("AlphaMap", splat());
        layer(stage, material, 0, "grass.jpg", "grass_normal.jpg", 4);
        layer(stage, material, 1, "dirt.jpg", "dirt_normal.png", 5);
        layer(stage, material, 2, "road.jpg", "road_normal.png", 2);
        terrain.setMaterial(material);
        return terrain;
    }

    /** Returns the x of the road's middle. */
    static float roadAt(float z) {
        return -6 + 9 * FastMath.sin((z - 20) / 38);
    }

    static float height(float x, float z) {
        float right = x - roadAt(z);
        float road = 2.6f + 4.5f * Noise.ease(40, 125, z);
        float rough = Noise.cloudy(x / 512, z / 512, 9, 9, 5);
        float hills = (6 + 40 * rough) * Noise.ease(-12, -70, right) * (0.25f + 0.75f * Noise.ease(-135, -20, z));
        float bumps = 1.6f * (Noise.cloudy(x / 512, z / 512, 30, 30, 6) - 0.5f) * Noise.ease(3, 14, Math.abs(right));
        // The bay comes nearer to the road as that goes on, so that the shore is seen from it.
        float shore = 15 + 30 * Noise.ease(20, 110, z) + 45 * Noise.ease(-10, -90, z) + 14 * (rough - 0.5f);
        float fall = Math.max(0, right - 3) / shore * Noise.ease(3, 9, right);
        return Math.max(-6, (road + hills) * (1 - fall) + bumps * Noise.ease(1.2f, 0.5f, fall));
    }

    private static void layer(Stage stage, Material material, int index, String colour, String normals, float metres) {
        String suffix = index == 0 ? "" : "_" + index;
        material.setTexture("DiffuseMap" + suffix, stage.repeating(SPLAT + colour));
        material.setTexture("NormalMap" + suffix, stage.repeating(SPLAT + normals));
        material.setFloat("DiffuseMap_" + index + "_scale", SIDE / metres);
    }

    /** Red is grass, green dirt and blue road. The material lays each over those before. */
    private static Texture splat() {
        ByteBuffer texels = BufferUtils.createByteBuffer(4 * SPLAT_SIZE * SPLAT_SIZE);
        for (int row = 0; row < SPLAT_SIZE; row++) {
            for (int column = 0; column < SPLAT_SIZE; column++) {
                float x = SIDE * ((column + 0.5f) / SPLAT_SIZE - 0.5f);
                float z = SIDE * (0.5f - (row + 0.5f) / SPLAT_SIZE);
                float ragged = Noise.cloudy(x / SIDE, z / SIDE, 70, 70, 7) - 0.5f;
                float fromRoad = Math.abs(x - roadAt(z));
                float verge = Noise.ease(3.8f, 2.6f, fromRoad + 2.5f * ragged);
                float beach = Noise.ease(1.3f, 0.7f, height(x, z) + ragged);
                float bare = Noise.ease(0.64f, 0.74f, Noise.cloudy(x / SIDE, z / SIDE, 12, 12, 8) + 0.2f * ragged);
                texels.put((byte) 255)
                        .put((byte) (255 * Math.max(verge, Math.max(beach, bare))))
                        .put((byte) (255 * Noise.ease(2.4f, 1.9f, fromRoad + 0.6f * ragged)))
                        .put((byte) 0);
            }
        }
        return new Texture2D(new Image(Image.Format.RGBA8, SPLAT_SIZE, SPLAT_SIZE, texels.flip(), ColorSpace.Linear));
    }
}
