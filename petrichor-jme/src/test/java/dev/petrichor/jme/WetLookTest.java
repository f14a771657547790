package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.VertexBuffer;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.surface.WetLook;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherType;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WetLookTest extends WaterTestBase {
    // The values of the engine's own DebugValuesMode.
    private static final int ALBEDO = 0;
    private static final int NORMAL = 1;
    private static final int ROUGHNESS = 2;

    private Geometry ground;
    private Material material;

    @BeforeEach
    void lookAtTheGround() {
        ground = add(ground());
        material = ground.getMaterial();
        lookDownOn(0, 0, 10);
    }

    private Picture showing(int quantity) {
        material.setInt("DebugValuesMode", quantity);
        return game.frame();
    }

    @Test
    void whatIsFullyPorousDarkensToAThirdAndMetalTakesNone() {
        freezeJustAfterRain(WeatherView.BEAUTY);
        switchOff(SurfaceEffect.PUDDLES);
        assertThat(showing(ALBEDO).mean()).as("rough, by default").isBetween(0.6 * 0.35, 0.6 * 0.5);
        weather.surfaces().set(material, SurfaceSetting.POROSITY, 1);
        assertThat(showing(ALBEDO).mean()).isCloseTo(0.6 * 0.35, within(1 / 255.0));
        material.setFloat("Metallic", 1);
        assertThat(showing(ALBEDO).mean()).isCloseTo(0.6 * 0.72, within(1 / 255.0));
    }

    @Test
    void theShineGoesBeforeTheDark() {
        freezeJustAfterRain(WeatherView.BEAUTY);
        switchOff(SurfaceEffect.PUDDLES);
        after(50);
        assertThat(showing(ROUGHNESS).mean()).isCloseTo(0.9, within(1 / 255.0));
        assertThat(showing(ALBEDO).mean()).isLessThan(0.5);
    }

    @Test
    void aWetMirrorIsNoRougherThanADryOne() {
        freezeJustAfterRain(WeatherView.BEAUTY);
        for (float roughness : new float[] {0.01f, 0.1f, 0.2f}) {
            material.setFloat("Roughness", roughness);
            assertThat(showing(ROUGHNESS).brightest()).isLessThanOrEqualTo(roughness + 0.5 / 255);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {PBR, "Common/MatDefs/Light/Lighting.j3md"})
    void theSunsGlintFadesWithCloudCover(String definition) {
        if (!definition.equals(PBR)) {
            ground.setMaterial(new Material(game.getAssetManager(), definition));
        }
        game.switchLightsOff();
        game.getRootNode()
                .addLight(new DirectionalLight(new Vector3f(0, -1, 2).normalize(), ColorRGBA.White.mult(0.1f)));
        game.getCamera().setParallelProjection(false);
        game.getCamera().setFrustumPerspective(30, 1.5f, 0.1f, 100);
        game.look(0, 2, 4, 0, 0, 0);
        freezeJustAfterRain(WeatherView.BEAUTY);
        switchOff(SurfaceEffect.PUDDLES);
        weather.setSkyColors(ColorRGBA.Black, ColorRGBA.Black);
        double[] glints = new double[3];
        for (int i = 0; i < glints.length; i++) {
            weather.director().blendTo(Preset.of("cloudy", WeatherType.CLEAR, 0, 0.5 * i, 0), 0);
            glints[i] = after(0.001).brightest();
        }
        assertThat(glints[0]).isGreaterThan(0.3).isGreaterThan(1.5 * glints[1]);
        assertThat(glints[1]).isGreaterThan(1.3 * glints[2]);
        assertThat(glints[2]).isLessThan(0.08);
    }

    @Test
    void aShowerBeginsInSpots() {
        lookDownOn(0, 0, 1);
        freeze(STILL_CLEAR, WeatherView.BEAUTY);
        hideParticles();
        weather.director().blendTo(Preset.RAIN.withWind(0, 0), 0);
        after(3);
        Picture spotted = showing(ALBEDO);
        assertThat(spotted.darkest()).as("in a spot").isLessThan(0.6 * 0.75);
        assertThat(spotted.brightest()).as("between them").isGreaterThan(0.6 * 0.93);
        switchOff(SurfaceEffect.BEADS, SurfaceEffect.PUDDLES);
        assertThat(spread(showing(ALBEDO))).isLessThan(1 / 255.0);
    }

    @Test
    void waterBeadsOnWhatIsSmoothAlone() {
        lookDownOn(0, 0, 0.4f);
        freezeJustAfterRain(WeatherView.BEAUTY);
        switchOff(SurfaceEffect.PUDDLES);
        assertThat(showing(NORMAL).darkest()).isGreaterThan(0.98);
        material.setFloat("Roughness", 0.2f);
        Picture beaded = showing(NORMAL);
        assertThat(Arrays.stream(values(beaded)).filter(up -> up < 0.95).count())
                .isBetween(PIXELS / 50L, PIXELS / 3L);
    }

    @Test
    void snowCoversTheWetLookAsJavaSaysByEachResponse() {
        freeze(Preset.SNOW.withWind(0, 0), WeatherView.BEAUTY);
        hideParticles();
        switchOff(SurfaceEffect.ABSORPTION);
        WetLook look = WetLook.STANDARD.withSnow(0.7f, 0.95f, 0.8f, 0.4f);
        weather.surfaces().setLook(look);
        for (float response : new float[] {1, 0.4f, 0}) {
            weather.surfaces().set(ground, SurfaceSetting.SNOW_RESPONSE, response);
            float[] expected = {0.6f, 0.6f, 0.6f, 0.1f};
            look.apply(expected, weather.wetnessAt(Vector3f.ZERO, Vector3f.UNIT_Y), 1, 1, response, expected);
            assertThat(showing(ALBEDO).at(0, 0, 0)).isCloseTo(expected[1], within(1 / 255f));
            assertThat(showing(ROUGHNESS).at(0, 0, 0)).isCloseTo(1 - expected[3], within(1 / 255f));
        }
    }

    @Test
    void snowTakesWhatFacesUpAndIsOpenToTheSkyBitByBit() {
        add(roof(4, 0));
        add(box(-6, 0, -1, -3, 1, 1));
        game.look(0, 2.5f, 2, 0, 0, 0);
        freeze(STILL_CLEAR, WeatherView.SNOW);
        weather.director().blendTo(Preset.BLIZZARD.withWind(0, 0), 0);
        assertThat(after(60).litBetween(-2, 0, -2, 2, 0, 1)).isPositive();
        assertThat(game.frame().mean()).isLessThan(0.4);
        Picture deep = after(200);
        assertThat(deep.at(0, 0, 0)).isEqualTo(1);
        assertThat(deep.at(-4.5f, 1, 0)).isEqualTo(1);
        assertThat(deep.at(-4.5f, 0.5f, 1)).as("on a wall").isZero();
        assertThat(deep.at(4, 0, 0)).as("under a roof").isZero();
        switchOff(SurfaceEffect.SNOW);
        assertThat(game.frame().brightest()).isZero();
    }

    @Test
    void belowTheWaterLevelNothingGetsAFilmOrADrop() {
        add(box(-3, 0, -3, 3, 3, -2));
        frameMetres(4);
        game.look(0, 1.5f, 3, 0, 1.5f, 0);
        start(Preset.DOWNPOUR.withWind(0, -8), WeatherView.WETNESS);
        weather.surfaces().setWaterLevel(1.5f);
        assertThat(game.frame().at(0, 2, -2)).isEqualTo(1);
        assertThat(game.frame().at(0, 1.4f, -2)).isZero();
        assertThat(weather.wetnessAt(new Vector3f(0, 1.4f, -2), Vector3f.UNIT_Z))
                .isZero();
        assertThat(weather.precipitationAt(new Vector3f(0, 1.4f, 2))).isZero();
        weather.setView(WeatherView.PRECIPITATION);
        Picture drops = game.longExposure(4);
        assertThat(drops.litBetween(-2, 1.6f, 0, 2, 3, 0)).isGreaterThan(0.1);
        assertThat(drops.litBetween(-2, -0.4f, 0, 2, 1.45f, 0)).isZero();
    }

    @Test
    void aMeshMayBringItsSettingsInItsVertices() {
        float[] settings = new float[4 * ground.getVertexCount()];
        for (int vertex = 0; vertex < ground.getVertexCount(); vertex++) {
            settings[4 * vertex] =
                    ground.getMesh().getFloatBuffer(VertexBuffer.Type.Position).get(3 * vertex) > 0 ? 1 : 0;
        }
        ground.getMesh().setBuffer(VertexBuffer.Type.TexCoord8, 4, settings);
        lookDownOn(0, 0, 40);
        freezeJustAfterRain(WeatherView.WETNESS);
        assertThat(game.frame().at(-20, 0, 0)).as("until it says so").isEqualTo(1);
        ground.setUserData(Surfaces.PER_VERTEX, true);
        assertThat(game.frame().at(-20, 0, 0)).isCloseTo(0.25f, within(0.01f));
        assertThat(game.frame().at(20, 0, 0)).isCloseTo(0.75f, within(0.01f));
    }
}
