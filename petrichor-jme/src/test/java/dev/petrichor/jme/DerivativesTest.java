package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.asset.AssetKey;
import com.jme3.asset.plugins.ClasspathLocator;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.material.Material;
import com.jme3.math.FastMath;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Quad;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import com.jme3.util.mikktspace.MikktspaceTangentGenerator;
import dev.petrichor.weather.Preset;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * After a discard, and under a branch that varies, derivatives are undefined. Mesa gets them right all the same, so here
 * they are made wrong from the first line of the game's main function on.
 */
class DerivativesTest extends WaterTestBase {
    private static final String SPOILERS = """
            float spoilt = 0.0;
            #define dFdx(value) (dFdx(value) + spoilt)
            #define dFdy(value) (dFdy(value) - 2.0 * spoilt)
            #define fwidth(value) (fwidth(value) + spoilt)
            #define texture(map, place) (texture(map, place) + spoilt)
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "Common/MatDefs/Light/PBRLighting, void main",
        "Common/MatDefs/Misc/Unshaded, void main",
        "Custom/Grey, #import \"Petrichor"
    })
    void theWeatherTakesNoneOnceTheGamesShaderRuns(String name, String weatherComesAt) throws IOException {
        String spoiling = read(name + ".frag")
                .replace(weatherComesAt, SPOILERS + weatherComesAt)
                .replaceFirst("void main\\s*\\(\\)\\s*\\{", "$0 spoilt = 0.3;");
        assertThat(spoiling).contains(SPOILERS, "spoilt = 0.3");
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name + ".frag"), spoiling);
        Geometry floor = add(new Geometry("floor", new Quad(12, 12)));
        MikktspaceTangentGenerator.generate(floor);
        floor.rotate(-FastMath.HALF_PI, 0, 0).move(-6, 0, 6);
        floor.setMaterial(material(name));
        add(roof(0, 0));
        game.look(0, 2, 5, 0, 0, 0);
        freeze(STILL_DOWNPOUR, WeatherView.PUDDLES);
        Picture right = game.frame();
        assertThat(right.mean()).isBetween(0.02, 0.5);

        // The folder must come before the class path.
        game.getAssetManager().unregisterLocator("/", ClasspathLocator.class);
        game.getAssetManager().registerLocator(folder.toString(), FileLocator.class);
        game.getAssetManager().registerLocator("/", ClasspathLocator.class);
        game.getAssetManager().clearCache();
        try {
            assertThat(read(name + ".frag")).isEqualTo(spoiling);
            floor.setMaterial(material(name));
            weather.surfaces().report();

            assertThat(game.frame().differenceFrom(right)).isZero();
        } finally {
            game.getAssetManager().unregisterLocator(folder.toString(), FileLocator.class);
            game.getAssetManager().clearCache();
        }
    }

    private Material material(String name) {
        Material material = new Material(game.getAssetManager(), name + ".j3md");
        if (name.contains("PBR")) {
            byte half = (byte) 128;
            material.setTexture(
                    "ParallaxMap",
                    new Texture2D(new Image(
                            Image.Format.RGBA8,
                            1,
                            1,
                            BufferUtils.createByteBuffer(half, half, half, half),
                            ColorSpace.Linear)));
        }
        return material;
    }

    private String read(String name) throws IOException {
        try (InputStream in =
                game.getAssetManager().locateAsset(new AssetKey<>(name)).openStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    @Test
    void aSurfaceThatAShaderMovesFacesTheWayItIsDrawn() {
        Geometry sheet = add(new Geometry("sheet", new Quad(4, 2)));
        sheet.setMaterial(material("Custom/Grey"));
        sheet.setLocalTranslation(-2, 0, 0);
        sheet.setUserData(WeatherState.SHELTERS, false);
        game.look(0.5f, 3, 3, 0, 1, -1);
        freeze(Preset.BLIZZARD.withWind(0, 0), WeatherView.SNOW);
        assertThat(game.frame().at(0, 0.5f, 0)).as("upright").isZero();
        sheet.getMaterial().setFloat("Lean", 3);

        assertThat(game.frame().at(0, 0.5f, -1.5f)).as("nearly level").isGreaterThan(0.9f);
    }
}
