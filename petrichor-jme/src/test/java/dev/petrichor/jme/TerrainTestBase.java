package dev.petrichor.jme;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.petrichor.jme.terrain.LayerMaterials;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.terrain.Brush;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainEditor;
import dev.petrichor.terrain.TerrainLayer;
import dev.petrichor.terrain.Tool;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;

/** Small terrains, seen from above. */
abstract class TerrainTestBase extends PictureTestBase {
    static final Brush HARD = new Brush(3, 0, 1);

    AssetManager assets;
    LayerMaterials shared;

    @BeforeEach
    void lookDown() {
        assets = game.getAssetManager();
        shared = LayerMaterials.of(assets);
        game.setSunForPbr();
        game.look(8, 16, 8, 8, 0, 8);
    }

    TerrainLayer layer(String path, Material material) {
        shared.put(path, material);
        return TerrainLayer.of(path);
    }

    TerrainLayer grey(float level) {
        Material material = stone();
        material.setColor("BaseColor", new ColorRGBA(level, level, level, 1));
        return layer("grey " + level, material);
    }

    static Terrain shaped(int side, DoubleBinaryOperator height, TerrainLayer... layers) {
        float[] heights = new float[side * side];
        IntStream.range(0, heights.length)
                .forEach(i -> heights[i] = (float) height.applyAsDouble(i % side, Math.floorDiv(i, side)));
        return Terrain.of(side, side, 1, heights, List.of(layers), null);
    }

    TerrainNode show(Terrain terrain) {
        TerrainNode node = add(new TerrainNode(assets, terrain));
        node.setAntiTiling(false);
        return node;
    }

    /** Flat ground with layers 1 to 3 in discs at (4, 12), (12, 4) and (12, 12). */
    TerrainNode spotted(TerrainLayer... layers) {
        TerrainEditor editor = new TerrainEditor(shaped(17, (x, z) -> 0, layers));
        for (int layer = 1; layer < layers.length; layer++) {
            press(editor, Tool.paint(layer), HARD, 4 + 8 * (layer >> 1), 4 + 8 * (layer & 1));
        }
        return show(editor.terrain());
    }

    static void press(TerrainEditor editor, Tool tool, Brush brush, float x, float z) {
        editor.beginStroke(tool, brush, x, z);
        editor.hold(0.3);
        editor.endStroke();
    }

    static Texture2D texture(int width, int height, IntBinaryOperator rgb) {
        ByteBuffer data = BufferUtils.createByteBuffer(3 * width * height);
        for (int i = 0; i < width * height; i++) {
            int texel = rgb.applyAsInt(i % width, i / width);
            data.put((byte) (texel >> 16)).put((byte) (texel >> 8)).put((byte) texel);
        }
        return repeating(new Image(Image.Format.RGB8, width, height, data.flip(), ColorSpace.Linear));
    }

    static Texture2D repeating(Image image) {
        Texture2D texture = new Texture2D(image);
        texture.setWrap(Texture.WrapMode.Repeat);
        texture.setMinFilter(Texture.MinFilter.Trilinear);
        return texture;
    }

    Material fullyTextured() {
        Material material = stone();
        material.setColor("BaseColor", new ColorRGBA(0.9f, 0.8f, 0.7f, 1));
        material.setFloat("Metallic", 0.5f);
        material.setTexture("BaseColorMap", texture(32, 32, (x, y) -> (60 + 6 * x) << 16 | (250 - 5 * y) << 8 | 150));
        material.setTexture("MetallicRoughnessMap", texture(32, 32, (x, y) -> (130 + 4 * y) << 8 | 8 * x));
        material.setTexture("NormalMap", texture(32, 32, (x, y) -> {
            double across = 0.4 * Math.sin(x * Math.PI / 16);
            double up = 0.4 * Math.sin(y * Math.PI / 8);
            double out = Math.sqrt(1 - across * across - up * up);
            return (int) (128 + 127.5 * across) << 16 | (int) (128 + 127.5 * up) << 8 | (int) (128 + 127.4 * out);
        }));
        return material;
    }
}
