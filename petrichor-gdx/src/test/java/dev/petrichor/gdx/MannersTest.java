package dev.petrichor.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import com.badlogic.gdx.graphics.g3d.attributes.BlendingAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.g3d.utils.DefaultShaderProvider;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.GLFrameBuffer;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.sun.management.ThreadMXBean;
import dev.petrichor.lwjgl.GlObjects;
import dev.petrichor.lwjgl.driver.TestDriver;
import dev.petrichor.render.Quality;
import dev.petrichor.weather.Preset;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.opengl.GL11;

class MannersTest extends GameTestBase {
    private static final int[] STATE = {
        GL30.GL_DRAW_FRAMEBUFFER_BINDING,
        GL30.GL_READ_FRAMEBUFFER_BINDING,
        GL30.GL_VIEWPORT,
        GL30.GL_CURRENT_PROGRAM,
        GL30.GL_VERTEX_ARRAY_BINDING,
        GL30.GL_ARRAY_BUFFER_BINDING,
        GL30.GL_ACTIVE_TEXTURE,
        GL30.GL_BLEND,
        GL30.GL_BLEND_SRC_RGB,
        GL30.GL_BLEND_DST_ALPHA,
        GL30.GL_BLEND_EQUATION_RGB,
        GL30.GL_DEPTH_TEST,
        GL30.GL_DEPTH_FUNC,
        GL30.GL_DEPTH_WRITEMASK,
        GL30.GL_CULL_FACE,
        GL30.GL_SCISSOR_TEST,
        GL30.GL_STENCIL_TEST,
        GL30.GL_COLOR_WRITEMASK,
        GL30.GL_UNPACK_ALIGNMENT,
        GL30.GL_DRAW_BUFFER1
    };

    /** Makes a scene with one of everything. */
    private ModelInstance everything() {
        game.yard();
        game.box(Game.grey("pane", new BlendingAttribute(0.5f)), 1, 1, 2, 2, 2, 0.05f);
        return game.add(Gardens.meadow(), 1, 0, 2);
    }

    private void showEverything(ModelInstance meadow) {
        game.weather.sky().show();
        game.weather.sky().setTimeOfDay(12);
        game.weather.sky().setLighting(true);
        game.weather.wind().sway(meadow, Plant.grass(0.4f));
        game.weather.settle(Preset.DOWNPOUR, 120);
    }

    private static List<String> state() {
        List<String> state = new ArrayList<>();
        for (int name : STATE) {
            int[] values = new int[4];
            GL11.glGetIntegerv(name, values);
            state.add(Integer.toHexString(name) + Arrays.toString(values));
        }
        int active = GL11.glGetInteger(GL30.GL_ACTIVE_TEXTURE);
        for (int unit = 0; unit < 16; unit++) {
            Gdx.gl.glActiveTexture(GL30.GL_TEXTURE0 + unit);
            state.add("unit " + unit + " " + GL11.glGetInteger(GL30.GL_TEXTURE_BINDING_2D));
        }
        Gdx.gl.glActiveTexture(active);
        return state;
    }

    @Test
    void updateAndRenderLeaveTheStateTheLightsAndASecondColourBufferAsTheyWere() {
        ModelInstance meadow = everything();
        game.addWeather();
        showEverything(meadow);
        GLFrameBuffer.FrameBufferBuilder builder = new GLFrameBuffer.FrameBufferBuilder(game.width, game.height);
        builder.addBasicColorTextureAttachment(Pixmap.Format.RGBA8888)
                .addBasicColorTextureAttachment(Pixmap.Format.RGBA8888)
                .addBasicDepthRenderBuffer();
        FrameBuffer target = game.own(builder.build());
        Color sun = game.sun.color.cpy();
        Vector3 direction = game.sun.direction.cpy();
        target.begin();
        for (int frame = 0; frame < 3; frame++) {
            game.clear();
            Gdx.gl.glBlendFunc(GL30.GL_DST_COLOR, GL30.GL_ZERO);
            Gdx.gl.glEnable(GL30.GL_CULL_FACE);
            Gdx.gl.glActiveTexture(GL30.GL_TEXTURE3);
            List<String> before = state();
            game.update();
            assertThat(state()).isEqualTo(before);
            assertThat(game.sun.color).isNotEqualTo(sun);

            game.batch.begin(game.camera);
            game.batch.render(game.level, game.environment);
            game.batch.end();
            before = state();
            Gdx.gl30.glReadBuffer(GL30.GL_COLOR_ATTACHMENT1);
            Picture second = game.picture();
            Gdx.gl30.glReadBuffer(GL30.GL_COLOR_ATTACHMENT0);
            game.weather.render();
            assertThat(state()).isEqualTo(before);
            Gdx.gl30.glReadBuffer(GL30.GL_COLOR_ATTACHMENT1);
            assertThat(game.picture().differingFrom(second, 0)).isZero();
            Gdx.gl30.glReadBuffer(GL30.GL_COLOR_ATTACHMENT0);
        }
        target.end();
        assertThat(game.sun.color).isEqualTo(sun);
        assertThat(game.sun.direction).isEqualTo(direction);
    }

    /** A sun as gdx-gltf has it, whose shader takes the product of these two. */
    private static final class GltfSun extends DirectionalLight {
        public final Color baseColor = new Color(Color.WHITE);
        public float intensity = 3;
    }

    @Test
    void aSunOfGdxGltfsSetsAtNightAndIsGivenBack() {
        GltfSun sun = new GltfSun();
        game.environment.remove(game.sun).add(sun);
        game.addWeather().sky().show();
        game.weather.sky().setLighting(true);
        game.weather.sky().setTimeOfDay(12);
        game.weather.director().settle(Preset.CLEAR);
        game.update();
        assertThat(sun.baseColor.g * sun.intensity).isGreaterThan(2);
        game.weather.sky().setTimeOfDay(0);
        game.update();
        assertThat(sun.baseColor.g * sun.intensity).isLessThan(1);

        game.weather.render();
        assertThat(sun.baseColor).isEqualTo(Color.WHITE);
    }

    @Test
    void aHundredWeathersLeaveNoObjectAndNoThread() throws InterruptedException {
        ModelInstance meadow = everything();
        WeatherBatch batch = game.own(new WeatherBatch(game.own(new Weather(0))));
        game.batch = batch;
        game.frames(1);
        // Freeing a program that is in use waits until it no longer is.
        Gdx.gl.glUseProgram(0);
        Set<String> before = GlObjects.alive();
        int managed = ShaderProgram.getNumManagedShaderPrograms();
        int rainEvery = Integer.getInteger("petrichor.rainEvery", 50);
        for (int cycle = 0; cycle < 100; cycle++) {
            game.weather = new Weather(cycle);
            game.weather.sound().setVolume(cycle % rainEvery == 0 ? 1 : 0);
            batch.setWeather(game.weather);
            if (cycle % rainEvery == 0) {
                showEverything(meadow);
                game.frames(2);
                assertThat(GlObjects.alive()).hasSizeGreaterThan(before.size() + 50);
            }
            game.frames(1);
            game.weather.dispose();
        }
        game.weather = null;
        Gdx.gl.glUseProgram(0);

        assertThat(GlObjects.alive()).isEqualTo(before);
        assertThat(ShaderProgram.getNumManagedShaderPrograms()).isEqualTo(managed);
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().startsWith("Petrichor")) {
                thread.join(10_000);
                assertThat(thread.isAlive()).as(thread.getName()).isFalse();
            }
        }
    }

    @Test
    void thePictureComesBackInANewContext() {
        long first = Backend.fresh(0);
        ModelInstance meadow = everything();
        game.addWeather();
        showEverything(meadow);
        game.frames(2);
        game.weather.world().clock().setPaused(true);
        game.weather.setArtDirection(Game.NO_DROPS);
        Picture before = game.frames(3);

        // As Android's backend does when a game resumes.
        long second = Backend.fresh(0);
        Mesh.invalidateAllMeshes(Gdx.app);
        Texture.invalidateAllTextures(Gdx.app);
        ShaderProgram.invalidateAllShaderPrograms(Gdx.app);
        // libGDX makes a mesh's vertex array again, but fills it only when its attributes' locations change.
        ShaderProgram other = SpriteBatch.createDefaultShader();
        for (RenderableProvider each : game.level) {
            Mesh mesh = ((ModelInstance) each).model.meshes.first();
            mesh.bind(other, new int[] {-1, -1, -1}, null);
            mesh.unbind(other);
        }
        other.dispose();
        Picture after = game.frames(4);
        int error = Gdx.gl.glGetError();
        game.close();
        Set<String> left = GlObjects.alive();
        Backend.close(first);
        Backend.close(second);

        assertThat(error).isZero();
        assertThat(after.differingFrom(before, 10)).isLessThan(300);
        assertThat(left).isEmpty();
    }

    @Test
    void aNewSizeNeedsNoCall() {
        game.yard();
        game.addWeather().sky().show();
        game.soak();
        game.weather.world().clock().setPaused(true);
        Picture before = game.frames(3);

        game.width = 0;
        game.height = 0;
        game.frame();
        game.width = 120;
        game.height = 80;
        Picture small = game.frames(3);
        game.width = Backend.WIDTH;
        game.height = Backend.HEIGHT;

        assertThat(Math.abs(small.mean(1) - before.mean(1))).isLessThan(2);
        assertThat(game.frames(3).differingFrom(before, 6)).isLessThan(200);
    }

    @Test
    void withoutGl30TheGameRunsOnDryWithOneWarning() {
        game.yard();
        Picture own = game.frames(1);
        GL30 gl30 = Gdx.gl30;
        Gdx.gl30 = null;
        try {
            game.addWeather();
        } finally {
            // The meshes were made with it.
            Gdx.gl30 = gl30;
        }
        game.weather.sky().show();

        assertThat(game.soak().differingFrom(own, 0)).isZero();
        assertThat(game.weather.precipitationAt(new Vector3(-2, 1, 0))).isZero();
        assertThat(game.weather.precipitationAt(new Vector3(3, 1, 0))).isEqualTo(1);
        assertThat(errors).singleElement().asString().contains("GL30", "setOpenGLEmulation");
        errors.clear();
    }

    @Test
    void framesAllocateNothing() {
        ModelInstance meadow = everything();
        ModelInstance cart = game.box(Game.grey("cart"), 2, 1, 0, 1, 0.1f, 1);
        game.addWeather(WeatherSettings.defaults().withQuality(Quality.LOW), new DefaultShaderProvider());
        showEverything(meadow);
        game.weather.wind().addActor(cart, 0.5f);
        game.level.add(game.own(
                new Rope(game.weather, new Vector3(0, 3, 0), new Vector3(4, 3, 0), 5, 0.02f, Game.grey("rope"))));
        game.width = 24;
        game.height = 16;
        TestDriver.assumeAllocationsCount();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] bytes = new long[20];
        for (int frame = -12; frame < bytes.length; frame++) {
            cart.transform.setTranslation(2 + 0.02f * frame, 1, 0);
            long before = threads.getCurrentThreadAllocatedBytes();
            game.frame();
            bytes[Math.max(0, frame)] = threads.getCurrentThreadAllocatedBytes() - before;
        }
        // A frame that starts a job in the background may allocate for that.
        assertThat(Arrays.stream(bytes).filter(count -> count > 0).count())
                .as(Arrays.toString(bytes))
                .isLessThan(3);
    }

    @Test
    void aTimelineFindsItsWeathersBesideItAndTheirArtDirectionShows(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("unseen.weather"), "weather_version = 1\nintensity = 1\ndrop_brightness = 0");
        String steps = "timeline_version = 1\nstep.1.weather = unseen.weather\nstep.1.seconds = 60\nstep.1.blend = 0";
        FileHandle timeline = new FileHandle(
                Files.writeString(folder.resolve("day.timeline"), steps).toFile());
        Picture empty = game.frames(1);
        game.addWeather().settle(Game.CALM_RAIN, 10);
        assertThat(game.frames(1).differingFrom(empty, 0)).isPositive();

        game.weather.director().play(WeatherFiles.readTimeline(timeline));
        assertThat(game.frames(1).differingFrom(empty, 0)).isZero();
        assertThat(game.weather.reading().intensity()).isEqualTo(1);

        Files.delete(folder.resolve("unseen.weather"));
        assertThatThrownBy(() -> WeatherFiles.readTimeline(timeline))
                .isInstanceOf(GdxRuntimeException.class)
                .hasMessageContainingAll("day.timeline", "unseen.weather");
    }

    @Test
    void badFilesAndCallsSayWhatIsWrong(@TempDir Path folder) throws IOException {
        FileHandle junk = new FileHandle(
                Files.writeString(folder.resolve("junk.bin"), "porosity").toFile());
        game.addWeather();

        assertThatThrownBy(() -> WeatherSettings.defaults().withShelter(junk))
                .isInstanceOf(GdxRuntimeException.class)
                .hasMessageContaining("junk.bin");
        assertThatThrownBy(() -> WeatherFiles.readPreset(junk)).hasMessageContaining("junk.bin");
        assertThatThrownBy(() -> TerrainModel.load(junk)).hasMessageContaining("junk.bin");
        assertThatThrownBy(() -> game.weather.surfaces().load(junk)).hasMessageContaining("junk.bin");
        assertThatThrownBy(() -> game.weather.coverAt(new Vector3(Float.NaN, 0, 0)))
                .hasMessageContaining("NaN");
        game.camera.position.x = Float.NaN;
        game.frame();
        game.weather.dispose();
        assertThatIllegalStateException().isThrownBy(game::update).withMessageContaining("disposed");
    }
}
