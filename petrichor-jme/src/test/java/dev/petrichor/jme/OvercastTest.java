package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.light.DirectionalLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.shadow.DirectionalLightShadowFilter;
import com.jme3.shadow.DirectionalLightShadowRenderer;
import com.jme3.water.WaterFilter;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The engine's shadows and water under the weather's light. */
class OvercastTest extends EngineTestBase {
    private DirectionalLight sun() {
        return (DirectionalLight) game.getRootNode().getLocalLightList().get(0);
    }

    @ParameterizedTest
    @CsvSource({
        "false, true, 0, 0.3",
        "false, true, 1, 1",
        "true, true, 0, 0.3",
        "true, true, 1, 1",
        "false, false, 1, 0.3"
    })
    void cloudTakesAwayTheShadowsOfALentSunAlone(boolean filter, boolean lent, double cloud, float lightLeft) {
        painted(ground(), 0.5f);
        painted(box(-5, 3, -2, -1, 3.1f, 2), 0.5f);
        game.getRootNode().setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
        sun().setDirection(new Vector3f(0.01f, -1, 0));
        game.look(0, 2, 8, 0, 0, 0);
        DirectionalLightShadowFilter asFilter = new DirectionalLightShadowFilter(game.getAssetManager(), 256, 1);
        DirectionalLightShadowRenderer asRenderer = new DirectionalLightShadowRenderer(game.getAssetManager(), 256, 1);
        asFilter.setLight(sun());
        asRenderer.setLight(sun());
        if (filter) {
            addChain(asFilter);
        } else {
            game.getViewPort().addProcessor(asRenderer);
        }
        freeze(Preset.of("cloud", WeatherType.CLEAR, 0, cloud, 0), WeatherView.BEAUTY);
        if (lent) {
            weather.sky().addLight(sun());
        }

        Picture picture = steadyFrame();
        assertThat(picture.at(-3, 0, 0) / picture.at(3, 0, 0)).isBetween(lightLeft - 0.03f, lightLeft + 0.03f);
        assertThat(asFilter.getShadowIntensity()).isEqualTo(0.7f);
        assertThat(asRenderer.getShadowIntensity()).isEqualTo(0.7f);
    }

    private WaterFilter sea() {
        WaterFilter water = new WaterFilter(game.getRootNode(), new Vector3f(0, -1, 0));
        water.setWaterHeight(0.5f);
        water.setReflectionMapSize(64);
        water.setSpeed(0);
        water.setMaxAmplitude(0.1f);
        water.setUseFoam(false);
        water.setUseSpecular(false);
        game.look(0, 6, 3, 0, 0, 0);
        return water;
    }

    @Test
    void theSeaIsDarkAtNightAndAsItWasOnceTheWeatherHasGone() {
        WaterFilter water = sea();
        water.setDeepWaterColor(ColorRGBA.Cyan);
        addChain(water);
        Picture before = steadyFrame();
        freezeUnderTheSky();
        weather.sky().addLight(sun());
        weather.sky().setTimeOfDay(1);
        game.getRenderManager().setRenderFilter(geometry -> !geometry.getName().equals("Petrichor drops"));

        assertThat(steadyFrame().mean()).isLessThan(0.1 * before.mean());
        assertThat(water.getLightColor()).isSameAs(ColorRGBA.White).isEqualTo(new ColorRGBA(1, 1, 1, 1));
        game.getStateManager().detach(weather);
        assertThat(steadyFrame().differenceFrom(before)).isZero();
    }

    @Test
    void noSnowLiesUnderAnEndlessSeaButABoundedPoolSaysNothingOfTheLand() {
        painted(ground(), 0.05f);
        WaterFilter water = sea();
        addChain(water);
        freeze(Preset.BLIZZARD.withWind(0, 0), WeatherView.BEAUTY);
        game.getRenderManager().setRenderFilter(geometry -> !geometry.getName().equals("Petrichor flakes"));
        assertThat(steadyFrame().at(0, 0, 0)).isLessThan(0.15f);

        water.setCenter(new Vector3f(0, 0.5f, 0));
        water.setRadius(50);
        assertThat(steadyFrame().at(0, 0, 0)).isGreaterThan(0.3f);
    }
}
