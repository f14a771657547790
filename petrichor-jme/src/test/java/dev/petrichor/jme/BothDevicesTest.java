package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.jme3.light.AmbientLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import dev.petrichor.lwjgl.LwjglDevice;
import dev.petrichor.lwjgl.PlainGame;
import dev.petrichor.lwjgl.driver.TestDriver;
import dev.petrichor.weather.Preset;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL32C;

/** One scene, drawn by the engine through its hook, and in plain OpenGL through the other device. */
class BothDevicesTest extends EngineTestBase {
    private static final float[][] BOXES = {
        {-400, -1, -400, 400, 0, 400},
        {-3.5f, 3, -1.5f, -0.5f, 3.01f, 1.5f},
        {-20, 0, -13, 4, 5, -12},
        {1, 0, 1, 2, 1, 2}
    };

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theyAgree(boolean snow) {
        assumeFalse(TestDriver.CHOSEN.isEs(), "LwjglDevice is for desktop OpenGL");
        Preset preset = snow ? Preset.BLIZZARD : Preset.DOWNPOUR.withWind(2, 0);
        game.switchLightsOff();
        game.getRootNode().addLight(new AmbientLight(ColorRGBA.White.clone()));
        for (float[] box : BOXES) {
            add(box(box[0], box[1], box[2], box[3], box[4], box[5]))
                    .setMaterial(new Material(game.getAssetManager(), "Custom/Grey.j3md"));
        }
        game.look(0, 1.5f, 6, 0, 1.5f - (float) Math.tan(Math.toRadians(5)), 5);
        attach(preset, WeatherView.BEAUTY, WeatherSettings.defaults());
        weather.world().clock().setPaused(true);
        weather.sky().show(SkyStyle.SMOOTH);
        weather.awaitShelter();
        Picture engine = steadyFrame();

        Picture plain = new Picture(drawPlainly(preset), engine.camera());
        assertThat(engine.brightest() - engine.darkest()).isGreaterThan(0.2);
        assertThat(plain.shareLike(engine, 3)).isGreaterThan(0.99);
    }

    /** It shares the engine's context, and so puts back what it changes behind the engine's back. */
    private byte[] drawPlainly(Preset preset) {
        LwjglDevice guard = new LwjglDevice();
        guard.begin();
        GL32C.glDisable(GL32C.GL_BLEND);
        GL32C.glDisable(GL32C.GL_SCISSOR_TEST);
        try (PlainGame plain = new PlainGame()) {
            // The engine's custom shader takes the weather as a coat, which darkens any colour as it does white.
            plain.shade("""
                    vec3 white = vec3(1.0);
                    float roughness = 0.3, metallic = 0.0;
                    petrichor_wet(point, normal, white, roughness, metallic);
                    float snow = petrichorWater_snowLook.g * petrichor_water.snow;
                    vec3 lit = vec3(0.6) * (petrichor_surface.albedo.g - snow) + petrichorWater_snowLook.rgb * petrichor_water.snow * petrichor_water.skylit;
                    result = vec4(petrichor_reflect(lit), 1.0);
                    """);
            Arrays.stream(BOXES).forEach(plain::box);
            plain.drawsSnow = true;
            plain.look(0, 1.5f, 6, 5);
            plain.world.director().settle(preset);
            plain.weather.showSky();
            plain.frame(0);
            float[] values = plain.frame(0);
            byte[] bytes = new byte[values.length];
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = (byte) Math.round(255 * values[i]);
            }
            return bytes;
        } finally {
            guard.end();
            game.getRenderer().invalidateState();
            // The engine now takes unit 0 to be the active one.
            GL32C.glActiveTexture(GL32C.GL_TEXTURE0);
        }
    }
}
