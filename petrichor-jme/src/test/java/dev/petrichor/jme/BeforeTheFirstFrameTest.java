package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import dev.petrichor.surface.SoilPlot;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.WeatherReading;
import org.junit.jupiter.api.Test;

/** What a game does in {@code simpleInitApp}, where the state is attached and not yet initialized. */
class BeforeTheFirstFrameTest extends PictureTestBase {
    private void assertThatTheFirstFrameIsDryUnder(float x) {
        game.look(0, 2, 6, 0, 0, 0);
        Picture first = game.frame();
        assertThat(first.at(x, 0, 0)).isZero();
        assertThat(first.at(-x, 0, 0)).isEqualTo(1);
    }

    @Test
    void theShelterIsReadyAtOnceAndTheFirstFrameHasWhatCameAfter() {
        add(ground());
        add(roof(0, -20));
        attach(STILL_DOWNPOUR, WeatherView.WETNESS, WeatherSettings.defaults());
        weather.awaitShelter();
        assertThat(weather.precipitationAt(new Vector3f(0, 1, -20))).isZero();
        add(roof(2, 0));
        assertThatTheFirstFrameIsDryUnder(2);
    }

    @Test
    void oneCallMakesItHaveRainedForTwoMinutes() {
        add(ground());
        add(roof(2, 0));
        weather = new WeatherState(1);
        weather.setView(WeatherView.WETNESS);
        game.getStateManager().attach(weather);
        weather.settle(STILL_DOWNPOUR, 120);
        assertThat(weather.world().water().sample(0, 0, new WaterReading()).puddle())
                .isStrictlyBetween(0.99f, 1f);
        assertThatTheFirstFrameIsDryUnder(2);
    }

    @Test
    void aPlotSownBeforeTheShelterIsReadyOrLeftAfterItHasGoneStaysDryUnderItsRoof() {
        add(ground());
        add(roof(2, 0));
        attach(STILL_DOWNPOUR, WeatherView.BEAUTY, WeatherSettings.defaults());
        SoilPlot covered = weather.world().soil().plotAt(2, 0, 0);
        SoilPlot open = weather.world().soil().plotAt(-2, 0, 0);
        covered.sow();
        open.sow();
        weather.world().advance(600);
        weather.awaitShelter();
        assertThat(open.moisture()).isEqualTo(1);
        assertThat(covered.moisture()).isLessThan(0.3);
        game.getStateManager().detach(weather);
        game.update();
        weather.world().advance(600);
        assertThat(covered.moisture()).isLessThan(0.2);
    }

    @Test
    void aStateThatIsNotYetAttachedWaitsInItsFirstFrame() {
        weather = new WeatherState(1);
        weather.director().settle(STILL_DOWNPOUR);
        weather.setView(WeatherView.WETNESS);
        weather.awaitShelter();
        game.getStateManager().attach(weather);
        add(ground());
        add(roof(2, 0));
        assertThatTheFirstFrameIsDryUnder(2);
    }

    @Test
    void theNextLevelsStateTakesOverTheWorldInTheFrameInWhichTheLastLeaves() {
        add(ground());
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        game.getStateManager().detach(weather);
        weather = new WeatherState(weather.world(), WeatherSettings.defaults());
        weather.setView(WeatherView.WETNESS);
        game.getStateManager().attach(weather);
        add(roof(2, 0));
        weather.awaitShelter();
        assertThatTheFirstFrameIsDryUnder(2);
        assertThat(weather.precipitationAt(new Vector3f(2, 1, 0))).isZero();
    }

    @Test
    void oneThatIsDetachedBeforeItsFirstFrameLeavesNothingBehind() {
        add(ground());
        game.look(0, 2, 6, 0, 0, 0);
        Picture before = game.frame();
        attach(STILL_DOWNPOUR, WeatherView.BEAUTY, WeatherSettings.defaults());
        weather.awaitShelter();
        game.getStateManager().detach(weather);
        assertThat(game.getViewPort().getScenes()).containsExactly(game.getRootNode());
        assertThat(game.frame().differenceFrom(before)).isZero();
    }

    @Test
    void aMapThatCannotBeMadeForTheFirstFrameIsOneWarning() {
        weather = new WeatherState(1, WeatherSettings.defaults().withShelterAsset("lost.shelter"));
        weather.awaitShelter();
        game.getStateManager().attach(weather);
        game.longExposure(3);
        assertThat(warnings).singleElement().asString().contains("lost.shelter");
    }

    @Test
    void materialsAreReportedAndTheReadingIsThePlayers() {
        add(ground());
        attach(STILL_DOWNPOUR, WeatherView.BEAUTY, WeatherSettings.defaults());
        weather.follow(add(new Node("player")).move(50_000, 0, 0));
        assertThat(weather.reading().pressure())
                .isEqualTo(weather.world()
                        .sample(50_000, 0, 0, new WeatherReading())
                        .pressure());
        assertThat(weather.surfaces().report()).hasSize(1);
    }
}
