package dev.petrichor.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.jme.WeatherState;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What the examples show on screen. */
@Timeout(180)
class PicturesTest {
    private static final Rectangle SKY = new Rectangle(420, 5, 200, 40);

    @Test
    void threeLinesWetTheYardAndLeaveTheShelterAsItWas() throws Exception {
        try (Screen screen = new Screen(new RainInAGame())) {
            BufferedImage after = screen.after("RainInAGame-after", PicturesTest::skipAMinute);
            BufferedImage before = screen.after("RainInAGame-before", weather -> weather.setEnabled(false));
            Rectangle yard = screen.around(2, 0, 4.5f);
            Rectangle sheltered = screen.around(0, 0, 0);
            assertThat(Pictures.red(after, yard)).isLessThan(0.85 * Pictures.red(before, yard));
            assertThat(Pictures.red(after, sheltered)).isCloseTo(Pictures.red(before, sheltered), within(0.03));
            assertThat(Pictures.streaks(before, SKY)).isZero();
            assertThat(Pictures.streaks(after, SKY)).isGreaterThan(0.01);
        }
    }

    @Test
    void aCustomShaderGetsWetWithOneCall() throws Exception {
        try (Screen screen = new Screen(new CustomShader())) {
            BufferedImage wet = screen.after("CustomShader", WeatherState::awaitShelter);
            BufferedImage dry = screen.after("CustomShader-dry", weather -> weather.setEnabled(false));
            Rectangle ground = screen.around(1, 0, 3);
            assertThat(Pictures.red(wet, ground)).isLessThan(0.85 * Pictures.red(dry, ground));
        }
    }

    @Test
    void theFloorUnderABrokenBlockGetsWet() throws Exception {
        RainOnBlocks game = new RainOnBlocks();
        try (Screen screen = new Screen(game)) {
            BufferedImage whole = screen.after("RainOnBlocks-whole", PicturesTest::skipAMinute);
            BufferedImage broken = screen.after("RainOnBlocks", weather -> {
                game.toggle(8, 4, 8);
                skipAMinute(weather);
            });
            Rectangle underTheHole = screen.around(8.5f, 1, 8.5f);
            Rectangle beside = screen.around(6.5f, 1, 8.5f);
            assertThat(Pictures.red(broken, underTheHole)).isLessThan(0.9 * Pictures.red(whole, underTheHole));
            assertThat(Pictures.red(broken, beside)).isCloseTo(Pictures.red(whole, beside), within(0.03));
        }
    }

    private static void skipAMinute(WeatherState weather) {
        weather.world().advance(60);
        weather.awaitShelter();
    }
}
