package dev.petrichor.jme;

import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Box;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.petrichor.lwjgl.driver.DebugOutput;
import dev.petrichor.weather.Preset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The game, and the few things that tiny scenes are built from. */
@Tag("picture")
@ExtendWith(DebugOutput.class)
abstract class PictureTestBase {
    static final Preset STILL_DOWNPOUR = Preset.DOWNPOUR.withWind(0, 0);
    static final String PBR = "Common/MatDefs/Light/PBRLighting.j3md";

    private static final Logger LOG = Logger.getLogger("dev.petrichor");

    final List<String> warnings = new ArrayList<>();
    Game game;
    WeatherState weather;

    @RegisterExtension
    final AfterTestExecutionCallback keepFailedPicture = test -> {
        if (test.getExecutionException().isPresent() && game.lastPicture != null) {
            game.lastPicture.save(Path.of(
                    "target/failed-pictures", test.getRequiredTestMethod().getName() + ".png"));
        }
    };

    private final Handler listener = new Handler() {
        @Override
        public void publish(LogRecord entry) {
            warnings.add(new SimpleFormatter().formatMessage(entry));
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    };

    @BeforeEach
    void startFresh() {
        game = freshGame();
        LOG.setUseParentHandlers(false);
        LOG.addHandler(listener);
    }

    Game freshGame() {
        return Game.fresh();
    }

    @AfterEach
    void stopListening() {
        LOG.removeHandler(listener);
    }

    /** Attaches weather that has long been like this, and waits for its shelter. */
    void start(Preset preset, WeatherView view) {
        start(preset, view, WeatherSettings.defaults());
    }

    void start(Preset preset, WeatherView view, WeatherSettings settings) {
        attach(preset, view, settings);
        game.update();
        weather.awaitShelter();
    }

    void attach(Preset preset, WeatherView view, WeatherSettings settings) {
        weather = new WeatherState(1, settings);
        weather.director().settle(preset);
        weather.setView(view);
        game.getStateManager().attach(weather);
    }

    /** Runs frames, as a game would, until background work has shown its effect. The limit only ends a hang. */
    void runUntil(BooleanSupplier done) {
        for (int frame = 0; !done.getAsBoolean(); frame++) {
            if (frame > 5000) {
                throw new AssertionError("it never happened");
            }
            game.update();
        }
    }

    Material stone() {
        Material material = new Material(game.getAssetManager(), PBR);
        material.setColor("BaseColor", new ColorRGBA(0.6f, 0.6f, 0.6f, 1));
        material.setFloat("Metallic", 0);
        material.setFloat("Roughness", 0.9f);
        return material;
    }

    Texture2D whiteTexture() {
        byte full = (byte) 255;
        return new Texture2D(new Image(
                Image.Format.RGBA8, 1, 1, BufferUtils.createByteBuffer(full, full, full, full), ColorSpace.Linear));
    }

    Geometry box(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        Geometry box = new Geometry("box", new Box(new Vector3f(minX, minY, minZ), new Vector3f(maxX, maxY, maxZ)));
        box.setMaterial(stone());
        return box;
    }

    <T extends Spatial> T add(T spatial) {
        game.getRootNode().attachChild(spatial);
        return spatial;
    }

    Geometry ground() {
        return box(-40, -0.5f, -40, 40, 0, 40);
    }

    /** A sheet 1 cm thick and 3 m square, 3 m above a place on the ground. */
    Geometry roof(float x, float z) {
        return box(x - 1.5f, 3, z - 1.5f, x + 1.5f, 3.01f, z + 1.5f);
    }

    Geometry glass(Geometry pane) {
        pane.getMaterial().setColor("BaseColor", new ColorRGBA(1, 1, 1, 0.15f));
        pane.getMaterial().getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
        pane.setQueueBucket(RenderQueue.Bucket.Transparent);
        return pane;
    }

    /** A closed room of sheets 1 cm thick, 3 m high, whose inner faces are this far from the middle. */
    Node room(float half) {
        float outer = half + 0.01f;
        Node room = new Node("room");
        room.attachChild(box(-outer, 3, -outer, outer, 3.01f, outer));
        room.attachChild(box(-outer, 0, -outer, -half, 3, outer));
        room.attachChild(box(half, 0, -outer, outer, 3, outer));
        room.attachChild(box(-outer, 0, half, outer, 3, outer));
        room.attachChild(box(-outer, 0, -outer, outer, 3, -half));
        room.getChild(4).setName("north wall");
        return room;
    }
}
