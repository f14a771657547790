package dev.petrichor.benchmarks.engine;

import com.jme3.effect.ParticleEmitter;
import com.jme3.effect.ParticleMesh;
import com.jme3.effect.shapes.EmitterBoxShape;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.Quality;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.weather.Preset;
import java.util.List;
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
import org.openjdk.jmh.annotations.TearDown;

/**
 * A frame of an empty scene in a downpour, beside one with the engine's emitter and as many drops. The weather is
 * charged for all that it does, splashes and water included. The emitter is not charged for uploading its vertices.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
public class ParticleBenchmark {
    /** The weather of one tier. */
    @State(Scope.Thread)
    public static class Weather {
        @Param({"LOW", "MEDIUM", "HIGH"})
        public Quality tier = Quality.MEDIUM;

        private final SilentGame game = new SilentGame();

        @Setup
        public void rain() {
            WeatherState weather = new WeatherState(1, WeatherSettings.defaults().withQuality(tier));
            weather.director().settle(Preset.DOWNPOUR);
            weather.sound().setVolume(0);
            game.getStateManager().attach(weather);
            game.frame();
            weather.awaitShelter();
            game.frame();
        }

        @TearDown
        public void stop() {
            game.getStateManager().cleanup();
        }

        int drops() {
            List<Spatial> scenes = game.getViewPort().getScenes();
            int[] quads = {0};
            scenes.get(scenes.size() - 1).depthFirstTraversal(part -> {
                if (part instanceof Geometry geometry
                        && geometry.getName().equals("drops")
                        && geometry.getCullHint() != Spatial.CullHint.Always) {
                    quads[0] += geometry.getTriangleCount() / 2;
                }
            });
            if (quads[0] == 0) {
                throw new IllegalStateException("no drops are drawn");
            }
            return quads[0];
        }
    }

    /** The peer: streaks that fall through a box around the viewer, as a game would set them up. */
    @State(Scope.Thread)
    public static class Emitter {
        // The emitter's mesh has indices of 16 bits.
        private static final int MOST_DROPS = 16_000;
        private static final float LIFE_SECONDS = 2;

        private final SilentGame game = new SilentGame();

        @Setup
        public void rain(Weather weather) {
            for (int left = weather.drops(); left > 0; left -= MOST_DROPS) {
                int drops = Math.min(left, MOST_DROPS);
                ParticleEmitter emitter = new ParticleEmitter("rain", ParticleMesh.Type.Triangle, drops);
                emitter.setMaterial(new Material(game.getAssetManager(), "Common/MatDefs/Misc/Particle.j3md"));
                emitter.setShape(new EmitterBoxShape(new Vector3f(-17, 9, -17), new Vector3f(17, 10, 17)));
                emitter.getParticleInfluencer().setInitialVelocity(new Vector3f(2, -9, 0));
                emitter.getParticleInfluencer().setVelocityVariation(0.02f);
                emitter.setFacingVelocity(true);
                emitter.setGravity(0, 0, 0);
                emitter.setLowLife(LIFE_SECONDS);
                emitter.setHighLife(LIFE_SECONDS);
                emitter.setParticlesPerSec(drops / LIFE_SECONDS);
                game.root.attachChild(emitter);
            }
            for (int frame = 0; frame < LIFE_SECONDS / SilentGame.FRAME_SECONDS; frame++) {
                game.frame();
            }
        }
    }

    @Benchmark
    public void weather(Weather weather) {
        weather.game.frame();
    }

    @Benchmark
    public void emitter(Emitter emitter) {
        emitter.game.frame();
    }
}
