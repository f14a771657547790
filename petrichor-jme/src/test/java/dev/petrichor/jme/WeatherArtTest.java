package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.jme3.math.Vector3f;
import dev.petrichor.art.ArtControl;
import dev.petrichor.art.ArtDirection;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class WeatherArtTest extends WaterTestBase {
    @Test
    void anAssetChangesThePictureOfARunningGameAndNoQuery() throws IOException {
        add(ground());
        game.look(0, 1.5f, 6, 0, 1, 0);
        freeze(STILL_DOWNPOUR, WeatherView.PRECIPITATION);
        double standard = game.frame().mean();
        float falling = weather.precipitationAt(Vector3f.UNIT_Y);

        weather.art().load(game.getAssetManager(), "Art/dense.properties");
        assertThat(game.frame().mean() / standard).isBetween(1.6, 2.2);
        assertThat(weather.precipitationAt(Vector3f.UNIT_Y)).isEqualTo(falling);

        assertThatThrownBy(() -> weather.art().load(game.getAssetManager(), "Art/none.properties"))
                .hasMessage("Art/none.properties: there is no such asset");
        assertThat(weather.art().get()).isEqualTo(ArtDirection.STANDARD.with(ArtControl.DROP_DENSITY, 2));
    }

    @Test
    void theFogFollowsItsDensity() {
        add(box(-90, -60, -61, 90, 60, -60));
        game.switchLightsOff();
        game.look(0, 1.5f, 0, 0, 1.5f, -60);
        freeze(STILL_DOWNPOUR, WeatherView.BEAUTY);
        weather.sky().show(SkyStyle.SMOOTH);
        ArtDirection noDrops = ArtDirection.STANDARD.with(ArtControl.DROP_DENSITY, 0);
        weather.art().set(noDrops);
        game.update();
        float standard = game.frame().at(0, 1.5f, -60);
        weather.art().set(noDrops.with(ArtControl.FOG_DENSITY, 4));
        assertThat(game.frame().at(0, 1.5f, -60)).isGreaterThan(1.2f * standard);
    }
}
