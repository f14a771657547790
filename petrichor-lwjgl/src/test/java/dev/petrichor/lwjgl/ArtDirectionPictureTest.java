package dev.petrichor.lwjgl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.art.ArtControl;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.weather.Preset;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each control is changed on a running renderer. */
class ArtDirectionPictureTest extends PlainTestBase {
    @BeforeEach
    void rainOnAYard() {
        buildAYard();
        game.world.director().settle(STILL_DOWNPOUR);
        game.weather.setEnabled(SurfaceEffect.DRIPS, false);
    }

    private float[] with(ArtControl control, double value) {
        game.weather.setArtDirection(ArtDirection.STANDARD.with(control, value));
        return steadyFrame();
    }

    private void showOnlyWhatFalls(boolean snow) {
        game.world.director().settle(snow ? Preset.SNOW : STILL_DOWNPOUR);
        game.shade("result = vec4(0.0, 0.0, 0.0, 1.0);");
        game.weather.setSkyColors(new float[] {0.3f, 0.3f, 0.3f}, new float[] {0.3f, 0.3f, 0.3f});
    }

    private static double lit(float[] picture) {
        return changed(picture, new float[picture.length]);
    }

    @Test
    void aPresetsControlOverrulesTheGamesWhileItHolds() {
        showOnlyWhatFalls(false);
        game.world.director().settle(STILL_DOWNPOUR.withArt(ArtDirection.STANDARD.with(ArtControl.DROP_DENSITY, 0)));
        assertThat(lit(with(ArtControl.DROP_DENSITY, 2))).isZero();
        game.world.director().settle(STILL_DOWNPOUR);
        assertThat(lit(steadyFrame())).isPositive();
    }

    @ParameterizedTest(name = "snow: {0}")
    @ValueSource(booleans = {false, true})
    void largerDropsCoverMore(boolean snow) {
        showOnlyWhatFalls(snow);
        double standard = mean(with(ArtControl.DROP_SIZE, 1));
        assertThat(mean(with(ArtControl.DROP_SIZE, 2)) / standard).isBetween(2.0, 4.5);
        assertThat(mean(with(ArtControl.DROP_SIZE, 0.5)) / standard).isBetween(0.1, 0.5);
    }

    @ParameterizedTest(name = "snow: {0}")
    @ValueSource(booleans = {false, true})
    void theLightOfDropsFollowsTheirBrightnessAndNoneIsDark(boolean snow) {
        showOnlyWhatFalls(snow);
        double standard = mean(with(ArtControl.DROP_BRIGHTNESS, 1));
        assertThat(mean(with(ArtControl.DROP_BRIGHTNESS, 2)) / standard).isBetween(1.8, 2.3);
        assertThat(mean(with(ArtControl.DROP_BRIGHTNESS, 0.5)) / standard).isBetween(0.35, 0.6);
        game.shade("result = vec4(1.0);");
        assertThat(changed(with(ArtControl.DROP_BRIGHTNESS, 0), surfacesOnly(0)))
                .isZero();
    }

    @ParameterizedTest(name = "snow: {0}")
    @ValueSource(booleans = {false, true})
    void denserRainHasMoreDropsInNewPlaces(boolean snow) {
        showOnlyWhatFalls(snow);
        float[] standard = with(ArtControl.DROP_DENSITY, 1);
        assertThat(lit(with(ArtControl.DROP_DENSITY, 0))).isZero();
        assertThat(mean(with(ArtControl.DROP_DENSITY, 0.5)) / mean(standard)).isBetween(0.35, 0.65);
        float[] dense = with(ArtControl.DROP_DENSITY, 2.5);
        assertThat(mean(dense) / mean(standard)).isBetween(2.0, 3.0);
        assertThat(lit(dense) / lit(standard)).isGreaterThan(1.7);
    }

    @Test
    void denserFogHidesMoreOfAFarWall() {
        game.box(-90, 0, -61, 90, 60, -60, 0, 0, 0);
        game.shade("result = vec4(0.0, 0.0, 0.0, 1.0);");
        game.weather.showSky();
        float[] veils = new float[3];
        for (int density = 0; density < veils.length; density++) {
            game.weather.setArtDirection(
                    ArtDirection.STANDARD.with(ArtControl.DROP_DENSITY, 0).with(ArtControl.FOG_DENSITY, density));
            veils[density] = green(steadyFrame(), 20, 25, -60);
        }
        assertThat(veils[0]).isLessThan(0.1f * veils[1]);
        assertThat(veils[2] / veils[1]).isBetween(1.4f, 2f);
    }

    @Test
    void puddlesTakeMoreOrLessOfTheGround() {
        game.shade(PlainGame.WET + "result = vec4(vec3(petrichor_water.puddle), 1.0);");
        game.look(20, 14, 20, 90);
        double standard = surfacesWith(ArtControl.PUDDLE_COVER, 1);
        assertThat(surfacesWith(ArtControl.PUDDLE_COVER, 0)).isZero();
        assertThat(surfacesWith(ArtControl.PUDDLE_COVER, 0.5) / standard).isBetween(0.3, 0.7);
        assertThat(surfacesWith(ArtControl.PUDDLE_COVER, 2) / standard).isBetween(1.5, 2.7);
    }

    @Test
    void glossScalesWhatWetGroundMirrorsAndLeavesItDark() {
        game.weather.setEnabled(SurfaceEffect.PUDDLES, false);

        game.weather.setSkyColors(new float[] {1, 1, 1}, new float[] {1, 1, 1});
        game.look(20, 1.5f, 60, 20);
        game.shade(PlainGame.WET + "result = vec4(petrichor_reflect(vec3(0.0)), 1.0);");
        double standard = surfacesWith(ArtControl.GLOSS, 1);
        assertThat(surfacesWith(ArtControl.GLOSS, 2) / standard).isBetween(1.5, 2.2);
        assertThat(surfacesWith(ArtControl.GLOSS, 0.5) / standard).isBetween(0.2, 0.7);
        assertThat(surfacesWith(ArtControl.GLOSS, 0)).isZero();
        game.shade(PlainGame.WET);
        assertThat(green(surfacesOnly(0), 20, 0, 56)).isLessThan(0.4f);
    }

    private double surfacesWith(ArtControl control, double value) {
        with(control, value);
        return mean(surfacesOnly(0));
    }

    @Test
    void noControlChangesAShadersQueriesAndTheStandardBringsThePictureBack() {
        game.weather.showSky();
        float[] untouched = settledFrame();
        game.shade(
                "result = vec4(petrichor_waterAt(point, normal).xz, petrichor_precipitationAt(point + normal), 1.0);");
        float[] answers = surfacesOnly(0);

        ArtDirection most = ArtDirection.STANDARD;
        for (ArtControl control : ArtControl.values()) {
            most = most.with(control, control.most());
        }
        game.weather.setArtDirection(most);
        assertThat(surfacesOnly(0)).isEqualTo(answers);
        game.shade(PlainGame.WET);
        assertThat(changed(steadyFrame(), untouched)).isGreaterThan(0.5);
        game.weather.setArtDirection(ArtDirection.STANDARD);
        assertThat(changed(settledFrame(), untouched)).isZero();
    }

    /** The map of what water mirrors is drawn over several frames. */
    private float[] settledFrame() {
        for (int frame = 0; frame < 16; frame++) {
            game.draw(0);
        }
        return steadyFrame();
    }
}
