package dev.petrichor.render.internal.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.render.internal.depth.DepthPage;
import dev.petrichor.render.internal.glsl.TextureRegion;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AtlasLayoutTest {
    @Test
    void everyRegionLiesInTheAtlasAndNoTwoOverlap() {
        List<TextureRegion> regions = new ArrayList<>(List.of(
                AtlasLayout.VOLUME,
                AtlasLayout.WATER_PAGES,
                AtlasLayout.WATER_DIRECTORY,
                AtlasLayout.WATER_TILES,
                AtlasLayout.FALL_MAP));
        for (TextureRegion first : List.of(AtlasLayout.FIRST_PAGE, AtlasLayout.FIRST_MOVING_PAGE)) {
            for (int number = 0; number < 2 * Cascade.COUNT; number++) {
                DepthPage page = AtlasLayout.page(first, number, 1);
                regions.add(new TextureRegion(page.left, page.bottom, first.width(), first.height()));
            }
        }
        for (TextureRegion region : regions) {
            assertThat(region.right()).isLessThanOrEqualTo(AtlasLayout.WIDTH);
            assertThat(region.top()).isLessThanOrEqualTo(AtlasLayout.HEIGHT);
            assertThat(regions).filteredOn(other -> overlap(region, other)).containsExactly(region);
        }
    }

    private static boolean overlap(TextureRegion a, TextureRegion b) {
        return a.left() < b.right() && b.left() < a.right() && a.bottom() < b.top() && b.bottom() < a.top();
    }
}
