package dev.petrichor.benchmarks.engine;

import com.jme3.effect.ParticleEmitter;
import com.jme3.effect.ParticleMesh;
import com.jme3.effect.shapes.EmitterBoxShape;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.Quality;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.jme.internal.frame.SceneOrigin;
import dev.petrichor.jme.internal.frame.WeatherFrame;
import dev.petrichor.jme.internal.precipitation.Rainfall;
import dev.petrichor.jme.internal.scene.SceneLights;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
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
 * A frame of a tier's drops and splashes, beside one of the engine's emitter with as many drops. Each is moved, culled,
 * sorted and handed to a renderer that does nothing, so the emitter is not even charged for uploading its vertices.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
public class ParticleBenchmark {
    /** The particles of one tier, without the rest of the weather. */
    @State(Scope.Thread)
    @SuppressWarnings("NullAway.Init") // JMH calls the set-up.
    public static class Rain {
        @Param({"LOW", "MEDIUM", "HIGH"})
        public Quality tier = Quality.MEDIUM;

        private final SilentGame game = new SilentGame();
        private final SceneLights lights = new SceneLights();
        private WeatherWorld world;
        private WeatherReading downpour;
        private Rainfall rainfall;
        private int drops;

        /** A whole weather is started first, to see how many drops the tier has. */
        @Setup
        public void start() {
            SilentGame whole = new SilentGame();
            WeatherState weather =
                    new WeatherState(1, WeatherSettings.defaults().withQuality(tier));
            weather.director().settle(Preset.DOWNPOUR);
            whole.getStateManager().attach(weather);
            whole.frame();
            world = weather.world();
            downpour = weather.reading();
            drops = whole.getViewPort().getScenes().stream()
                    .mapToInt(Rain::dropsIn)
                    .sum();
            whole.getStateManager().cleanup();

            WeatherFrame frame = new WeatherFrame(game.getRenderer(), new SceneOrigin(1));
            float usual = dropsIn(new Rainfall(game.getAssetManager(), frame, 1, 1).scene());
            rainfall = new Rainfall(game.getAssetManager(), frame, drops / usual, 1);
            rainfall.setVisible(true);
            game.root.setCullHint(Spatial.CullHint.Never);
            game.root.attachChild(rainfall.scene());
            frame();
            if (drops == 0 || game.graphics.draws < 2) {
                throw new IllegalStateException("the drops and splashes are not drawn");
            }
        }

        private static int dropsIn(Spatial scene) {
            return scene instanceof Node node && node.getChild("drops") != null
                    ? node.getChild("drops").getTriangleCount() / 2
                    : 0;
        }

        private void frame() {
            rainfall.pass(SilentGame.FRAME_SECONDS);
            rainfall.follow(world, downpour, game.getCamera().getLocation());
            rainfall.surround(game.getCamera().getLocation(), lights);
            game.frame();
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
        public void start(Rain rain) {
            game.root.setCullHint(Spatial.CullHint.Never);
            for (int left = rain.drops; left > 0; left -= MOST_DROPS) {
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
    public void rain(Rain rain) {
        rain.frame();
    }

    @Benchmark
    public void emitter(Emitter emitter) {
        emitter.game.frame();
    }
}
