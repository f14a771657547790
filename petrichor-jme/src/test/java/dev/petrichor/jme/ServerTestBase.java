package dev.petrichor.jme;

import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Box;
import dev.petrichor.weather.Preset;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;

/** A headless game in a still downpour, for the rules that need no picture. */
abstract class ServerTestBase {
    final Server server = new Server();
    WeatherState weather = rainy(new WeatherState(1));

    @AfterEach
    void stopTheServer() {
        server.update();
        server.getStateManager().cleanup();
    }

    static WeatherState rainy(WeatherState state) {
        state.director().settle(Preset.DOWNPOUR.withWind(0, 0));
        return state;
    }

    void start() {
        server.getStateManager().attach(weather);
        server.update();
        weather.awaitShelter();
    }

    void run(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            server.update();
        }
    }

    /** Runs frames, as a game would, until background work has shown its effect. The limit only ends a hang. */
    void runUntil(BooleanSupplier done) {
        for (int frame = 0; !done.getAsBoolean(); frame++) {
            if (frame > 3000) {
                throw new AssertionError("it never happened");
            }
            server.update();
            LockSupport.parkNanos(1_000_000);
        }
    }

    /** A sheet 3 m square, 3 m up. */
    Geometry roof(float x, float z) {
        return server.add(new Box(1.5f, 0.01f, 1.5f), x, 3, z);
    }

    Node nodeOf(Geometry... parts) {
        Node node = new Node("body");
        for (Geometry part : parts) {
            node.attachChild(part);
        }
        server.level.attachChild(node);
        return node;
    }

    boolean isDry(float x, float z) {
        return weather.precipitationAt(new Vector3f(x, 1, z)) == 0;
    }
}
