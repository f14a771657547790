package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.jme3.light.DirectionalLight;
import com.jme3.light.PointLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.post.Filter;
import com.jme3.post.FilterPostProcessor;
import com.jme3.post.filters.ColorOverlayFilter;
import com.jme3.scene.Geometry;
import com.jme3.texture.Image;
import com.sun.management.ThreadMXBean;
import dev.petrichor.lwjgl.driver.TestDriver;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.weather.Strike;
import dev.petrichor.weather.WeatherType;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SkyTest extends PictureTestBase {
    private static final Preset DRY_STORM =
            Preset.of("dry storm", WeatherType.CLEAR, 0, 1, 0).withLightning(true);

    private static Preset clouded(double cover) {
        return Preset.of("clouded", WeatherType.CLEAR, 0, cover, 0);
    }

    private DirectionalLight sun() {
        return (DirectionalLight) game.getRootNode().getLocalLightList().get(0);
    }

    @Test
    void theSkyIsDrawnOnlyOnceAskedForAndDetachingGivesBackThePictureAndTheLight() {
        add(ground());
        game.look(0, 2, 0, 0, 2, -1);
        DirectionalLight own = (DirectionalLight) sun().clone();
        Picture before = game.frame();
        start(Preset.CLEAR, WeatherView.BEAUTY);
        assertThat(game.frame().differenceFrom(before)).isZero();
        weather.sky().show(SkyStyle.SMOOTH);
        weather.sky().addLight(sun());
        weather.sky().setTimeOfDay(12);
        Picture noon = game.frame();
        assertThat(noon.at(0, 20, -50)).isGreaterThan(0.2f);
        weather.sky().setTimeOfDay(0);
        assertThat(game.frame().at(0, 0, -6)).as("by moonlight").isBetween(0.005f, 0.15f * noon.at(0, 0, -6));
        assertThat(sun().getColor()).isEqualTo(own.getColor());
        assertThat(sun().getDirection()).isEqualTo(own.getDirection());
        game.getStateManager().detach(weather);
        assertThat(game.frame().differenceFrom(before)).isZero();
        assertThat(game.getViewPort().getProcessors()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void cloudsHideAboutAsMuchOfTheSkyAsTheCoverSays(SkyStyle style) {
        start(Preset.CLEAR, WeatherView.BEAUTY);
        weather.sky().show(style);
        weather.sky().setTimeOfDay(7.5);
        for (double cover : new double[] {0, 0.15, 0.5, 1}) {
            weather.director().settle(clouded(cover));
            double hidden = 0;
            int places = cover % 1 == 0 ? 2 : 16;
            for (int place = 0; place < places; place++) {
                float x = place % 4 * 1920;
                float z = (place >> 2) * 1920;
                game.look(x, 0, z, x, 1, z);
                hidden += shareNotBlue(game.frame()) / places;
            }
            assertThat(hidden).isCloseTo(cover, within(cover % 1 == 0 ? 0.01 : 0.15));
        }
    }

    private static double shareNotBlue(Picture picture) {
        int grey = 0;
        for (int i = 0; i < picture.rgba().length; i += 4) {
            grey += (picture.rgba()[i] & 255) > 0.5 * (picture.rgba()[i + 2] & 255) ? 1 : 0;
        }
        return grey / (double) (Game.WIDTH * Game.HEIGHT);
    }

    @ParameterizedTest
    @EnumSource
    void aStormTwoKilometresOffIsSeenWithItsVeilFromUnderAClearSky(SkyStyle style) {
        game.look(0, 0, 0, 0, 0.2f, -1);
        start(clouded(0), WeatherView.BEAUTY);
        weather.sky().show(style);
        Picture clear = game.frame();
        weather.director()
                .blendTo(Preset.DOWNPOUR, 0, Region.around(900, -2200, 900).withFade(200));
        Picture front = game.frame();
        assertThat(front.at(40, 7, -100)).as("the veil").isLessThan(0.7f * clear.at(40, 7, -100));
        assertThat(front.at(40, 32, -100)).as("the cloud").isLessThan(0.7f * clear.at(40, 32, -100));
        assertThat(front.at(-60, 7, -100)).isCloseTo(clear.at(-60, 7, -100), within(0.01f));
    }

    @Test
    void rainFogsAnyMaterialMoreWithDistanceAndJoinsTheGamesOwnFilters() {
        Material black = new Material(game.getAssetManager(), "Common/MatDefs/Misc/Unshaded.j3md");
        black.setColor("Color", ColorRGBA.Black);
        for (Geometry wall : List.of(box(-3, -9, -4, -1, 9, -3), box(0, -90, -301, 300, 90, -300))) {
            add(wall).setMaterial(black);
        }
        game.look(0, 0, 0, 0, 0, -1);
        start(Preset.CLEAR, WeatherView.BEAUTY);
        weather.sky().show(SkyStyle.SMOOTH);
        float inClearAir = game.frame().at(100, 0, -300);
        weather.director().settle(STILL_DOWNPOUR);
        weather.world().clock().setPaused(true);
        weather.awaitShelter();
        Picture fogged = game.frame();
        assertThat(fogged.at(100, 0, -300)).isGreaterThan(3 * inClearAir).isGreaterThan(3 * fogged.at(-2, 0, -3));

        FilterPostProcessor games = new FilterPostProcessor(game.getAssetManager());
        games.setFrameBufferFormat(Image.Format.RGBA16F);
        Filter unchanged = new ColorOverlayFilter(ColorRGBA.White);
        games.addFilter(unchanged);
        game.getViewPort().addProcessor(games);
        try {
            assertThat(game.frame().differenceFrom(fogged)).isLessThanOrEqualTo(1);
            assertThat(game.getViewPort().getProcessors())
                    .extracting(processor -> processor.getClass().getSimpleName())
                    .doesNotContain("PrivateChain");
            weather.sky().setFog(false);
            game.frame();
            assertThat(games.getFilterList()).containsExactly(unchanged);
            weather.sky().setFog(true);
            assertThat(game.frame().differenceFrom(fogged))
                    .as("in a chain that has started")
                    .isLessThanOrEqualTo(1);
            games.removeAllFilters();
            assertThat(game.frame().differenceFrom(fogged))
                    .as("in a chain that the game has emptied")
                    .isLessThanOrEqualTo(1);
        } finally {
            game.getViewPort().removeProcessor(games);
        }
        assertThat(game.frame().differenceFrom(fogged)).isLessThanOrEqualTo(1);
    }

    @Test
    void aStrikeBeyondTheFarPlaneShowsABoltAndAFlashAndWithoutFlashesOnlyTheEventIsTheSame() {
        start(DRY_STORM, WeatherView.BEAUTY);
        Strike strike =
                weather.world().field().strikesBetween(0, 0, 4000, 10, 100).get(0);
        float x = (float) strike.x();
        float z = (float) strike.z() + 900;
        add(box(x - 40, -1, z - 40, x + 40, 0, z + 40));
        game.look(x, 2, z, x, 2.3f, z - 1);
        weather.sky().addLight(sun());
        sun().setColor(ColorRGBA.Black.clone());
        List<Strike> events = new ArrayList<>();
        weather.world().watchStrikes(events::add);
        weather.world().clock().set(strike.time() - 1);
        assertThat(game.frame().brightest()).isZero();

        weather.world().clock().set(strike.time() - 0.001);
        Picture flash = game.frame();
        assertThat(flash.litBetween(x - 150, 50, z - 900, x + 150, 500, z - 900))
                .as("the bolt")
                .isGreaterThan(0.02);
        assertThat(flash.brightest()).isEqualTo(1);
        assertThat(weather.sky().flash()).isBetween(0.2f, 1f);
        assertThat(flash.at(x, 0, z - 12)).as("the ground").isGreaterThan(0.02f);

        weather.world().clock().setPaused(true);
        weather.sky().setFlashes(false);
        for (int frame = 0; frame < 100; frame++) {
            weather.update(Game.FRAME_SECONDS);
        }
        weather.world().clock().setPaused(false);
        weather.world().clock().set(strike.time() - 0.001);
        Picture calm = game.longExposure(5);
        assertThat(calm.brightest()).isLessThan(0.1);
        assertThat(calm.at(x, 0, z - 12)).isZero();
        assertThat(weather.sky().flash()).isZero();
        assertThat(events).startsWith(strike, strike);
    }

    @Test
    void aFrameOfSkyAllocatesNothing() {
        start(Preset.RAIN, WeatherView.BEAUTY);
        weather.sky().show(SkyStyle.SMOOTH);
        weather.sky().addLight(sun());
        game.frame();
        TestDriver.assumeAllocationsCount();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long fewest = Long.MAX_VALUE;
        for (int stretch = 0; stretch < 10 && fewest > 0; stretch++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 200; frame++) {
                weather.update(Game.FRAME_SECONDS);
                weather.render(game.getRenderManager());
                weather.postRender();
                game.getViewPort().getQueue().clear();
            }
            fewest = Math.min(fewest, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(fewest).isZero();
    }

    @Test
    void aHeldHourGoesBackToTheClock() {
        WeatherState unattached = new WeatherState(1);
        unattached.sky().setTimeOfDay(2);
        unattached.world().clock().set(300);
        assertThat(unattached.sky().timeOfDay()).isEqualTo(2);
        unattached.sky().followClock();
        assertThat(unattached.sky().timeOfDay())
                .as("a quarter of a day after 9")
                .isEqualTo(15);
    }

    @Test
    void hidingTheSkyAndTakingBackTheLightGiveBackThePicture() {
        add(ground());
        game.look(0, 2, 0, 0, 2, -1);
        start(clouded(1), WeatherView.BEAUTY);
        Picture before = game.frame();
        weather.sky().show(SkyStyle.SMOOTH);
        weather.sky().addLight(sun());
        Picture shown = game.frame();
        weather.sky().hide();
        Picture dimmed = game.frame();
        assertThat(dimmed.at(0, 20, -50)).isZero().isLessThan(shown.at(0, 20, -50));
        assertThat(dimmed.at(0, 0, -6)).isLessThan(before.at(0, 0, -6));
        weather.sky().removeLight(sun());
        assertThat(game.frame().differenceFrom(before)).isZero();
    }

    @Test
    void theDayRunsWithTheClockUntilItIsHeld() {
        weather = new WeatherState(1);
        weather.world().clock().set(-600);
        assertThat(weather.sky().timeOfDay()).isEqualTo(21);
        weather.sky().setTimeOfDay(3);
        weather.world().advance(100);
        assertThat(weather.sky().timeOfDay()).isEqualTo(3);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> weather.sky().setTimeOfDay(25))
                .withMessageContaining("0 to 24");
        assertThatIllegalArgumentException().isThrownBy(() -> weather.sky().addLight(new PointLight()));
    }
}
