package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import java.nio.FloatBuffer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.system.libc.LibCStdlib;

/**
 * A game frees the buffers of what it unloads or rebuilds, with {@code BufferUtils.destroyDirectBuffer}. To read one after
 * that crashes the JVM.
 */
class FreedBuffersTest extends Garden {
    // So large that freeing it unmaps it at once.
    private static final int BYTES = 64 << 20;

    private static FloatBuffer giveOwnMemory(Geometry geometry) {
        VertexBuffer positions = geometry.getMesh().getBuffer(VertexBuffer.Type.Position);
        FloatBuffer own = LibCStdlib.malloc(BYTES).asFloatBuffer();
        positions.updateData(
                own.put(((FloatBuffer) positions.getData()).rewind()).flip());
        return own;
    }

    private static void dropOrRebuild(Geometry geometry, boolean rebuilt, FloatBuffer own) {
        if (rebuilt) {
            float[] values = new float[own.limit()];
            own.get(0, values);
            geometry.getMesh().setBuffer(VertexBuffer.Type.Position, 3, values);
        } else {
            geometry.removeFromParent();
        }
        LibCStdlib.free(own.rewind());
    }

    @ParameterizedTest
    @CsvSource({"false, false", "false, true", "true, false", "true, true"})
    void aRoofIsNotReadOnceItsBufferIsFreed(boolean carried, boolean rebuilt) {
        Geometry roof = roof(0, 0);
        FloatBuffer own = giveOwnMemory(roof);
        Node body = add(new Node("body"));
        body.attachChild(roof);
        body.attachChild(roof(9, 0));
        blow(STILL_DOWNPOUR);
        if (carried) {
            weather.shelters().addMoving(body);
        }
        run(2);
        dropOrRebuild(roof, rebuilt, own);
        run(2);
        weather.awaitShelter();
        assertThat(weather.precipitationAt(new Vector3f(0, 1, 0)) == 0).isEqualTo(rebuilt);
    }

    @Test
    void norIsOneWhoseGoingIsAnnounced() {
        Geometry roof = add(roof(0, 0));
        FloatBuffer own = giveOwnMemory(roof);
        blow(STILL_DOWNPOUR);
        dropOrRebuild(roof, false, own);
        weather.shelters().changed(roof);
        run(1);
        assertThat(weather.precipitationAt(new Vector3f(0, 1, 0))).isPositive();
    }

    @Test
    void norIsOneThatLeavesInItsSecondFrame() {
        Node body = add(new Node("body"));
        body.move(5, 0, 0);
        blow(STILL_DOWNPOUR);
        Geometry roof = roof(0, 0);
        FloatBuffer own = giveOwnMemory(roof);
        body.attachChild(roof);
        run(1);
        dropOrRebuild(roof, false, own);
        run(2);
        weather.awaitShelter();
        assertThat(weather.precipitationAt(new Vector3f(5, 1, 0))).isPositive();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void norIsAPlant(boolean rebuilt) {
        // In a large scene the survey does not come to it first.
        IntStream.range(0, 500).forEach(i -> add(new Node()));
        Geometry grass = add(blades(0, 0, 0));
        IntStream.range(0, 500).forEach(i -> add(new Node()));
        Geometry other = add(blades(1, 0, 0));
        FloatBuffer own = giveOwnMemory(grass);
        Plant.grass(0).mark(grass);
        Plant.grass(0).mark(other);
        blow(GALE);
        dropOrRebuild(grass, rebuilt, own);
        run(2);
        assertThat(moved(rebuilt ? grass : other, TIP).length()).isGreaterThan(0.1f);
    }

    @Test
    void norIsAPlantThatLeavesBeforeItIsRigged() {
        blow(GALE);
        Geometry grass = add(blades(0, 0, 0));
        Geometry other = add(blades(1, 0, 0));
        FloatBuffer own = giveOwnMemory(grass);
        weather.wind().sway(grass, Plant.grass(0));
        weather.wind().sway(other, Plant.grass(0));
        dropOrRebuild(grass, false, own);
        run(1);
        weather.awaitShelter();
        run(1);
        assertThat(moved(other, TIP).length()).isGreaterThan(0.1f);
    }
}
