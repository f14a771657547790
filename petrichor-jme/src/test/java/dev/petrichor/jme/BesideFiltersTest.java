package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.light.DirectionalLight;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.post.Filter;
import com.jme3.post.FilterPostProcessor;
import com.jme3.post.filters.BloomFilter;
import com.jme3.post.filters.FXAAFilter;
import com.jme3.post.filters.FogFilter;
import com.jme3.post.filters.ToneMapFilter;
import com.jme3.post.ssao.SSAOFilter;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.control.AbstractControl;
import com.jme3.shadow.DirectionalLightShadowRenderer;
import com.jme3.texture.FrameBuffer;
import com.jme3.water.WaterFilter;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainLayer;
import dev.petrichor.weather.Preset;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The whole weather beside the engine's own filters and shadows. */
class BesideFiltersTest extends EngineTestBase {
    private static final float SEA = -1;

    /** The share of its pixels that show a drop with no filter, at least. */
    private static final double RAIN_BEFORE_THE_WALL = 0.06;

    /** From under a roof on a quay, past a pillar that is under it too, to a dark wall on the left and sea on the right. */
    private void buildQuay() {
        painted(box(-20, -3, -20, 0, 0, 4), 0.5f);
        painted(box(-20, -4, -20, 20, -3, 4), 0.02f);
        painted(box(-3, 3, -3, 3, 3.01f, 3), 0.5f);
        painted(box(-0.9f, 0, -1.1f, -0.3f, 3, -1), 0.02f);
        painted(box(-20, 0, -13, -2, 5, -12), 0.02f);
        game.look(0, 1.5f, 2, 0, 0.8f, -4);
    }

    private static double beforeTheWall(Picture rain) {
        return rain.litBetween(-9, 0.5f, -12, -5, 3, -12);
    }

    private static double beforeThePillar(Picture rain) {
        return rain.litBetween(-0.8f, 0.3f, -1, -0.4f, 2, -1);
    }

    private static double beforeTheSea(Picture rain) {
        return rain.litBetween(1.5f, SEA, -5, 12, SEA, -18);
    }

    /** The filters draw quads, which must still pass. */
    private void hideTheRain() {
        List<String> rain = List.of("Petrichor drops", "Petrichor splashes", "Petrichor drips");
        game.getRenderManager().setRenderFilter(geometry -> !rain.contains(geometry.getName()));
    }

    private WaterFilter sea() {
        WaterFilter water = new WaterFilter(game.getRootNode(), new Vector3f(0, -1, 0));
        water.setWaterHeight(SEA);
        water.setReflectionMapSize(64);
        water.setSpeed(0);
        water.setMaxAmplitude(0.1f);
        water.setUseFoam(false);
        water.setUseCaustics(false);
        water.setUseSpecular(false);
        water.setUseRipples(false);
        water.setWaterColor(ColorRGBA.Black);
        water.setDeepWaterColor(ColorRGBA.Black);
        return water;
    }

    private List<Filter> everyFilter() {
        return List.of(
                new SSAOFilter(1, 2, 0.2f, 0.1f),
                sea(),
                new FogFilter(new ColorRGBA(0.05f, 0.05f, 0.05f, 1), 0.7f, 100),
                new BloomFilter(BloomFilter.GlowMode.SceneAndObjects),
                new ToneMapFilter(new Vector3f(2, 2, 2)),
                new FXAAFilter());
    }

    /** Filters may dim or blur the faintest drops, so half as many pixels as with none must show one. */
    private void assertThatItRainsOutsideAlone(String beside) {
        game.update();
        Picture rain = whereShows("Petrichor drops");
        assertThat(beforeTheWall(rain)).as("rain beside " + beside).isGreaterThan(RAIN_BEFORE_THE_WALL / 2);
        assertThat(beforeThePillar(rain)).as("rain indoors beside " + beside).isLessThan(0.01);
        Picture picture = game.lastPicture;
        assertThat(picture.at(-2.5f, 0, -4)).as("wet ground beside " + beside).isLessThan(picture.at(-1.8f, 0, -2));
        assertThat(picture.at(20, 8, -100)).as("the sky beside " + beside).isGreaterThan(0.1f);
    }

    @Test
    void eachFilterMayComeAndGoWhileItRains() {
        buildQuay();
        freezeUnderTheSky();
        Picture plain = steadyFrame();
        assertThat(beforeTheWall(whereShows("Petrichor drops"))).isGreaterThan(RAIN_BEFORE_THE_WALL);
        FilterPostProcessor chain = addChain();
        for (Filter filter : everyFilter()) {
            chain.addFilter(filter);
            assertThatItRainsOutsideAlone(filter.getName());
            chain.removeFilter(filter);
        }
        game.getViewPort().removeProcessor(chain);
        assertThat(steadyFrame().differenceFrom(plain)).isLessThanOrEqualTo(1);
    }

    @Test
    void allFiltersWorkAtOnceWithMultisamplingAndAreLeftAsTheyWere() {
        buildQuay();
        List<Filter> filters = everyFilter();
        FilterPostProcessor chain = addChain(filters.toArray(Filter[]::new));
        chain.setNumSamples(4);
        Picture before = steadyFrame();
        freezeUnderTheSky();
        assertThatItRainsOutsideAlone("all");
        assertThat(chain.getFilterList())
                .extracting(Filter::getName)
                .containsSubsequence("WaterFilter", "Petrichor fog", "FogFilter", "Petrichor rain", "BloomFilter");
        game.getStateManager().detach(weather);
        assertThat(steadyFrame().differenceFrom(before)).isZero();
        assertThat(chain.getFilterList()).containsExactlyElementsOf(filters);
    }

    @Test
    void waterMirrorsTheSkyLiesInTheFogAndHasRainBeforeItButNoneUnderIt() {
        buildQuay();
        WaterFilter water = sea();
        addChain(water);
        assertThat(steadyFrame().at(20, SEA, -50)).as("with no weather").isLessThan(0.02f);
        freezeUnderTheSky();
        weather.sky().setFog(false);
        assertThat(steadyFrame().at(20, SEA, -50)).isGreaterThan(0.1f);

        // It now mirrors nothing, and is black.
        water.setRefractionConstant(-100);
        assertThat(beforeTheSea(whereShows("Petrichor drops"))).isGreaterThan(0.02);
        assertThat(whereShows("Petrichor splashes").litBetween(2, -3, -6, 8, -3, -12))
                .as("rings on the sea")
                .isGreaterThan(0.02);
        // With the level put under the bed, the splashes land on that.
        weather.surfaces().setWaterLevel(-100);
        assertThat(whereShows("Petrichor splashes").litBetween(2, -3, -6, 8, -3, -12))
                .as("on the sea bed")
                .isZero();

        // The fog goes by the surface, and not by the far plane beyond the bed's end.
        weather.sky().setFog(true);
        hideTheRain();
        Picture fogged = steadyFrame();
        assertThat(fogged.at(40, SEA, -100)).isGreaterThan(0.05f);
        assertThat(fogged.at(14, SEA, -22)).isLessThan(0.6f * fogged.at(40, SEA, -100));

        game.look(5, -2, 2, 5, -1, -4);
        assertThat(whereShows("Petrichor drops").brightest())
                .as("from under water")
                .isZero();
    }

    @Test
    void waterMirrorsTheSnowOnTheLandAndNoneWhereThatHasARoof() {
        painted(box(-20, -4, -20, 20, -3, 9), 0);
        Geometry bank = painted(box(-9, -0.1f, -9, 9, 0, 9), 0);
        bank.rotate(0.6f, 0, 0).move(0, SEA, -6);
        painted(box(-12, 7, -16, 0, 7.01f, -5), 0);
        game.look(0, SEA + 0.5f, 6, 0, SEA, -6);
        WaterFilter water = sea();
        water.setRefractionConstant(1);
        // Or shallow water would show the bank under it, which has no snow.
        water.setShoreHardness(100);
        addChain(water);
        freeze(Preset.BLIZZARD.withWind(0, 0), WeatherView.BEAUTY);
        game.getRenderManager().setRenderFilter(geometry -> !geometry.getName().equals("Petrichor flakes"));
        Picture picture = steadyFrame();

        assertThat(picture.at(4, SEA + 2, -9)).as("the bank").isGreaterThan(0.7f);
        assertThat(picture.at(4, SEA - 2, -9)).as("its reflection").isGreaterThan(0.7f);
        assertThat(picture.at(-4, SEA - 2, -9))
                .as("under the roof, the water's own colour")
                .isLessThan(0.3f);
    }

    @Test
    void inTheEnginesThickestFogNearRainStaysAndGlassDoesNotHideIt() {
        buildQuay();
        Geometry pane = painted(box(-3, 0, -2.1f, 3, 3, -2), 1);
        pane.getMaterial().setColor("Color", new ColorRGBA(1, 1, 1, 0.1f));
        pane.getMaterial().getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
        pane.setQueueBucket(RenderQueue.Bucket.Transparent);
        addChain(new FogFilter(ColorRGBA.Black, 50, 10));
        freezeUnderTheSky();
        game.update();
        Picture rain = whereShows("Petrichor drops");
        assertThat(beforeTheWall(rain)).isGreaterThan(RAIN_BEFORE_THE_WALL);
        assertThat(beforeThePillar(rain)).isZero();
        hideTheRain();
        assertThat(game.frame().at(-7, 2, -12))
                .as("the sky's fog lies under it")
                .isZero();
    }

    @Test
    void terrainHidesAGlowBehindIt() {
        Terrain ground = Terrain.of(9, 9, 1, new float[81], List.of(TerrainLayer.SAND), null);
        add(new TerrainNode(game.getAssetManager(), ground));
        painted(box(3, -2, 3, 5, -1, 5), 1).getMaterial().setColor("GlowColor", ColorRGBA.White);
        game.look(4, 4, 4, 4, 0, 4);
        game.switchLightsOff();
        addChain(new BloomFilter(BloomFilter.GlowMode.Objects));
        assertThat(steadyFrame().brightest()).isZero();
    }

    @Test
    void theGlowAndNormalPassesSwayWithAPlantAndLeaveTheRainOut() {
        Geometry reed = painted(box(-0.1f, 0, -0.1f, 0.1f, 3, 0.1f), 1);
        reed.getMaterial().setColor("GlowColor", ColorRGBA.White);
        Plant.grass(0).mark(reed);
        game.look(0, 1.5f, 5, 0, 1.5f, 0);
        freeze(STILL_DOWNPOUR.withWind(30, 0), WeatherView.SHELTER);
        game.update();
        weather.setView(WeatherView.BEAUTY);
        Picture bent = whereShows("box");
        assertThat(bent.at(0, 2.8f, 0)).as("where it would stand").isZero();
        for (String pass : List.of("Glow", "PreNormalPass")) {
            game.getRenderManager().setForcedTechnique(pass);
            try {
                Picture drawn = game.frame();
                for (int pixel = 0; pixel < PIXELS; pixel++) {
                    assertThat(at(drawn, pixel) > 0).as(pass).isEqualTo(at(bent, pixel) > 0);
                }
            } finally {
                game.getRenderManager().setForcedTechnique(null);
            }
        }
    }

    @Test
    void shadowsThatAreAddedAfterTheSkyLookLikeThoseAddedBefore() {
        buildQuay();
        game.getRootNode().getChildren().forEach(part -> part.setShadowMode(RenderQueue.ShadowMode.CastAndReceive));
        DirectionalLightShadowRenderer shadows = new DirectionalLightShadowRenderer(game.getAssetManager(), 256, 1);
        shadows.setLight(
                (DirectionalLight) game.getRootNode().getLocalLightList().get(0));
        freezeUnderTheSky();
        Picture unshadowed = steadyFrame();
        game.getViewPort().addProcessor(shadows);
        Picture after = steadyFrame();
        assertThat(after.differenceFrom(unshadowed)).isGreaterThan(30);
        weather.sky().setFog(false);
        game.update();
        weather.sky().setFog(true);
        assertThat(steadyFrame().differenceFrom(after)).isLessThanOrEqualTo(1);
    }

    @Test
    void theFogsOwnChainGivesTheViewPortBackIfTheWeatherIsDisabledWhileItIsDrawn() {
        Geometry ground = painted(ground(), 0.5f);
        game.look(0, 1.5f, 6, 0, 1, 0);
        Picture before = game.frame();
        FrameBuffer target = game.getViewPort().getOutputFrameBuffer();
        freezeUnderTheSky();
        game.update();
        ground.addControl(new AbstractControl() {
            @Override
            protected void controlUpdate(float seconds) {}

            @Override
            protected void controlRender(RenderManager renders, ViewPort drawn) {
                weather.setEnabled(false);
            }
        });
        game.update();

        assertThat(game.getViewPort().getOutputFrameBuffer()).isSameAs(target);
        assertThat(game.frame().differenceFrom(before)).isZero();
    }

    @Test
    void theFogsOwnChainLeavesTheTranslucentBucketBehindWallsAndTheCameraAsItWas() {
        painted(box(-9, -9, -4, 0, 9, -3), 0);
        painted(box(-3, -1, -6, 3, 1, -5), 1).setQueueBucket(RenderQueue.Bucket.Translucent);
        game.getCamera().setFrustumPerspective(60, 1, 0.1f, 100);
        float right = game.getCamera().getFrustumRight();
        game.look(0, 0, 0, 0, 0, -1);
        freeze(CLOUDLESS, WeatherView.BEAUTY);
        weather.sky().show(SkyStyle.SMOOTH);
        Picture picture = game.frame();
        assertThat(picture.at(-1, 0, -5)).isLessThan(0.05f);
        assertThat(picture.at(1, 0, -5)).isCloseTo(1, within(0.05f));
        assertThat(game.getCamera().getFrustumRight()).isEqualTo(right);
    }
}
