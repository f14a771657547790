package dev.petrichor.workshop.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.app.Application;
import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.system.AppSettings;
import com.jme3.texture.FrameBuffer;
import dev.petrichor.jme.Quality;
import dev.petrichor.jme.SkyStyle;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.jme.terrain.TerrainLoader;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.weather.Preset;
import dev.petrichor.workshop.view.camera.ViewpointFinder;
import dev.petrichor.workshop.view.light.Lighting;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/**
 * A game that loads what a designer has saved, by the calls that the manual gives. It borrows only the tool's lights and tone
 * mapping, so that its picture can be compared with the workshop's.
 */
public final class DesignersGame extends SimpleApplication {
    /** How the game starts its weather. */
    public interface Weather {
        void start(Application app) throws IOException;
    }

    private final OffscreenContext offscreen = new OffscreenContext();
    private final WeatherState weather =
            new WeatherState(0, WeatherSettings.defaults().withQuality(Quality.LOW));
    private final Node level = new Node("level");

    private DesignersGame() {
        super(new AppState[0]);
        settings = new AppSettings(true);
        settings.setRenderer(AppSettings.LWJGL_OPENGL32);
        settings.setResolution(64, 64);
        settings.setAudioRenderer(null);
        settings.setGammaCorrection(true);
        settings.setX11PlatformPreferred(true);
        inputEnabled = false;
        setPauseOnLostFocus(false);
        setTimer(new SteppedTimer());
        context = offscreen;
        offscreen.setSettings(settings);
        offscreen.setSystemListener(this);
    }

    @Override
    public void simpleInitApp() {
        renderer.setMainFrameBufferSrgb(false);
        rootNode.attachChild(level);
        stateManager.attach(weather);
        weather.sky().show(SkyStyle.SMOOTH);
        weather.sky().setFog(false);
    }

    /** Returns the picture after a minute of the weather, from a camera that is six numbers. */
    public static BufferedImage picture(
            Path assets, String scene, String terrain, Weather start, float[] camera, int width, int height)
            throws IOException {
        DesignersGame game = new DesignersGame();
        try (EngineLog unused = new EngineLog(warning -> {})) {
            assertThat(game.offscreen.open()).isTrue();
            try {
                game.assetManager.registerLocator(assets.toString(), FileLocator.class);
                game.load(scene, terrain, start);
                return game.shoot(camera, width, height);
            } finally {
                game.stop();
                game.offscreen.close();
            }
        }
    }

    private void load(String scene, String terrain, Weather start) throws IOException {
        level.attachChild(assetManager.loadModel(scene));
        TerrainLoader.register(assetManager);
        TerrainNode ground = (TerrainNode) assetManager.loadModel(terrain);
        ground.placeIn(rootNode);
        ground.setCamera(cam);

        weather.world().clock().set(-60);
        weather.director().settle(Preset.CLEAR);
        start.start(this);
        weather.world().clock().set(0);
    }

    private BufferedImage shoot(float[] camera, int width, int height) {
        FrameBuffer picture = OffscreenContext.newPicture(width, height);
        cam.resize(width, height, true);
        new Lighting(this, rootNode, level, weather, false).resizeTo(picture);
        cam.setFrustumPerspective(ViewpointFinder.FIELD_OF_VIEW, width / (float) height, 0.1f, 500);
        cam.setLocation(new Vector3f(camera[0], camera[1], camera[2]));
        cam.lookAt(new Vector3f(camera[3], camera[4], camera[5]), Vector3f.UNIT_Y);
        // Water mirrors the frame before.
        for (int frame = 0; frame < 3; frame++) {
            weather.awaitShelter();
            offscreen.step();
        }
        return offscreen.toImage(picture, ByteBuffer.allocateDirect(4 * width * height));
    }
}
