package dev.petrichor.jme;

import com.jme3.material.Material;
import com.jme3.scene.Geometry;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherType;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;

/** What the tests of water on surfaces share. Their weather stands still unless they let it run. */
abstract class WaterTestBase extends PictureTestBase {
    static final Preset STILL_CLEAR = Preset.CLEAR.withWind(0, 0);
    static final Preset CLOUDLESS = Preset.of("cloudless", WeatherType.CLEAR, 0, 0, 0);
    static final int PIXELS = Game.WIDTH * Game.HEIGHT;

    /** Starts a weather that has long been like this, and stops its clock. */
    void freeze(Preset preset, WeatherView view) {
        start(preset, view);
        weather.world().clock().setPaused(true);
    }

    /** Leaves all soaked and the puddles full, with no drops in the way. */
    void freezeJustAfterRain(WeatherView view) {
        freeze(STILL_DOWNPOUR, view);
        weather.director().blendTo(STILL_CLEAR, 0);
        weather.surfaces().setEnabled(SurfaceEffect.DRIPS, false);
    }

    void switchOff(SurfaceEffect... effects) {
        for (SurfaceEffect effect : effects) {
            weather.surfaces().setEnabled(effect, false);
        }
    }

    /** Lets seconds pass in one frame, and returns it. */
    Picture after(double seconds) {
        weather.world().clock().set(weather.world().clock().time() + seconds);
        weather.awaitShelter();
        return game.frame();
    }

    /** Makes the camera parallel, with this many metres from the top of the picture to its bottom. */
    void frameMetres(float height) {
        float half = height / 2;
        game.getCamera().setParallelProjection(true);
        game.getCamera().setFrustum(0.1f, 100, -1.5f * half, 1.5f * half, half, -half);
    }

    void lookDownOn(float x, float z, float metres) {
        frameMetres(metres);
        game.look(x, 2, z, x, 0, z);
    }

    /** Keeps the particles out of the picture, so that only surfaces show while it rains. */
    void hideParticles() {
        game.getRenderManager().setRenderFilter(geometry -> geometry.hasAncestor(game.getRootNode()));
    }

    @AfterEach
    void showParticles() {
        game.getRenderManager().setRenderFilter(null);
    }

    /** A custom material that shows the tilt of the water on it. With a hollow of 9 it is all one puddle. */
    Geometry showingTilt(Geometry geometry, float hollow) {
        Material material = new Material(game.getAssetManager(), "Water/Tilt.j3md");
        material.setFloat("Hollow", hollow);
        geometry.setMaterial(material);
        return geometry;
    }

    static float at(Picture picture, int pixel) {
        return picture.at(pixel % Game.WIDTH, pixel / Game.WIDTH);
    }

    static double[] values(Picture picture) {
        return IntStream.range(0, PIXELS).mapToDouble(i -> at(picture, i)).toArray();
    }

    static double spread(Picture picture) {
        double mean = picture.mean();
        return Math.sqrt(Arrays.stream(values(picture))
                .map(v -> (v - mean) * (v - mean))
                .average()
                .orElseThrow());
    }

    /** Returns the correlation of two pictures, the second read some pixels to the right and up. */
    static double likeness(double[] first, double[] second, int right, int up) {
        double[] sums = new double[6];
        for (int y = Math.max(0, -up); y < Game.HEIGHT - Math.max(0, up); y++) {
            for (int x = Math.max(0, -right); x < Game.WIDTH - Math.max(0, right); x++) {
                double a = first[y * Game.WIDTH + x];
                double b = second[(y + up) * Game.WIDTH + x + right];
                sums[0]++;
                sums[1] += a;
                sums[2] += b;
                sums[3] += a * a;
                sums[4] += b * b;
                sums[5] += a * b;
            }
        }
        return (sums[0] * sums[5] - sums[1] * sums[2])
                / Math.sqrt((sums[0] * sums[3] - sums[1] * sums[1]) * (sums[0] * sums[4] - sums[2] * sums[2]));
    }
}
