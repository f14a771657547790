package dev.petrichor.lwjgl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.weather.Preset;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL32C;

/** Every part of the picture, in plain OpenGL. */
class PictureTest extends PlainTestBase {
    @BeforeEach
    void rainOnAYard() {
        buildAYard();
        game.world.director().settle(STILL_DOWNPOUR);
    }

    @Test
    void noEngineIsOnTheClassPath() {
        assertThatThrownBy(() -> Class.forName("com.jme3.math.Vector3f")).isInstanceOf(ClassNotFoundException.class);
    }

    @Test
    void theGroundIsDarkInTheOpenAndAsItWasUnderTheRoof() {
        float[] picture = surfacesOnly(0);
        assertThat(green(picture, -2, 0, 0)).isCloseTo(0.5f, within(0.005f));
        assertThat(green(picture, 2, 0, 0)).isLessThan(0.4f);
    }

    @Test
    void allDriesWhenTheClockIsSetToALongClearSpell() {
        game.draw(0);
        game.world.director().settle(Preset.CLEAR);
        for (int frame = 0; frame < 3; frame++) {
            game.draw(1000);
        }
        game.weather.catchUp();
        assertThat(green(game.frame(0), 2, 0, 0)).isCloseTo(0.5f, within(0.005f));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itFallsOutOfDoorsAndNotInARoom(boolean snow) {
        game.world.director().settle(snow ? Preset.BLIZZARD : STILL_DOWNPOUR);
        game.shade("result = vec4(0.0, 0.0, 0.0, 1.0);");
        assertThat(changed(game.frame(0.1), surfacesOnly(0))).isGreaterThan(0.05);

        game.box(-3, 3, 2, 3, 3.01f, 8);
        game.box(-3, 0, 2, 3, 3, 2.01f);
        game.box(-3, 0, 7.99f, 3, 3, 8);
        game.box(-3, 0, 2, -2.99f, 3, 8);
        game.box(2.99f, 0, 2, 3, 3, 8);
        game.weather.catchUp();
        assertThat(changed(game.frame(0.1), surfacesOnly(0))).isZero();
    }

    @Test
    void glassDimsOnlyTheDropsBehindIt() {
        game.shade("result = vec4(0.0, 0.0, 0.0, 1.0);");
        double open = mean(game.frame(0.1));

        assertThat(behindAPane(-11, 1)).isGreaterThan(0.8 * open);
        assertThat(behindAPane(5.9f, 1)).isZero();
        assertThat(behindAPane(5.9f, 0.5f)).isBetween(0.3 * open, 0.6 * open);
    }

    private double behindAPane(float z, float opacity) {
        game.update(0);
        game.drawBoxes();
        game.weather.draw(() -> game.drawPane(z, opacity));
        return mean(game.read());
    }

    @Test
    void dropsSplashOnTheGround() {
        // From here the ground is nearer than any drop is drawn in full.
        game.look(3, 0.4f, 3, 60);
        game.shade("result = vec4(0.0, 0.0, 0.0, 1.0);");
        game.weather.setSkyColors(new float[] {1, 1, 1}, new float[] {1, 1, 1});
        double splashed = 0;
        for (int frame = 0; frame < 10; frame++) {
            splashed += changed(game.frame(0.1), surfacesOnly(0)) / 10;
        }
        assertThat(splashed).isGreaterThan(0.01);
    }

    @Test
    void aLampLightsTheDropsAtNight() {
        game.weather.setTimeOfDay(0);
        game.shade("result = vec4(0.0, 0.0, 0.0, 1.0);");
        float[] dark = game.frame(0.1);
        game.weather.addLamp(0, 2, 2, 10, 5, 5, 5);
        assertThat(changed(game.frame(0), dark)).isGreaterThan(0.03);
        game.weather.clearLamps();
        assertThat(changed(game.frame(0), dark)).isZero();
    }

    @Test
    void ripplesMoveThePuddlesAndStreaksTheWalls() {
        game.box(0.5f, 0, 3, 3, 3, 3.2f);
        game.look(0, 1.2f, 5, 20);
        int[] ground = {game.pixelOf(-0.6f, 0, 3.6f), game.pixelOf(0.2f, 0, 2)};
        int[] wall = {game.pixelOf(0.6f, 0.2f, 3.2f), game.pixelOf(1.3f, 1.4f, 3.2f)};
        game.weather.setEnabled(SurfaceEffect.BEADS, false);
        game.weather.setSkyColors(new float[] {3, 3, 3}, new float[] {1, 1, 1});
        float[] before = surfacesOnly(0.1);
        float[] after = surfacesOnly(0.2);
        assertThat(changed(before, after, ground[0], ground[1])).isGreaterThan(0.1);
        assertThat(changed(before, after, wall[0], wall[1])).isGreaterThan(0.01);

        game.weather.setEnabled(SurfaceEffect.RIPPLES, false);
        game.weather.setEnabled(SurfaceEffect.STREAKS, false);
        before = surfacesOnly(0.1);
        after = surfacesOnly(0.2);
        assertThat(changed(before, after, ground[0], ground[1])).isZero();
        assertThat(changed(before, after, wall[0], wall[1])).isZero();
    }

    @Test
    @Tag("short-apple")
    @Tag("short-zink")
    void theGroundMirrorsTheRedWall() {
        assertThat(redOnTheGround(steadyFrame())).isGreaterThan(0.05);
        game.weather.setEnabled(SurfaceEffect.REFLECTIONS, false);
        assertThat(redOnTheGround(steadyFrame())).isLessThan(0.005);
    }

    private double redOnTheGround(float[] picture) {
        return IntStream.range(game.pixelOf(1, 0, -5), game.pixelOf(6, 0, -5))
                .mapToDouble(i -> picture[4 * i] - picture[4 * i + 1])
                .average()
                .orElseThrow();
    }

    @Test
    void snowLiesInTheOpenOnly() {
        game.world.director().settle(Preset.SNOW.withWind(0, 0));
        float[] picture = surfacesOnly(0);
        assertThat(green(picture, -2, 0, 0)).isCloseTo(0.5f, within(0.005f));
        assertThat(green(picture, 2, 0, 0)).isGreaterThan(0.7f);
    }

    @Test
    @Tag("short-zink")
    void theSkyIsBlueAboveAClearNoonAndTheFogOfABlizzardHidesWhatIsFar() {
        game.box(10, 0, -400, 200, 200, -390, 0, 0, 0);
        game.shade("result = vec4(color, 1.0);");
        game.world.director().settle(Preset.CLEAR);
        game.weather.setTimeOfDay(12);
        int sky = 4 * game.pixelOf(8, 130, -390);
        assertThat(game.frame(0)[sky + 2]).isZero();

        game.weather.showSky();
        float[] clear = game.frame(0);
        assertThat(clear[sky + 2]).isGreaterThan(0.5f).isGreaterThan(clear[sky]);
        assertThat(green(clear, 100, 130, -390)).isLessThan(0.1f);

        game.world.director().settle(Preset.BLIZZARD);
        assertThat(green(game.frame(0), 100, 130, -390)).isGreaterThan(0.3f);
    }

    @ParameterizedTest
    @CsvSource({
        GL32C.GL_RGBA8 + "," + GL32C.GL_DEPTH24_STENCIL8 + ",4",
        GL32C.GL_RGB8 + "," + GL32C.GL_DEPTH_COMPONENT32F + ",4",
        GL32C.GL_SRGB8_ALPHA8 + "," + GL32C.GL_DEPTH32F_STENCIL8 + ",0",
        GL32C.GL_RGB10_A2 + "," + GL32C.GL_DEPTH_COMPONENT16 + ",0",
        GL32C.GL_RGBA16F + "," + GL32C.GL_DEPTH_COMPONENT24 + ",4",
        GL32C.GL_R11F_G11F_B10F + "," + GL32C.GL_DEPTH_COMPONENT24 + ",0"
    })
    void everyKindOfTargetHasTheReflectionAndTheFog(int color, int depth, int samples) {
        game.useTarget(color, depth, samples);
        GL32C.glEnable(GL32C.GL_FRAMEBUFFER_SRGB);
        try {
            float[] clear = steadyFrame();
            assertThat(redOnTheGround(clear)).isGreaterThan(0.05);
            game.weather.showSky();
            int wall = 4 * game.pixelOf(4, 2, -12) + 2;
            assertThat(steadyFrame()[wall]).isGreaterThan(clear[wall] + 0.01f);
        } finally {
            GL32C.glDisable(GL32C.GL_FRAMEBUFFER_SRGB);
        }
    }

    @Test
    void aViewportAwayFromTheCornerShowsTheSame() {
        game.weather.showSky();
        float[] inTheCorner = steadyFrame();
        game.viewport[0] = 200;
        game.viewport[1] = 100;
        assertThat(changed(steadyFrame(), inTheCorner)).isLessThan(0.002);
    }

    @Test
    void aGameInCentimetresShowsTheSame() {
        game.weather.showBlockySky();
        float[] inMetres = steadyFrame();
        game.close();
        game = new PlainGame(100);
        rainOnAYard();
        game.weather.showBlockySky();
        assertThat(changed(steadyFrame(), inMetres)).isLessThan(0.03);
    }

    @Test
    void theShadersQueriesAgreeWithTheWorlds() {
        game.shade("""
                vec3 air = point + normal;
                result = vec4(petrichor_precipitationAt(air), petrichor_waterAt(point, normal).x, float(petrichor_coverAt(air)) / 3.0, 1.0);
                """);
        game.look(0, 1.5f, 4, 15);
        float[] picture = surfacesOnly(0);
        for (float x : new float[] {-2, 2}) {
            int at = 4 * game.pixelOf(x, 0, 0);
            assertThat(picture[at]).isCloseTo(game.world.precipitationAt(x, 1, 0), within(0.01f));
            assertThat(picture[at + 1]).isCloseTo(game.world.wetnessAt(x, 0, 0, 0, 1, 0), within(0.01f));
            assertThat(Math.round(3 * picture[at + 2]))
                    .isEqualTo(game.world.coverAt(x, 1, 0).ordinal());
        }
        assertThat(green(picture, 2, 0, 0) - green(picture, -2, 0, 0)).isGreaterThan(0.9f);
    }
}
