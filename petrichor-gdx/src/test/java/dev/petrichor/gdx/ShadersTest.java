package dev.petrichor.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.Shader;
import com.badlogic.gdx.graphics.g3d.shaders.DefaultShader;
import com.badlogic.gdx.graphics.g3d.utils.BaseShaderProvider;
import com.badlogic.gdx.graphics.g3d.utils.DefaultShaderProvider;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.graphics.g3d.utils.RenderContext;
import com.badlogic.gdx.graphics.g3d.utils.ShaderProvider;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import dev.petrichor.lwjgl.driver.DebugOutput;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Which shaders get wet. {@link EsShadersTest} runs the same on OpenGL ES 3. */
class ShadersTest extends GameTestBase {
    private static String toon(String stage) {
        return Gdx.files
                .local("../examples-gdx/src/main/resources/shaders/toon." + stage)
                .readString();
    }

    private static ShaderProvider pbr() {
        return new DefaultShaderProvider(
                Gdx.files.classpath("shaders/pbr.vert"), Gdx.files.classpath("shaders/pbr.frag"));
    }

    /** Returns the game's own picture, and leaves a weather in its place. */
    private Picture drawWith(Supplier<ShaderProvider> shaders) {
        game.yard();
        game.batch = game.own(new ModelBatch(shaders.get()));
        Picture own = game.frames(1);
        game.addWeather(WeatherSettings.defaults(), shaders.get());
        return own;
    }

    private void assertGetsWet(Picture own) {
        assertThat(game.dry().differingFrom(own, 0)).isZero();
        Picture wet = game.soak();
        assertThat(wet.at(game.camera, -2, 0, 0)).isCloseTo(own.at(game.camera, -2, 0, 0), within(1.0));
        assertThat(wet.at(game.camera, 1, 0, 3)).isLessThan(0.93 * own.at(game.camera, 1, 0, 3));
        assertThat(game.weather.surfaces().report())
                .containsExactly(new MaterialSupport("ground", true, ""), new MaterialSupport("roof", true, ""));

        // Level with the top of the roof, so that all above its edge is sky or a cap.
        game.look(-2, 3.1f, 5, -2, 3.1f, 0);
        double sky = game.frames(1).at(game.camera, -2, 3.2f, 3);
        game.weather.settle(SnowTest.DEEP, 1800);
        Picture snowy = game.frames(1);
        assertThat(snowy.at(game.camera, -2, 3.2f, 3)).as("the cap").isNotCloseTo(sky, within(5.0));
        assertThat(snowy.at(game.camera, -2, 3.8f, 3)).isEqualTo(sky);
    }

    @Test
    void aShaderLikeGdxGltfsGetsWet() {
        assertGetsWet(drawWith(ShadersTest::pbr));
    }

    @Test
    void customSourcesGetWetWithOneCall() {
        assertGetsWet(drawWith(() -> new DefaultShaderProvider(toon("vert"), toon("frag"))));
    }

    @Test
    void aShaderOfTheGamesOwnClassGetsWetWithAProgramFromTheWeather() {
        assertGetsWet(drawWith(() -> new BaseShaderProvider() {
            @Override
            protected Shader createShader(Renderable renderable) {
                return new OwnShader(
                        game.weather == null
                                ? new ShaderProgram(toon("vert"), toon("frag"))
                                : game.weather.surfaces().createProgram(toon("vert"), toon("frag")));
            }
        }));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.weather.surfaces().createProgram(toon("vert"), "void main() {}"))
                .withMessageContaining("petrichor_weathered");
    }

    @Test
    void aShaderThatCannotBeHookedStaysDryAndTheReportSaysWhy() {
        String plain = toon("frag").replaceAll(".*petrichor_weathered.*", "");
        Picture own = drawWith(() -> new DefaultShaderProvider(toon("vert"), plain));

        assertThat(game.soak().at(game.camera, 1, 0, 3)).isEqualTo(own.at(game.camera, 1, 0, 3));
        assertThat(game.weather.surfaces().report()).hasSize(2).allSatisfy(support -> {
            assertThat(support.getsWet()).isFalse();
            assertThat(support.reason()).contains("does not call petrichor_weathered");
        });
    }

    @Test
    void aWetShaderThatTheDriverRefusesStaysDryWithItsLog() {
        String broken = toon("frag").replace("v_normal, 0.8", "nonsense, 0.8");
        Picture own = drawWith(() -> new DefaultShaderProvider(toon("vert"), broken));

        assertThat(game.soak().at(game.camera, 1, 0, 3)).isEqualTo(own.at(game.camera, 1, 0, 3));
        assertThat(game.weather.surfaces().report())
                .isNotEmpty()
                .allMatch(support -> support.reason().contains("nonsense"));
        assertThat(errors).singleElement().asString().contains("nonsense");
        assertThat(DebugOutput.take()).allMatch(message -> message.contains("error"));
        errors.clear();
    }

    @Test
    void aSkinnedMeshGetsWetWhereItsBonesPutItAndSheltersNothing() {
        Mesh mesh = new Mesh(
                true, 4, 6, VertexAttribute.Position(), VertexAttribute.Normal(), VertexAttribute.BoneWeight(0));
        mesh.setVertices(new float[] {
            -1, 0, 1, 0, 1, 0, 0, 1, 1, 0, 1, 0, 1, 0, 0, 1, 1, 0, -1, 0, 1, 0, 0, 1, -1, 0, -1, 0, 1, 0, 0, 1
        });
        mesh.setIndices(new short[] {0, 1, 2, 0, 2, 3});
        ModelBuilder builder = new ModelBuilder();
        builder.begin();
        builder.part("skin", mesh, GL20.GL_TRIANGLES, Game.grey("skin"));
        ModelInstance skinned = game.add(builder.end(), 0, 0, 0);
        skinned.nodes.first().parts.first().bones = new Matrix4[] {new Matrix4().setToTranslation(1, 0, 3)};
        Picture own = game.frames(1);
        game.addWeather();

        assertThat(game.soak().at(game.camera, 1, 0, 3)).isLessThan(0.93 * own.at(game.camera, 1, 0, 3));
        assertThat(game.weather.precipitationAt(new Vector3(0, -1, 0))).isEqualTo(1);
    }

    /** As libGDX's tutorial on shaders writes one. */
    private record OwnShader(ShaderProgram program) implements Shader {
        @Override
        public void init() {}

        @Override
        public int compareTo(Shader other) {
            return 0;
        }

        @Override
        public boolean canRender(Renderable renderable) {
            return true;
        }

        @Override
        public void begin(Camera camera, RenderContext context) {
            program.bind();
            program.setUniformMatrix(DefaultShader.Inputs.projViewTrans.alias, camera.combined);
            program.setUniformf("u_diffuseColor", 0.6f, 0.6f, 0.6f, 1);
            context.setDepthTest(GL20.GL_LEQUAL);
        }

        @Override
        public void render(Renderable renderable) {
            program.setUniformMatrix("u_worldTrans", renderable.worldTransform);
            renderable.meshPart.render(program);
        }

        @Override
        public void end() {}

        @Override
        public void dispose() {
            program.dispose();
        }
    }
}
