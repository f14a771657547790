package dev.petrichor.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelCache;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import com.badlogic.gdx.graphics.g3d.attributes.BlendingAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.FloatAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.IntAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.TextureAttribute;
import com.badlogic.gdx.graphics.g3d.utils.DefaultShaderProvider;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.BoxShapeBuilder;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import dev.petrichor.surface.SurfaceSetting;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

/** How the weather follows what a game lists and draws. */
class LevelTest extends GameTestBase {
    private boolean rainsAt(float x, float z) {
        return game.weather.precipitationAt(new Vector3(x, 0.5f, z)) > 0.9f;
    }

    private void startRain() {
        game.addWeather().settle(Game.CALM_RAIN, 0);
        game.update();
    }

    /** Updates, with no announcement, until the background has caught up. */
    private void eventually(BooleanSupplier holds) throws InterruptedException {
        for (int frame = 0; frame < 2000 && !holds.getAsBoolean(); frame++) {
            game.update();
            Thread.sleep(2);
        }
        assertThat(holds.getAsBoolean()).isTrue();
    }

    @Test
    void whatComesGoesMovesOrIsRewrittenIsFollowed() throws InterruptedException {
        ModelInstance roof = game.yard();
        startRain();
        assertThat(rainsAt(-2, 0)).isFalse();

        game.level.removeValue(roof, true);
        eventually(() -> rainsAt(-2, 0));
        game.level.insert(0, roof);
        eventually(() -> !rainsAt(-2, 0));
        roof.transform.setTranslation(8, 3, 0);
        eventually(() -> rainsAt(-2, 0) && !rainsAt(8, 0));
        Mesh mesh = roof.model.meshes.first();
        mesh.transform(new Matrix4().setToTranslation(0, 0, 10));
        eventually(() -> rainsAt(8, 0) && !rainsAt(8, 10));
        roof.nodes.first().parts.first().enabled = false;
        eventually(() -> rainsAt(8, 10));
    }

    @Test
    void aRoofThatGoesOnMovingSheltersWhereItIsInEachFrame() {
        ModelInstance roof = game.yard();
        startRain();
        for (int frame = 0; frame < 20; frame++) {
            roof.transform.setTranslation(frame, 3, 0);
            game.update();
        }

        assertThat(rainsAt(20.8f, 0)).isFalse();
        assertThat(rainsAt(16.8f, 0)).isTrue();
    }

    @Test
    void anAnnouncedChangeHoldsFromTheNextUpdateAndADisposedModelIsNotRead() {
        game.yard();
        startRain();
        Model model = new ModelBuilder().createSphere(4, 1, 4, 150, 150, Game.grey("dome"), Game.LIT);
        ModelInstance dome = new ModelInstance(model, 6, 3, 0);
        game.level.add(dome);
        game.weather.shelters().changed(dome);
        game.update();
        assertThat(rainsAt(6, 0)).isFalse();

        game.level.pop();
        model.dispose();
        game.weather.shelters().changed(dome);
        game.frames(3);
        assertThat(rainsAt(6, 0)).isTrue();
    }

    @Test
    void switchingOnePartOffLeavesTheOthersInPlace() {
        ModelBuilder builder = new ModelBuilder();
        builder.begin();
        for (int i = 0; i < 3; i++) {
            BoxShapeBuilder.build(
                    builder.part("roof", GL20.GL_TRIANGLES, Game.LIT, Game.grey("roof")), 5 * i, 3, 0, 2, 0.1f, 2);
        }
        ModelInstance roofs = game.add(builder.end(), 0, 0, 0);
        startRain();
        roofs.nodes.first().parts.get(1).enabled = false;
        game.weather.shelters().changed(roofs);
        game.update();

        assertThat(new boolean[] {rainsAt(0, 0), rainsAt(5, 0), rainsAt(10, 0)}).containsExactly(false, true, false);
    }

    @Test
    void aSkyDomeAFlameAndWhatTheGameRulesOutShelterNothing() {
        Material inside = Game.grey("sky", IntAttribute.createCullFace(GL20.GL_FRONT));
        game.add(new ModelBuilder().createSphere(180, 180, 180, 16, 16, inside, Game.LIT), 0, 0, 0);
        game.box(Game.grey("flame", new BlendingAttribute(GL20.GL_ONE, GL20.GL_ONE)), 0, 3, 0, 2, 0.1f, 2);
        game.box(Game.grey("net"), 5, 3, 0, 2, 0.1f, 2);
        game.box(Game.grey("glass", new BlendingAttribute(0.2f)), 10, 3, 0, 2, 0.1f, 2);
        game.addWeather().shelters().set("net", false);
        game.weather.settle(Game.CALM_RAIN, 0);
        game.update();

        assertThat(new boolean[] {rainsAt(0, 0), rainsAt(5, 0), rainsAt(10, 0)}).containsExactly(true, true, false);
    }

    @Test
    void aCutoutSheltersWhereItIsOpaque() {
        Pixmap half = game.own(new Pixmap(8, 8, Pixmap.Format.RGBA8888));
        half.setColor(Color.WHITE);
        half.fillRectangle(0, 0, 8, 4);
        Material leaves = Game.grey(
                "leaves",
                TextureAttribute.createDiffuse(game.own(new Texture(half))),
                new BlendingAttribute(),
                FloatAttribute.createAlphaTest(0.5f));
        // V is 1 at the first two corners, and 0 at the last two.
        game.add(
                new ModelBuilder().createRect(-4, 3, 4, 4, 3, 4, 4, 3, -4, -4, 3, -4, 0, 1, 0, leaves, Game.LIT),
                0,
                0,
                0);
        startRain();

        assertThat(rainsAt(0, -2)).isFalse();
        assertThat(rainsAt(0, 2)).isTrue();
    }

    @Test
    void aModelCacheSheltersAndGetsWet() {
        game.yard();
        ModelCache cache = game.own(new ModelCache());
        cache.begin();
        cache.add(game.level);
        cache.end();
        game.level.clear();
        game.level.add(cache);
        Picture own = game.frames(1);
        game.addWeather();
        Picture wet = game.soak();

        assertThat(wet.at(game.camera, -2, 0, 0)).isCloseTo(own.at(game.camera, -2, 0, 0), within(1.0));
        assertThat(wet.at(game.camera, 1, 0, 3)).isLessThan(0.93 * own.at(game.camera, 1, 0, 3));
    }

    @Test
    void whatIsCarriedUnderARoofStaysWet() {
        game.yard();
        ModelInstance crate = game.box(Game.grey("crate"), -2, 0.4f, 1, 0.8f, 0.8f, 0.8f);
        double own = game.frames(1).at(game.camera, -2, 0.4f, 1.4f);
        crate.transform.setTranslation(2, 0.4f, 1);
        game.addWeather();
        game.soak();
        for (int step = 0; step < 8; step++) {
            crate.transform.trn(-0.5f, 0, 0);
            game.frame();
        }

        assertThat(game.picture().at(game.camera, -2, 0.4f, 1.4f)).isLessThan(0.95 * own);
    }

    @Test
    void oneInstanceThatIsDrawnInTwoPlacesIsWetOnlyInTheOpen() {
        game.yard();
        ModelInstance crate = game.box(Game.grey("crate"), -2, 0.4f, 1, 0.8f, 0.8f, 0.8f);
        double own = game.frames(1).at(game.camera, -2, 0.4f, 1.4f);
        game.level.pop();
        game.addWeather();
        game.soak();
        for (int frame = 0; frame < 3; frame++) {
            game.clear();
            game.update();
            game.batch.begin(game.camera);
            for (int x : frame == 1 ? new int[] {-2, 2} : new int[] {2, -2}) {
                crate.transform.setTranslation(x, 0.4f, 1);
                game.batch.render(crate, game.environment);
            }
            game.batch.end();
            game.weather.render();
        }

        assertThat(game.picture().at(game.camera, -2, 0.4f, 1.4f)).isCloseTo(own, within(1.0));
        assertThat(game.picture().at(game.camera, 2, 0.4f, 1.4f)).isLessThan(0.95 * own);
    }

    @Test
    void severalPassesGiveThePictureThatOneDoes() {
        game.box(Game.grey("decal", new BlendingAttribute(0.5f)), 2, 0.02f, 3, 0.2f, 0.01f, 0.2f);
        game.yard();
        game.addWeather().sky().show();
        game.weather.settle(Game.CALM_RAIN, 120);
        game.frames(2);
        game.weather.world().clock().setPaused(true);
        Picture one = game.frames(3);
        for (int frame = 0; frame < 3; frame++) {
            game.clear();
            game.update();
            for (RenderableProvider each : game.level) {
                game.batch.begin(game.camera);
                game.batch.render(each, game.environment);
                game.batch.end();
            }
            game.weather.render();
        }

        assertThat(game.picture().differingFrom(one, 4)).isLessThan(80);
    }

    @Test
    void anotherCameraAndAWaterproofMaterialStayDry() {
        game.yard();
        Picture own = game.frames(1);
        game.addWeather();
        game.soak();
        PerspectiveCamera other = new PerspectiveCamera();
        other.combined.set(game.camera.combined);
        game.clear();
        game.batch.begin(other);
        game.batch.render(game.level, game.environment);
        game.batch.end();
        assertThat(game.picture().differingFrom(own, 0)).isZero();

        game.weather.surfaces().set("ground", SurfaceSetting.WET_RESPONSE, 0);
        assertThat(game.frames(1).at(game.camera, 1, 0, 3)).isCloseTo(own.at(game.camera, 1, 0, 3), within(1.0));
    }

    @Test
    void theDepthPassChangesNoPixel() {
        game.yard();
        game.box(Game.grey("wall"), 1, 1, -2, 6, 2, 0.3f);
        game.addWeather();
        game.soak();
        game.weather.world().clock().setPaused(true);
        Picture with = game.frames(3);
        game.weather.surfaces().setDepthPass(false);

        assertThat(game.frames(1).differingFrom(with, 0)).isZero();
    }

    @Test
    void aLinearTargetGetsTheLightThatAnEncodedOneShows() {
        game.look(0, 2, 0, 0, 6, -10);
        game.addWeather().sky().show();
        game.weather.sky().setTimeOfDay(12);
        double encoded = game.soak().at(game.camera, 0, 6, -10) / 255;

        game.addWeather(WeatherSettings.defaults().withLinearColor(), new DefaultShaderProvider());
        game.weather.sky().show();
        game.weather.sky().setTimeOfDay(12);
        double linear = game.soak().at(game.camera, 0, 6, -10) / 255;

        assertThat(linear).isCloseTo(Math.pow((encoded + 0.055) / 1.055, 2.4), within(0.01));
    }
}
