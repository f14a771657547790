package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.data.Percentage.withPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.light.PointLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Strike;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Lights that show the game's surfaces alike show the rain alike, however the engine reckons them. */
@Tag("short-angle")
class LightingModelTest extends EngineTestBase {
    private static final float GREY = 0.5f;

    private Geometry card;

    @BeforeEach
    void putACardInTheRain() {
        card = add(box(-0.5f, -0.01f, -0.5f, 0.5f, 0, 0.5f));
        card.getMaterial().setColor("BaseColor", ColorRGBA.White);
        card.getMaterial().setFloat("Roughness", 1);
        freeze(STILL_DOWNPOUR, WeatherView.BEAUTY);
        weather.surfaces().set(card, SurfaceSetting.WET_RESPONSE, 0);
    }

    private void usePhong() {
        card.setMaterial(new Material(game.getAssetManager(), "Common/MatDefs/Light/Lighting.j3md"));
        weather.awaitShelter();
    }

    private float brightnessOfTheCard() {
        hideParticles();
        game.look(0, 1, 0, 0, 0, 0);
        float brightness = game.frame().at(0, 0, 0);
        showParticles();
        return brightness;
    }

    /** Sets a light as a game's artist would, by the look of a surface. It must start too dim to burn that out. */
    private void makeTheCardGreyBy(Light light) {
        game.switchLightsOff();
        game.getRootNode().addLight(light);
        light.setColor(light.getColor().mult(GREY / brightnessOfTheCard()));
    }

    private double rainUnder(Light light) {
        makeTheCardGreyBy(light);
        game.look(0, 1.5f, 0, 0, 1.5f, -1);
        weather.awaitShelter();
        return steadyFrame().mean();
    }

    private static DirectionalLight sun() {
        return new DirectionalLight(new Vector3f(0, -1, 0), ColorRGBA.White.mult(0.8f));
    }

    @Test
    void rainIsAsBrightAmongPbrAsAmongPhong() {
        double amongPbr = rainUnder(sun());
        usePhong();

        assertThat(amongPbr).isPositive().isCloseTo(rainUnder(sun()), withPercentage(10));
    }

    @Test
    void aFlashIsAsBrightOnPbrAsOnPhong() {
        game.switchLightsOff();
        DirectionalLight sun = new DirectionalLight(new Vector3f(0, -1, 0), ColorRGBA.Black.clone());
        game.getRootNode().addLight(sun);
        weather.sky().addLight(sun);
        weather.director().settle(Preset.STORM.withWind(0, 0));
        double onPbr = cardInAFlash();
        usePhong();

        assertThat(onPbr).isGreaterThan(0.05).isCloseTo(cardInAFlash(), withPercentage(10));
    }

    private float cardInAFlash() {
        Strike strike =
                weather.world().field().strikesBetween(0, 0, 2000, 10, 400).get(0);
        weather.world().clock().set(strike.time() - 0.02);
        weather.world().clock().setPaused(false);
        runUntil(() -> weather.sky().flash() > 0.2f);
        return brightnessOfTheCard();
    }

    @Test
    void rainIsAsBrightUnderANearLampAsUnderAFarAndStrongOne() {
        assumeTrue(Engine.FROM_3_10, "before, the falloff of surfaces depends on the gamma correction");
        double near = rainUnder(new PointLight(new Vector3f(0, 40, 0), ColorRGBA.White.mult(3000), 70));
        double far = rainUnder(new PointLight(new Vector3f(0, 100, 0), ColorRGBA.White.mult(20000), 1000));

        assertThat(near).isPositive().isCloseTo(far, withPercentage(15));
        // A drop takes about half as much from either as from the sky that such a sun would stand in.
        assertThat(far / rainUnder(sun())).isBetween(0.3, 0.8);
    }
}
