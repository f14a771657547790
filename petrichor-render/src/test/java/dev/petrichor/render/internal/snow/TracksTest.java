package dev.petrichor.render.internal.snow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.scene.SceneBox;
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

    @ParameterizedTest
    @CsvSource({"0, 15", "10, 47"})
    void anActorWhoseStepsTheGameTellsOfLeavesNoSecondTrail(double apart, int prints) {
        Gait gait = new Gait(tracks);
        SceneBox body = new SceneBox();
        for (int frame = 0; frame < 150; frame++) {
            world.advance(0.05);
            body.x = 0.07f * frame;
            if (frame % 10 == 0) {
                tracks.pressTold(body.x, 0, apart, body.x, apart, 0.1);
            }
            gait.follow(body, 0.4f);
        }
        assertThat(tracks.count()).isEqualTo(prints);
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
