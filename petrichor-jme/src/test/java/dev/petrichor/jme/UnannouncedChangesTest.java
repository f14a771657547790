package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Sphere;
import com.sun.management.ThreadMXBean;
import dev.petrichor.shelter.Cover;
import dev.petrichor.shelter.ShelterMap;
import java.lang.management.ManagementFactory;
import java.nio.FloatBuffer;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Shelter follows what a game does to its spatials, with no call. */
class UnannouncedChangesTest extends ServerTestBase {
    static void shift(Mesh mesh, int axis, float by) {
        VertexBuffer buffer = mesh.getBuffer(VertexBuffer.Type.Position);
        FloatBuffer values = (FloatBuffer) buffer.getData();
        for (int i = axis; i < values.limit(); i += 3) {
            values.put(i, values.get(i) + by);
        }
        buffer.setUpdateNeeded();
    }

    @Test
    void aHatchThatOpensInAMovingCabinLetsRainInAndItIsIndoorsAgainOnceShut() {
        Geometry hatch = server.add(new Box(2, 0.01f, 2), 0, 3, 0);
        Node cabin = nodeOf(
                hatch,
                server.add(new Box(2, 0.01f, 2), 0, 0, 0),
                server.add(new Box(0.01f, 1.5f, 2), -2, 1.5f, 0),
                server.add(new Box(0.01f, 1.5f, 2), 2, 1.5f, 0),
                server.add(new Box(2, 1.5f, 0.01f), 0, 1.5f, -2),
                server.add(new Box(2, 1.5f, 0.01f), 0, 1.5f, 2));
        weather.shelters().addMoving(cabin);
        start();
        ShelterMap map = weather.shelterMap().orElseThrow();

        for (int step = 1; step <= 2; step++) {
            cabin.move(0, 0, 10);
            hatch.move(5, 0, 0);
            run(1);
            assertThat(isDry(0, 10 * step)).isFalse();
            assertThat(isDry(5 * step, 10 * step)).isTrue();
        }
        hatch.move(-10, 0, 0);
        run(1);
        assertThat(isDry(0, 20)).isTrue();
        run(60);
        assertThat(weather.coverAt(new Vector3f(0, 1, 20))).isEqualTo(Cover.INTERIOR);
        assertThat(weather.shelterMap()).containsSame(map);
    }

    @Test
    void aBodyThatOnlyMovesAndTurnsItsWheelAllocatesNothing() {
        Geometry wheel = roof(0, 5);
        Node wagon = nodeOf(roof(0, 0), wheel);
        weather.shelters().addMoving(wagon);
        start();
        Runnable frame = () -> {
            wagon.move(3, 0, 0);
            wheel.rotate(0, 0.1f, 0);
            wagon.getWorldBound();
            weather.shelters().update(Game.FRAME_SECONDS, false);
        };
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 3; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 100; i++) {
                frame.run();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isLessThan(100);
        assertThat(isDry(900, 0) && isDry(900, 5)).isTrue();
    }

    @Test
    void aMovingShelterLosesAndGainsPartsButNotItsPlayer() {
        Geometry lost = roof(0, 0);
        Node wagon = nodeOf(lost, roof(0, 5));
        weather.shelters().addMoving(wagon);
        start();
        lost.removeFromParent();
        wagon.attachChild(roof(5, 0));
        Geometry player = roof(10, 0);
        wagon.attachChild(player);
        weather.follow(player);
        run(3);
        assertThat(new boolean[] {isDry(0, 0), isDry(5, 0), isDry(10, 0)}).containsExactly(false, true, false);
    }

    @Test
    void verticesThatAreRewrittenInTheirBufferAreNoticed() {
        Geometry still = roof(0, 0);
        Geometry carried = roof(0, 10);
        weather.shelters().addMoving(nodeOf(carried));
        start();
        shift(still.getMesh(), 0, 5);
        shift(carried.getMesh(), 0, 5);
        runUntil(() -> isDry(5, 0) && isDry(5, 10));
        assertThat(isDry(0, 0) || isDry(0, 10)).isFalse();
    }

    @Test
    void soIsOneVertexAtTheEndOfALargeMesh() {
        Mesh ball = server.add(new Sphere(160, 160, 1), 0, 5, 0).getMesh();
        start();
        FloatBuffer values = ball.getFloatBuffer(VertexBuffer.Type.Position);
        values.put(values.limit() - 1, 30);
        runUntil(() -> weather.shelterMap().orElseThrow().bounds().maxZ() > 29);
    }

    @Test
    void aMeshThatIsRewrittenInEveryFrameIsSeldomBaked() {
        Mesh sail = roof(0, 0).getMesh();
        start();
        Set<ShelterMap> maps = new HashSet<>();
        runUntil(() -> {
            shift(sail, 1, 0.001f);
            maps.add(weather.shelterMap().orElseThrow());
            return weather.world().clock().time() > 10;
        });
        assertThat(maps).hasSizeBetween(2, 8);
    }
}
