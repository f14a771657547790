package dev.petrichor.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.utils.DepthShaderProvider;
import com.badlogic.gdx.math.Vector3;
import dev.petrichor.terrain.Brush;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainEditor;
import dev.petrichor.terrain.TerrainLayer;
import dev.petrichor.terrain.Tool;
import dev.petrichor.weather.Preset;
import java.util.List;
import org.junit.jupiter.api.Test;

class WindTest extends GameTestBase {
    private static final Preset GALE = Preset.CLEAR.withWind(18, 0);

    /** Marks the pixels that are not the clear colour. */
    private static boolean[] covered(Picture picture) {
        boolean[] covered = new boolean[picture.width() * picture.height()];
        for (int i = 0; i < covered.length; i++) {
            covered[i] = Math.abs(picture.channel(i, 0, 2) - 178.5) > 1 || Math.abs(picture.channel(i, 0, 1) - 153) > 1;
        }
        return covered;
    }

    private static int differing(boolean[] first, boolean[] second, int fromColumn, int toColumn) {
        int count = 0;
        for (int i = 0; i < first.length; i++) {
            int column = i % Backend.WIDTH;
            count += first[i] != second[i] && column >= fromColumn && column < toColumn ? 1 : 0;
        }
        return count;
    }

    @Test
    void aTreeLeansAndItsDepthLeansWithIt() {
        Model tree = Gardens.tree();
        game.add(tree, 0, -1, 0);
        boolean[] still = covered(game.frames(1));
        game.addWeather().wind().sway(tree, Plant.tree(0.1f));
        game.weather.settle(GALE, 0);
        boolean[] leaning = covered(game.frames(2));

        ModelBatch depth = game.own(new WeatherBatch(game.weather, new DepthShaderProvider()));
        game.clear();
        depth.begin(game.camera);
        depth.render(game.level);
        depth.end();

        assertThat(differing(still, leaning, 0, Backend.WIDTH)).isGreaterThan(150);
        assertThat(differing(covered(game.picture()), leaning, 0, Backend.WIDTH))
                .isLessThan(10);
    }

    @Test
    void theBladesOfOneMeshSwayOutsideAndStandStillIndoors() {
        game.add(Gardens.meadow(), 1, 0, 0);
        // A closed room round the left half, which is seen from outside only by its back faces.
        ModelInstance room = game.box(Game.grey("room"), -3, 1.4f, 0, 6, 3, 4);
        game.level.pop();
        boolean[] still = covered(game.frames(1));
        game.addWeather().wind().sway("blades", Plant.grass(0.2f));
        game.weather.settle(GALE, 0);
        for (int frame = 0; frame < 2; frame++) {
            game.clear();
            game.weather.update(Game.STEP, game.camera, List.of(room), game.environment);
            game.draw();
        }
        boolean[] blown = covered(game.picture());

        assertThat(differing(still, blown, 0, Backend.WIDTH / 2 - 20)).isLessThan(10);
        assertThat(differing(still, blown, Backend.WIDTH / 2 + 10, Backend.WIDTH))
                .isGreaterThan(200);
    }

    @Test
    void aRopeHangsBetweenItsEndsAndBlowsDownwind() {
        game.box(Game.grey("ground"), 0, -0.5f, 0, 40, 1, 40);
        game.addWeather().settle(Preset.CLEAR.withWind(0, 0), 0);
        Picture bare = game.frames(1);
        Rope rope = game.own(
                new Rope(game.weather, new Vector3(-2, 3, 0), new Vector3(2, 3, 0), 5, 0.05f, Game.grey("rope")));
        game.level.add(rope);

        assertThat(game.frames(1).differingFrom(bare, 8)).isGreaterThan(150);
        assertThat(rope.pointAt(0.5f, new Vector3()).y).isCloseTo(1.67f, within(0.05f));
        game.weather.settle(Preset.DOWNPOUR.withWind(0, 15), 0);
        game.frames(1);
        assertThat(rope.pointAt(0.5f, new Vector3()).z).isGreaterThan(0.3f);
        assertThat(rope.pointAt(1, new Vector3()).dst(2, 3, 0)).isLessThan(0.01f);
    }

    @Test
    void anActorLeavesTracksInSnow() {
        game.box(Game.grey("ground"), 0, -0.5f, 0, 40, 1, 40);
        ModelInstance walker = game.box(Game.grey("walker"), -3, 0.5f, 4, 0.4f, 1, 0.4f);
        game.level.pop();
        game.addWeather().setArtDirection(Game.NO_DROPS);
        game.weather.settle(Preset.SNOW.withWind(0, 0), 1500);
        game.weather.wind().addActor(walker, 0.4f);
        Picture fresh = game.frames(3);
        for (int step = 0; step < 6; step++) {
            walker.transform.trn(1, 0, 0);
            game.frame();
        }

        assertThat(game.frames(1).differingFrom(fresh, 8)).isGreaterThan(60);
    }

    @Test
    void aTerrainIsDrawnGetsWetAndSheltersByItsEditedHeights() {
        TerrainModel model = game.own(new TerrainModel(Terrain.flat(129, 129, 1, List.of(TerrainLayer.SAND))));
        model.transform.setToTranslation(-64, 0, -64);
        model.update(game.camera);
        game.level.add(model);
        Picture own = game.frames(1);
        game.addWeather();
        assertThat(game.soak().at(game.camera, 0, 0, 2)).isLessThan(0.9 * own.at(game.camera, 0, 0, 2));
        assertThat(game.weather.world().surfaceHeightAt(0, -20)).isCloseTo(0, within(0.01));

        TerrainEditor editor = new TerrainEditor(model.terrain());
        editor.beginStroke(Tool.raise(), new Brush(6, 0.5f, 1), 64, 44);
        editor.hold(1);
        editor.endStroke();
        model.update(game.camera);
        game.weather.shelters().changed(model);
        game.frames(1);

        assertThat(game.weather.world().surfaceHeightAt(0, -20))
                .isGreaterThan(0.2)
                .isCloseTo(model.terrain().heightAt(64, 44), within(0.01));
    }
}
