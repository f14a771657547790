package dev.petrichor.benchmarks.engine;

import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Sphere;
import dev.petrichor.jme.Plant;
import dev.petrichor.jme.SkyStyle;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.weather.WeatherType;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * A game that never lets the weather rest. In each frame it turns a dial, moves two small storms and reads the soil. Each
 * second it spawns something with a mesh and a material of its own, and drops the oldest without a word to the weather. All
 * that it does repeats after {@link #LAP_SECONDS}, so games of any age have the same work.
 */
final class BusyGame implements AutoCloseable {
    /** Long frames do the same work in each second of the game, and get through the hours sooner. */
    static final int FRAMES_A_SECOND = 2;

    static final int LAP_SECONDS = 600;

    private static final int ALIVE = 40;

    private final StubGame game = new StubGame();
    private final WeatherState weather = new WeatherState(1);
    private final Deque<Spatial> spawned = new ArrayDeque<>();
    private final Vector3f eye = new Vector3f();
    private int frames;

    BusyGame() {
        DirectionalLight sun = new DirectionalLight(new Vector3f(-0.4f, -1, -0.5f).normalize());
        game.root.addLight(sun);
        Geometry ground = new Geometry("ground", new Box(200, 0.1f, 200));
        ground.setMaterial(newMaterial());
        game.root.attachChild(ground);
        weather.sky().show(SkyStyle.SMOOTH);
        weather.sky().addLight(sun);
        game.getStateManager().attach(weather);
        frame();
        weather.awaitShelter();
    }

    void run(int seconds) {
        for (int left = seconds * FRAMES_A_SECOND; left > 0; left--) {
            frame();
        }
    }

    void frame() {
        double turn = 2 * Math.PI * frames / (FRAMES_A_SECOND * LAP_SECONDS);
        eye.set((float) (100 * Math.cos(turn)), 1.7f, (float) (100 * Math.sin(turn)));
        game.getCamera().setLocation(eye);
        direct(turn);
        weather.world().soil().plotAt(eye.x, 0, eye.z).moisture();
        if (frames++ % FRAMES_A_SECOND == 0) {
            spawn(frames / FRAMES_A_SECOND);
        }
        game.frame(1f / FRAMES_A_SECOND);
    }

    int messageBytes() {
        if (game.graphics.draws == 0 || game.speakers.plays == 0) {
            throw new IllegalStateException("the weather was not both drawn and heard, so its cost would be too low");
        }
        return weather.world().syncMessage().length;
    }

    private void direct(double turn) {
        double rain = Math.max(0, 0.3 + 0.4 * Math.sin(2 * turn) + 0.1 * Math.sin(17 * turn));
        weather.director()
                .blendTo(Preset.of("dial", WeatherType.RAIN, rain, 0.9, 4).withWind(3, 1), 2);
        Region overhead =
                Region.around(eye.x + 30 * Math.sin(5 * turn), eye.z, 15).withFade(5);
        weather.director().blendTo(Preset.STORM.withWind(3, 1), 2, overhead);
        Region wanderer = Region.around(150 * Math.sin(3 * turn), 60, 30).named("wanderer");
        weather.director().blendTo(Preset.SNOW.withWind(3, 1), 2, wanderer);
    }

    private void spawn(int number) {
        Geometry thing = new Geometry("thing", new Sphere(12, 12, 1));
        thing.setMaterial(newMaterial());
        thing.setLocalTranslation(eye.x + number % 5 * 3 - 6, 2, eye.z - 10);
        game.root.attachChild(thing);
        switch (number % 4) {
            case 0 -> weather.shelters().addMoving(thing);
            case 1 -> weather.wind().addActor(thing, 0.5f);
            case 2 -> Plant.tree(0.5f).mark(thing);
            default -> weather.shelters().changed(thing);
        }
        spawned.add(thing);
        if (spawned.size() > ALIVE) {
            spawned.remove().removeFromParent();
        }
    }

    private Material newMaterial() {
        return new Material(game.getAssetManager(), "Common/MatDefs/Light/PBRLighting.j3md");
    }

    @Override
    public void close() {
        game.getStateManager().cleanup();
    }
}
