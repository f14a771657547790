package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.jme3.light.LightList;
import com.jme3.material.MatParamOverride;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Quad;
import com.jme3.shader.VarType;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.petrichor.lwjgl.driver.TestDriver;
import dev.petrichor.weather.Preset;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.lwjgl.opengl.GL15;

class DepthPassTest extends PictureTestBase {
    private Geometry screen;

    @BeforeEach
    void standAScreenBeforeAWall() {
        add(ground());
        add(box(-8, 0, -4, 8, 6, -3));
        screen = add(new Geometry("screen", new Quad(3, 3)));
        screen.setMaterial(stone());
        screen.setLocalTranslation(-1.5f, 0, 0);
        game.look(0.7f, 1.5f, 3, 0, 1.5f, 0);
    }

    static Stream<Arguments> screens() {
        return Stream.of(
                named("solid", screen -> {}),
                named("mirrored", screen -> {
                    // With no state of its own, the engine would flip the default one for all that follow.
                    state(screen).setFaceCullMode(RenderState.FaceCullMode.Back);
                    screen.setLocalScale(-1, 1, 1);
                }),
                named("turned away", screen -> screen.rotate(0, 3, 0)),
                named("front culled", screen -> state(screen).setFaceCullMode(RenderState.FaceCullMode.Front)),
                named("wireframe", screen -> state(screen).setWireframe(true)),
                named("writing no depth", screen -> state(screen).setDepthWrite(false)),
                named("pushed back", screen -> state(screen).setPolyOffset(4, 400)),
                named("hidden", screen -> screen.setCullHint(Spatial.CullHint.Always)),
                named("transparent", screen -> screen.setQueueBucket(RenderQueue.Bucket.Transparent)),
                named("cut out", DepthPassTest::cutOut),
                named("cut out, and faded", screen -> {
                    cutOut(screen);
                    screen.getMaterial().setColor("BaseColor", new ColorRGBA(1, 1, 1, 0.6f));
                }),
                named("cut further by an override", screen -> {
                    cutOut(screen);
                    screen.addMatParamOverride(new MatParamOverride(VarType.Float, "AlphaDiscardThreshold", 0.9f));
                }),
                named("Phong, cut out", screen -> {
                    Material pbr = cutOut(screen);
                    Material phong =
                            new Material(pbr.getMaterialDef().getAssetManager(), "Common/MatDefs/Light/Lighting.j3md");
                    phong.setTexture("DiffuseMap", pbr.getParamValue("BaseColorMap"));
                    phong.setFloat("AlphaDiscardThreshold", 0.5f);
                    screen.setMaterial(phong);
                }));
    }

    private static Arguments named(String name, Consumer<Geometry> change) {
        return Arguments.of(name, change);
    }

    private static RenderState state(Geometry geometry) {
        return geometry.getMaterial().getAdditionalRenderState();
    }

    /** Gives it a texture whose alpha rises from left to right. */
    private static Material cutOut(Geometry geometry) {
        ByteBuffer texels = BufferUtils.createByteBuffer(4 * 16);
        for (int x = 0; x < 16; x++) {
            texels.put((byte) 0).put((byte) 90).put((byte) 0).put((byte) (17 * x));
        }
        Material material = geometry.getMaterial();
        material.setTexture(
                "BaseColorMap", new Texture2D(new Image(Image.Format.RGBA8, 16, 1, texels.flip(), ColorSpace.Linear)));
        material.setFloat("AlphaDiscardThreshold", 0.5f);
        return material;
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("screens")
    void itChangesNoPixel(String name, Consumer<Geometry> change) {
        change.accept(screen);
        assertThatItChangesNoPixel();
    }

    @Test
    void aHoleThatAnInvisibleMaskKeepsOpenStillShowsWhatLiesBehind() {
        Geometry mask = add(box(-0.5f, 1, 0.1f, 0.5f, 2, 0.11f));
        state(mask).setColorWrite(false);
        drawInOrder(0, (Geometry) game.getRootNode().getChild(1));
        drawInOrder(1, mask);
        drawInOrder(2, screen);
        assertThatItChangesNoPixel();
    }

    static Stream<Arguments> panes() {
        return Stream.of(
                named("blended", pane -> {
                    state(pane).setBlendMode(RenderState.BlendMode.Alpha);
                    pane.getMaterial().setColor("BaseColor", new ColorRGBA(1, 1, 1, 0.2f));
                }),
                named("drawn where hidden", pane -> state(pane).setDepthFunc(RenderState.TestFunction.Greater)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("panes")
    void aPaneInTheOpaqueBucketThatIsDrawnBetweenTwoSolidsIsUnchanged(String name, Consumer<Geometry> change) {
        float z = name.equals("blended") ? 0.5f : -1;
        Geometry pane = add(box(-0.5f, 1, z, 0.5f, 2, z + 0.01f));
        drawInOrder(0, (Geometry) game.getRootNode().getChild(1));
        drawInOrder(1, pane);
        drawInOrder(2, screen);
        change.accept(pane);
        assertThatItChangesNoPixel();
    }

    /** Games do this with a comparator, which would outlast the test. */
    private static void drawInOrder(int place, Geometry geometry) {
        Material ordered = new Material(geometry.getMaterial().getMaterialDef()) {
            @Override
            public int getSortId() {
                return place;
            }
        };
        ordered.setFloat("Metallic", 0);
        ordered.getAdditionalRenderState().set(state(geometry));
        geometry.setMaterial(ordered);
    }

    @Test
    void aParameterThatTheGameForcesOnEveryDrawChangesNoPixel() {
        cutOut(screen);
        MatParamOverride forced = new MatParamOverride(VarType.Float, "AlphaDiscardThreshold", 0.9f);
        game.getRenderManager().addForcedMatParam(forced);
        try {
            assertThatItChangesNoPixel();
        } finally {
            game.getRenderManager().removeForcedMatParam(forced);
        }
    }

    private void assertThatItChangesNoPixel() {
        startStill();
        Picture with = game.frame();
        weather.surfaces().setDepthPass(false);

        assertThat(game.frame().differenceFrom(with)).isZero();
    }

    @Test
    void whatIsHiddenIsNotShaded() {
        assumeFalse(TestDriver.CHOSEN.isEs(), "ES counts no samples");
        // The engine draws this material's geometries last, although they are in front.
        drawInOrder(Integer.MAX_VALUE, screen);
        startStill();
        int[] shaded = {0};
        Geometry wall = (Geometry) game.getRootNode().getChild(1);
        wall.setMaterial(new Material(stone().getMaterialDef()) {
            @Override
            public void render(Geometry geometry, LightList lights, RenderManager manager) {
                int query = GL15.glGenQueries();
                GL15.glBeginQuery(GL15.GL_SAMPLES_PASSED, query);
                super.render(geometry, lights, manager);
                GL15.glEndQuery(GL15.GL_SAMPLES_PASSED);
                shaded[0] = GL15.glGetQueryObjecti(query, GL15.GL_QUERY_RESULT);
                GL15.glDeleteQueries(query);
            }
        });
        game.frame();
        int with = shaded[0];
        weather.surfaces().setDepthPass(false);
        game.frame();

        assertThat(with).isPositive().isLessThan(shaded[0] * 2 / 3);
    }

    @Test
    void dryWeatherHasNoSuchPass() {
        start(Preset.CLEAR, WeatherView.BEAUTY);
        game.longExposure(5);
        int[] draws = {0};
        game.getRenderManager().setRenderFilter(geometry -> {
            draws[0] += game.getRenderManager().getForcedMaterial() == null ? 0 : 1;
            return true;
        });
        try {
            game.frame();
        } finally {
            game.getRenderManager().setRenderFilter(null);
        }

        assertThat(draws[0]).isZero();
    }

    private void startStill() {
        start(STILL_DOWNPOUR, WeatherView.BEAUTY);
        weather.world().clock().setPaused(true);
        game.longExposure(4);
    }
}
