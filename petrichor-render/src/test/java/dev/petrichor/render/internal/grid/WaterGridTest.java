package dev.petrichor.render.internal.grid;

import static dev.petrichor.render.internal.atlas.AtlasLayout.WATER_PAGES;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.petrichor.render.internal.glsl.TexelSink;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.world.WeatherWorld;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A picture spreads its replays over frames. */
class WaterGridTest {
    private static final int MIDDLE = 4 * (15 * WATER_PAGES.width() + 15);

    /** Strips of four biomes, 256 m wide along x, over hills that cross the snow line. */
    private static final class Patchwork implements Landscape {
        private final List<String> biomes = List.of("jungle", "desert", "tundra", "plains");
        int surveys;

        @Override
        public String biomeAt(double x, double z) {
            surveys++;
            return biomes.get(Math.floorMod((long) Math.floor(x / 256), 4));
        }

        @Override
        public double heightAt(double x, double z) {
            return 40 + Math.abs(z % 500) / 10;
        }
    }

    /** A grid, and the pages that it has sent. */
    private static final class View implements TexelSink {
        final WaterGrid grid;
        final ByteBuffer pages = ByteBuffer.allocate(4 * WATER_PAGES.width() * WATER_PAGES.height());
        int uploads;

        View(WeatherWorld world) {
            grid = new WaterGrid(world);
        }

        ByteBuffer draw(int replays) {
            grid.setExtent(500, 4000, replays);
            grid.send(this);
            return pages;
        }

        @Override
        public void replace(int left, int bottom, int width, int height, ByteBuffer rgba) {
            uploads++;
            if (bottom == WATER_PAGES.bottom()) {
                pages.put(0, rgba, 0, rgba.limit());
            }
        }
    }

    private final Patchwork land = new Patchwork();

    /** Each biome dries at its own pace, so the nodes differ. */
    private WeatherWorld afterAShower() {
        WeatherWorld world = new WeatherWorld(3, Climate.STANDARD, land);
        world.director().settle(Preset.CLEAR);
        world.director().blendTo(Preset.DOWNPOUR, 0);
        world.advance(20);
        world.director().blendTo(Preset.CLEAR, 0);
        world.advance(10);
        return world;
    }

    private static float[] queried(WeatherWorld world) {
        float[] grid = new float[4096];
        world.water().fill(grid);
        return grid;
    }

    @Test
    void theViewersOwnCellIsRightAtOnceAndTheRestWithinItsShareOfFrames() {
        ByteBuffer whole = new View(afterAShower()).draw(Integer.MAX_VALUE);
        View view = new View(afterAShower());
        assertThat(view.draw(16).getInt(MIDDLE)).isNotZero().isEqualTo(whole.getInt(MIDDLE));
        for (int texel = 0; texel < WATER_PAGES.width() * WATER_PAGES.height(); texel++) {
            boolean ofWinter = texel % WATER_PAGES.width() >= WATER_PAGES.width() / 2;
            assertThat(ofWinter || view.pages.getInt(4 * texel) != 0)
                    .as("a borrowed node")
                    .isTrue();
        }
        int frames = GridNodes.COUNT / 16;
        for (int frame = 1; frame < frames / 2; frame++) {
            view.draw(16);
        }
        assertThat(view.pages.mismatch(whole)).isEqualTo(whole.capacity() / 2);
        for (int frame = frames / 2; frame < frames; frame++) {
            view.draw(16);
        }
        assertThat(view.pages.mismatch(whole)).isEqualTo(-1);
    }

    @Test
    void queriesAreExactWhileAPictureStillWaits() {
        WeatherWorld world = afterAShower();
        new View(world).draw(16);
        assertThat(queried(world)).isEqualTo(queried(afterAShower()));
    }

    @Test
    void nodesThatKeepUpSpendNoReplays() {
        WeatherWorld world = afterAShower();
        WeatherWorld other = afterAShower();
        View view = new View(world);
        view.draw(Integer.MAX_VALUE);
        world.advance(3);
        other.advance(3);
        assertThat(view.draw(0).mismatch(new View(other).draw(Integer.MAX_VALUE)))
                .isEqualTo(-1);
    }

    @Test
    void queriesAndOtherViewsReplayNoNodeAgain() {
        WeatherWorld world = afterAShower();
        ByteBuffer first = new View(world).draw(Integer.MAX_VALUE);
        int surveys = land.surveys;
        queried(world);
        assertThat(new View(world).draw(0).mismatch(first)).isEqualTo(-1);
        assertThat(land.surveys).isEqualTo(surveys);
        assertThat(new WaterGrid(world).spacing()).isEqualTo(world.water().spacing());
    }

    @Test
    void nothingIsSentTwiceUnlessTheTextureIsLost() {
        WeatherWorld world = afterAShower();
        world.director().blendTo(Preset.DOWNPOUR, 0, Region.around(30, 0, 5).withFade(2));
        world.advance(5);
        View view = new View(world);
        view.draw(Integer.MAX_VALUE);
        int all = view.uploads;
        assertThat(view.grid.hasTiles()).isTrue();
        view.draw(Integer.MAX_VALUE);
        assertThat(view.uploads).isEqualTo(all);
        view.grid.forget();
        view.draw(Integer.MAX_VALUE);
        assertThat(view.uploads).isEqualTo(2 * all);
    }

    @Test
    void aFrameAllocatesNothingInRainOrAfterIt() {
        WeatherWorld world = new WeatherWorld(1, Climate.STANDARD, land);
        View view = new View(world);
        world.director().blendTo(Preset.RAIN, 0);
        world.director().blendTo(Preset.SNOW, 1000, Region.around(800, 0, 100));
        world.director().blendTo(Preset.DOWNPOUR, 0, Region.around(30, 0, 5).withFade(2));
        assertThat(leastBytesOfALap(world, view)).isZero();
        world.director().blendTo(Preset.CLEAR, 0);
        assertThat(leastBytesOfALap(world, view)).isZero();
    }

    /** The first lap fills the caches, and the JVM itself allocates a little when it swaps in compiled code. */
    private static long leastBytesOfALap(WeatherWorld world, View view) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int lap = 0; lap < 5 && least > 0; lap++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 3000; frame++) {
                world.advance(1 / 60.0);
                view.grid.centreOn(150 * Math.sin(2 * Math.PI * frame / 3000), 0);
                view.draw(Integer.MAX_VALUE);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
