package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Sphere;
import com.jme3.terrain.geomipmap.TerrainLodControl;
import com.jme3.terrain.geomipmap.TerrainPatch;
import com.jme3.terrain.geomipmap.TerrainQuad;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.Cover;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.weather.Preset;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import jme3tools.optimize.GeometryBatchFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Scenes of many spatials, which the weather follows with no call from the game. */
@Timeout(120)
class LargeSceneTest {
    private static final Mesh ROOF = new Box(1.5f, 0.01f, 1.5f);

    private final Server server = new Server();
    private final WeatherState weather = new WeatherState(1);

    @AfterEach
    void detach() {
        server.getStateManager().cleanup();
    }

    private void start() {
        weather.director().settle(Preset.DOWNPOUR.withWind(0, 0));
        server.getStateManager().attach(weather);
        server.update();
        weather.awaitShelter();
    }

    /** In rows that start 20 m from the camera. */
    private void addMany(int count, Mesh mesh) {
        for (int i = 0; i < count; i++) {
            server.add(mesh, 20 + i % 400 * 10, 3, 20 + Math.floorDiv(i, 400) * 10);
        }
    }

    private boolean isDry(float x, float z) {
        return weather.precipitationAt(new Vector3f(x, 1, z)) == 0;
    }

    /** Runs 0.45 s of frames. The background then gets its time, in frames too few to go over the scene. */
    private boolean holdsInHalfASecond(BooleanSupplier condition) throws InterruptedException {
        server.frameSeconds = Game.FRAME_SECONDS;
        for (int frame = 0; frame < 27; frame++) {
            server.update();
        }
        server.frameSeconds = 0;
        for (int frame = 0; frame < 20 && !condition.getAsBoolean(); frame++) {
            Thread.sleep(20L * frame);
            server.update();
        }
        return condition.getAsBoolean();
    }

    @Test
    void aRoofThatIsMovedTwiceAmongTwentyThousandSheltersInEachPlace() throws InterruptedException {
        Geometry roof = server.add(ROOF, 0, 3, 0);
        addMany(20_000, ROOF);
        start();
        for (int x : new int[] {5, 10}) {
            roof.setLocalTranslation(x, 3, 0);
            assertThat(holdsInHalfASecond(() -> isDry(x, 0) && !isDry(x - 5, 0)))
                    .as("at %d", x)
                    .isTrue();
        }
    }

    @Test
    void aRoofThatComesAndGoesAmongAHundredThousandIsFollowed() throws InterruptedException {
        addMany(100_000, ROOF);
        start();
        assertThat(holdsInHalfASecond(() -> !isDry(0, 0))).isTrue();
        Geometry roof = server.add(ROOF, 0, 3, 0);
        assertThat(holdsInHalfASecond(() -> isDry(0, 0))).isTrue();
        roof.removeFromParent();
        assertThat(holdsInHalfASecond(() -> !isDry(0, 0))).isTrue();
    }

    @Test
    void aLargeShipThatNeverStopsSheltersAsItGoesAndLeavesTheMapAlone() throws InterruptedException {
        start();
        Geometry ship = server.add(new Sphere(150, 150, 2), 0, 4, 0);
        int sheltered = 0;
        // The limit only ends a hang.
        for (int frame = 0; sheltered < 60 && frame < 5000; frame++) {
            ship.setLocalTranslation(frame % 2 * 8, 4, 0);
            server.update();
            sheltered = isDry(frame % 2 * 8, 0) && !isDry(8 - frame % 2 * 8, 0) ? sheltered + 1 : 0;
            Thread.sleep(2);
        }
        weather.awaitShelter();
        assertThat(sheltered).isEqualTo(60);
        assertThat(weather.shelterMap().orElseThrow().bounds().isEmpty()).isTrue();
    }

    @Test
    void aCartModelledInCentimetresIsAnOverhangWhileItMoves() {
        Geometry roof = server.add(new Box(150, 1, 150), 0, 3, 0);
        Geometry floor = server.add(roof.getMesh(), 0, 0, 0);
        Mesh both = new Mesh();
        server.level.updateGeometricState();
        GeometryBatchFactory.mergeGeometries(List.of((Geometry) roof.move(0, 297, 0), floor), both);
        both.updateBound();
        server.level.detachAllChildren();
        Geometry cart = server.add(both, 0, 0, 0);
        cart.setLocalScale(0.01f);
        start();
        for (int frame = 0; frame < 20; frame++) {
            cart.move(0.5f, 0, 0);
            server.update();
        }
        assertThat(weather.coverAt(new Vector3f(10, 1, 0))).isEqualTo(Cover.OVERHANG);
    }

    @Test
    void fortyThousandClonesHoldTheirFiveThousandTrianglesOnce() {
        addMany(40_000, new Sphere(52, 50, 1));
        server.update();
        long before = heapInUse();
        start();

        assertThat(heapInUse() - before).isLessThan(60L << 20);
        assertThat(new boolean[] {isDry(4010, 1010), isDry(4015, 1010)}).containsExactly(true, false);
        assertThat(SceneTriangles.solid(server.level).stream()
                        .map(TriangleMesh::source)
                        .distinct())
                .hasSize(1);
    }

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    @Test
    void aDriveOverATerrainWithLevelsOfDetailBakesNothingAndLeavesAllOfItWet() throws InterruptedException {
        float[] heights = new float[513 * 513];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = (float) (4 * Math.sin(i % 513 / 5.0) * Math.cos(Math.floorDiv(i, 513) / 7.0));
        }
        TerrainQuad terrain = new TerrainQuad("land", 65, 513, heights);
        terrain.setMaterial(server.plain);
        terrain.addControl(new TerrainLodControl(terrain, server.getCamera()));
        server.level.attachChild(terrain);
        List<TerrainPatch> patches = new ArrayList<>();
        terrain.getAllTerrainPatches(patches);
        start();
        ShelterMap map = weather.shelterMap().orElseThrow();

        Set<Integer> details = new HashSet<>();
        for (int x = -150; x <= 150; x += 2) {
            server.getCamera().setLocation(new Vector3f(x, 8, 0));
            server.update();
            details.add(patches.stream()
                    .mapToInt(patch -> patch.getMesh().getTriangleCount())
                    .sum());
            // The control works on a thread of its own.
            Thread.sleep(5);
        }
        weather.awaitShelter();

        assertThat(details).hasSizeGreaterThan(2);
        assertThat(weather.shelterMap()).containsSame(map);
        for (int inner = 0; inner < 511 * 511; inner += 97) {
            int i = (1 + inner / 511) * 513 + 1 + inner % 511;
            Vector3f ground = new Vector3f(i % 513 - 256, heights[i], Math.floorDiv(i, 513) - 256);
            assertThat(weather.wetnessAt(ground, Vector3f.UNIT_Y)).isEqualTo(1);
            assertThat(weather.precipitationAt(ground.add(0, -0.05f, 0))).isZero();
        }
    }
}
