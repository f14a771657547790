package dev.petrichor.benchmarks.engine;

import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Sphere;
import dev.petrichor.benchmarks.Median;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.weather.Preset;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;

/**
 * What the weather costs among clones of one mesh of 5,000 triangles, which stand 12 m apart in nodes of 400. The camera
 * walks among them in a downpour and sees 300 m, so a larger field is more land and the same view.
 *
 * @param megabytes the heap and direct memory that the weather adds
 * @param attachMillis from attaching until the picture is complete
 * @param setUpMillis the longer of two frames that cost the same in any scene: the weather's first, and its first drawn
 * @param worstMillis the longest that the weather's own calls held up any other frame
 * @param medianMicros their usual processor time in a frame, once it is complete
 */
public record CloneField(
        double megabytes, double attachMillis, double setUpMillis, double worstMillis, double medianMicros) {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final float SPACING = 12;
    private static final int DISTRICT = 20;
    private static final long FRAME_NANOS = 16_666_667;

    /** Runs a game of this many clones at 60 frames a second, for some frames after the weather has appeared. */
    public static CloneField of(int clones, int frames) {
        StubGame game = new StubGame();
        game.root.attachChild(field(game, clones));
        game.getCamera().setFrustumPerspective(50, 1280 / 720f, 0.1f, 300);
        game.frame();
        long before = HeldMemory.bytes();

        TimedWeather weather = new TimedWeather(game);
        long start = System.nanoTime();
        long stockDraws = weather.frame(0);
        // Drops are drawn only once the whole shelter is on the GPU.
        while (weather.frame(0) < stockDraws + 2) {
            if (System.nanoTime() - start > 120e9) {
                throw new IllegalStateException("no rain was drawn within two minutes");
            }
        }
        double attach = (System.nanoTime() - start) / 1e6;
        List<Double> millis = weather.millis;
        double setUp = Math.max(millis.remove(millis.size() - 1), millis.remove(0));
        weather.micros.clear();
        for (int frame = 0; frame < frames; frame++) {
            weather.frame(1.4f * frame * StubGame.FRAME_SECONDS);
        }
        double megabytes = (HeldMemory.bytes() - before) / 1e6;
        game.getStateManager().cleanup();
        double median = Median.of(weather.micros.stream().mapToDouble(Double::doubleValue))
                .value();
        return new CloneField(megabytes, attach, setUp, Collections.max(millis), median);
    }

    private static Node field(StubGame game, int clones) {
        Material material = new Material(game.getAssetManager(), "Common/MatDefs/Light/PBRLighting.j3md");
        Mesh mesh = new Sphere(52, 50, 2);
        int side = (int) Math.ceil(Math.sqrt(clones));
        int districts = (side + DISTRICT - 1) / DISTRICT;
        Node[] nodes = new Node[districts * districts];
        Arrays.setAll(nodes, i -> new Node("district"));
        Random random = new Random(1);
        for (int i = 0; i < clones; i++) {
            int column = i % side;
            int row = i / side;
            Geometry clone = new Geometry("clone", mesh);
            clone.setMaterial(material);
            clone.setLocalTranslation(SPACING * (column - side / 2f + 0.25f), 3, SPACING * (row - side / 2f));
            clone.rotate(0, 6 * random.nextFloat(), 0);
            nodes[row / DISTRICT * districts + column / DISTRICT].attachChild(clone);
        }
        Geometry ground = new Geometry("ground", new Box(SPACING * side, 0.1f, SPACING * side));
        ground.setMaterial(material);
        Node field = new Node("field");
        field.attachChild(ground);
        Arrays.stream(nodes).forEach(field::attachChild);
        return field;
    }

    /** A game's loop in which the app states are timed. */
    private static final class TimedWeather {
        final List<Double> micros = new ArrayList<>();
        final List<Double> millis = new ArrayList<>();

        private final StubGame game;
        private final Vector3f eye = new Vector3f();

        TimedWeather(StubGame game) {
            this.game = game;
            WeatherState weather = new WeatherState(1);
            weather.director().settle(Preset.DOWNPOUR);
            game.getStateManager().attach(weather);
        }

        /** Returns the number of draws. */
        long frame(float walked) {
            long start = System.nanoTime();
            long drawsBefore = game.graphics.draws;
            game.getCamera().setLocation(eye.set(0, 1.7f, -walked));
            long processor = THREADS.getCurrentThreadCpuTime();
            game.getStateManager().update(StubGame.FRAME_SECONDS);
            game.getStateManager().render(game.getRenderManager());
            micros.add((THREADS.getCurrentThreadCpuTime() - processor) / 1e3);
            millis.add((System.nanoTime() - start) / 1e6);

            game.root.updateGeometricState();
            game.getRenderManager().render(StubGame.FRAME_SECONDS, true);
            game.getStateManager().postRender();
            LockSupport.parkNanos(FRAME_NANOS - (System.nanoTime() - start));
            return game.graphics.draws - drawsBefore;
        }
    }
}
