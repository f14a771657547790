package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.sun.management.ThreadMXBean;
import dev.petrichor.lwjgl.driver.TestDriver;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.weather.Region;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** One weather for two players, who are farther apart than any of its windows reaches. */
class SplitScreenTest extends EngineTestBase {
    private static final float FAR = 5000;

    private ViewPort second;
    private Geometry farGround;

    @BeforeEach
    void splitTheScreen() {
        game.getCamera().setFrustumPerspective(60, 0.75f, 0.1f, 200);
        Camera camera = game.getCamera().clone();
        game.getCamera().setViewPort(0, 0.5f, 0, 1);
        camera.setViewPort(0.5f, 1, 0, 1);
        second = viewThrough(camera);
        second.attachScene(game.getRootNode());
        painted(box(-12, -1, -12, 12, 0, 12), 0.5f);
        farGround = painted(box(FAR - 12, -1, -12, FAR + 12, 0, 12), 0.5f);
    }

    private ViewPort viewThrough(Camera camera) {
        ViewPort view = game.getRenderManager().createMainView("second", camera);
        view.setOutputFrameBuffer(game.getViewPort().getOutputFrameBuffer());
        view.setClearFlags(true, true, true);
        return view;
    }

    private void bothLook(float y, float z, float atY) {
        game.look(0, y, z, 0, atY, 0);
        second.getCamera().setLocation(new Vector3f(FAR, y, z));
        second.getCamera().setRotation(game.getCamera().getRotation());
    }

    private void startForBoth(WeatherView view) {
        attach(STILL_DOWNPOUR, view, WeatherSettings.defaults());
        weather.addViewPort(second);
        game.update();
        weather.awaitShelter();
    }

    @Test
    void eachPlayerHasRainAndTheirOwnRoofUntilTheyLeave() {
        painted(box(-6, 3, -12, 0, 3.01f, 12), 0.5f);
        painted(box(FAR, 3, -12, FAR + 6, 3.01f, 12), 0.5f);
        bothLook(1.5f, 6, 0.5f);
        Picture dry = game.frame().through(second.getCamera());
        startForBoth(WeatherView.WETNESS);
        Picture near = game.frame();
        Picture far = near.through(second.getCamera());
        assertThat(near.at(-1.5f, 0, 0)).isZero();
        assertThat(near.at(1.5f, 0, 0)).isEqualTo(1);
        assertThat(far.at(FAR - 1.5f, 0, 0)).isEqualTo(1);
        assertThat(far.at(FAR + 1.5f, 0, 0)).isZero();

        weather.setView(WeatherView.PRECIPITATION);
        near = game.longExposure(3);
        far = near.through(second.getCamera());
        assertThat(near.litBetween(0.8f, 0, 0, 2, 2, 0)).isGreaterThan(0.2);
        assertThat(far.litBetween(FAR - 2, 0, 0, FAR - 0.8f, 2, 0)).isGreaterThan(0.2);
        assertThat(near.litBetween(-1, 0, 3, -0.5f, 0.8f, 3)).isZero();
        assertThat(far.litBetween(FAR + 0.5f, 0, 3, FAR + 1, 0.8f, 3)).isZero();

        weather.removeViewPort(second);
        assertThat(game.frame().through(second.getCamera()).at(FAR - 1.5f, 0, 0))
                .isEqualTo(dry.at(FAR - 1.5f, 0, 0));
        assertThat(second.getScenes()).containsExactly(game.getRootNode());
    }

    @Test
    void eachPlayerHasTheSkyAndTheLightOfTheirOwnPlace() {
        Geometry lit = add(box(-1, 0, -1, 1, 1, 1));
        lit.setUserData(WeatherState.SHELTERS, false);
        add(lit.clone()).move(FAR, 0, 0);
        bothLook(2, 4, 2);
        start(CLOUDLESS, WeatherView.BEAUTY);
        weather.sky().show(SkyStyle.SMOOTH);
        weather.sky().addLight(game.getRootNode().getLocalLightList().get(0));
        float clear = game.frame().at(0, 0.5f, 1);
        weather.director().blendTo(STILL_DOWNPOUR, 0, Region.around(FAR, 0, 1000));
        weather.addViewPort(second);
        weather.awaitShelter();
        Picture near = game.frame();
        Picture far = near.through(second.getCamera());
        assertThat(near.at(0, 0.5f, 1)).isEqualTo(clear);
        assertThat(far.at(FAR, 0.5f, 1)).isLessThan(0.7f * clear);
        assertThat(far.at(FAR, 10, -100)).isBetween(0.05f, 0.7f * near.at(0, 10, -100));
    }

    @Test
    void eachPlayersPuddlesMirrorTheColoursOfTheirOwnView() {
        game.switchLightsOff();
        painted(box(FAR - 12, 0, -7, FAR + 12, 8, -6), 0);
        painted(box(FAR + 1, 1.5f, -6, FAR + 4, 3, -5.9f), 1);
        farGround.setMaterial(stone());
        farGround.getMaterial().setFloat("Roughness", 0.05f);
        painted(box(-12, 0, -7, 12, 8, -6), 1);
        bothLook(1, 6, 1);
        startForBoth(WeatherView.BEAUTY);
        weather.world().clock().setPaused(true);
        weather.director().blendTo(STILL_CLEAR, 0);
        switchOff(SurfaceEffect.BEADS, SurfaceEffect.DRIPS);
        Picture far = steadyFrame().through(second.getCamera());
        // The middle of the sign's image lies this share of the way to the wall.
        float share = 1 / (1 + 2.25f);
        assertThat(far.at(FAR + 2.5f * share, 0, 6 - 12 * share)).isGreaterThan(0.05f);
        assertThat(far.at(FAR - 2.5f * share, 0, 6 - 12 * share)).isLessThan(0.01f);
    }

    @Test
    void aFollowedSecondPlayerDoesNotShelterAndAFrameForTwoAllocatesNothing() {
        Geometry player = painted(box(-1, 1, -1, 1, 2, 1), 1);
        player.move(FAR, 0, 0);
        attach(STILL_DOWNPOUR, WeatherView.BEAUTY, WeatherSettings.defaults().withQuality(Quality.LOW));
        // Before it is attached, the weather cannot know that this one is the main viewport.
        weather.follow(game.getViewPort(), null);
        weather.follow(second, player);
        game.update();
        weather.awaitShelter();
        assertThat(game.getViewPort().getScenes()).hasSize(2);
        assertThat(weather.precipitationAt(new Vector3f(FAR, 0.5f, 0))).isEqualTo(1);
        TestDriver.assumeAllocationsCount();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long fewest = Long.MAX_VALUE;
        for (int stretch = 0; stretch < 20 && fewest > 0; stretch++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 16; frame++) {
                weather.update(Game.FRAME_SECONDS);
                weather.render(game.getRenderManager());
            }
            fewest = Math.min(fewest, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(fewest).isZero();
    }

    @Test
    void aDisabledViewPortDrawsNoPassAndComesBackWet() {
        bothLook(1.5f, 6, 0);
        startForBoth(WeatherView.WETNESS);
        game.getViewPort().setEnabled(false);
        second.setEnabled(false);
        var statistics = game.getRenderer().getStatistics();
        statistics.setEnabled(true);
        statistics.clearFrame();
        game.update();
        int[] counts = new int[statistics.getLabels().length];
        statistics.getData(counts);
        statistics.setEnabled(false);
        assertThat(counts[0]).as(statistics.getLabels()[0]).isZero();
        second.setEnabled(true);
        assertThat(game.frame().through(second.getCamera()).at(FAR, 0, 0)).isEqualTo(1);
    }

    @Test
    void skiesDoNotPileUpInAViewPortThatTheGameDrawsOnlyNowAndThen() {
        bothLook(1.5f, 6, 0);
        startForBoth(WeatherView.BEAUTY);
        weather.sky().show(SkyStyle.SMOOTH);
        game.getRenderManager().removeMainView(second);
        game.update();
        int once = Collections.frequency(drawSecond(), "Petrichor sky");
        game.longExposure(3);
        assertThat(Collections.frequency(drawSecond(), "Petrichor sky"))
                .isPositive()
                .isEqualTo(once);

        game.update();
        weather.removeViewPort(second);
        assertThat(drawSecond()).containsOnly("box");
    }

    /** Returns the names that the engine asked its filter about. */
    private List<String> drawSecond() {
        List<String> asked = new ArrayList<>();
        game.getRenderManager().setRenderFilter(geometry -> asked.add(geometry.getName()));
        game.getRenderManager().renderViewPort(second, Game.FRAME_SECONDS);
        game.getRenderManager().setRenderFilter(null);
        return asked;
    }

    @Test
    void anOverlayThatSharesTheCameraStaysDryAndCannotBeAdded() {
        ViewPort overlay = viewThrough(game.getCamera());
        overlay.setClearFlags(false, true, false);
        Node markers = new Node("markers");
        markers.attachChild(painted(box(-0.5f, 0, -0.5f, 0.5f, 0.1f, 0.5f), 0.2f));
        markers.updateGeometricState();
        overlay.attachScene(markers);
        bothLook(3, 3, 0);
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        Picture picture = game.frame();
        assertThat(picture.at(0, 0.1f, 0)).isEqualTo(0.2f);
        assertThat(picture.at(1, 0, 0)).isEqualTo(1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> weather.addViewPort(overlay))
                .withMessageContaining("camera");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> weather.removeViewPort(game.getViewPort()))
                .withMessageContaining("first");
    }
}
