package dev.petrichor.lwjgl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.petrichor.weather.Preset;
import java.lang.management.ManagementFactory;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL32C;

/** The eye is level with the top of a dark crate, so all that shows above that is its cap. */
class SnowThicknessTest extends PlainTestBase {
    private void snowOnACrate() {
        game.box(-0.5f, 0, -0.5f, 0.5f, 1, 0.5f, 0.1f, 0.1f, 0.1f);
        game.look(0, 1, 2.5f, 0);
        game.world.director().settle(Preset.BLIZZARD.withWind(0, 0), 1800);
    }

    private float aboveTheCrate() {
        return green(surfacesOnly(0), 0, 1.08f, 0.5f);
    }

    @Test
    void oneCallGivesACrateAWhiteCapThatGoesWithTheSnow() {
        snowOnACrate();
        assertThat(aboveTheCrate()).isZero();
        game.drawsSnow = true;
        surfacesOnly(0);
        assertThat(aboveTheCrate()).isGreaterThan(0.6f);
        assertThat(green(game.read(), 0, 1.6f, 0)).isZero();
        assertThat(green(game.read(), 0, 0.5f, 0.5f)).as("its side").isCloseTo(0.1f, within(0.05f));

        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        game.drawBoxes();
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isZero();

        game.world.director().settle(STILL_DOWNPOUR, 1800);
        game.weather.catchUp();
        assertThat(aboveTheCrate()).isZero();
    }

    @Test
    void theCapHasNormalsThatTurnOutAtItsRimAndIsFreedAtTheEnd() {
        game.close();
        Set<String> before = GlObjects.alive();
        game = new PlainGame();
        snowOnACrate();
        game.shade("result = vec4(snowNormal.yz, 0.0, 1.0);");
        game.drawsSnow = true;
        game.look(0, 3, 2, 45);
        surfacesOnly(0);
        float[] picture = surfacesOnly(0);

        assertThat(picture[4 * game.pixelOf(0, 1.2f, 0)]).isGreaterThan(0.9f);
        assertThat(green(picture, 0, 1.08f, 0.5f)).isGreaterThan(green(picture, 0, 1.2f, 0) + 0.3f);
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        game.weather.drawSnow(game.device.wrap(GL32C.glGetInteger(GL32C.GL_CURRENT_PROGRAM)), -1, -1))
                .withMessageContaining("position");
        game.close();
        assertThat(GlObjects.alive()).isEqualTo(before);
        game = new PlainGame();
    }
}
