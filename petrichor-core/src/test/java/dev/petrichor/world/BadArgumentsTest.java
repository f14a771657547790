package dev.petrichor.world;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.petrichor.mesh.HeightGrid;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.sky.Flash;
import dev.petrichor.surface.WetLook;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.weather.Strike;
import dev.petrichor.weather.WeatherType;
import dev.petrichor.wind.Catenary;
import dev.petrichor.wind.WindReading;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class BadArgumentsTest {
    private final WeatherWorld world = new WeatherWorld(1);
    private final Strike strike = new Strike(0, 0, 0, 1, 0);

    @Test
    void aNumberOutOfRangeIsRefusedWithItsNameItsValueAndTheRange() {
        refuses(() -> world.precipitationAt(0, Double.NaN, 0), "y is NaN; it must be from -10000000000 to");
        refuses(() -> world.wetnessAt(0, Double.NaN, 0, 0, 1, 0), "y is NaN");
        refuses(() -> world.exposureAt(Double.NaN, 0, 0, 0, 1, 0), "x is NaN");
        refuses(() -> world.coverAt(0, 0, Double.NaN), "z is NaN");
        refuses(() -> world.wetnessAt(0, 0, 0, 0, Double.NaN, 0), "normalY is NaN");
        refuses(() -> world.exposureAt(0, 0, 0, Double.NaN, 1, 0), "normalX is NaN");
        refuses(() -> world.windAt(0, Double.NaN, 0, new WindReading()), "y is NaN");
        refuses(() -> world.snapshot(0, Double.NaN, 0), "y is NaN");
        refuses(() -> world.rainShadowAt(Double.NaN, 0), "x is NaN");
        refuses(() -> world.surfaceHeightAt(0, Double.NaN), "z is NaN");
        refuses(() -> world.secondsUntilPrecipitation(Double.NaN, 0, 9), "x is NaN");
        refuses(() -> world.setViewer(0, Double.NaN, 0), "y is NaN");
        refuses(() -> world.soil().moistureAt(0, Double.NaN, 0), "y is NaN");
        refuses(() -> world.director().settle(Preset.RAIN, -1), "the seconds that it has held is -1");
        refuses(() -> Preset.of("odd", WeatherType.CLEAR, 0.5, 1, 0), "intensity is 0.5; it must be 0 for CLEAR");
        refuses(() -> ShelterSettings.of(1, 0), "units per metre is 0; it must be from 0.000001 to 1000000");
        refuses(() -> WetLook.STANDARD.withSnow(1, 255, 1, 0), "the snow's green is 255; it must be from 0 to 1");
        refuses(() -> Region.around(0, 0, 9).withFade(0), "fade is 0; it must be from 1 to");
        refuses(() -> Landscape.uniform("plains", Double.NaN), "the height is NaN");
        refuses(() -> new Strike(0, 0, 0, 2, 0), "the strike's strength is 2; it must be from 0 to 1");
        refuses(() -> new Flash().offer(strike, -1), "the distance is -1");
        refuses(() -> new Catenary().height(2), "the share of the rope is 2; it must be from 0 to 1");
    }

    @Test
    void anArrayOfTheWrongLengthIsRefusedBeforeAnythingIsWritten() {
        refuses(() -> new HeightGrid(3, 2, new float[9], 0, 0, 1, 1), "has 9 entries, but 3 by 2 samples need 6");
        refuses(() -> world.strikePoint(strike, new double[2]), "the length of out is 2; it must be from 3");
    }

    @Test
    void aNullIsRefusedAtOnceAndNotTakenToMeanSomething() {
        refusesNull(() -> world.director().blendTo(null, 1), "preset");
        refusesNull(() -> world.director().blendTo(Preset.RAIN, 1, null), "region");
        refusesNull(() -> world.director().release(null, 1), "region");
        refusesNull(() -> world.director().settle(null), "preset");
        refusesNull(() -> world.watchPrecipitation(null), "listener");
        refusesNull(() -> world.watchStrikes(null), "listener");
        refusesNull(() -> world.addMovingShelter(null), "shelter");
        refusesNull(() -> new WeatherWorld(1, Climate.STANDARD, null), "landscape");
        refusesNull(() -> Preset.of("odd", null, 0.5, 1, 0), "type");
    }

    private static void refuses(ThrowingCallable call, String message) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(message);
    }

    private static void refusesNull(ThrowingCallable call, String name) {
        assertThatNullPointerException().isThrownBy(call).withMessage(name);
    }
}
