package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.scene.Node;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherType;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class FallingSnowTest extends PictureTestBase {
    @Test
    void aFlurryIsLighterThanSnowAndSnowThanABlizzard() {
        game.look(0, 0, 0, 1, 0, 0);
        start(Preset.CLEAR, WeatherView.PRECIPITATION);
        double before = 0;
        for (Preset preset :
                new Preset[] {Preset.of("flurry", WeatherType.SNOW, 0.1, 0.7, 2), Preset.SNOW, Preset.BLIZZARD}) {
            weather.director().settle(preset);
            double mean = game.frame().mean();
            assertThat(mean).as(preset.name()).isGreaterThan(1.4 * before);
            before = mean;
        }
    }

    @Test
    void noFlakeOfABlizzardShowsInAClosedRoom() {
        add(ground());
        Node room = add(room(2));
        game.look(0, 2.6f, 0, 1, 2.6f, 0);
        start(Preset.BLIZZARD, WeatherView.PRECIPITATION);
        for (int view = 0; view < 4; view++) {
            game.look(0, 2.6f, 0, (float) Math.cos(view * Math.PI / 2), 2.6f, (float) Math.sin(view * Math.PI / 2));
            assertThat(game.longExposure(2).brightest()).isZero();
        }
        room.removeFromParent();
        weather.awaitShelter();
        assertThat(game.frame().brightest()).isPositive();
    }

    @Test
    void sleetIsDropsAndFlakesTogether() {
        game.look(0, 0, 0, 1, 0, 0);
        start(Preset.RAIN, WeatherView.PRECIPITATION);
        // The first frames rehearse every kind of particle.
        game.longExposure(3);
        assertThat(drawn()).contains("Petrichor drops").doesNotContain("Petrichor flakes");
        weather.director().blendTo(Preset.SNOW, 10);
        weather.world().advance(5);
        assertThat(drawn()).contains("Petrichor drops", "Petrichor flakes");
        weather.world().advance(5);
        assertThat(drawn()).contains("Petrichor flakes").doesNotContain("Petrichor drops", "Petrichor splashes");
    }

    private Set<String> drawn() {
        Set<String> names = new TreeSet<>();
        game.getRenderManager().setRenderFilter(geometry -> {
            names.add(geometry.getName());
            return true;
        });
        try {
            game.frame();
        } finally {
            game.getRenderManager().setRenderFilter(null);
        }
        return names;
    }
}
