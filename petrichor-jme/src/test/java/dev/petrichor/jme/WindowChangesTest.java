package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.post.filters.FXAAFilter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The weather in a real window, which is resized, minimized and replaced. */
class WindowChangesTest extends EngineTestBase {
    @BeforeEach
    void rainOnAYard() {
        game.useWindow();
        painted(ground(), 0.5f);
        painted(roof(-2, 0), 0.5f);
        painted(box(-20, 0, -13, 20, 5, -12), 0.02f);
        Plant.grass(0).mark(painted(box(0.5f, 0, -3.1f, 0.7f, 2, -3), 1));
        game.look(0, 1.5f, 6, 0, 1, 0);
        freeze(STILL_DOWNPOUR.withWind(0, -4), WeatherView.BEAUTY);
        weather.sky().show(SkyStyle.SMOOTH);
    }

    @AfterEach
    void leaveTheWindow() {
        game.getStateManager().detach(weather);
        game.getViewPort().clearProcessors();
        game.leaveWindow();
    }

    private void assertThatItRains() {
        game.update();
        assertThat(whereShows("Petrichor drops").litBetween(1, 1, -12, 6, 4, -12))
                .isGreaterThan(0.1);
        Picture picture = game.lastPicture;
        assertThat(picture.at(2, 0, 0)).as("wet ground").isLessThan(0.95f * picture.at(-2, 0, 0));
        assertThat(picture.at(picture.width() - 1, picture.height() - 1))
                .as("the sky's corner")
                .isGreaterThan(0.1f);
    }

    @Test
    void thePictureFillsALargerAndASmallerWindowAndComesBackTheSame() {
        Picture before = steadyFrame();
        game.resizeWindow(400, 200);
        assertThatItRains();
        game.resizeWindow(151, 131);
        assertThatItRains();
        game.resizeWindow(Game.WIDTH, Game.HEIGHT);
        assertThat(steadyFrame().differenceFrom(before)).isLessThanOrEqualTo(1);

        // The engine starts a new chain on a resize, before the weather has seen it.
        addChain(new FXAAFilter());
        game.resizeWindow(300, 200);
        assertThatItRains();
    }

    @Test
    void aMinimizedWindowIsSatOut() {
        Picture before = steadyFrame();
        for (boolean fogged : new boolean[] {false, true}) {
            weather.sky().setFog(fogged);
            // With assertions on, the engine refuses to draw anything through a camera of no size.
            game.getRenderManager().setRenderFilter(geometry -> !geometry.hasAncestor(game.getRootNode()));
            for (int[] size : new int[][] {{0, 0}, {Game.WIDTH, 0}, {0, Game.HEIGHT}}) {
                game.pretendSize(size[0], size[1]);
                game.update();
            }
            game.getRenderManager().setRenderFilter(null);
            game.pretendSize(Game.WIDTH, Game.HEIGHT);
            game.update();
        }
        assertThat(game.frame().differenceFrom(before)).isLessThanOrEqualTo(1);
    }

    @Test
    void theFogFollowsACameraThatIsGivenHalfOfTheWindow() {
        game.update();
        game.getCamera().setViewPort(0.5f, 1, 0, 1);
        assertThatItRains();
        assertThat(game.getCamera().getViewPortLeft()).isEqualTo(0.5f);
    }

    @Test
    void aViewPortThatDrawsIntoATextureKeepsItsSizeWhenTheWindowChanges() {
        game.leaveWindow();
        Picture before = steadyFrame();
        game.resizeWindow(400, 200);
        assertThat(game.getCamera().getWidth()).isEqualTo(Game.WIDTH);
        assertThat(steadyFrame().differenceFrom(before)).isLessThanOrEqualTo(1);
    }

    @Test
    void allComesBackInANewContextWithOrWithoutGammaCorrectionAndMultisampling() {
        Picture before = steadyFrame();
        game.restartWith(true, 4);
        assertThatItRains();
        assertThat(game.lastPicture.mean()).isGreaterThan(1.3 * before.mean());
        game.restartWith(false, 0);
        assertThat(game.frame().differenceFrom(before)).isLessThanOrEqualTo(1);
    }
}
