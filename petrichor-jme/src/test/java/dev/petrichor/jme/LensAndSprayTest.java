package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.post.FilterPostProcessor;
import com.jme3.post.filters.ColorOverlayFilter;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Quad;
import dev.petrichor.art.ArtControl;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.weather.Preset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the engine adds to drops on the lens and to spray. Their rules are tested in plain OpenGL. */
class LensAndSprayTest extends WaterTestBase {
    private static final String UNSHADED = "Common/MatDefs/Misc/Unshaded.j3md";
    private static final ArtDirection DRY_LENS = ArtDirection.STANDARD.with(ArtControl.DROP_DENSITY, 0);

    private void faceTheRain() {
        // White posts give drops something to bend, even through a dark filter.
        Material white = new Material(game.getAssetManager(), UNSHADED);
        for (int x = -12; x < 12; x += 2) {
            add(box(x, -9, -4.1f, x + 1, 6, -4)).setMaterial(white);
        }
        game.look(0, 1.5f, 6, 0, 1.5f, 0);
        freeze(Preset.DOWNPOUR.withWind(0, 10), WeatherView.BEAUTY);
        switchOff(SurfaceEffect.DRIPS);
    }

    private Picture withLensDrops(double amount) {
        weather.art().set(DRY_LENS.with(ArtControl.LENS_DROPS, amount));
        weather.awaitShelter();
        game.update();
        game.update();
        return game.frame();
    }

    @ParameterizedTest
    @ValueSource(strings = {"nothing", "fog", "filter", "filter and fog"})
    void dropsRefractTheFinishedPictureAndLeaveTheRestAlone(String after) {
        faceTheRain();
        if (after.contains("fog")) {
            weather.sky().show(SkyStyle.SMOOTH);
        }
        if (after.contains("filter")) {
            FilterPostProcessor chain = new FilterPostProcessor(game.getAssetManager());
            chain.addFilter(new ColorOverlayFilter(new ColorRGBA(1, 0.3f, 1, 1)));
            game.getViewPort().addProcessor(chain);
        }
        Picture dry = withLensDrops(0);
        Picture wet = withLensDrops(2);
        assertThat(wet.shareLike(dry, 2)).isBetween(0.75, 0.99);
        // A copy from before the filter would be three times as green.
        assertThat(wet.brightest()).isLessThan(1.3 * dry.brightest());
        assertThat(warnings).isEmpty();
    }

    @Test
    void dropsNeverCoverTheGui() {
        game.useWindow();
        faceTheRain();
        Geometry panel = new Geometry("panel", new Quad(Game.WIDTH, Game.HEIGHT / 2f));
        panel.setMaterial(new Material(game.getAssetManager(), UNSHADED));
        panel.getMaterial().setColor("Color", ColorRGBA.Gray);
        game.getGuiNode().attachChild(panel);
        weather.sky().show(SkyStyle.SMOOTH);
        Picture dry = withLensDrops(0);
        Picture wet = withLensDrops(4);
        panel.removeFromParent();
        assertThat(wet.shareLike(dry, 2)).isLessThan(0.99);
        for (int pixel = 0; pixel < PIXELS / 2; pixel++) {
            assertThat(at(wet, pixel)).isEqualTo(at(dry, 0));
        }
    }

    @Test
    void aParallelCameraHasNoLens() {
        faceTheRain();
        frameMetres(6);
        weather.sky().show(SkyStyle.SMOOTH);
        assertThat(withLensDrops(0).differenceFrom(withLensDrops(4))).isZero();
    }

    @Test
    void aCarThatSheltersItsOwnWheelsStillTrailsSpray() {
        add(ground());
        Geometry car = add(box(-2, 0.3f, -1, 2, 1.4f, 1));
        game.look(0, 1, 12, 0, 1, 0);
        start(STILL_DOWNPOUR, WeatherView.PRECIPITATION);
        switchOff(SurfaceEffect.DRIPS);
        weather.art().set(DRY_LENS);
        for (int frame = 0; frame <= 40; frame++) {
            car.setLocalTranslation(0.5f * frame - 15, 0, 0);
            weather.surfaces().disturb(car.getLocalTranslation().add(new Vector3f(-1.4f, 0, 0.8f)), 0.15f, 0.1f);
            game.update();
        }
        Picture picture = game.frame();
        assertThat(picture.litBetween(-4, 0.3f, 0.8f, 2, 0.7f, 0.8f)).isGreaterThan(0.9);
        assertThat(picture.litBetween(-4, 4, 0.8f, 2, 5, 0.8f)).isZero();
    }
}
