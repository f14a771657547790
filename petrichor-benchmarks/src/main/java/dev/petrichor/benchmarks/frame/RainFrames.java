package dev.petrichor.benchmarks.frame;

import com.jme3.asset.AssetManager;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import dev.petrichor.jme.Quality;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.weather.Preset;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.stage.Production;
import dev.petrichor.workshop.stage.camera.Scout;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** A level in dry weather and in a downpour on each tier, beside the stock engine, while the camera walks. */
final class RainFrames {
    private static final float WALKING_METRES_PER_SECOND = 1.4f;

    private final FrameRig rig;
    private final Function<AssetManager, Level> source;

    RainFrames(FrameRig rig, Function<AssetManager, Level> source) {
        this.rig = rig;
        this.source = source;
    }

    /** Returns the stock engine's variant first. */
    List<Variant> variants() {
        Level stock = load();
        ViewPort view = rig.viewOf(stock.scene());
        List<Variant> variants = new ArrayList<>(List.of(Variant.stock(rig, view, walk(view, stock))));
        variants.add(in(Preset.CLEAR, Quality.MEDIUM, "dry"));
        for (Quality quality : Quality.values()) {
            variants.add(
                    in(Preset.DOWNPOUR, quality, "downpour, " + quality.name().toLowerCase(Locale.ROOT)));
        }
        return variants;
    }

    private Variant in(Preset preset, Quality quality, String name) {
        Level level = load();
        ViewPort view = rig.viewOf(level.scene());
        WeatherState weather = new WeatherState(
                1, WeatherSettings.defaults().withQuality(quality).withViewPort(view));
        weather.director().settle(preset);
        return Variant.in(weather, name, rig, view, walk(view, level));
    }

    /** Each variant has its own assets, so that one's hook is not in another's way. */
    private Level load() {
        Level level = source.apply(Production.newAssets());
        level.scene().addLight(new DirectionalLight(new Vector3f(-0.4f, -1, -0.5f).normalize()));
        level.scene().addLight(new AmbientLight(ColorRGBA.Gray));
        level.scene().updateGeometricState();
        int[] lamps = {0};
        level.scene()
                .depthFirstTraversal(part ->
                        lamps[0] = Math.max(lamps[0], part.getWorldLightList().size() - 1));
        rig.getRenderManager().setSinglePassLightBatchSize(lamps[0]);
        return level;
    }

    private static IntConsumer walk(ViewPort view, Level level) {
        Camera camera = view.getCamera();
        Viewpoint start = level.viewpoints().isEmpty()
                ? Scout.choose(level, camera.getWidth() / (float) camera.getHeight())
                : level.viewpoints().get(0);
        Vector3f ahead = start.target().subtract(start.eye()).setY(0).normalizeLocal();
        return frame -> {
            // To and fro, so that a long run stays in the street.
            float metres = 2 - Math.abs((frame * FrameRig.FRAME_SECONDS * WALKING_METRES_PER_SECOND) % 4 - 2);
            camera.setLocation(ahead.mult(metres).addLocal(start.eye()));
            camera.lookAt(start.target(), Vector3f.UNIT_Y);
        };
    }
}
