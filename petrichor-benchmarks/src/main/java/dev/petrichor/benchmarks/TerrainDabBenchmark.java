package dev.petrichor.benchmarks;

import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.terrain.Brush;
import dev.petrichor.terrain.FillRule;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainEditor;
import dev.petrichor.terrain.TerrainLayer;
import dev.petrichor.terrain.Tool;
import dev.petrichor.workshop.view.ViewSetup;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One dab of radius 32 as a whole stroke, with its step of history, and then the scene's update: new errors, levels,
 * meshes and bounds. The small terrain is the large one's peer. Both run in a heap of 1 GB.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-Xmx1g")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class TerrainDabBenchmark {
    private static final Brush BRUSH = new Brush(32, 0.5f, 0.5f);

    @Param({"513", "4097"})
    public int side = 513;

    @Param({"paint", "sculpt"})
    public String tool = "paint";

    private final Node scene = new Node();
    private TerrainEditor editor;
    private int dabs;

    @Setup
    public void shape() {
        int middle = side / 2;
        float[] heights = new float[side * side];
        for (int i = 0; i < heights.length; i++) {
            int row = i / side;
            heights[i] = (float) (9 * Math.sin((i % side - middle) / 31.0) * Math.cos((row - middle) / 23.0));
        }
        editor = new TerrainEditor(Terrain.of(side, side, 1, heights, TerrainLayer.BUILT_IN, null));
        editor.fill(2, FillRule.EVERYWHERE.withSlopes(15, 90, 5));
        Camera camera = new Camera(1920, 1080);
        camera.setFrustumPerspective(50, 16 / 9f, 0.1f, 10_000);
        camera.setLocation(new Vector3f(middle, 40, middle));
        TerrainNode node = new TerrainNode(ViewSetup.newAssets(), editor.terrain());
        node.setCamera(camera);
        scene.attachChild(node);
        scene.updateLogicalState(0);
    }

    @Benchmark
    public Object dabAndUpdateMeshes() {
        dabs++;
        Tool chosen = tool.equals("paint") ? Tool.paint(dabs % 4) : dabs % 2 == 0 ? Tool.raise() : Tool.lower();
        editor.beginStroke(chosen, BRUSH, side / 2.0 + (dabs >> 1) % 61, side / 2.0 + (dabs >> 1) % 47);
        editor.endStroke();
        scene.updateLogicalState(0);
        scene.updateGeometricState();
        return scene.getWorldBound();
    }
}
