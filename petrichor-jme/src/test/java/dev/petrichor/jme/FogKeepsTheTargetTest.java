package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.jme3.material.RenderState;
import com.jme3.material.RenderState.StencilOperation;
import com.jme3.material.RenderState.TestFunction;
import com.jme3.post.filters.FXAAFilter;
import com.jme3.renderer.Caps;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import dev.petrichor.lwjgl.driver.TestDriver;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The fog draws the scene into a buffer of its own, and the game must not notice. */
class FogKeepsTheTargetTest extends EngineTestBase {
    private ViewPort other;

    @AfterEach
    void leaveTheWindow() {
        game.getStateManager().detach(weather);
        game.getRenderManager().removePreView(other);
        game.getViewPort().setClearFlags(true, true, true);
        game.getViewPort().clearProcessors();
        game.leaveWindow();
    }

    private void openWindow(int samples, int stencilBits) {
        game.useWindow();
        game.getContext().getSettings().setStencilBits(stencilBits);
        game.restartWith(false, samples);
        game.look(0, 0, 3, 0, 0, 0);
    }

    private static Geometry stencilled(Geometry geometry, StencilOperation operation, TestFunction test) {
        RenderState state = geometry.getMaterial().getAdditionalRenderState();
        StencilOperation keep = StencilOperation.Keep;
        state.setStencil(true, keep, keep, operation, keep, keep, operation, test, test);
        // jMonkeyEngine 3.8.1 takes the mask for the reference, so both are the same.
        state.setFrontStencilMask(1);
        state.setFrontStencilReference(1);
        state.setDepthTest(operation != keep);
        return geometry;
    }

    private void moveTo(ViewPort view, Geometry geometry) {
        other = view;
        geometry.removeFromParent();
        view.attachScene(geometry);
        geometry.updateGeometricState();
    }

    @ParameterizedTest(name = "{0}, {1} samples, from {2} of the width")
    @CsvSource({
        "one viewport, 0, 0",
        "mask before, 0, 0",
        "outline after, 0, 0.5",
        "outline after, 4, 0",
        "outline after, 4, 0.5",
        "mask before, 4, 0",
        "idle filters, 0, 0"
    })
    void whatTheStencilHidesStaysHidden(String order, int samples, float left) {
        openWindow(samples, 8);
        game.getCamera().setViewPort(left, 1, 0, 1);
        Geometry mask =
                stencilled(painted(box(-1, -1, -1, 0, 1, 0), 0), StencilOperation.Increment, TestFunction.Always);
        // It shows where the stencil is still 0.
        Geometry outline =
                stencilled(painted(box(-2, -2, -2, 2, 2, -1.5f), 1), StencilOperation.Keep, TestFunction.NotEqual);
        outline.setQueueBucket(RenderQueue.Bucket.Transparent);
        if (order.equals("mask before")) {
            moveTo(game.getRenderManager().createPreView("mask", game.getCamera()), mask);
            other.setClearFlags(true, true, true);
            game.getViewPort().setClearFlags(true, true, false);
            painted(box(-9, -9, -3, 9, 9, -2.5f), 0);
        } else if (order.equals("outline after")) {
            moveTo(game.getRenderManager().createMainView("outline", game.getCamera()), outline);
        } else if (order.equals("idle filters")) {
            FXAAFilter off = new FXAAFilter();
            off.setEnabled(false);
            addChain(off);
        }
        freeze(CLOUDLESS, WeatherView.BEAUTY);
        weather.sky().show(SkyStyle.SMOOTH);

        // The first frame also tries the copy.
        for (int frame = 0; frame < 2; frame++) {
            Picture picture = game.frame();
            assertThat(picture.at(-0.5f, 0, 0)).as("masked").isLessThan(0.05f);
            assertThat(picture.at(0.5f, 0, 0)).as("beside the mask").isGreaterThan(0.95f);
        }
        assertThat(warnings).isEmpty();
    }

    @Test
    @Tag("short-angle")
    void aMultisampledWindowWithAStencilHasTheSameFogAsOneWithout() {
        painted(box(-90, -9, -101, 20, 40, -100), 0);
        add(box(-1, 0.5f, -3, 1, 0.6f, 0));
        openWindow(4, 0);
        freezeUnderTheSky();
        game.getRenderManager().setRenderFilter(geometry -> !geometry.getName().matches("Petrichor (drop|drip|spl).*"));
        Picture withoutStencil = wholeAndThenHalf();
        openWindow(4, 8);
        // Outlines are 1.1% of the pixels. Mesa's ES window is read back unsmoothed, unless a chain has resolved it.
        assertThat(wholeAndThenHalf().shareLike(withoutStencil, 3)).isGreaterThan(0.98);
        weather.sky().setFog(false);
        assertThat(wholeAndThenHalf().shareLike(withoutStencil, 3)).isLessThan(0.9);
    }

    /** Draws the window, and then its right half again as a viewport of its own. */
    private Picture wholeAndThenHalf() {
        steadyFrame();
        game.getCamera().setViewPort(0.5f, 1, 0, 1);
        Picture picture = steadyFrame();
        game.getCamera().setViewPort(0, 1, 0, 1);
        return picture;
    }

    @Test
    void aHalfOfATextureShowsAllThatItsCameraSees() {
        game.look(0, 0, 3, 0, 0, 0);
        game.getCamera().setViewPort(0.5f, 1, 0, 1);
        painted(box(-1, -1, -1, 0, 1, 0), 0);
        freeze(CLOUDLESS, WeatherView.BEAUTY);
        weather.sky().show(SkyStyle.SMOOTH);

        Picture picture = steadyFrame();
        assertThat(picture.at(-0.5f, 0, 0)).as("the box").isLessThan(0.05f);
        assertThat(picture.at(0.5f, 0, 0)).as("the sky").isGreaterThan(0.3f);
    }

    @Test
    void theFogStaysWhileTheGameSwitchesItsOnlyFilterOffAndOn() {
        painted(box(-90, -90, -101, 90, 90, -100), 0);
        game.look(0, 0, 3, 0, 0, 0);
        freezeUnderTheSky();
        game.getRenderManager().setRenderFilter(geometry -> !geometry.getName().equals("Petrichor drops"));
        float fogged = steadyFrame().at(0, 0, -100);
        assertThat(fogged).isGreaterThan(0.05f);
        FXAAFilter filter = new FXAAFilter();
        addChain(filter);
        for (boolean on : new boolean[] {false, true, false, true}) {
            filter.setEnabled(on);
            assertThat(game.frame().at(0, 0, -100)).isCloseTo(fogged, within(0.02f));
        }
    }

    @Test
    @Tag("short-apple")
    void edgesStaySmoothWhereTheEngineSeesNoMultisampledBuffers() {
        assumeFalse(TestDriver.CHOSEN.isEs(), "the engine sees them on every ES 3");
        openWindow(4, 0);
        painted(box(-9, -9, -3, 9, 9, -2), 0);
        painted(box(-1, -1, -0.01f, 1, 1, 0), 1).rotate(0, 0, 0.3f);
        freeze(CLOUDLESS, WeatherView.BEAUTY);
        game.getRenderer().getCaps().remove(Caps.FrameBufferMultisample);
        try {
            weather.sky().show(SkyStyle.SMOOTH);

            // The square's outline is 370 pixels long, and with one sample none of them is grey.
            assertThat(greyPixels(game.frame())).isBetween(200L, 500L);
            assertThat(game.getRenderer().getCaps()).doesNotContain(Caps.FrameBufferMultisample);
        } finally {
            game.getRenderer().getCaps().add(Caps.FrameBufferMultisample);
        }
    }

    private static long greyPixels(Picture picture) {
        return IntStream.range(0, PIXELS)
                .filter(i -> Math.abs(at(picture, i) - 0.5f) < 0.35f)
                .count();
    }
}
