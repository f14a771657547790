package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.util.BufferUtils;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.weather.Preset;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RipplesTest extends WaterTestBase {
    private static final double THIRTY_DAYS = 30 * 86_400;

    @ParameterizedTest
    @ValueSource(floats = {5, 40})
    void rippledWaterSeenFromAboveDoesNotRepeat(float metres) {
        int side = 1024;
        double[] water = fromAbove(metres, side);
        // The central peak is as wide as a ring, or at a distance as the coarsest texel.
        double rings = 0.5 * side / metres;
        assertThat(Arrays.stream(water)
                        .filter(value -> Math.abs(value - 128) > 2)
                        .count())
                .as("pixels that ripple")
                .isGreaterThan(water.length / 3);
        assertThat(Autocorrelation.highestBeyond(water, side, rings)).isLessThan(0.2);

        double[] tiled = IntStream.range(0, water.length)
                .mapToDouble(i -> water[i - i % side + i % (side / 4)])
                .toArray();
        assertThat(Autocorrelation.highestBeyond(tiled, side, rings))
                .as("the same, tiled")
                .isGreaterThan(0.9);
    }

    private double[] fromAbove(float metres, int side) {
        Camera camera = new Camera(side, side);
        camera.setParallelProjection(true);
        camera.setFrustum(0.1f, 10, -metres / 2, metres / 2, metres / 2, -metres / 2);
        camera.setLocation(new Vector3f(0, 2, 0));
        camera.lookAt(Vector3f.ZERO, new Vector3f(0, 0, -1));
        FrameBuffer buffer = new FrameBuffer(side, side, 1);
        // A texture, since the engine does not bind a render buffer that has the name of the last one freed.
        buffer.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(new Texture2D(side, side, Image.Format.RGBA8)));
        ViewPort view = game.getRenderManager().createMainView("from above", camera);
        view.setOutputFrameBuffer(buffer);
        view.attachScene(add(showingTilt(ground(), 9)));
        hideParticles();
        try {
            start(STILL_DOWNPOUR, WeatherView.BEAUTY, WeatherSettings.defaults().withViewPort(view));
            game.update();
            ByteBuffer pixels = BufferUtils.createByteBuffer(4 * side * side);
            game.getRenderer().readFrameBufferWithFormat(buffer, pixels, Image.Format.RGBA8);
            return IntStream.range(0, side * side)
                    .mapToDouble(i -> pixels.get(4 * i + 1) & 0xFF)
                    .toArray();
        } finally {
            game.getRenderManager().removeMainView(view);
            buffer.dispose();
        }
    }

    @Test
    void harderRainMakesMoreRingsAndTheSwitchStopsThem() {
        add(showingTilt(ground(), 9));
        lookDownOn(0, 0, 4);
        freezeJustAfterRain(WeatherView.BEAUTY);
        hideParticles();
        assertThat(game.frame().brightest()).isEqualTo(game.frame().darkest());
        weather.director().blendTo(Preset.DRIZZLE.withWind(0, 0), 0);
        double drizzle = spread(after(0.001));
        weather.director().blendTo(STILL_DOWNPOUR, 0);
        assertThat(drizzle).isGreaterThan(0.002).isLessThan(spread(after(0.001)) / 2);
        switchOff(SurfaceEffect.RIPPLES);
        assertThat(after(0).brightest()).isEqualTo(game.frame().darkest());
    }

    @Test
    void aFootstepSendsOutARingThatDiesAway() {
        add(showingTilt(ground(), 9));
        lookDownOn(0, 0, 4);
        freezeJustAfterRain(WeatherView.BEAUTY);
        hideParticles();
        Picture still = game.frame();
        weather.surfaces().disturb(new Vector3f(1, 0, 0), 0.1f, 0.5f);
        double early = ringRadius(still, 4);
        double late = ringRadius(still, 10);
        assertThat(early).isBetween(0.1, 0.45);
        assertThat(late - early).as("metres in a second").isBetween(0.4, 0.8);
        assertThat(after(9).differenceFrom(still)).isZero();
    }

    private double ringRadius(Picture still, int tenths) {
        Picture now = still;
        for (int i = 0; i < tenths; i++) {
            now = after(0.1);
        }
        double energy = 0;
        double radius = 0;
        for (int i = 0; i < PIXELS; i++) {
            double tilt = Math.pow(at(now, i) - at(still, i), 2);
            energy += tilt;
            radius += tilt * Math.hypot(i % Game.WIDTH - 160, i / Game.WIDTH - 80) / 40;
        }
        return radius / energy;
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "100000, 0", "0, " + THIRTY_DAYS, "100000, " + THIRTY_DAYS})
    void patternsStayPutAsTheCameraMovesAndRingsStillSpreadSmoothly(float far, double clock) {
        Geometry ground = add(ground());
        ground.move(far, 0, -far);
        // The camera crosses a step of the patterns' anchor, at 32 m from a multiple of 64.
        float x = far + (far == 0 ? 31.5f : -0.5f);
        lookDownOn(x, -far, 5);
        freeze(STILL_DOWNPOUR, WeatherView.PUDDLES);
        weather.world().clock().set(clock);
        weather.director().settle(STILL_DOWNPOUR);
        hideParticles();
        assertThatItStaysPut(x, -far, 5, 0.98);

        showingTilt(ground, 9);
        weather.setView(WeatherView.BEAUTY);
        // Within the nearest level, since the others hold the same rings less sharply.
        assertThatItStaysPut(x, -far, 2.5f, 0.9);
        double[] now = values(after(0));
        assertThat(likeness(now, values(after(1 / 60.0)), 0, 0))
                .as("a frame later")
                .isBetween(0.7, 0.995);
    }

    private void assertThatItStaysPut(float x, float z, float metres, double least) {
        lookDownOn(x, z, metres);
        double[] before = values(after(0));
        lookDownOn(x + 1, z, metres);
        double[] moved = values(after(0));
        assertThat(likeness(moved, before, (int) (Game.HEIGHT / metres), 0)).isGreaterThan(least);
        assertThat(likeness(moved, before, 0, 0)).isLessThan(least - 0.2);
    }

    @Test
    void patternsStayPutWhenTheOriginShifts() {
        Geometry ground = add(ground());
        lookDownOn(0, 0, 10);
        freezeJustAfterRain(WeatherView.PUDDLES);
        double[] before = values(game.frame());
        weather.shiftOrigin(700.25, -300.5);
        ground.move(-700.25f, 0, 300.5f);
        lookDownOn(-700.25f, 300.5f, 10);
        assertThat(likeness(values(game.frame()), before, 0, 0)).isGreaterThan(0.99);
    }
}
