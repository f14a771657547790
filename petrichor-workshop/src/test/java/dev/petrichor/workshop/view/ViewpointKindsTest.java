package dev.petrichor.workshop.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.asset.AssetManager;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.petrichor.jme.Quality;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.jme.WeatherView;
import dev.petrichor.weather.Preset;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.samples.Samples;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;

/** Pictures from parallel and chase cameras. */
class ViewpointKindsTest {
    private static final int SIZE = 96;

    private static PictureRenderer renderer(AssetManager assets, Level level, WeatherView view) {
        ViewSetup setup =
                new ViewSetup(assets, level, 0, WeatherSettings.defaults().withVoxelSize(0.5f), Quality.LOW);
        return new PictureRenderer(setup, view, SIZE, SIZE);
    }

    private static int green(BufferedImage picture, int x, int y) {
        return picture.getRGB(x, y) >> 8 & 255;
    }

    @Test
    void aParallelCameraShowsEqualThingsAlikeAtAnyDepthWithTheirShadows() {
        // Two equal roofs, one 20 m farther along the line of sight, which shifts it by half the picture's height.
        Blocks blocks = new Blocks().box(-80, -1, -80, 80, 0, 80);
        blocks.box(-4, 4, 6, 4, 4.2f, 14).box(-4, 4, -14, 4, 4.2f, -6);
        Vector3f eye = new Vector3f(0, 1, 1)
                .normalizeLocal()
                .multLocal(20 * FastMath.sqrt(0.5f) / FastMath.tan(25 * FastMath.DEG_TO_RAD));
        try (PictureRenderer renderer = renderer(blocks.assets, blocks.level(), WeatherView.BEAUTY)) {
            renderer.prepare(
                    new Viewpoint("", eye, Vector3f.ZERO, Viewpoint.Kind.PARALLEL), Spells.of(Preset.CLEAR, 0));
            BufferedImage picture = renderer.shoot(0);
            int shaded = 0;
            int unlike = 0;
            for (int y = 0; y < SIZE / 2; y++) {
                for (int x = 0; x < SIZE; x++) {
                    shaded += green(picture, x, y) < green(picture, SIZE - 1, y) - 40 ? 1 : 0;
                    unlike += Math.abs(green(picture, x, y) - green(picture, x, y + SIZE / 2)) > 30 ? 1 : 0;
                }
            }
            // Each roof hides its shadow but for a strip of about 5 by 19 pixels.
            assertThat(shaded).isBetween(70, 160);
            assertThat(unlike).isLessThan(shaded / 4);
        }
    }

    @Test
    void rainRushesAtAChaseCameraAndFallsAgainAfterACutToAStillOne() {
        AssetManager assets = new Blocks().assets;
        Level highway = Samples.load("highway", assets);
        Viewpoint chase = highway.viewpoints().get(0);
        Spells rain = Spells.of(Preset.DOWNPOUR.withWind(0, 0), 10);
        try (PictureRenderer renderer = renderer(assets, highway, WeatherView.PRECIPITATION)) {
            renderer.prepare(chase, rain);
            assertThat(uprightness(renderer.shoot(0))).isLessThan(1);
            renderer.prepare(new Viewpoint("still", chase.eye(), chase.target()), rain);
            assertThat(uprightness(renderer.shoot(0))).isGreaterThan(1.5);
        }
    }

    /** Returns how much more the picture changes across than down, at the middle of its sides. */
    private static double uprightness(BufferedImage picture) {
        double across = 0;
        double down = 0;
        for (int y = SIZE / 4; y < SIZE / 2; y++) {
            for (int x = 0; x < SIZE - 1; x++) {
                if (Math.abs(x - SIZE / 2) > SIZE / 4) {
                    across += Math.abs(green(picture, x + 1, y) - green(picture, x, y));
                    down += Math.abs(green(picture, x, y + 1) - green(picture, x, y));
                }
            }
        }
        return across / down;
    }
}
