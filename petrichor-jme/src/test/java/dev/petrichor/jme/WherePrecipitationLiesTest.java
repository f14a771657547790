package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.scene.Geometry;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.weather.Preset;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The places that hold no puddle, no snow, no streak and no haze. */
class WherePrecipitationLiesTest extends EngineTestBase {
    private static final Preset STILL_SNOW = Preset.SNOW.withWind(0, 0);

    @ParameterizedTest
    @CsvSource({"0, 0.15, 0.4", "0.8, 0.15, 0.4", "3.5, 0, 0", "5, 0, 0"})
    void puddlesStandOnTheLevelAndNotOnAnEvenSlope(float degrees, double least, double most) {
        add(ground()).rotate(degrees * FastMath.DEG_TO_RAD, 0, 0);
        lookDownOn(0, 0, 20);
        freeze(STILL_DOWNPOUR, WeatherView.PUDDLES);
        assertThat(game.frame().mean()).isBetween(least, most);
    }

    @Test
    void snowLiesOnAGlassRoofAndNotOnAPondOrOnWhatGlows() {
        add(ground());
        add(glass(box(-4.5f, 0.01f, -1, -2.5f, 0.02f, 1)));
        add(box(-1, 0, -1, 1, 0.02f, 1)).getMaterial().setColor("Emissive", ColorRGBA.Orange);
        add(glass(box(2.5f, 1.5f, -1, 4.5f, 1.51f, 1)));
        lookDownOn(0, 0, 7);
        freeze(STILL_SNOW, WeatherView.SNOW);
        Picture snow = game.frame();
        assertThat(snow.at(0, 0, 2.5f)).as("the yard").isGreaterThan(0.9f);
        assertThat(snow.at(-3.5f, 0, 0)).as("the pond").isLessThan(0.1f);
        assertThat(snow.at(0, 0, 0)).as("the embers").isLessThan(0.1f);
        assertThat(snow.at(3.5f, 1.5f, 0)).as("the roof").isGreaterThan(0.9f);
    }

    @ParameterizedTest
    @CsvSource({"1, 0.9, 1", "40, 0, 0.05"})
    void aCarKeepsItsSnowAtAWalkAndLosesItAtSpeed(float speed, float least, float most) {
        Geometry car = add(box(-1, 0, -2, 1, 1, 2));
        lookDownOn(0, 0, 7);
        start(STILL_SNOW, WeatherView.SNOW);
        assertThat(game.frame().at(0, 1, 0)).isGreaterThan(0.9f);
        for (int frame = 0; frame < 30; frame++) {
            car.move(0, 0, speed * Game.FRAME_SECONDS);
            lookDownOn(0, car.getLocalTranslation().z, 7);
            game.update();
        }
        assertThat(game.frame().at(0, 1, car.getLocalTranslation().z)).isBetween(least, most);
    }

    @Test
    void runsStartAtTheTopOfAWallAndFewReachItsFootAndInFrostItIsDry() {
        painted(box(-20, 0, -1, 20, 12, 0), 0.8f);
        frameMetres(12);
        game.look(0, 6, 5, 0, 6, 0);
        freeze(Preset.DOWNPOUR.withWind(0, -8), WeatherView.BEAUTY);
        hideParticles();
        Picture wet = game.frame();
        assertThat(stripes(wet, Game.HEIGHT - 19)).isGreaterThan(2.5 * stripes(wet, 2));
        assertThat(stripes(wet, Game.HEIGHT - 6))
                .as("a sheet as high as a step")
                .isLessThan(0.5 * stripes(wet, Game.HEIGHT - 19));
        assertThat(wet.mean()).isLessThan(0.7);

        // The snow that hangs over its top would hide that.
        switchOff(SurfaceEffect.SNOW);
        weather.director().settle(Preset.SNOW.withWind(0, -8));
        assertThat(after(0).darkest()).isGreaterThan(0.79);
    }

    /** Returns how much five rows change from column to column. */
    private static double stripes(Picture picture, int firstRow) {
        return IntStream.range(firstRow * Game.WIDTH, (firstRow + 5) * Game.WIDTH)
                .mapToDouble(i -> Math.abs(at(picture, i + 1) - at(picture, i)))
                .average()
                .orElseThrow();
    }

    @Test
    void hazeGathersOnlyOutsideATunnel() {
        painted(box(-40, 0, -61, 40, 20, -60), 0).setUserData(SurfaceSetting.WET_RESPONSE.key(), 0f);
        game.look(0, 1.5f, 0, 0, 1.5f, -60);
        freeze(Preset.BLIZZARD, WeatherView.BEAUTY);
        weather.sky().show(SkyStyle.SMOOTH);
        game.getRenderManager().setRenderFilter(geometry -> !geometry.getName().equals("Petrichor flakes"));
        float over60Metres = game.frame().at(0, 1.5f, -60);
        game.look(0, 1.5f, -40, 0, 1.5f, -60);
        float over20Metres = game.frame().at(0, 1.5f, -60);
        assertThat(over60Metres).isGreaterThan(over20Metres + 0.08f);
        game.look(0, 1.5f, 0, 0, 1.5f, -60);

        Geometry roof = painted(box(-9, 5, -40, 9, 6, 9), 0);
        weather.awaitShelter();
        assertThat(game.frame().at(0, 1.5f, -60)).as("looking out").isBetween(0.8f * over20Metres, 1.2f * over20Metres);
        roof.move(0, 0, -29);
        weather.awaitShelter();
        assertThat(game.frame().at(0, 1.5f, -60)).as("looking in").isBetween(0.8f * over20Metres, 1.4f * over20Metres);
        painted(box(-9, 5, -21, 9, 6, 9), 0);
        weather.awaitShelter();
        assertThat(game.frame().at(0, 1.5f, -60)).as("within").isZero();
    }
}
