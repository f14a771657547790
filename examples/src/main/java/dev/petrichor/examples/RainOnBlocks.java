package dev.petrichor.examples;

import com.jme3.app.SimpleApplication;
import com.jme3.input.KeyInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Box;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.weather.Preset;

/** A block world of one chunk, with a roof. The space bar breaks a block of the roof, and puts it back. */
public class RainOnBlocks extends SimpleApplication {
    private static final int SIDE = 16;
    private static final int HEIGHT = 8;

    private final boolean[][][] blocks = new boolean[SIDE][HEIGHT][SIDE];
    private final Node chunk = new Node("chunk");
    private final WeatherState weather =
            new WeatherState(42, WeatherSettings.defaults().withBlocks(1));

    public static void main(String[] arguments) {
        Launcher.start(new RainOnBlocks());
    }

    @Override
    public void simpleInitApp() {
        generate();
        stateManager.attach(weather);
        weather.director().blendTo(Preset.DOWNPOUR.withWind(0, 0), 0);
        // When a chunk loads. When it unloads, give the same box BlockSource.AIR.
        weather.shelters().setBlocks(0, 0, 0, SIDE, HEIGHT, SIDE, (x, y, z) -> blocks[x][y][z]);

        inputManager.addMapping("toggle", new KeyTrigger(KeyInput.KEY_SPACE));
        inputManager.addListener(
                (ActionListener) (name, pressed, seconds) -> {
                    if (pressed) {
                        toggle(8, 4, 8);
                    }
                },
                "toggle");
        rootNode.attachChild(chunk);
        rootNode.addLight(new DirectionalLight(new Vector3f(0.3f, -1, -0.6f).normalizeLocal()));
        rootNode.addLight(new AmbientLight(ColorRGBA.Gray));
        viewPort.setBackgroundColor(new ColorRGBA(0.3f, 0.35f, 0.42f, 1));
        cam.setFov(70);
        cam.setLocation(new Vector3f(10.5f, 2.6f, 11.7f));
        cam.lookAt(new Vector3f(8.5f, 2.4f, 8.5f), Vector3f.UNIT_Y);
    }

    /** Breaks or places a block. The rain follows in the next frame. */
    void toggle(int x, int y, int z) {
        blocks[x][y][z] = !blocks[x][y][z];
        weather.shelters().setBlock(x, y, z, blocks[x][y][z]);
        draw();
    }

    private void generate() {
        for (int x = 0; x < SIDE; x++) {
            for (int z = 0; z < SIDE; z++) {
                boolean roofed = Math.abs(x - 8) <= 3 && Math.abs(z - 8) <= 3;
                for (int y = 0; y <= 4; y++) {
                    blocks[x][y][z] = y == 0 || (roofed && (y == 4 || z == 5));
                }
            }
        }
        draw();
    }

    /** A real game would mesh the chunk as one. The weather never looks at the meshes. */
    private void draw() {
        Material[] stones = {stone(0.3f), stone(0.25f)};
        Box cube = new Box(Vector3f.ZERO, Vector3f.UNIT_XYZ);
        chunk.detachAllChildren();
        for (int x = 0; x < SIDE; x++) {
            for (int y = 0; y < HEIGHT; y++) {
                for (int z = 0; z < SIDE; z++) {
                    if (blocks[x][y][z]) {
                        Geometry block = new Geometry("block", cube);
                        block.setMaterial(stones[(x + y + z) % 2]);
                        chunk.attachChild(block.move(x, y, z));
                    }
                }
            }
        }
    }

    private Material stone(float brightness) {
        ColorRGBA color = new ColorRGBA(1, 0.87f, 0.73f, 1).multLocal(brightness);
        Material material = new Material(assetManager, "Common/MatDefs/Light/Lighting.j3md");
        material.setBoolean("UseMaterialColors", true);
        material.setColor("Diffuse", color);
        material.setColor("Ambient", color);
        return material;
    }
}
