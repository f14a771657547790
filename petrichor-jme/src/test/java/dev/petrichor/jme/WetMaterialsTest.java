package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.jme3.anim.SkinningControl;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.export.binary.BinaryExporter;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.material.TechniqueDef;
import com.jme3.material.logic.TechniqueDefLogic;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Caps;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.BatchNode;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.instancing.InstancedNode;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import com.sun.management.ThreadMXBean;
import dev.petrichor.jme.internal.device.Driver;
import dev.petrichor.lwjgl.driver.TestDriver;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.surface.WetLook;
import dev.petrichor.weather.Preset;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WetMaterialsTest extends PictureTestBase {
    private Geometry ground;

    @BeforeEach
    void lookAtTheGround() {
        ground = add(ground());
        game.look(0, 2, 6, 0, 0, 0);
    }

    private void showTheFilmAlone() {
        for (SurfaceEffect effect : SurfaceEffect.values()) {
            weather.surfaces().setEnabled(effect, false);
        }
    }

    /** Leaves the ground soaked, with no drops in the way, and stops the clock. */
    private void startJustAfterRain() {
        start(STILL_DOWNPOUR, WeatherView.BEAUTY);
        weather.director().blendTo(Preset.CLEAR.withWind(0, 0), 0);
        weather.world().clock().setPaused(true);
    }

    @Test
    void afterTheRainWetnessIsExactlyZeroAndMaterialsDrawAsBefore() {
        add(roof(0, 0));
        Picture before = game.frame();
        startJustAfterRain();
        assertThat(game.frame().differenceFrom(before)).isGreaterThan(20);
        weather.world().clock().set(weather.world().clock().time() + 70);
        assertThat(weather.wetnessAt(new Vector3f(4, 0, 0), Vector3f.UNIT_Y)).isZero();
        weather.setView(WeatherView.WETNESS);
        assertThat(game.frame().brightest()).isZero();
        // Puddles and soaked stone outlast the film.
        weather.setView(WeatherView.BEAUTY);
        weather.world().clock().set(weather.world().clock().time() + 300);
        assertThat(game.frame().differenceFrom(before)).isZero();
    }

    @Test
    void shelteredGroundDrawsAsBeforeWhileItRains() {
        add(roof(0, 0));
        Picture before = game.frame();
        startJustAfterRain();
        assertThat(game.frame().at(0, 0, 0)).isEqualTo(before.at(0, 0, 0));
    }

    @Test
    void detachingRestoresThePictureTheTechniquesAndTheScenes() throws IOException {
        Picture before = game.frame();
        List<?> logicBefore = logic();
        byte[] savedBefore = saved();
        start(Preset.STORM, WeatherView.BEAUTY);
        assertThat(game.frame().differenceFrom(before)).isGreaterThan(20);
        assertThat(saved()).isEqualTo(savedBefore);

        weather.setEnabled(false);
        assertThat(game.frame().differenceFrom(before)).isZero();
        weather.setEnabled(true);
        game.getStateManager().detach(weather);
        assertThat(game.frame().differenceFrom(before)).isZero();
        assertThat(logic()).isEqualTo(logicBefore);
        assertThat(game.getViewPort().getScenes()).containsExactly(game.getRootNode());
        runUntil(() -> Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().startsWith("Petrichor")));

        game.getStateManager().attach(weather);
        runUntil(() -> game.frame().differenceFrom(before) > 20);
    }

    private List<?> logic() {
        return ground.getMaterial().getMaterialDef().getTechniqueDefs("Default").stream()
                .map(TechniqueDef::getLogic)
                .toList();
    }

    private byte[] saved() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new BinaryExporter().save(game.getRootNode(), out);
        return out.toByteArray();
    }

    @Test
    void theShaderGivesTheWetLookThatJavaDoes() {
        startJustAfterRain();
        weather.surfaces().set(ground.getMaterial(), SurfaceSetting.WET_RESPONSE, 0.8f);
        showTheFilmAlone();
        for (int step = 0; step < 5; step++) {
            weather.world().clock().set(weather.world().clock().time() + 5);
            float film = weather.wetnessAt(Vector3f.ZERO, Vector3f.UNIT_Y);
            float[] look = {0.6f, 0.6f, 0.6f, 0.1f};
            WetLook.STANDARD.apply(look, film, 0.8f, 0, 0, look);
            assertThat(film).isBetween(0.05f, 0.95f);
            // The engine's own debug output: albedo, then roughness.
            ground.getMaterial().setInt("DebugValuesMode", 0);
            assertThat(game.frame().at(0, 0, 0)).isCloseTo(look[1], within(1 / 255f));
            ground.getMaterial().setInt("DebugValuesMode", 2);
            assertThat(game.frame().at(0, 0, 0)).isCloseTo(1 - look[3], within(1 / 255f));
        }
    }

    @Test
    void wetGroundMirrorsTheSkyButNotWhereABuildingHidesIt() {
        add(box(0, 0, -14, 20, 9, -6));
        assertThatOnlyTheLeftMirrorsTheSky();
    }

    @Test
    void theSkyIsMirroredThroughAnArchButNotThroughARoom() {
        add(box(-20, 6, -9, 20, 16, -3));
        add(box(0, 0, -9, 20, 6, -3));
        assertThatOnlyTheLeftMirrorsTheSky();
    }

    private void assertThatOnlyTheLeftMirrorsTheSky() {
        game.switchLightsOff();
        game.look(0, 1.5f, 6, 0, 0, 0);
        startJustAfterRain();
        showTheFilmAlone();
        weather.surfaces().setEnabled(SurfaceEffect.REFLECTIONS, true);
        weather.setSkyColors(ColorRGBA.White, ColorRGBA.White);
        game.update();
        Picture picture = game.frame();
        assertThat(picture.at(-3, 0, -1)).isGreaterThan(0.15f).isGreaterThan(3 * picture.at(3, 0, -1));
    }

    @Test
    void theSkyIsAddedOnceHoweverManyPassesTheLightsTake() {
        game.getRootNode().addLight(new DirectionalLight(new Vector3f(1, -1, 0).normalize(), ColorRGBA.DarkGray));
        game.getRootNode().addLight(new DirectionalLight(new Vector3f(-1, -1, 0).normalize(), ColorRGBA.DarkGray));
        startJustAfterRain();
        // What mirrors the frame before differs from one frame to the next.
        weather.surfaces().setEnabled(SurfaceEffect.REFLECTIONS, false);
        Picture inThreePasses = game.frame();
        game.getRenderManager().setSinglePassLightBatchSize(3);
        assertThat(game.frame().differenceFrom(inThreePasses)).isLessThanOrEqualTo(2);
    }

    @Test
    void modelsAddedLaterInstancedBatchedAndSkinnedAllGetWet() {
        ground.setUserData(SurfaceSetting.WET_RESPONSE.key(), 0f);
        game.look(0, 4, 6, 0, 0, 0);
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        add(box(-4, 0, 0, -3, 1, 1));
        InstancedNode instances = add(game.instancedNode("instances"));
        Geometry crate = box(-2, 0, 0, -1, 1, 1);
        crate.getMaterial().setBoolean("UseInstancing", true);
        instances.attachChild(crate);
        instances.attachChild(crate.clone(false).move(0, 0, -3));
        instances.instance();
        BatchNode batch = add(new BatchNode("crates"));
        batch.attachChild(box(0, 0, 0, 1, 1, 1));
        batch.batch();
        Node skinned = add(Skins.skinned(box(2, 0, 0, 3, 1, 1)));
        Picture first = game.frame();
        weather.awaitShelter();

        assertThat(skinned.getControl(SkinningControl.class).isHardwareSkinningUsed())
                .isTrue();
        for (Picture picture : List.of(first, game.frame())) {
            assertThat(picture.at(0, 0, 2.5f)).as("the waterproof ground").isZero();
            assertThat(picture.at(-1.5f, 1, -2.5f)).isEqualTo(1);
            for (float x = -3.5f; x < 3; x += 2) {
                assertThat(picture.at(x, 1, 0.5f)).as("the crate at %s", x).isEqualTo(1);
            }
        }
    }

    @Test
    void aSpatialsResponseOverridesItsMaterials() {
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        weather.surfaces().set(ground.getMaterial(), SurfaceSetting.WET_RESPONSE, 0.6f);
        assertThat(game.frame().at(0, 0, 0)).isCloseTo(0.6f, within(0.004f));
        ground.setUserData(SurfaceSetting.WET_RESPONSE.key(), 0.2f);
        assertThat(game.frame().at(0, 0, 0)).isCloseTo(0.2f, within(0.004f));
    }

    @Test
    void materialsMadeAfterTheAssetCacheWasClearedGetWet() {
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        game.getAssetManager().clearCache();
        ground.setMaterial(stone());
        assertThat(game.frame().at(0, 0, 0)).isEqualTo(1);
    }

    @Test
    void anotherViewportStaysDry() {
        Picture before = game.frame();
        ViewPort preview = game.getRenderManager()
                .createMainView("preview", game.getCamera().clone());
        try {
            preview.setClearFlags(true, true, true);
            preview.setOutputFrameBuffer(game.getViewPort().getOutputFrameBuffer());
            preview.attachScene(game.getRootNode());
            start(STILL_DOWNPOUR, WeatherView.BEAUTY);
            assertThat(game.frame().differenceFrom(before)).isZero();
        } finally {
            game.getRenderManager().removeMainView(preview);
        }
    }

    @Test
    void aChosenViewportGetsTheWeatherAndAFinishedMapItsShelter() {
        ViewPort second = game.getRenderManager()
                .createMainView("second", game.getCamera().clone());
        try {
            second.setClearFlags(true, true, true);
            second.setOutputFrameBuffer(game.getViewPort().getOutputFrameBuffer());
            second.attachScene(game.getRootNode());
            ShelterMap map = ShelterMap.bake(SceneTriangles.of(roof(0, 0)), ShelterSettings.of(0.2f));
            start(
                    STILL_DOWNPOUR,
                    WeatherView.WETNESS,
                    WeatherSettings.defaults().withViewPort(second).withShelter(map));
            Picture picture = game.frame();
            assertThat(picture.at(0, 0, 0)).isZero();
            assertThat(picture.at(3, 0, 0)).isEqualTo(1);
            assertThat(game.getViewPort().getScenes()).containsExactly(game.getRootNode());
        } finally {
            game.getRenderManager().removeMainView(second);
        }
    }

    @Test
    void twoWeathersMayBeDetachedInEitherOrder() {
        List<?> before = logic();
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        WeatherState first = weather;
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        game.getStateManager().detach(first);
        assertThat(game.frame().at(0, 0, 0)).isEqualTo(1);
        game.getStateManager().detach(weather);
        game.update();
        assertThat(logic()).isEqualTo(before);
    }

    @Test
    void anEngineWhoseShadersDoNotMatchGetsALoudWarningAndStaysDry(@TempDir Path folder) throws IOException {
        String shader = "Common/MatDefs/Light/PBRLighting.frag";
        Files.writeString(folder.resolve("Future.j3md"), resource(PBR).replace(shader, "Future.frag"));
        Files.writeString(
                folder.resolve("Future.frag"),
                resource(shader).replace("PBRLightingUtils_computeProbesContribution(surface);", ""));
        game.getAssetManager().registerLocator(folder.toString(), FileLocator.class);
        try {
            ground.setMaterial(new Material(game.getAssetManager(), "Future.j3md"));
            ground.getMaterial().setFloat("Metallic", 0);
            Picture before = game.frame();
            startJustAfterRain();
            assertThat(game.frame().differenceFrom(before)).isZero();
            assertThat(warnings).singleElement().asString().contains("STAY DRY", "Future.j3md", "computeProbes");
        } finally {
            game.getAssetManager().unregisterLocator(folder.toString(), FileLocator.class);
        }
    }

    @Test
    void aLogicThatTheEngineCannotCloneGetsAWarningAndStaysDry() {
        game.getAssetManager().clearCache();
        ground.setMaterial(stone());
        for (TechniqueDef technique : ground.getMaterial().getMaterialDef().getTechniqueDefs("Default")) {
            TechniqueDefLogic stock = technique.getLogic();
            technique.setLogic((TechniqueDefLogic) Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {TechniqueDefLogic.class},
                    (proxy, method, arguments) -> method.invoke(stock, arguments)));
        }
        // No other test gets the changed definition.
        game.getAssetManager().clearCache();
        Picture before = game.frame();
        startJustAfterRain();
        assertThat(game.frame().differenceFrom(before)).isZero();
        assertThat(warnings).singleElement().asString().contains("STAY DRY", "constructor");
    }

    @Test
    void aRendererThatIsTooOldGetsAWarningAndStillAnswersQueries() {
        add(roof(0, 0));
        Picture before = game.frame();
        Caps language = TestDriver.CHOSEN.isEs() ? Caps.GLSL300 : Caps.GLSL150;
        game.getRenderer().getCaps().remove(language);
        try {
            start(STILL_DOWNPOUR, WeatherView.BEAUTY);
            assertThat(game.frame().differenceFrom(before)).isZero();
        } finally {
            game.getRenderer().getCaps().add(language);
        }
        assertThat(weather.precipitationAt(new Vector3f(0, 1, 0))).isZero();
        assertThat(warnings).singleElement().asString().contains("GLSL 150");
    }

    @Test
    void theWeatherComesBackAfterTheContextIsRestarted() {
        add(roof(0, 0));
        startJustAfterRain();
        // The second frame is the first in which water mirrors the scene.
        game.update();
        Picture before = game.frame();
        // What the engine does to its objects before it makes the new context.
        game.getRenderer().cleanup();
        weather.awaitShelter();
        game.update();
        assertThat(game.frame().differenceFrom(before)).isZero();
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Material.class.getResourceAsStream("/" + name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    @Test
    void aFrameOfSteadyRainAllocatesNothing() {
        for (int i = 0; i < 40; i++) {
            add(roof(i, i));
        }
        start(Preset.STORM.withWind(8, 8), WeatherView.BEAUTY);
        TestDriver.assumeAllocationsCount();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (int frame = 0; frame < 40; frame++) {
            game.update();
        }
        // The compiler allocates now and then while it warms up; a fault of ours would show in every stretch.
        long fewest = Long.MAX_VALUE;
        for (int stretch = 0; stretch < 10 && fewest > 0; stretch++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 30; frame++) {
                weather.update(Game.FRAME_SECONDS);
                weather.render(game.getRenderManager());
            }
            fewest = Math.min(fewest, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(fewest).as("bytes in half a second").isZero();
    }

    @Test
    void anOcclusionMapThatOnlyTheWeatherReadsGetsNoFilterThatStallsLlvmpipe() {
        assumeTrue(new Driver(game.getRenderer()).name().contains("llvmpipe"));
        assumeTrue(game.getRenderer().getCaps().contains(Caps.TextureFilterAnisotropic));
        Texture2D map = new Texture2D(new Image(
                Image.Format.Luminance8, 1, 1, BufferUtils.createByteBuffer(new byte[] {-1}), ColorSpace.Linear));
        map.setAnisotropicFilter(8);
        Material material = new Material(game.getAssetManager(), PBR);
        add(ground()).setMaterial(material);
        material.setTexture("LightMap", map);
        material.setBoolean("LightMapAsAOMap", true);
        game.look(0, 2, 4, 0, 0, 0);
        start(STILL_DOWNPOUR, WeatherView.BEAUTY);

        game.frame();
        assertThat(map.getImage().getLastTextureState().anisoFilter)
                .as("in the driver")
                .isEqualTo(1);
        assertThat(map.getAnisotropicFilter()).isEqualTo(8);

        game.getStateManager().detach(weather);
        game.frame();
        assertThat(map.getImage().getLastTextureState().anisoFilter).isEqualTo(8);
    }
}
