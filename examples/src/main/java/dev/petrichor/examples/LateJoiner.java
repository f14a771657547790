package dev.petrichor.examples;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.weather.Preset;
import dev.petrichor.world.WeatherWorld;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/**
 * A server with no engine and no graphics card, and a client that joins it ten minutes late. Both print the weather
 * that they have. Only byte arrays pass between them, which a game sends over the connection that it has already.
 */
public final class LateJoiner {
    private static final double TICK_SECONDS = 0.05;

    private LateJoiner() {}

    public static void main(String[] arguments) throws IOException {
        WeatherWorld server = loadTheLevel(42);
        server.director().settle(Preset.CLEAR);
        play(560, server);
        server.director().blendTo(Preset.DOWNPOUR, 60);
        play(40, server);

        // The client needs the level, but not the seed. It joins while the rain is still setting in.
        WeatherWorld client = loadTheLevel(0);
        // snippet: sync
        byte[] message = server.syncMessage(); // on join, after directing, and every few seconds
        client.sync(message);
        // end snippet
        System.out.println("who     seconds  rain in the open  under the roof  wetness in the open  under the roof");
        report(server, client);

        // From here each works the weather out for itself.
        play(60, server, client);
        report(server, client);

        server.director().blendTo(Preset.CLEAR, 10);
        client.sync(server.syncMessage());
        play(15, server, client);
        report(server, client);
    }

    /** The level is one roof, 8 m square and 3 m up. */
    private static WeatherWorld loadTheLevel(long seed) {
        float[] positions = {-4, 3, -4, 4, 3, -4, 4, 3, 4, -4, 3, 4};
        int[] indices = {0, 1, 2, 0, 2, 3};
        // snippet: server
        WeatherWorld world = new WeatherWorld(seed);
        TriangleMesh level = new TriangleMesh(positions, indices);
        world.setShelter(ShelterMap.bake(List.of(level), ShelterSettings.of(0.15f)), 1);
        // end snippet
        return world;
    }

    private static void play(double seconds, WeatherWorld... worlds) {
        for (long tick = 0; tick < Math.round(seconds / TICK_SECONDS); tick++) {
            for (WeatherWorld world : worlds) {
                world.advance(TICK_SECONDS);
            }
        }
    }

    private static void report(WeatherWorld server, WeatherWorld client) {
        report("server", server);
        report("client", client);
    }

    private static void report(String who, WeatherWorld world) {
        System.out.printf(
                Locale.ROOT,
                "%s %8.1f %17.3f %15.3f %20.3f %15.3f%n",
                who,
                world.clock().time(),
                world.precipitationAt(20, 1, 0),
                world.precipitationAt(0, 1, 0),
                world.wetnessAt(20, 0, 0, 0, 1, 0),
                world.wetnessAt(0, 0, 0, 0, 1, 0));
    }
}
