package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.light.DirectionalLight;
import com.jme3.light.LightProbe;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.shadow.DirectionalLightShadowRenderer;
import com.jme3.texture.Image;
import com.jme3.texture.TextureCubeMap;
import com.jme3.util.BufferUtils;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.lwjgl.driver.TestDriver;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.terrain.TerrainEditor;
import dev.petrichor.terrain.TerrainLayer;
import dev.petrichor.terrain.Tool;
import dev.petrichor.weather.Preset;
import java.util.Arrays;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TerrainWeatherTest extends TerrainTestBase {
    @Test
    void shelterFollowsHeightsAndNotDetailOrPaint() {
        TerrainNode node = show(shaped(129, (x, z) -> Math.sin(x / 3) * Math.cos(z / 4), grey(0.5f), grey(0.2f)));
        node.move(-3, 5, 2);
        start(STILL_DOWNPOUR, WeatherView.BEAUTY, WeatherSettings.defaults().withVoxelSize(0.5f));
        ShelterMap baked = shelterMap();
        assertThat(baked.surfaceHeightAt(90, 101)).isCloseTo(node.worldHeightAt(90, 101), within(0.01));

        int near = node.getTriangleCount();
        TerrainEditor editor = new TerrainEditor(node.terrain());
        press(editor, Tool.paint(1), HARD, 20, 20);
        game.look(64, 400, 64, 64, 0, 64);
        game.update();
        assertThat(node.getTriangleCount()).isLessThan(near / 2);
        assertThat(shelterMap()).isSameAs(baked);

        press(editor, Tool.flatten(9), HARD, 93, 99);
        game.update();
        assertThat(shelterMap().surfaceHeightAt(90, 101)).isCloseTo(14, within(0.01));
    }

    private ShelterMap shelterMap() {
        weather.awaitShelter();
        game.update();
        return weather.shelterMap().orElseThrow();
    }

    @Test
    void fourFullLayersThreeProbesShadowsAndWeatherFitTogether() {
        TerrainLayer[] four = new TerrainLayer[4];
        Arrays.setAll(four, i -> layer("full " + i, fullyTextured()));
        TerrainNode node = spotted(four);
        node.setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
        // The engine's blend of probes divides a float by an int, which GLSL ES forbids.
        for (int i = 0; i < (TestDriver.CHOSEN.isEs() ? 1 : 3); i++) {
            LightProbe probe = new LightProbe();
            TextureCubeMap map = new TextureCubeMap(1, 1, Image.Format.RGBA8);
            IntStream.range(0, 6).forEach(face -> map.getImage().setData(face, BufferUtils.createByteBuffer(4)));
            probe.setPrefilteredMap(map);
            probe.setShCoeffs(
                    IntStream.range(0, 9).mapToObj(n -> new Vector3f()).toArray(Vector3f[]::new));
            probe.getArea().setRadius(100);
            probe.setReady(true);
            game.getRootNode().addLight(probe);
        }
        Picture dry = game.frame();
        add(roof(2, 8)).setShadowMode(RenderQueue.ShadowMode.Cast);
        DirectionalLightShadowRenderer shadows = new DirectionalLightShadowRenderer(assets, 256, 4);
        shadows.setLight(
                (DirectionalLight) game.getRootNode().getLocalLightList().get(0));
        game.getViewPort().addProcessor(shadows);
        try {
            assertThat(game.frame().at(3.8f, 0, 6)).isLessThan(0.5f * dry.at(3.8f, 0, 6));
            start(STILL_DOWNPOUR, WeatherView.WETNESS);
            assertThat(game.frame().at(12, 0, 12)).isGreaterThan(0.8f);
            assertThat(warnings).isEmpty();
        } finally {
            game.getViewPort().removeProcessor(shadows);
        }
    }

    @Test
    void deepSnowLiftsItRoundAPostAndKeepsItsShadowsButNotUpThroughAFloor() {
        show(shaped(33, (x, z) -> 0, grey(0.3f))).setShadowMode(RenderQueue.ShadowMode.Receive);
        Material white = new Material(assets, "Common/MatDefs/Misc/Unshaded.j3md");
        Geometry post = add(box(9.9f, 0, 15.9f, 10.1f, 1, 16.1f));
        post.setMaterial(white);
        post.setUserData(WeatherState.SHELTERS, false);
        Geometry floor = add(box(14, 0, 12, 18, 0.02f, 20));
        floor.setMaterial(white);
        Geometry awning = add(box(3, 2, 14, 7, 2.01f, 18));
        awning.setUserData(WeatherState.SHELTERS, false);
        awning.setShadowMode(RenderQueue.ShadowMode.Cast);
        post.setUserData(SurfaceSetting.SNOW_RESPONSE.key(), 0f);
        post.setUserData(SurfaceSetting.WET_RESPONSE.key(), 0f);
        floor.setUserData(SurfaceSetting.SNOW_RESPONSE.key(), 0f);
        floor.setUserData(SurfaceSetting.WET_RESPONSE.key(), 0f);
        DirectionalLight sun =
                (DirectionalLight) game.getRootNode().getLocalLightList().get(0);
        sun.setDirection(new Vector3f(0.01f, -1, 0));
        // With fewer splits, the engine leaves shadow samplers on the unit of a material's colours.
        DirectionalLightShadowRenderer shadows = new DirectionalLightShadowRenderer(assets, 512, 4);
        shadows.setLight(sun);
        game.getViewPort().addProcessor(shadows);
        try {
            game.look(10, 1.5f, 19, 10, 0, 16);
            assertThat(game.frame().at(10, 0.1f, 16.1f)).isEqualTo(1);
            start(Preset.BLIZZARD.withWind(0, 0), WeatherView.BEAUTY);
            weather.settle(Preset.BLIZZARD.withWind(0, 0), 2400);
            game.getRenderManager().setRenderFilter(geometry -> geometry.hasAncestor(game.getRootNode()));
            game.update();

            Picture picture = steady();
            assertThat(picture.at(10, 0.1f, 16.1f)).as("the post's foot").isLessThan(0.9f);
            assertThat(picture.at(10, 0.7f, 16.1f)).as("its top").isEqualTo(1);
            game.look(10, 9, 30, 10, 0, 16);
            weather.awaitShelter();
            picture = steady();
            for (float x = 14.2f; x < 18; x += 0.4f) {
                assertThat(picture.at(x, 0.02f, 16)).as("the floor").isEqualTo(1);
            }
            assertThat(picture.at(5, 0.2f, 17)).as("the shadow").isLessThan(0.5f * picture.at(10, 0.2f, 20));
        } finally {
            game.getViewPort().removeProcessor(shadows);
            game.getRenderManager().setRenderFilter(null);
        }
    }

    @Test
    void sandDarkensAndRockShines() {
        TerrainLayer grey = grey(0.6f);
        spotted(grey.withPorosity(1), grey.withPorosity(0)).rotate(0.2f, 0, 0);
        Picture dry = game.frame();
        start(STILL_DOWNPOUR, WeatherView.BEAUTY);
        Picture wet = steady();
        assertThat(wet.at(12, -2.4f, 11.8f) / dry.at(12, -2.4f, 11.8f))
                .as("sand")
                .isLessThan(0.5f);
        assertThat(wet.at(4, -2.4f, 11.8f) / dry.at(4, -2.4f, 11.8f)).as("rock").isGreaterThan(0.65f);

        // With no light, all that shows is the sky in the water.
        game.switchLightsOff();
        weather.setSkyColors(ColorRGBA.White, ColorRGBA.White);
        game.look(8, -2, 30, 8, -2.4f, 11.8f);
        weather.awaitShelter();
        Picture mirrored = steady();
        assertThat(mirrored.at(4, -2.4f, 11.8f)).isGreaterThan(0.01f + 3 * mirrored.at(12, -2.4f, 11.8f));
    }

    /** Returns the surfaces alone, since drops may cover a pixel for several frames. Water mirrors the frame before. */
    private Picture steady() {
        game.getRenderManager()
                .setRenderFilter(geometry -> !Set.of("Petrichor drops", "Petrichor splashes", "Petrichor flakes")
                        .contains(geometry.getName()));
        try {
            game.update();
            return game.frame();
        } finally {
            game.getRenderManager().setRenderFilter(null);
        }
    }

    @Test
    void puddlesGatherInTheHollowsAndNotOnTheMounds() {
        DoubleBinaryOperator waves = (x, z) -> 0.06 * (Math.cos(x * Math.PI / 4) + Math.cos(z * Math.PI / 4));
        show(shaped(49, waves, grey(0.5f)));
        game.look(24, 44, 24, 24, 0, 24);
        start(STILL_DOWNPOUR, WeatherView.PUDDLES);
        Picture puddles = game.frame();
        double hollows = 0;
        double mounds = 0;
        for (int place = 0; place < 25; place++) {
            hollows += puddles.at(4 + place % 5 * 8, 0, 4 + Math.floorDiv(place, 5) * 8) / 25;
            mounds += puddles.at(8 + place % 5 * 8, 0, 8 + Math.floorDiv(place, 5) * 8) / 25;
        }
        assertThat(hollows).isGreaterThan(0.5);
        assertThat(mounds).isLessThan(0.05);
    }
}
