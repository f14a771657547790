package dev.petrichor.render.internal.snow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.weather.Preset;
import dev.petrichor.world.WeatherWorld;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TracksTest {
    private final WeatherWorld world = new WeatherWorld(1);
    private final Viewer viewer = new Viewer(new SceneOrigin(1));
    private final Tracks tracks = new Tracks(world, viewer.origin);

    @BeforeEach
    void snow() {
        world.clock().set(5000);
        world.director().settle(Preset.SNOW);
        tracks.follow(viewer);
    }

    @ParameterizedTest
    @CsvSource({"-0.01, 1", "-60, 0", "10, 1", "4000, 0"})
    void theyOutlastAClockThatCreepsBackButNotOneThatIsSet(double seconds, int left) {
        tracks.press(0, 0, 0, 1, 0, 0.1, 1);
        world.clock().set(5000 + seconds);
        tracks.follow(viewer);
        assertThat(tracks.count()).isEqualTo(left);
    }

    @Test
    void theyGoWithTheirSnowAndNoneIsLeftOnBareGround() {
        tracks.press(0, 0, 0, 1, 0, 0.1, 1);
        world.director().settle(Preset.CLEAR);
        tracks.follow(viewer);
        tracks.press(0, 0, 5, 1, 5, 0.1, 1);
        assertThat(tracks.count()).isZero();
    }

    @Test
    void aStraightRutIsAFewLongPrintsHoweverManyViewsTellOfIt() {
        for (int step = 0; step < 100; step++) {
            for (int view = 0; view < 2; view++) {
                tracks.press(0.1 * step, 0, 0, 0.1 * (step + 1), 0, 0.15, 1);
            }
        }
        assertThat(tracks.count()).isBetween(7, 8);
    }

    @Test
    void theOldestGiveWayToTheNewest() {
        for (int step = 0; step < Tracks.MOST + 5; step++) {
            tracks.press(0.01 * step, 0, step % 2, 0.01 * step, step % 2, 0.1, 1);
        }
        assertThat(tracks.count()).isEqualTo(Tracks.MOST);
        assertThat(tracks.get(0).x).isEqualTo(0.01 * 5);
    }
}
