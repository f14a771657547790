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
    void theUniformsKeepToTheTextureThatWasSentUntilTheBackgroundHasDrawnAnother() {
        float[] before = shelterOf(atlas.update(0, 1, 0));
        assertThat(queued).isEmpty();

        assertThat(shelterOf(atlas.update(200, 1, 0))).isEqualTo(before);
        assertThat(shelterOf(atlas.update(200, 1, 0))).isEqualTo(before);
        assertThat(queued).hasSize(1);
        queued.get(0).run();

        Copy fresh = new Copy();
        float[] expected = shelterOf(new WeatherAtlas(world, fresh, Runnable::run).update(200, 1, 0));
        assertThat(shelterOf(atlas.update(200, 1, 0))).isEqualTo(expected).isNotEqualTo(before);
        assertThat(Arrays.mismatch(copy.texels, fresh.texels)).isEqualTo(-1);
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
        assertThat(queued).isEmpty();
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
