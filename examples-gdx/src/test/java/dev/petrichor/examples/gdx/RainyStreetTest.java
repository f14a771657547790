package dev.petrichor.examples.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import dev.petrichor.gdx.MaterialSupport;
import dev.petrichor.weather.Preset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import org.junit.jupiter.api.Test;

/** Plays the game in its own window, and leaves its pictures in {@code target/pictures}. */
class RainyStreetTest {
    private final RainyStreet game = new RainyStreet();
    private final Map<String, Double> road = new HashMap<>();
    private final List<MaterialSupport> report = new ArrayList<>();

    @Test
    void theRoadIsDarkerInRainAndWhiteInSnow() {
        ApplicationAdapter player = new ApplicationAdapter() {
            @Override
            public void create() {
                game.create();
                game.render();
                walk("rain");
                game.weather.sky().setTimeOfDay(23);
                walk("night");
                game.weather.sky().setTimeOfDay(14);
                game.weather.settle(Preset.SNOW, 2400);
                walk("snow");
                game.weather.settle(Preset.FOG, 0);
                walk("dry");
                report.addAll(game.weather.surfaces().report());
                game.dispose();
                Gdx.app.exit();
            }
        };
        new Lwjgl3Application(player, Launcher.configuration());

        assertThat(road.get("rain")).isLessThan(0.85 * road.get("dry")).isGreaterThan(1.5 * road.get("night"));
        assertThat(road.get("snow")).isGreaterThan(1.5 * road.get("rain"));
        assertThat(report).hasSizeGreaterThan(10).allMatch(MaterialSupport::getsWet);
    }

    private void walk(String name) {
        for (int i = 0; i < 3; i++) {
            game.frame(i < 2 ? 1 : 1 / 60f);
        }
        Pixmap picture = Pixmap.createFromFrameBuffer(0, 0, 960, 540);
        double sum = 0;
        for (int i = 0; i < 100 * 40; i++) {
            sum += picture.getPixel(430 + i % 100, 10 + i / 100) >> 16 & 0xff;
        }
        road.put(name, sum / (100 * 40));
        // The window's alpha means nothing.
        Pixmap opaque = new Pixmap(960, 540, Pixmap.Format.RGB888);
        opaque.setBlending(Pixmap.Blending.None);
        opaque.drawPixmap(picture, 0, 0);
        PixmapIO.writePNG(Gdx.files.local("target/pictures/gdx-" + name + ".png"), opaque, Deflater.BEST_SPEED, true);
        picture.dispose();
        opaque.dispose();
    }
}
