package dev.petrichor.benchmarks.frame;

import com.jme3.asset.AssetManager;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import dev.petrichor.benchmarks.gallery.Catalogue;
import dev.petrichor.benchmarks.gallery.Scene;
import dev.petrichor.benchmarks.gallery.Stage;
import dev.petrichor.jme.Surfaces;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.view.camera.ViewpointFinder;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;

/**
 * A lit scene, and the camera's way through it.
 *
 * @param pose places the camera, and all that moves, for a frame
 * @param disturb tells a weather of the feet and wheels of that frame
 */
record Walk(ViewPort view, IntConsumer pose, ObjIntConsumer<Surfaces> disturb) {
    /** In m/s. */
    static final float SPEED = 1.4f;

    /** Lights a level by a sun, and walks from its first viewpoint. */
    static Walk through(Level level, FrameTimer frameTimer, float speed) {
        level.scene().addLight(new DirectionalLight(new Vector3f(-0.4f, -1, -0.5f).normalize()));
        level.scene().addLight(new AmbientLight(ColorRGBA.Gray));
        level.scene().updateGeometricState();
        int[] lamps = {0};
        level.scene()
                .depthFirstTraversal(part ->
                        lamps[0] = Math.max(lamps[0], part.getWorldLightList().size() - 1));
        frameTimer.getRenderManager().setSinglePassLightBatchSize(lamps[0]);

        ViewPort view = frameTimer.viewOf(level.scene());
        Camera camera = view.getCamera();
        Viewpoint start = level.viewpoints().isEmpty()
                ? ViewpointFinder.choose(level, camera.getWidth() / (float) camera.getHeight())
                : level.viewpoints().get(0);
        Vector3f ahead = start.target().subtract(start.eye()).setY(0).normalizeLocal();
        IntConsumer pose = frame -> {
            // To and fro, so that a long run stays in the street.
            float metres = 2 - Math.abs((frame * FrameTimer.FRAME_SECONDS * speed) % 4 - 2);
            camera.setLocation(ahead.mult(metres).addLocal(start.eye()));
            camera.lookAt(start.target(), Vector3f.UNIT_Y);
        };
        return new Walk(view, pose, (surfaces, frame) -> {});
    }

    /** Plays a view of the gallery by day, with its shadows and filters. */
    static Walk through(Catalogue.Entry entry, String name, AssetManager assets, FrameTimer frameTimer) {
        Node root = new Node(name);
        ViewPort view = frameTimer.viewOf(root);
        Stage stage = new Stage(assets, view, root);
        Scene scene = entry.build().apply(stage);
        stage.setNight(false);
        frameTimer.getRenderManager().setSinglePassLightBatchSize(Stage.LIGHT_BATCH);
        return new Walk(
                view,
                frame -> scene.pose(name, frame * FrameTimer.FRAME_SECONDS),
                (surfaces, frame) ->
                        scene.disturb(surfaces, frame * FrameTimer.FRAME_SECONDS, FrameTimer.FRAME_SECONDS));
    }
}
