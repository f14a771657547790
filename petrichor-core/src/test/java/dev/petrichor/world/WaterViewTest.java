package dev.petrichor.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.surface.RegionalWater;
import dev.petrichor.surface.internal.SurfaceAccess;
import dev.petrichor.surface.internal.WaterPages;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

/** A picture spreads its replays over frames. */
class WaterViewTest {
    private static final int MIDDLE = 4 * (15 * WaterPages.WIDTH + 15);

    private final WaterPages pages = new WaterPages();

    /** Each biome dries at its own pace, so the nodes differ. */
    private static WeatherWorld afterAShower() {
        WeatherWorld world = Scenes.patchwork(3);
        world.director().settle(Preset.CLEAR);
        Scenes.spell(world, Preset.DOWNPOUR, 20);
        Scenes.spell(world, Preset.CLEAR, 10);
        return world;
    }

    private static ByteBuffer draw(WeatherWorld world, WaterPages into, int replays) {
        SurfaceAccess.get().setView(world.water(), 500, 4000, replays);
        into.draw(world.water());
        return into.texels();
    }

    @Test
    void aLongFlightUnderAPausedClockLeavesRoomForNewNodes() {
        int[] surveys = {0};
        Landscape counted = new Landscape() {
            @Override
            public String biomeAt(double x, double z) {
                surveys[0]++;
                return "plains";
            }

            @Override
            public double heightAt(double x, double z) {
                return 0;
            }
        };
        WeatherWorld world = new WeatherWorld(3, Climate.STANDARD, counted);
        world.director().settle(Preset.CLEAR);
        world.clock().setPaused(true);
        for (int step = 0; step < 2000; step++) {
            world.setViewer(64 * step, 0);
            assertThat(world.water().isDry()).isTrue();
        }
        Scenes.water(world, 0, 9000);
        int once = surveys[0];
        Scenes.water(world, 0, 9000);
        assertThat(surveys[0])
                .as("surveys, which a node that was kept does not repeat")
                .isEqualTo(once);
    }

    @Test
    void theViewersOwnCellIsRightAtOnceAndTheRestWithinItsShareOfFrames() {
        ByteBuffer whole = draw(afterAShower(), new WaterPages(), Integer.MAX_VALUE);
        WeatherWorld world = afterAShower();
        assertThat(draw(world, pages, 16).getInt(MIDDLE)).isNotZero().isEqualTo(whole.getInt(MIDDLE));
        for (int texel = 0; texel < WaterPages.WIDTH * WaterPages.HEIGHT; texel++) {
            assertThat(pages.texels().getInt(4 * texel)).as("a borrowed node").isNotZero();
        }
        int frames = 2 * RegionalWater.SIDE * RegionalWater.SIDE / 16;
        for (int frame = 1; frame < frames / 2; frame++) {
            draw(world, pages, 16);
        }
        assertThat(pages.texels().mismatch(whole)).isEqualTo(whole.capacity() / 2);
        for (int frame = frames / 2; frame < frames; frame++) {
            draw(world, pages, 16);
        }
        assertThat(pages.texels().mismatch(whole)).isEqualTo(-1);
    }

    @Test
    void queriesAreExactWhileAPictureStillWaits() {
        WeatherWorld world = afterAShower();
        draw(world, pages, 16);
        assertThat(Scenes.grid(world)).isEqualTo(Scenes.grid(afterAShower()));
    }

    @Test
    void nodesThatKeepUpSpendNoReplays() {
        WeatherWorld world = afterAShower();
        WeatherWorld other = afterAShower();
        draw(world, pages, Integer.MAX_VALUE);
        world.advance(3);
        other.advance(3);
        assertThat(draw(world, pages, 0).mismatch(draw(other, new WaterPages(), Integer.MAX_VALUE)))
                .isEqualTo(-1);
    }
}
