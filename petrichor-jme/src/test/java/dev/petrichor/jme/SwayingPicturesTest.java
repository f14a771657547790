package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.export.binary.BinaryExporter;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.post.FilterPostProcessor;
import com.jme3.post.SceneProcessor;
import com.jme3.renderer.queue.RenderQueue.ShadowMode;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.instancing.InstancedNode;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Quad;
import com.jme3.shadow.DirectionalLightShadowFilter;
import com.jme3.shadow.DirectionalLightShadowRenderer;
import dev.petrichor.weather.Preset;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sway on the engine's own materials, in every pass that draws them. */
class SwayingPicturesTest extends Garden {
    @AfterEach
    void removeShadows() {
        game.getViewPort().clearProcessors();
    }

    /** A post 2 m tall leans toward +X in a gale. The sun shines along -Z, at 45 degrees. */
    @ParameterizedTest
    @CsvSource({"renderer, Light/PBRLighting", "filter, Light/PBRLighting", "renderer, Light/Lighting"})
    void castAndReceivedShadowsFollowTheSway(String kind, String definition) {
        game.switchLightsOff();
        DirectionalLight sun = new DirectionalLight(new Vector3f(0, -1, -1).normalize(), ColorRGBA.White.mult(2));
        game.getRootNode().addLight(sun);
        add(box(-6, -0.5f, -6, 6, 0, 6)).setShadowMode(ShadowMode.Receive);
        Geometry post = add(box(-0.3f, 0, -0.05f, 0.3f, 2, 0.05f));
        post.setMaterial(
                definition.contains("PBR")
                        ? stone()
                        : new Material(game.getAssetManager(), "Common/MatDefs/" + definition + ".j3md"));
        post.setShadowMode(ShadowMode.CastAndReceive);
        Geometry twin = add(probed("twin", post.getMesh()));
        twin.setShadowMode(ShadowMode.Off);
        Plant.grass(0).mark(post);
        Plant.grass(0).mark(twin);
        game.getViewPort().addProcessor(shadows(kind, sun));
        blow(GALE);
        weather.world().clock().setPaused(true);
        game.look(0.8f, 3.5f, 4, 0.8f, 0.5f, -0.5f);
        game.update();
        Vector3f top = new Vector3f();
        Vector3f[] now = where(twin);
        for (int i = 0; i < now.length; i++) {
            top.addLocal(atRest(twin)[i].y > 1 ? now[i].divide(now.length / 2f) : Vector3f.ZERO);
        }
        twin.removeFromParent();
        assertThat(top.x).isGreaterThan(1.2f);
        Vector3f spot = top.mult(0.8f);

        Picture cast = game.frame();
        float lit = cast.at(-2, 0, -1);
        assertThat(cast.at(0, 0, -1.6f))
                .as("where the shadow would be in a calm")
                .isGreaterThan(0.9f * lit);
        game.look(spot.x, 6, -3, spot.x, 0, -1);
        assertThat(game.frame().at(spot.x, 0, spot.z - spot.y)).as("the shadow").isLessThan(0.6f * lit);

        // A board that shades the place where the top now is, and not where it stands in a calm.
        game.look(spot.x, 1.2f, 3, spot.x, spot.y, spot.z);
        float before = game.frame().at(spot.x, spot.y, spot.z + 0.05f);
        Geometry board = add(box(-0.5f, -0.02f, -0.6f, 0.5f, 0, 0.6f));
        board.move(spot.add(0, 3, 3)).setShadowMode(ShadowMode.Cast);
        board.setUserData(WeatherState.SHELTERS, false);
        assertThat(before).isGreaterThan(0.2f);
        assertThat(game.frame().at(spot.x, spot.y, spot.z + 0.05f)).isLessThan(0.6f * before);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPlantThatSwaysIntoViewIsNotCulled(boolean instanced) {
        Node patch = instanced ? game.instancedNode("patch") : new Node("patch");
        Geometry reed = new Geometry("reed", new Quad(0.3f, 4));
        reed.setMaterial(white());
        reed.getMaterial().setBoolean("UseInstancing", instanced);
        patch.attachChild(reed);
        add(new Node("level")).attachChild(patch);
        if (patch instanceof InstancedNode instances) {
            instances.instance();
        }
        Plant.grass(0).mark(patch);
        blow(CALM);
        game.look(2.6f, 2, 2, 2.6f, 2, 0);
        assertThat(game.frame().brightest()).isZero();
        Object bound = patch.getWorldBound().clone();

        weather.director().blendTo(GALE, 0);
        run(90);
        assertThat(game.frame().brightest()).isEqualTo(1);
        assertThat(patch.getWorldBound()).isEqualTo(bound);
    }

    @Test
    void theGamesAssetsAreUntouchedAndDetachingGivesBackThePicture() throws IOException {
        Geometry post = add(new Geometry("post", new Box(0.2f, 1, 0.2f)));
        post.setMaterial(stone());
        game.look(0, 1, 4, 0, 0, 0);
        Picture still = game.frame();
        byte[] saved = saved(post);
        start(GALE, WeatherView.BEAUTY);
        weather.wind().sway(post, Plant.tree(0.2f));
        run(30);
        assertThat(game.frame().differenceFrom(still)).isGreaterThan(20);
        assertThat(saved(post)).isEqualTo(saved);
        for (Runnable stop : List.<Runnable>of(
                () -> weather.setEnabled(false),
                () -> weather.wind().keepStill(post),
                () -> game.getStateManager().detach(weather))) {
            weather.setEnabled(true);
            weather.wind().sway(post, Plant.tree(0.2f));
            run(10);
            stop.run();
            assertThat(game.frame().differenceFrom(still)).isZero();
        }
    }

    @Test
    void aGustLeansTheRain() {
        game.look(0, 2, 0, 0, 2, -1);
        start(Preset.DOWNPOUR.withWind(9, 0), WeatherView.PRECIPITATION);
        double inLull = slantWhen(() -> weather.reading().windX() < 6.5f);
        double inGust = slantWhen(() -> weather.reading().windX() > 11.5f);
        assertThat(inGust).isGreaterThan(1.4 * inLull);
    }

    /** A streak that leans further changes more from row to row, and less from column to column. */
    private double slantWhen(BooleanSupplier blowing) {
        while (!blowing.getAsBoolean()) {
            weather.world().advance(0.1);
        }
        Picture rain = game.frame();
        double down = 0;
        double across = 0;
        for (int y = 1; y < Game.HEIGHT; y++) {
            for (int x = 1; x < Game.WIDTH; x++) {
                down += Math.abs(rain.at(x, y) - rain.at(x, y - 1));
                across += Math.abs(rain.at(x, y) - rain.at(x - 1, y));
            }
        }
        return down / across;
    }

    private SceneProcessor shadows(String kind, DirectionalLight sun) {
        if (kind.equals("renderer")) {
            DirectionalLightShadowRenderer renderer =
                    new DirectionalLightShadowRenderer(game.getAssetManager(), 256, 1);
            renderer.setLight(sun);
            renderer.setShadowZExtend(15);
            renderer.setRenderBackFacesShadows(true);
            return renderer;
        }
        DirectionalLightShadowFilter filter = new DirectionalLightShadowFilter(game.getAssetManager(), 256, 1);
        filter.setLight(sun);
        filter.setShadowZExtend(15);
        FilterPostProcessor filters = new FilterPostProcessor(game.getAssetManager());
        filters.addFilter(filter);
        return filters;
    }

    private static byte[] saved(Geometry geometry) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        BinaryExporter.getInstance().save(geometry, bytes);
        return bytes.toByteArray();
    }
}
