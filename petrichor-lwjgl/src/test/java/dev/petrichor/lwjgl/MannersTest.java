package dev.petrichor.lwjgl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.petrichor.render.device.SceneCopy;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL32C;

/** What the renderer leaves of a game's OpenGL state, its memory and its mistakes. */
class MannersTest extends PlainTestBase {
    private static final int[] SWITCHES = {
        GL32C.GL_BLEND,
        GL32C.GL_CULL_FACE,
        GL32C.GL_STENCIL_TEST,
        GL32C.GL_SCISSOR_TEST,
        GL32C.GL_POLYGON_OFFSET_FILL,
        GL32C.GL_RASTERIZER_DISCARD
    };
    private static final int[] VALUES = {
        GL32C.GL_VIEWPORT,
        GL32C.GL_POLYGON_MODE,
        GL32C.GL_COLOR_WRITEMASK,
        GL32C.GL_DEPTH_WRITEMASK,
        GL32C.GL_DEPTH_TEST,
        GL32C.GL_DEPTH_FUNC,
        GL32C.GL_BLEND_SRC_RGB,
        GL32C.GL_BLEND_DST_ALPHA,
        GL32C.GL_BLEND_EQUATION_RGB,
        GL32C.GL_CURRENT_PROGRAM,
        GL32C.GL_VERTEX_ARRAY_BINDING,
        GL32C.GL_ARRAY_BUFFER_BINDING,
        GL32C.GL_DRAW_FRAMEBUFFER_BINDING,
        GL32C.GL_READ_FRAMEBUFFER_BINDING,
        GL32C.GL_ACTIVE_TEXTURE,
        GL32C.GL_TEXTURE_BINDING_2D,
        GL32C.GL_UNPACK_ROW_LENGTH
    };

    @BeforeEach
    void rainOnAYard() {
        buildAYard();
        game.world.director().settle(STILL_DOWNPOUR);
        game.weather.showSky();
    }

    private static List<String> state() {
        return IntStream.concat(Arrays.stream(SWITCHES), Arrays.stream(VALUES))
                .mapToObj(name -> {
                    int[] value = new int[4];
                    GL32C.glGetIntegerv(name, value);
                    return Integer.toHexString(name) + Arrays.toString(value);
                })
                .toList();
    }

    /** Runs a step in a state that would spoil it, and checks that the state is left. */
    private static void inAnOddState(Runnable step) {
        Arrays.stream(SWITCHES).forEach(GL32C::glEnable);
        GL32C.glScissor(0, 0, PlainGame.WIDTH, PlainGame.HEIGHT);
        GL32C.glCullFace(GL32C.GL_FRONT_AND_BACK);
        GL32C.glStencilFunc(GL32C.GL_NEVER, 0, 0);
        GL32C.glBlendFunc(GL32C.GL_ZERO, GL32C.GL_ZERO);
        GL32C.glBlendEquation(GL32C.GL_FUNC_SUBTRACT);
        GL32C.glDepthFunc(GL32C.GL_NEVER);
        GL32C.glColorMask(false, false, false, false);
        GL32C.glPixelStorei(GL32C.GL_UNPACK_ROW_LENGTH, 1);
        GL32C.glActiveTexture(GL32C.GL_TEXTURE1);
        GL32C.glPolygonMode(GL32C.GL_FRONT_AND_BACK, GL32C.GL_LINE);
        List<String> before = state();
        try {
            step.run();
            assertThat(state()).isEqualTo(before);
        } finally {
            Arrays.stream(SWITCHES).forEach(GL32C::glDisable);
            GL32C.glColorMask(true, true, true, true);
            GL32C.glPolygonMode(GL32C.GL_FRONT_AND_BACK, GL32C.GL_FILL);
            GL32C.glPixelStorei(GL32C.GL_UNPACK_ROW_LENGTH, 0);
        }
    }

    @Test
    void theGamesStateIsLeftAsItWasAndChangesNothing() {
        float[] usual = steadyFrame();
        game.close();
        game = new PlainGame();
        rainOnAYard();
        for (int frame = 0; frame < 2; frame++) {
            inAnOddState(() -> game.update(0));
            game.drawBoxes();
            inAnOddState(game.weather::draw);
            inAnOddState(game.weather::drawFog);
        }
        assertThat(changed(game.read(), usual)).isZero();
    }

    @Test
    void aSecondColourBufferKeepsItsPixelsAndItsState() {
        game.update(0);
        game.drawBoxes();
        int second = GL32C.glGenRenderbuffers();
        GL32C.glBindRenderbuffer(GL32C.GL_RENDERBUFFER, second);
        GL32C.glRenderbufferStorage(GL32C.GL_RENDERBUFFER, GL32C.GL_RGBA8, PlainGame.WIDTH, PlainGame.HEIGHT);
        GL32C.glFramebufferRenderbuffer(
                GL32C.GL_FRAMEBUFFER, GL32C.GL_COLOR_ATTACHMENT1, GL32C.GL_RENDERBUFFER, second);
        GL32C.glDrawBuffers(new int[] {GL32C.GL_COLOR_ATTACHMENT0, GL32C.GL_COLOR_ATTACHMENT1});
        GL32C.glClearBufferfv(GL32C.GL_COLOR, 1, new float[] {1, 1, 1, 1});
        GL32C.glEnablei(GL32C.GL_BLEND, 1);

        game.weather.draw();
        game.weather.drawFog();
        assertThat(GL32C.glIsEnabledi(GL32C.GL_BLEND, 0)).isFalse();
        assertThat(GL32C.glIsEnabledi(GL32C.GL_BLEND, 1)).isTrue();
        GL32C.glDisable(GL32C.GL_BLEND);
        float[] pixels = new float[4 * PIXELS];
        GL32C.glReadBuffer(GL32C.GL_COLOR_ATTACHMENT1);
        GL32C.glReadPixels(0, 0, PlainGame.WIDTH, PlainGame.HEIGHT, GL32C.GL_RGBA, GL32C.GL_FLOAT, pixels);
        GL32C.glDeleteRenderbuffers(second);
        assertThat(pixels).containsOnly(1);
    }

    @Test
    void closingFreesEveryObject() {
        game.close();
        Set<String> before = GlObjects.alive();
        game = new PlainGame();
        rainOnAYard();
        steadyFrame();
        assertThat(GlObjects.alive()).hasSizeGreaterThan(before.size() + 50);
        game.close();
        assertThat(GlObjects.alive()).isEqualTo(before);
        game = new PlainGame();
    }

    @Test
    void aFrameAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long fewest = Long.MAX_VALUE;
        for (int stretch = 0; stretch < 10 && fewest > 0; stretch++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 17; frame++) {
                game.draw(1 / 60.0);
            }
            fewest = Math.min(fewest, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(fewest).isZero();
    }

    @Test
    void theScenesDepthIsThereForAnyEffect() {
        game.draw(0);
        game.device.begin();
        GlTexture copy = (GlTexture) game.device.copy(SceneCopy.DEPTH);
        copy.bind();
        float[] depths = new float[PIXELS];
        GL32C.glGetTexImage(GL32C.GL_TEXTURE_2D, 0, GL32C.GL_DEPTH_COMPONENT, GL32C.GL_FLOAT, depths);
        game.device.end();
        float depth = depths[game.pixelOf(0, 1.5f, -12)];
        float distance = PlainGame.NEAR / (1 - depth * (1 - PlainGame.NEAR / PlainGame.FAR));
        assertThat(distance).isCloseTo(18 * (float) Math.cos(Math.toRadians(5)), within(0.05f));
    }

    @Test
    void aFrameWithNoCameraOrNoTimeIsSatOutAndTheNextIsRight() {
        float[] before = steadyFrame();
        game.look(Float.NaN, 1.5f, 6, 5);
        game.draw(Double.NaN);
        game.look(0, 1.5f, 6, 5);
        game.viewport[3] = 0;
        game.draw(Double.POSITIVE_INFINITY);
        game.viewport[3] = PlainGame.HEIGHT;
        assertThat(changed(steadyFrame(), before)).isLessThan(0.01);
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> game.weather.update(0)).hasMessageContaining("call setCamera first");
        assertThatThrownBy(() -> game.weather.setCamera(new float[9], new float[16], 0, 0, 1, 1))
                .hasMessageContaining("9 and 16 floats");
        assertThatThrownBy(() -> game.device.wrap(0)).hasMessageContaining("not the name of an OpenGL program");
        game.world.setShelter(null, 100);
        assertThatThrownBy(() -> game.update(0)).hasMessageContaining("the world 100");
        game.weather.close();
        assertThatThrownBy(() -> game.update(0)).hasMessageContaining("closed");
        assertThatThrownBy(game::drawBoxes).hasMessageContaining("closed");
    }
}
