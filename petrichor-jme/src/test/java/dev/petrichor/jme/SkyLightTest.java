package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.shadow.DirectionalLightShadowRenderer;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Strike;
import dev.petrichor.weather.WeatherType;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where the light of the weather's sky reaches, and where it does not. */
class SkyLightTest extends EngineTestBase {
    private static Preset cloud(double cover) {
        return Preset.of("cloud", WeatherType.CLEAR, 0, cover, 0).withWind(10, 0);
    }

    private DirectionalLight sun() {
        return (DirectionalLight) game.getRootNode().getLocalLightList().get(0);
    }

    private void castShadows() {
        game.getRootNode().setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
        DirectionalLightShadowRenderer shadows = new DirectionalLightShadowRenderer(game.getAssetManager(), 512, 1);
        shadows.setLight(sun());
        game.getViewPort().addProcessor(shadows);
    }

    private void showTheSky(Preset preset, float hour) {
        freeze(preset, WeatherView.BEAUTY);
        weather.sky().show(SkyStyle.SMOOTH);
        weather.sky().setTimeOfDay(hour);
    }

    private Picture landFromAbove(double cover, float hour) {
        painted(box(-3000, -1, -3000, 3000, 0, 3000), 0.8f).setUserData(WeatherState.SHELTERS, false);
        add(box(0, -3, 0, 1, -2, 1));
        game.getCamera().setFrustumPerspective(110, 1.5f, 5, 5000);
        game.look(0, 600, 0, 0, 0, 0);
        showTheSky(cloud(cover), hour);
        return steadyFrame();
    }

    @Test
    void cloudsCastShadowsThatMoveWithTheWind() {
        Picture before = landFromAbove(0.4, 12);
        assertThat(before.darkest()).isLessThan(0.65 * before.brightest());

        weather.world().clock().setPaused(false);
        for (int step = 0; step < 20; step++) {
            weather.update(0.5f);
        }
        double[] after = values(game.frame());
        // In 10 s they go 180 m along X, and a pixel is 10.7 m.
        int right = (int) Math.signum(before.camera().getLeft().negate().x) * 17;
        assertThat(likeness(values(before), after, right, 0)).isGreaterThan(0.9);
        assertThat(likeness(values(before), after, 0, 0)).isLessThan(0.7);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1})
    void thereAreNoneUnderAClearSkyOrAFullCover(double cover) {
        Picture land = landFromAbove(cover, 12);
        assertThat(land.darkest()).isGreaterThan(0.9 * land.brightest());
    }

    @Test
    void underOvercastASoftShadeTakesThePlaceOfARoofsShadow() {
        painted(ground(), 0.5f);
        painted(box(-20, 4, -20, 0, 4.1f, 20), 0.5f);
        castShadows();
        game.look(0, 3, 6, 0, 0, 0);
        showTheSky(cloud(1), 12);
        weather.sky().addLight(sun());

        Picture picture = steadyFrame();
        float open = picture.at(3, 0, 0);
        assertThat(picture.at(-3, 0, 0) / open).isBetween(0.25f, 0.5f);
        for (float x = -3; x < 3; x += 0.25f) {
            assertThat(Math.abs(picture.at(x, 0, 0) - picture.at(x + 0.25f, 0, 0)))
                    .isLessThan(0.25f * open);
        }
    }

    @Test
    void theSoftShadeDoesNotStippleAWallUnderItsEaves() {
        painted(ground(), 0.5f);
        painted(box(-20, 0, -8, 20, 4, 0), 0.5f);
        painted(box(-20, 4, -8, 20, 4.1f, 0.3f), 0.5f);
        castShadows();
        sun().setDirection(new Vector3f(0, -1, -1).normalizeLocal());
        game.look(0, 3, 3, 0, 3, 0);
        showTheSky(cloud(1), 12);
        weather.sky().addLight(sun());

        Picture picture = steadyFrame();
        DoubleSummaryStatistics row =
                IntStream.range(80, 160).mapToDouble(x -> picture.at(x, 80)).summaryStatistics();
        assertThat(row.getMin()).isGreaterThan(0.7 * row.getMax());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSealedRoomGrowsNoBrighterAsItsShadowFades(boolean skyShown) {
        game.setSunForPbr();
        add(ground());
        add(room(3));
        castShadows();
        game.look(0, 1.5f, 2.5f, 0, 0, 0);
        freeze(cloud(0), WeatherView.BEAUTY);
        weather.sky().addLight(sun());
        if (skyShown) {
            weather.sky().show(SkyStyle.SMOOTH);
            weather.sky().setTimeOfDay(12);
        }
        float clear = steadyFrame().at(0, 0, 0);

        weather.settle(STILL_DOWNPOUR, 1);
        assertThat(clear).isGreaterThan(0.05f);
        assertThat(steadyFrame().at(0, 0, 0)).isLessThanOrEqualTo(clear + 0.01f);
    }

    @Test
    void aFlashLightsTheYardThroughAWindowAndNotTheRoom() {
        game.switchLightsOff();
        AmbientLight ambient = new AmbientLight(ColorRGBA.Black.clone());
        DirectionalLight sun = new DirectionalLight(new Vector3f(0, -1, -0.5f).normalize(), ColorRGBA.Black.clone());
        game.getRootNode().addLight(ambient);
        game.getRootNode().addLight(sun);
        add(ground());
        Node room = add(room(3));
        glass((Geometry) room.getChild("north wall"));
        game.look(0, 1.5f, 2.5f, 0, 0, -3);
        start(Preset.STORM.withWind(0, 0), WeatherView.BEAUTY);
        weather.sky().addLight(ambient);
        weather.sky().addLight(sun);
        weather.setSkyColors(ColorRGBA.Black, ColorRGBA.Black);
        switchOff(SurfaceEffect.REFLECTIONS);
        hideParticles();
        Strike strike =
                weather.world().field().strikesBetween(0, 0, 2000, 10, 400).get(0);
        weather.world().clock().set(strike.time() - 0.02);
        runUntil(() -> weather.sky().flash() > 0.2f);

        Picture picture = game.frame();
        assertThat(picture.at(0, 0, -6)).as("the yard").isGreaterThan(0.04f);
        assertThat(picture.litBetween(-1.5f, 0, -0.5f, 1.5f, 0, -2.5f))
                .as("the floor")
                .isZero();
    }

    @Test
    void pastTheEdgeOfTheLandTheSkyIsOneSmoothBackdrop() {
        add(box(0, -3, 0, 1, -2, 1));
        game.getCamera().setFrustumPerspective(20, 1.5f, 0.1f, 200);
        // Toward a setting sun, and from 10 to 30 degrees down.
        game.look(0, 50, 0, -100, 13.6f, 25);
        showTheSky(cloud(0.2), 17.8f);

        Picture picture = steadyFrame();
        double[] columns = IntStream.range(0, Game.WIDTH / 10)
                .mapToDouble(tenth -> IntStream.range(0, 100)
                        .mapToDouble(i -> picture.at(10 * tenth + i % 10, Game.HEIGHT - 1 - i / 10))
                        .average()
                        .orElseThrow())
                .toArray();
        double mean = Arrays.stream(columns).average().orElseThrow();
        assertThat(mean).isGreaterThan(0.05);
        assertThat(Arrays.stream(columns).boxed())
                .allSatisfy(column -> assertThat(column).isBetween(0.97 * mean, 1.03 * mean));
    }
}
