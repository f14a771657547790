package dev.petrichor.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.BlendingAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.GLFrameBuffer;
import dev.petrichor.weather.Preset;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** What every context must show. {@link EsPictureTest} runs the same on OpenGL ES 3. */
class PictureTest extends GameTestBase {
    @Test
    void openGroundGetsWetAndGroundUnderARoofStaysAsItWas() {
        game.yard();
        Picture own = game.frames(1);
        game.addWeather();
        Picture wet = game.soak();

        assertThat(wet.at(game.camera, -2, 0, 0)).isCloseTo(own.at(game.camera, -2, 0, 0), within(1.0));
        assertThat(wet.at(game.camera, 1, 0, 3)).isLessThan(0.93 * own.at(game.camera, 1, 0, 3));
    }

    @Test
    void everyDryFrameAndTheFrameAfterDisposeEqualTheGamesOwn() {
        game.yard();
        game.box(Game.grey("pane", new BlendingAttribute(0.5f)), 1, 1, 2, 2, 2, 0.05f);
        Picture own = game.frames(1);
        game.addWeather().settle(Preset.CLEAR, 0);
        for (int frame = 0; frame < 4; frame++) {
            assertThat(game.frames(1).differingFrom(own, 0))
                    .as("frame %d", frame)
                    .isZero();
        }
        game.weather.sky().show();
        game.weather.sky().setLighting(true);
        assertThat(game.soak().differingFrom(own, 8)).isGreaterThan(20_000);

        game.update();
        game.weather.dispose();
        game.weather = null;
        assertThat(game.frames(1).differingFrom(own, 0)).isZero();
    }

    @Test
    void snowLiesInTheOpenAndNotUnderTheRoof() {
        game.yard();
        Picture own = game.frames(1);
        game.addWeather().setArtDirection(Game.NO_DROPS);
        game.weather.settle(Preset.SNOW.withWind(0, 0), 900);
        Picture snowy = game.frames(3);

        assertThat(snowy.at(game.camera, -2, 0, 0)).isCloseTo(own.at(game.camera, -2, 0, 0), within(2.0));
        assertThat(snowy.at(game.camera, 2, 0, 2)).isGreaterThan(1.25 * own.at(game.camera, 2, 0, 2));
    }

    @Test
    void aPresetsArtDirectionIsDrawnAsTheGamesOwnIs() {
        game.yard();
        game.addWeather().world().clock().setPaused(true);
        game.weather.settle(Preset.DOWNPOUR.withArt(Game.NO_DROPS), 60);
        Picture directed = game.frames(3);
        game.weather.settle(Preset.DOWNPOUR, 60);
        Picture plain = game.frames(3);
        game.weather.setArtDirection(Game.NO_DROPS);

        assertThat(plain.differingFrom(directed, 8)).isGreaterThan(100);
        assertThat(game.frames(3).differingFrom(directed, 8)).isZero();
    }

    @Test
    void theSmallScenesMeetTheirExactAnswers() throws IOException {
        game.addWeather().setView(WeatherView.SHELTER);
        Edges.check(game);
    }

    @Test
    void wetGroundMirrorsWhatStandsOnIt() {
        game.box(Game.grey("ground"), 0, -0.5f, 0, 40, 1, 40);
        game.box(new Material(ColorAttribute.createEmissive(Color.GREEN)), 0, 2, -3, 2, 4, 0.2f);
        game.look(0, 1, 7, 0, 0.5f, 0);
        game.addWeather();
        game.soak();
        Picture wet = game.frames(2);

        assertThat(wet.at(game.camera, 0, 0, 0)).isGreaterThan(wet.at(game.camera, 3, 0, 0) + 10);
    }

    @Test
    void dropsShowInFrontOfGlassAndThroughIt() {
        game.box(Game.grey("ground"), 0, -20, 0, 80, 1, 80);
        Material dark = new Material(ColorAttribute.createDiffuse(Color.BLACK), new BlendingAttribute(0.95f));
        ModelInstance pane = game.box(dark, 0, 2, -8, 30, 30, 0.01f);
        game.box(new Material(ColorAttribute.createDiffuse(Color.BLACK)), 0, 2, -20, 60, 60, 1);
        game.look(0, 2, 0, 0, 2, -1);
        game.addWeather().setView(WeatherView.PRECIPITATION);
        game.weather.settle(Game.CALM_RAIN, 5);
        double inFront = game.frames(3).mean(1);

        pane.transform.setTranslation(0, 2, -0.25f);
        double behindDark = game.frames(3).mean(1);
        ((BlendingAttribute) pane.materials.first().get(BlendingAttribute.Type)).opacity = 0.3f;
        double behindClear = game.frames(1).mean(1);

        assertThat(inFront).isGreaterThan(5 * behindDark).isGreaterThan(1);
        assertThat(behindClear).isGreaterThan(5 * behindDark).isGreaterThan(1);
    }

    @Test
    void theSkyFillsWhatIsClearAndItsFogHidesWhatIsFar() {
        game.box(new Material(ColorAttribute.createDiffuse(Color.BLACK)), -40, 0, -200, 60, 60, 1);
        game.box(new Material(ColorAttribute.createDiffuse(Color.BLACK)), 1, 2, 4, 1, 1, 0.1f);
        game.look(0, 2, 7, 0, 2, 0);
        game.addWeather().sky().show();
        game.weather.sky().setTimeOfDay(12);
        Picture foggy = game.soak();
        game.weather.sky().setFog(false);
        Picture plain = game.frames(1);

        assertThat(foggy.at(game.camera, -40, 10, -200)).isGreaterThan(plain.at(game.camera, -40, 10, -200) + 20);
        assertThat(foggy.at(game.camera, 1, 2, 4)).isLessThan(foggy.at(game.camera, -40, 10, -200) - 20);
        assertThat(foggy.at(game.camera, 10, 50, -200)).isCloseTo(plain.at(game.camera, 10, 50, -200), within(1.5));
        game.weather.sky().setTimeOfDay(1);
        assertThat(game.frames(1).at(game.camera, 10, 50, -200)).isLessThan(0.5 * plain.at(game.camera, 10, 50, -200));
    }

    @Test
    void theGamesOwnFrameBuffersGetThePictureThatTheWindowDoes() {
        game.yard();
        game.addWeather().sky().show();
        game.weather.sky().setTimeOfDay(12);
        game.soak();
        game.weather.world().clock().setPaused(true);
        Picture window = game.frames(3);

        FrameBuffer plain = game.own(new FrameBuffer(Pixmap.Format.RGBA8888, game.width, game.height, true));
        plain.begin();
        Picture buffered = game.frames(3);
        plain.end();
        assertThat(buffered.differingFrom(window, 6)).isLessThan(400);

        GLFrameBuffer.FrameBufferBuilder builder = new GLFrameBuffer.FrameBufferBuilder(game.width, game.height, 4);
        builder.addColorRenderBuffer(GL30.GL_RGBA8).addDepthRenderBuffer(GL30.GL_DEPTH_COMPONENT24);
        FrameBuffer sampled = game.own(builder.build());
        sampled.begin();
        for (int i = 0; i < 3; i++) {
            game.frame();
        }
        sampled.end();
        sampled.transfer(plain, GL30.GL_COLOR_BUFFER_BIT);
        plain.begin();
        Picture resolved = game.picture();
        plain.end();
        assertThat(resolved.differingFrom(window, 12)).isLessThan(1200);
    }
}
