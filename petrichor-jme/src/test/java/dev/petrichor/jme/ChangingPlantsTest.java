package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import org.junit.jupiter.api.Test;

/** Plants follow what the game does to their vertices, and to the shelters around them. */
class ChangingPlantsTest extends Garden {
    private void passSeconds(float seconds) {
        weather.world().clock().setPaused(true);
        for (int frame = 0; frame < 3; frame++) {
            weather.update(seconds);
            game.update();
        }
    }

    @Test
    void aCabinThatDrivesOverAMeadowCalmsJustTheBladesInsideItUntilItLeaves() {
        float[] roots = new float[3 * 100];
        for (int blade = 0; blade < 100; blade++) {
            roots[3 * blade] = 0.1f * blade;
        }
        Geometry meadow = add(blades(roots));
        Plant.grass(0).mark(meadow);
        Node cabin = add(room(2));
        cabin.attachChild(box(-2, -0.01f, -2, 2, 0, 2));
        cabin.move(0, 0, -20);
        attach(GALE, WeatherView.BEAUTY, WeatherSettings.defaults());
        weather.shelters().addMoving(cabin);
        game.look(0, 3, 30, 0, 2, 0);
        game.update();
        weather.awaitShelter();
        game.update();
        assertThat(moved(meadow, TIP).length()).isGreaterThan(0.1f);

        cabin.move(0, 0, 20);
        passSeconds(3);
        assertThat(moved(meadow, TIP).length()).isLessThan(1e-3f);
        assertThat(moved(meadow, 99 * BLADE + TIP).length()).isGreaterThan(0.1f);

        cabin.removeFromParent();
        passSeconds(3);
        assertThat(moved(meadow, TIP).length()).isGreaterThan(0.1f);
    }

    @Test
    void aBladeThatIsRewrittenInItsBufferBendsFromItsNewRoot() {
        Geometry grass = add(blades(0, 0, 0));
        Plant.grass(0).mark(grass);
        blow(GALE);
        UnannouncedChangesTest.shift(grass.getMesh(), 1, 1);
        passSeconds(1);
        assertThat(where(grass)[TIP].distance(where(grass)[1])).isBetween(0.5f, 0.61f);
        assertThat(moved(grass, TIP).length()).isBetween(0.1f, 0.85f);
    }
}
