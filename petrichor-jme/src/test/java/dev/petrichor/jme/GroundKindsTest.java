package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.jme3.light.PointLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.CenterQuad;
import com.jme3.terrain.geomipmap.TerrainQuad;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import com.jme3.util.mikktspace.MikktspaceTangentGenerator;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.weather.Preset;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Grass, soil and paving, told apart with no setting. */
class GroundKindsTest extends EngineTestBase {
    private static final String PHONG = "Common/MatDefs/Light/Lighting.j3md";
    private static final int GRASS = 0x3c6420ff;
    private static final int SOIL = 0x70502cff;
    private static final int ASPHALT = 0x505054ff;

    private static Texture2D row(int... texels) {
        ByteBuffer bytes = BufferUtils.createByteBuffer(4 * texels.length).order(ByteOrder.BIG_ENDIAN);
        IntStream.of(texels).forEach(bytes::putInt);
        Texture2D texture =
                new Texture2D(new Image(Image.Format.RGBA8, texels.length, 1, bytes.flip(), ColorSpace.Linear));
        texture.setMagFilter(Texture.MagFilter.Nearest);
        return texture;
    }

    /** Three strips that run away from the camera: grass on the left, soil on the right, and a road between. */
    private Material terrain(String definition) {
        Engine.assumeTerrainCompiles(definition);
        Material material = new Material(game.getAssetManager(), "Common/MatDefs/Terrain/" + definition + ".j3md");
        material.setTexture("AlphaMap", row(0xff000000, 0x00ff0000, 0x0000ff00));
        int[] colors = {GRASS, ASPHALT, SOIL};
        boolean pbr = definition.equals("PBRTerrain");
        for (int layer = 0; layer < colors.length; layer++) {
            String map = (pbr ? "AlbedoMap_" : "DiffuseMap_") + layer;
            material.setTexture(map.replace("DiffuseMap_0", "DiffuseMap"), row(colors[layer]));
            material.setFloat(map + "_scale", 1);
            if (pbr) {
                material.setFloat("Roughness_" + layer, 0.9f);
            }
        }
        add(new TerrainQuad("terrain", 17, 33, new float[33 * 33])).setMaterial(material);
        return material;
    }

    /** With no light, the ground shows only the white sky that it mirrors. */
    private void mirrorTheSky() {
        game.switchLightsOff();
        game.getCamera().setFrustumPerspective(60, 1.5f, 0.1f, 200);
        game.look(0, 3, 15, 0, 0, 0);
        freezeJustAfterRain(WeatherView.BEAUTY);
        switchOff(SurfaceEffect.REFLECTIONS, SurfaceEffect.PUDDLES);
        weather.setSkyColors(ColorRGBA.White, ColorRGBA.White);
    }

    private static double shineAt(Picture picture, float x) {
        return IntStream.range(-6, 0)
                .mapToDouble(z -> picture.at(x, 0, z))
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"TerrainLighting", "PBRTerrain"})
    void aTerrainsRoadShinesAndItsGrassAndSoilDoNot(String definition) {
        terrain(definition);
        mirrorTheSky();

        Picture picture = game.frame();
        assertThat(shineAt(picture, 0)).isGreaterThan(0.08);
        assertThat(shineAt(picture, -9)).as("grass").isLessThan(0.1 * shineAt(picture, 0));
        assertThat(shineAt(picture, 9)).as("soil").isLessThan(0.1 * shineAt(picture, 0));
    }

    @Test
    void grassDarkensAndHoldsFewerPuddlesThanTheRoad() {
        terrain("TerrainLighting");
        lookDownOn(0, 0, 20);
        Picture dry = game.frame();
        freezeJustAfterRain(WeatherView.BEAUTY);
        assertThat(game.frame().at(-10, 0, 0)).isBetween(0.25f * dry.at(-10, 0, 0), 0.6f * dry.at(-10, 0, 0));

        weather.setView(WeatherView.PUDDLES);
        Picture puddles = game.frame();
        assertThat(puddles.litBetween(-4, 0, -9, 4, 0, 9)).isGreaterThan(0.15);
        assertThat(puddles.litBetween(-14, 0, -9, -6, 0, 9)).isLessThan(0.02);
    }

    @ParameterizedTest
    @ValueSource(strings = {"TerrainLighting", "PBRTerrain"})
    void eachLayerTakesItsOwnSettings(String definition) {
        Material material = terrain(definition);
        mirrorTheSky();
        weather.surfaces().set(material, 1, SurfaceSetting.WET_RESPONSE, 0);
        weather.surfaces().set(material, 2, SurfaceSetting.POROSITY, 0);

        Picture picture = game.frame();
        assertThat(shineAt(picture, 0)).isZero();
        assertThat(shineAt(picture, 9)).isGreaterThan(0.06);
        weather.surfaces().reset(material, 1, SurfaceSetting.WET_RESPONSE);
        assertThat(shineAt(game.frame(), 0)).isGreaterThan(0.08);
    }

    @Test
    void aLayerThatCannotExistIsRefused() {
        Material material = terrain("TerrainLighting");
        attach(STILL_CLEAR, WeatherView.BEAUTY, WeatherSettings.defaults());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> weather.surfaces().set(material, 12, SurfaceSetting.POROSITY, 0))
                .withMessageContainingAll("layer", "12", "11");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> weather.surfaces().set(stone(), 0, SurfaceSetting.POROSITY, 0))
                .withMessageContaining("has no layers");
    }

    @ParameterizedTest
    @CsvSource({
        "true, lawn, 0.9, false",
        "false, lawn, 0.9, false",
        "true, paint, 0.2, true",
        "true, Dirt_02, 0.9, false",
        "true, dirt_road, 0.9, false",
        "true, SandStone, 0.9, true",
        "true, dirty floor, 0.9, true"
    })
    void anyGroundIsMatteIfItIsRoughAndGreenOrIsNamedAsSoil(boolean pbr, String name, float roughness, boolean shines) {
        boolean green = name.equals("lawn") || name.equals("paint");
        Material material = pbr ? stone() : new Material(game.getAssetManager(), PHONG);
        material.setTexture(pbr ? "BaseColorMap" : "DiffuseMap", row(green ? GRASS : SOIL));
        material.setName(green ? null : name);
        if (pbr) {
            material.setFloat("Roughness", roughness);
        }
        add(ground()).setMaterial(material);
        mirrorTheSky();

        assertThat(shineAt(game.frame(), 0)).isBetween(shines ? 0.08 : 0, shines ? 1 : 0.015);
    }

    @ParameterizedTest
    @ValueSource(ints = {0xb080f0ff, 0x5080f0ff, 0x80b0f0ff, 0x8050f0ff})
    void aLampsGlintOnWetPhongMovesTheWayThatTheNormalMapTurnsTheEnginesLight(int normal) {
        game.switchLightsOff();
        game.getRootNode().addLight(new PointLight(new Vector3f(0, 3, 0), ColorRGBA.Gray, 1000));
        Geometry floor = add(new Geometry("floor", new CenterQuad(30, 30)));
        floor.rotate(-FastMath.HALF_PI, 0, 0);
        MikktspaceTangentGenerator.generate(floor);
        Material material = new Material(game.getAssetManager(), PHONG);
        material.setTexture("NormalMap", row(normal));
        floor.setMaterial(material);
        game.getCamera().setFrustumPerspective(60, 1.5f, 0.1f, 200);
        game.look(0, 8, 0.01f, 0, 0, 0);
        Vector3f lit = middleOfTheLight(game.frame());

        material.setTexture("DiffuseMap", row(0x000000ff));
        freezeJustAfterRain(WeatherView.BEAUTY);
        switchOff(SurfaceEffect.REFLECTIONS, SurfaceEffect.PUDDLES);
        Vector3f glint = middleOfTheLight(game.frame());
        assertThat(glint.length()).as("pixels from the middle").isGreaterThan(6);
        assertThat(glint.normalize().dot(lit.normalize())).isGreaterThan(0.9f);
    }

    private static Vector3f middleOfTheLight(Picture picture) {
        Vector3f sum = new Vector3f();
        float weight = 0;
        for (int i = 0; i < PIXELS; i++) {
            float light = at(picture, i) * at(picture, i);
            sum.addLocal(light * (i % Game.WIDTH - Game.WIDTH / 2), light * (i / Game.WIDTH - Game.HEIGHT / 2), 0);
            weight += light;
        }
        return sum.divideLocal(weight);
    }

    @ParameterizedTest
    @CsvSource({"true, 0.9, 1", "false, 0, 0.05"})
    void snowCoversTheSideOfABlockOfTurfAndOnlyTheTopOfOneOfStone(boolean turf, float least, float most) {
        add(ground());
        Geometry block = add(box(-2, 0, -2, 2, 1, 0));
        if (turf) {
            block.getMaterial().setTexture("BaseColorMap", row(GRASS));
            block.getMaterial().setName("grass_block_side");
        }
        game.look(0, 1.5f, 3, 0, 0.5f, 0);
        freeze(Preset.BLIZZARD.withWind(0, -5), WeatherView.SNOW);

        Picture snow = game.frame();
        assertThat(snow.at(0, 0.5f, 0)).isBetween(least, most);
        assertThat(snow.at(0, 1.05f, 0)).as("its cap").isGreaterThan(0.9f);
    }

    @Test
    void fromHighAboveADarkRoadShowsThroughTheSnowThatHidesAField() {
        add(box(-90, -1, -90, 0, 0, 90)).getMaterial().setTexture("BaseColorMap", row(GRASS));
        add(box(0, -1, -90, 90, 0, 90)).getMaterial().setTexture("BaseColorMap", row(0x202022ff));
        frameMetres(60);
        game.look(0, 80, 0, 0, 0, 0);
        freeze(Preset.BLIZZARD.withWind(0, 0), WeatherView.SNOW);

        Picture snow = game.frame();
        assertThat(snow.at(-10, 0, 0)).isGreaterThan(0.95f);
        assertThat(snow.at(10, 0, 0)).isBetween(0.5f, 0.75f);
    }
}
