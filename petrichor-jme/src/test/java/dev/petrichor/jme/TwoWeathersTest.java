package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.light.DirectionalLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import org.junit.jupiter.api.Test;

/** Two states that share one world, or one light. */
class TwoWeathersTest extends ServerTestBase {
    private WeatherState startASecondFor(Node scene) {
        ViewPort view = server.getRenderManager()
                .createMainView("second", server.getCamera().clone());
        view.attachScene(scene);
        WeatherState second =
                new WeatherState(weather.world(), WeatherSettings.defaults().withViewPort(view));
        server.getStateManager().attach(second);
        server.update();
        second.awaitShelter();
        return second;
    }

    @Test
    void theClockRunsOnceWhicheverIsEnabled() {
        start();
        WeatherState second = startASecondFor(server.level);
        double before = weather.world().clock().time();
        run(30);
        weather.setEnabled(false);
        run(30);
        second.setEnabled(false);
        run(30);
        assertThat(weather.world().clock().time() - before).isCloseTo(1, within(1e-4));
    }

    @Test
    void theWorldHasTheShelterOfTheLevelThatIsBeingPlayed() {
        roof(0, 0);
        weather.shelters().addMoving(roof(0, 10));
        Node otherLevel = new Node("other level");
        Geometry otherRoof = roof(10, 0);
        otherLevel.attachChild(otherRoof);
        start();
        weather.setEnabled(false);
        WeatherState second = startASecondFor(otherLevel);
        assertThat(new boolean[] {isDry(0, 0), isDry(0, 10), isDry(10, 0)}).containsExactly(false, false, true);

        second.setEnabled(false);
        weather.setEnabled(true);
        run(1);
        assertThat(new boolean[] {isDry(0, 0), isDry(0, 10), isDry(10, 0)}).containsExactly(true, true, false);
        server.getStateManager().detach(second);
        run(1);
        assertThat(isDry(0, 0)).isTrue();
    }

    @Test
    void aLightThatIsLentToBothIsDimmedOnceAndComesBackWhole() {
        DirectionalLight sun = new DirectionalLight(new Vector3f(0, -1, 0), ColorRGBA.White.clone());
        start();
        WeatherState second = rainy(new WeatherState(1));
        server.getStateManager().attach(second);
        weather.sky().addLight(sun);
        second.sky().addLight(sun);
        run(3);
        assertThat(sun.getColor()).isEqualTo(ColorRGBA.White);

        server.getStateManager().render(server.getRenderManager());
        assertThat(sun.getColor().g).isLessThan(1).isEqualTo(second.reading().light());
        server.getStateManager().postRender();
    }
}
