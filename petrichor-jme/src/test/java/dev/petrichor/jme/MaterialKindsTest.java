package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.jme3.asset.plugins.FileLocator;
import com.jme3.font.BitmapText;
import com.jme3.light.DirectionalLight;
import com.jme3.material.MatParam;
import com.jme3.material.Material;
import com.jme3.material.MaterialDef;
import com.jme3.material.RenderState;
import com.jme3.material.TechniqueDef;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.shader.VarType;
import com.jme3.terrain.geomipmap.TerrainQuad;
import com.sun.management.ThreadMXBean;
import dev.petrichor.jme.MaterialSupport.Extent;
import dev.petrichor.jme.WetnessExplanation.Cause;
import dev.petrichor.lwjgl.driver.TestDriver;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.weather.Preset;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MaterialKindsTest extends WaterTestBase {
    private static final String PHONG = "Common/MatDefs/Light/Lighting.j3md";
    private static final String UNSHADED = "Common/MatDefs/Misc/Unshaded.j3md";

    @BeforeEach
    void lookUnderARoof() {
        add(roof(0, 0));
        lookDownOn(0, 0, 10);
        game.getRootNode().getLocalLightList().get(0).setColor(ColorRGBA.Gray);
    }

    @AfterEach
    void restoreTheLightMode() {
        game.getRenderManager().setPreferredLightMode(TechniqueDef.LightMode.MultiPass);
    }

    private Geometry groundOf(String definition) {
        Geometry ground = add(ground());
        ground.setMaterial(new Material(game.getAssetManager(), definition));
        return ground;
    }

    private void assertThatItDarkensInTheOpenAloneAndShowsPuddles() {
        freeze(STILL_CLEAR, WeatherView.BEAUTY);
        Picture dry = game.frame();
        assertThat(dry.at(0, 0, 0)).isGreaterThan(0.1f);
        assertThat(spread(dry)).isLessThan(0.01);
        weather.director().settle(STILL_DOWNPOUR);
        hideParticles();
        Picture wet = after(100);
        assertThat(wet.at(0, 0, 0)).isCloseTo(dry.at(0, 0, 0), within(1.5f / 255));
        assertThat(wet.at(4, 0, 0)).isBetween(0.1f * dry.at(4, 0, 0), 0.8f * dry.at(4, 0, 0));
        weather.setView(WeatherView.PUDDLES);
        assertThat(game.frame().mean()).isBetween(0.1, 0.4);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"MultiPass", "SinglePass"})
    void phongGetsWetInEitherLightMode(TechniqueDef.LightMode mode) {
        game.getRenderManager().setPreferredLightMode(mode);
        game.getRootNode().addLight(new DirectionalLight(new Vector3f(-1, -1, 0).normalize(), ColorRGBA.DarkGray));
        Geometry ground = groundOf(PHONG);
        assertThatItDarkensInTheOpenAloneAndShowsPuddles();
        assertThat(ground.getMaterial().getActiveTechnique().getDef().getLightMode())
                .isEqualTo(mode);
        assertThat(weather.surfaces().supportOf(ground).extent()).isEqualTo(Extent.FULL);
    }

    @ParameterizedTest
    @CsvSource({
        "TerrainLighting, DiffuseMap, DiffuseMap_0_scale, MultiPass",
        "TerrainLighting, DiffuseMap, DiffuseMap_0_scale, SinglePass",
        "PBRTerrain, AlbedoMap_0, AlbedoMap_0_scale, SinglePass"
    })
    void theEnginesTerrainsGetWet(String definition, String map, String scale, TechniqueDef.LightMode mode) {
        game.getRenderManager().setPreferredLightMode(mode);
        Engine.assumeTerrainCompiles(definition);
        Material material = new Material(game.getAssetManager(), "Common/MatDefs/Terrain/" + definition + ".j3md");
        material.setTexture("AlphaMap", whiteTexture());
        material.setTexture(map, whiteTexture());
        material.setFloat(scale, 1);
        if (definition.equals("PBRTerrain")) {
            material.setFloat("Roughness_0", 0.9f);
        }
        add(new TerrainQuad("terrain", 17, 33, new float[33 * 33])).setMaterial(material);
        assertThatItDarkensInTheOpenAloneAndShowsPuddles();
    }

    @Test
    void unshadedDarkensUnlessItIsAddedLight() {
        Geometry ground = groundOf(UNSHADED);
        assertThatItDarkensInTheOpenAloneAndShowsPuddles();
        assertThat(weather.surfaces().supportOf(ground).extent()).isEqualTo(Extent.PARTIAL);
        ground.getMaterial().getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Additive);
        weather.setView(WeatherView.BEAUTY);
        assertThat(game.frame().darkest()).isEqualTo(1);
    }

    @Test
    void aBlobShadowsSquareDoesNotShowAndALabelIsNoSurface() {
        groundOf(PBR);
        Geometry blob = add(box(-1, 0.01f, -1, 1, 0.02f, 1));
        blob.setMaterial(new Material(game.getAssetManager(), UNSHADED));
        blob.getMaterial().getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Modulate);
        blob.setQueueBucket(RenderQueue.Bucket.Transparent);
        blob.move(4, 0, 0).setUserData(WeatherState.SHELTERS, false);
        freezeJustAfterRain(WeatherView.BEAUTY);
        game.update();
        Picture underAWhiteBlob = game.frame();
        blob.removeFromParent();
        assertThat(game.frame().differenceFrom(underAWhiteBlob)).isLessThanOrEqualTo(1);

        BitmapText label = add(new BitmapText(game.getAssetManager().loadFont("Interface/Fonts/Default.fnt")));
        label.setQueueBucket(RenderQueue.Bucket.Transparent);
        assertThat(weather.surfaces().supportOf((Geometry) label.getChild(0)).extent())
                .isEqualTo(Extent.SKIPPED);
    }

    @Test
    void aCustomShaderGetsWetByOneImportAndOneCall() {
        String examples = "../examples/src/main/resources";
        game.getAssetManager().registerLocator(examples, FileLocator.class);
        try {
            Geometry ground = groundOf("Shaders/Toon.j3md");
            ground.getMaterial().setColor("Color", ColorRGBA.Gray);
            assertThat(game.frame().at(4, 0, 0)).as("with no weather").isCloseTo(0.5f, within(0.01f));
            assertThatItDarkensInTheOpenAloneAndShowsPuddles();
        } finally {
            game.getAssetManager().unregisterLocator(examples, FileLocator.class);
        }
    }

    @Test
    void snowOnDarkPhongIsWhiteAndLitOnceHoweverManyPassesThereAre() {
        game.getRootNode().addLight(new DirectionalLight(new Vector3f(0, -1, 0), ColorRGBA.DarkGray));
        Geometry ground = groundOf(PHONG);
        ground.getMaterial().setBoolean("UseMaterialColors", true);
        ground.getMaterial().setColor("Diffuse", ColorRGBA.Black);
        freeze(Preset.SNOW.withWind(0, 0), WeatherView.BEAUTY);
        hideParticles();
        assertThat(game.frame().at(4, 0, 0)).isCloseTo(0.87f * (0.2f + 0.5f * 0.894f), within(0.06f));
        assertThat(game.frame().at(0, 0, 0)).isZero();
    }

    @Test
    void phongsOwnFogLiesOverTheWater() {
        Material material = groundOf(PHONG).getMaterial();
        material.setBoolean("UseFog", true);
        material.setColor("FogColor", ColorRGBA.Gray);
        material.setVector2("LinearFog", new Vector2f(0, 1));
        freezeJustAfterRain(WeatherView.BEAUTY);
        assertThat(game.frame().at(4, 0, 0)).isCloseTo(0.5f, within(0.005f));
    }

    @ParameterizedTest
    @CsvSource({"14, FULL", "15, SKIPPED", "16, SKIPPED"})
    void aMaterialWithTooManyTexturesStaysDryAndIsReported(int textures, Extent extent) {
        Geometry ground = groundOf(PBR);
        MaterialDef crowded = new MaterialDef(game.getAssetManager(), "crowded");
        MaterialDef stock = ground.getMaterial().getMaterialDef();
        for (MatParam parameter : stock.getMaterialParams()) {
            if (!parameter.getVarType().isTextureType()) {
                crowded.addMaterialParam(parameter.getVarType(), parameter.getName(), parameter.getValue());
            }
        }
        stock.getTechniqueDefs("Default").forEach(crowded::addTechniqueDef);
        IntStream.range(0, textures)
                .forEach(i -> crowded.addMaterialParamTexture(VarType.Texture2D, "Map" + i, null, whiteTexture()));
        ground.setMaterial(new Material(crowded));
        ground.getMaterial().setFloat("Metallic", 0);
        Picture before = game.frame();

        freezeJustAfterRain(WeatherView.BEAUTY);
        game.update();
        assertThat(game.frame().differenceFrom(before) == 0).isEqualTo(extent == Extent.SKIPPED);
        assertThat(weather.surfaces().supportOf(ground).extent()).isEqualTo(extent);
        if (extent == Extent.SKIPPED) {
            assertThat(weather.surfaces().supportOf(ground).reason()).contains("leave " + (16 - textures) + " of");
            assertThat(warnings).singleElement().asString().contains("stays dry", "texture units");
        }
    }

    @Test
    void theReportNamesEachMaterialOnceWithItsReason() {
        Geometry ground = add(ground());
        add(roof(9, 9)).setMaterial(ground.getMaterial());
        Geometry odd = add(roof(-9, 9));
        odd.setMaterial(new Material(game.getAssetManager(), "Common/MatDefs/Misc/ShowNormals.j3md"));
        add(roof(9, -9)).setQueueBucket(RenderQueue.Bucket.Sky);
        freeze(STILL_DOWNPOUR, WeatherView.BEAUTY);
        List<MaterialSupport> report = weather.surfaces().report();
        assertThat(report)
                .extracting(MaterialSupport::extent)
                .containsExactly(Extent.FULL, Extent.FULL, Extent.SKIPPED, Extent.SKIPPED);
        assertThat(report.get(2).reason()).contains("ShowNormals.frag", "petrichor_weathered");
        assertThat(report.get(3).reason()).contains("sky");
        assertThat(weather.surfaces()
                        .explain(new Vector3f(-9, 3.01f, 9), Vector3f.UNIT_Y, odd)
                        .cause())
                .isEqualTo(Cause.MATERIAL_SKIPPED);
    }

    @Test
    void itExplainsWhyAPointIsDry() {
        Geometry ground = add(ground());
        Vector3f open = new Vector3f(5, 0, 0);
        attach(STILL_CLEAR, WeatherView.BEAUTY, WeatherSettings.defaults());
        Function<Vector3f, WetnessExplanation> why =
                point -> weather.surfaces().explain(point, Vector3f.UNIT_Y, ground);
        assertThat(why.apply(open).cause()).isEqualTo(Cause.NOT_RUNNING);
        game.update();
        weather.awaitShelter();
        assertThat(why.apply(open).cause()).isEqualTo(Cause.NO_RAIN);
        weather.director().settle(STILL_DOWNPOUR);
        assertThat(why.apply(open).text()).startsWith("100% of the rain");
        assertThat(why.apply(Vector3f.ZERO).cause()).isEqualTo(Cause.SHELTERED);
        assertThat(why.apply(Vector3f.ZERO).text()).contains("under a roof", "petrichor.shelters");
        weather.surfaces().setWaterLevel(1);
        assertThat(why.apply(open).cause()).isEqualTo(Cause.UNDER_WATER);
        weather.surfaces().set(game.getRootNode(), SurfaceSetting.WET_RESPONSE, 0);
        assertThat(why.apply(open).cause()).isEqualTo(Cause.WATERPROOF);
        weather.surfaces().reset(game.getRootNode(), SurfaceSetting.WET_RESPONSE);
        assertThat(weather.surfaces().get(ground, SurfaceSetting.WET_RESPONSE)).hasValue(1);
    }

    @Test
    void aSettingOutOfRangeIsRefusedByName() {
        Surfaces surfaces = new WeatherState(1).surfaces();
        assertThatThrownBy(() -> surfaces.set(stone(), SurfaceSetting.SNOW_RESPONSE, 1.5f))
                .hasMessageContainingAll("snow response", "1.5");
        assertThatThrownBy(() -> surfaces.setWaterLevel(Float.NaN)).hasMessageContaining("water level");
        assertThatThrownBy(surfaces::report).hasMessageContaining("not initialized");
    }

    @Test
    void theGamesOwnRenderFilterStillFiltersAndIsGivenBack() {
        Geometry ground = add(ground());
        Predicate<Geometry> filter = geometry -> !geometry.equals(ground);
        game.getRenderManager().setRenderFilter(filter);
        freezeJustAfterRain(WeatherView.SHELTER);
        assertThat(game.frame().brightest()).isZero();
        game.getStateManager().detach(weather);
        game.update();
        assertThat(game.getRenderManager().getRenderFilter()).isSameAs(filter);
    }

    @Test
    void wetDrawsAllocateNoMoreThanTheEnginesOwn() {
        Geometry ground = groundOf(PHONG);
        Geometry stone = add(roof(5, 0));
        lookDownOn(0, 0, 0.01f);
        freezeJustAfterRain(WeatherView.BEAUTY);
        game.update();
        game.getRenderManager().setCamera(game.getCamera(), false);
        game.getRenderer().setViewPort(0, 0, 1, 1);
        long wet = fewestBytesToDraw(ground, stone);
        weather.setEnabled(false);
        assertThat(wet).isLessThanOrEqualTo(fewestBytesToDraw(ground, stone));
        game.getCamera().onViewPortChange();
    }

    private long fewestBytesToDraw(Geometry... geometries) {
        TestDriver.assumeAllocationsCount();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long fewest = Long.MAX_VALUE;
        for (int stretch = 0; stretch < 20; stretch++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (Geometry geometry : geometries) {
                game.getRenderManager().renderGeometry(geometry);
            }
            fewest = Math.min(fewest, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return fewest;
    }
}
