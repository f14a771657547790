package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.material.TechniqueDef;
import com.jme3.scene.Geometry;
import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;

/** One weather outlives many levels, and must not keep them. */
class LettingGoTest extends WaterTestBase {
    @Test
    void techniquesGoWithTheirLevelOnceTheAssetCacheIsCleared() {
        add(ground());
        lookDownOn(0, 0, 4);
        freezeJustAfterRain(WeatherView.BEAUTY);
        game.getAssetManager().clearCache();
        WeakReference<TechniqueDef> technique = hookedTechnique();
        game.getAssetManager().clearCache();
        // The engine's loader keeps the last definition that it read.
        add(roof(0, 0));
        assertThatItIsCollected(technique);
    }

    private WeakReference<TechniqueDef> hookedTechnique() {
        Geometry passing = ground();
        assertThat(weather.surfaces().supportOf(passing).extent()).isEqualTo(MaterialSupport.Extent.FULL);
        return new WeakReference<>(passing.getMaterial()
                .getMaterialDef()
                .getTechniqueDefs("Default")
                .get(0));
    }

    @Test
    void theMapOfALevelThatWasReplacedInDryWeatherIsNotKeptUntilItRainsAgain() {
        add(ground());
        lookDownOn(0, 0, 4);
        start(STILL_DOWNPOUR, WeatherView.BEAUTY);
        game.update();
        WeakReference<?> map = new WeakReference<>(weather.shelterMap().orElseThrow());
        weather.director().settle(STILL_CLEAR);
        game.getRootNode().detachAllChildren();
        add(roof(0, 0));
        game.update();
        weather.awaitShelter();
        assertThatItIsCollected(map);
    }

    private void assertThatItIsCollected(WeakReference<?> reference) {
        for (int tries = 0; tries < 20 && !reference.refersTo(null); tries++) {
            game.update();
            weather.awaitShelter();
            System.gc();
        }
        assertThat(reference.get()).isNull();
    }
}
