package dev.petrichor.workshop.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import dev.petrichor.jme.Plant;
import dev.petrichor.jme.Quality;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.jme.WeatherView;
import dev.petrichor.weather.Preset;
import dev.petrichor.workshop.level.Viewpoint;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;

class SwayInPicturesTest {
    private static final int SIZE = 64;

    @Test
    void aPlantsShadowMovesWhileTheCameraStandsStill() {
        // The camera looks down from beneath the crown, and so sees nothing but ground and a thin stem.
        Blocks blocks = new Blocks().box(-15, -1, -15, 15, 0, 15).box(-1, 6, -1, 1, 6.2f, 1);
        blocks.box(-0.001f, 0, -0.001f, 0.001f, 6, 0.001f);
        Node tree = new Node("tree");
        tree.attachChild(blocks.scene.getChild(2));
        tree.attachChild(blocks.scene.getChild(1));
        blocks.scene.attachChild(tree);
        Plant.tree(0).mark(tree);
        WeatherSettings settings = WeatherSettings.defaults().withVoxelSize(0.5f);
        ViewSetup setup = new ViewSetup(blocks.assets, blocks.level(), 0, settings, Quality.LOW);
        try (PictureRenderer renderer = new PictureRenderer(setup, WeatherView.BEAUTY, 3 * SIZE, SIZE)) {
            Viewpoint down = new Viewpoint("down", new Vector3f(0, 4.5f, 9), new Vector3f(0, 0, 2));
            renderer.prepare(down, Spells.of(Preset.CLEAR.withWind(0, 0), 0));
            BufferedImage calm = renderer.shoot(0);
            renderer.prepare(down, Spells.of(Preset.CLEAR.withWind(30, 0), 0));
            BufferedImage gale = renderer.shoot(3);
            int changed = 0;
            for (int y = 0; y < SIZE; y++) {
                for (int x = 0; x < 3 * SIZE; x++) {
                    changed += Math.abs((calm.getRGB(x, y) >> 8 & 255) - (gale.getRGB(x, y) >> 8 & 255)) > 30 ? 1 : 0;
                }
            }
            assertThat(changed).isGreaterThan(20);
        }
    }
}
