package dev.petrichor.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.shelter.internal.ShelterAtlas;
import dev.petrichor.weather.Preset;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WeatherAtlasTest {
    private final WeatherWorld world = new WeatherWorld(1);
    private final List<Runnable> queued = new ArrayList<>();
    private final Copy copy = new Copy();
    private final WeatherAtlas atlas = new WeatherAtlas(world, copy, queued::add);

    @BeforeEach
    void rainOnARoof() {
        world.setShelter(Scenes.roof(1), 1);
        world.director().settle(Preset.DOWNPOUR.withWind(0, 0));
    }

    @Test
    void shadersReadCoarserCascadesUntilTheBackgroundHasCaughtUpWithTheViewer() {
        float[] before = shelterOf(atlas.update(0, 1, 0));
        queued.clear();
        float[] waiting = shelterOf(atlas.update(5, 1, 0));
        byte[] sent = copy.texels.clone();
        assertThat(queued).isNotEmpty();
        assertThat(shelterOf(atlas.update(5, 1, 0))).isEqualTo(waiting).isNotEqualTo(before);
        assertThat(Arrays.mismatch(copy.texels, sent)).isEqualTo(-1);

        float[] drawn = drawAll(5);

        float[] expected = shelterOf(new WeatherAtlas(world, new Copy(), Runnable::run).update(5, 1, 0));
        assertThat(finestCascade(waiting)).isPositive();
        assertThat(finestCascade(drawn)).isEqualTo(finestCascade(expected)).isZero();
        assertThat(Arrays.mismatch(copy.texels, sent)).isNotNegative();
    }

    @Test
    void aShelterInOtherUnitsThatComesLaterIsDrawnAsFarAsOneThatCameFirst() {
        atlas.update(0, 1, 0);
        world.setShelter(Scenes.roof(0.25f), 0.25f);
        atlas.update(0, 1, 0);
        queued.forEach(Runnable::run);

        float[] expected = shelterOf(new WeatherAtlas(world, new Copy(), Runnable::run).update(0, 1, 0));
        assertThat(shelterOf(atlas.update(0, 1, 0))).isEqualTo(expected);
    }

    @Test
    void anEditShowsInTheNextUpdate() {
        ShelterMap blocks = ShelterMap.empty(ShelterSettings.of(1).withBlocks()).withBlock(3, 0, 0, true);
        world.setShelter(blocks, 1);
        atlas.update(0, 1, 0);
        byte[] before = copy.texels.clone();
        world.setShelter(blocks.withBlock(0, 2, 0, true), 1);
        atlas.update(0, 1, 0);
        assertThat(Arrays.mismatch(copy.texels, before)).isNotNegative();
    }

    @Test
    void aFrameAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        // The first lap fills the caches, and the JVM itself allocates a little when it swaps in compiled code.
        for (int lap = 0; lap < 5 && least > 0; lap++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 200; frame++) {
                world.advance(1 / 60.0);
                atlas.update(0, 1, 0);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @Test
    void aViewerThatIsNowhereIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> atlas.update(0, Double.NaN, 0))
                .withMessageStartingWith("y is NaN");
    }

    private float[] drawAll(double x) {
        float[] uniforms;
        do {
            queued.forEach(Runnable::run);
            queued.clear();
            uniforms = shelterOf(atlas.update(x, 1, 0));
        } while (!queued.isEmpty());
        return uniforms;
    }

    private static float finestCascade(float[] uniforms) {
        return uniforms[16];
    }

    private static float[] shelterOf(float[] uniforms) {
        return Arrays.copyOf(uniforms, ShelterAtlas.UNIFORM_FLOATS);
    }

    private static final class Copy implements WeatherAtlas.Texture {
        final byte[] texels = new byte[4 * WeatherAtlas.WIDTH * WeatherAtlas.HEIGHT];

        @Override
        public void replace(int left, int bottom, int width, int height, ByteBuffer rgba) {
            for (int row = 0; row < height; row++) {
                rgba.get(4 * row * width, texels, 4 * ((bottom + row) * WeatherAtlas.WIDTH + left), 4 * width);
            }
        }
    }
}
