package dev.petrichor.workshop.cli;

import com.jme3.asset.AssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.export.binary.BinaryExporter;
import com.jme3.material.Material;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Box;
import com.jme3.terrain.geomipmap.TerrainQuad;
import com.jme3.texture.plugins.AWTLoader;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;

/** A jME project's level: a painted {@code TerrainQuad} that is moved, turned and scaled, and two houses on it. */
final class Hamlet {
    static final String SCENE = "Scenes/hamlet.j3o";
    private static final int SIDE = 17;

    private Hamlet() {}

    /** Writes the level and its textures into an asset folder, and returns its terrain. */
    static TerrainQuad saveIn(Path root) throws IOException {
        AssetManager assets = Levels.assets();
        assets.registerLoader(AWTLoader.class, "png");
        Path textures = Files.createDirectories(root.resolve("Textures"));
        assets.registerLocator(root.toString(), FileLocator.class);
        picture(textures.resolve("turf.png"), (x, y) -> 0x407030);
        picture(textures.resolve("clay.png"), (x, y) -> 0x906040);
        picture(textures.resolve("gravel.png"), (x, y) -> 0xe0e0e0);
        // Clay lies in one corner of the picture alone.
        picture(textures.resolve("alpha.png"), (x, y) -> x < 8 && y < 16 ? 0x00ff00 : 0xff0000);

        Material paint = new Material(assets, "Common/MatDefs/Terrain/TerrainLighting.j3md");
        paint.setTexture("AlphaMap", assets.loadTexture("Textures/alpha.png"));
        paint.setTexture("DiffuseMap", assets.loadTexture("Textures/turf.png"));
        paint.setTexture("DiffuseMap_1", assets.loadTexture("Textures/clay.png"));
        paint.setFloat("DiffuseMap_0_scale", 8);
        paint.setFloat("DiffuseMap_1_scale", 4);
        float[] heights = new float[SIDE * SIDE];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = 0.05f * (i % SIDE) + 0.3f * (float) Math.sin(0.04 * i);
        }
        TerrainQuad ground = new TerrainQuad("ground", 5, SIDE, heights);
        ground.setMaterial(paint);
        ground.setLocalScale(2, 0.5f, 2);
        ground.setLocalTranslation(3, -0.5f, -2);
        ground.rotate(0, 0.3f, 0);

        Node scene = new Node("hamlet");
        scene.attachChild(ground);
        Material plaster = new Material(assets, "Common/MatDefs/Light/Lighting.j3md");
        for (int x = -4; x <= 4; x += 8) {
            Geometry house = new Geometry("house", new Box(1.5f, 1.5f, 2));
            house.setMaterial(plaster);
            house.setLocalTranslation(x, 0.8f, 0);
            scene.attachChild(house);
        }
        scene.updateGeometricState();
        Files.createDirectories(root.resolve(SCENE).getParent());
        BinaryExporter.getInstance().save(scene, root.resolve(SCENE).toFile());
        return ground;
    }

    private static void picture(Path file, IntBinaryOperator colour) throws IOException {
        BufferedImage picture = new BufferedImage(32, 32, BufferedImage.TYPE_3BYTE_BGR);
        for (int i = 0; i < 32 * 32; i++) {
            picture.setRGB(i % 32, i / 32, colour.applyAsInt(i % 32, i / 32));
        }
        ImageIO.write(picture, "png", file.toFile());
    }
}
