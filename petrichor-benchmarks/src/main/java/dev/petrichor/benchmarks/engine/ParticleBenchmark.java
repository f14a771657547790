package dev.petrichor.benchmarks.engine;

import com.jme3.effect.ParticleEmitter;
import com.jme3.effect.ParticleMesh;
import com.jme3.effect.shapes.EmitterBoxShape;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.Quality;
import dev.petrichor.jme.internal.device.DrawCallback;
import dev.petrichor.jme.internal.device.JmeDevice;
import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.atlas.ShelterAtlas;
import dev.petrichor.render.internal.frame.Detail;
import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.render.internal.frame.Pass;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.precipitation.Rainfall;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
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

        private final StubGame game = new StubGame();
        private final WeatherWorld world = new WeatherWorld(1);
        private WeatherReading downpour;
        private final double[] focus = new double[3];
        private Rainfall rainfall;
        private int drops;

        @Setup
        public void start() {
            world.director().settle(Preset.DOWNPOUR);
            downpour = world.sample(0, 0, new WeatherReading());
            JmeDevice device = new JmeDevice();
            device.open(game, game.getViewPort());
            Frame frame = new Frame(
                    device,
                    new Viewer(new SceneOrigin(1)),
                    new ShelterAtlas(1, Runnable::run).uniforms(),
                    new double[3]);
            device.read(game.getCamera(), frame.camera);
            rainfall = new Rainfall(frame, Detail.valueOf(tier.name()).particleDensity);
            game.root.setCullHint(Spatial.CullHint.Never);
            for (Pass pass : List.of(rainfall.drops, rainfall.splashes)) {
                game.root.attachChild(
                        DrawCallback.geometry("rain", game.getAssetManager(), DrawCallback.WITH_THE_RAIN, camera -> {
                            device.read(camera, frame.drawCamera);
                            pass.draw();
                        }));
            }
            frame();
            drops = game.graphics.mostTriangles / 2;
            if (drops == 0 || game.graphics.draws < 2) {
                throw new IllegalStateException("the drops and splashes are not drawn");
            }
        }

        private void frame() {
            rainfall.advance(world, downpour, StubGame.FRAME_SECONDS);
            rainfall.place(focus);
            game.frame();
        }
    }

    /** The peer: streaks that fall through a box around the viewer, as a game would set them up. */
    @State(Scope.Thread)
    public static class Emitter {
        // The emitter's mesh has indices of 16 bits.
        private static final int MOST_DROPS = 16_000;
        private static final float LIFE_SECONDS = 2;

        private final StubGame game = new StubGame();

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
            for (int frame = 0; frame < LIFE_SECONDS / StubGame.FRAME_SECONDS; frame++) {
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
