package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.jme3.light.PointLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.opengl.GLRenderer;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.mesh.Trail;
import dev.petrichor.weather.Preset;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** One frame with a nonsensical time step, or with something flung out of the world, leaves no trace. */
class BadFrameTest extends Garden {
    private static final float[] NOWHERE = {1e12f, Float.NaN, Float.POSITIVE_INFINITY, -Float.MAX_VALUE};

    /** Unshaded, which compiles soonest. */
    @Override
    Material stone() {
        Material grey = white();
        grey.setColor("Color", ColorRGBA.Gray);
        return grey;
    }

    private Picture freezeAStorm() {
        game.look(0, 2, 5, 0, 1, 0);
        start(Preset.DOWNPOUR.withWind(4, 0), WeatherView.BEAUTY);
        weather.world().clock().setPaused(true);
        return steadyFrame();
    }

    private Picture steadyFrame() {
        weather.awaitShelter();
        run(2);
        return game.frame();
    }

    @Test
    void aTimeStepThatIsNoTimeChangesNothing() {
        add(ground());
        add(box(-2, 0, -1, 2, 3, 0)).setMaterial(super.stone());
        Plant.grass(0).mark(add(blades(0, 0, 2, 0.3f, 0, 2)));
        Trail trail = add(new Trail(game.getAssetManager(), ColorRGBA.White, 0.1f, 100));
        trail.extendTo(new Vector3f(0, -5, 0));
        Picture before = freezeAStorm();
        double time = weather.world().clock().time();

        for (float seconds : new float[] {Float.NaN, Float.POSITIVE_INFINITY, -1e6f, Float.MAX_VALUE}) {
            weather.world().clock().setPaused(false);
            weather.update(seconds);
            game.getRootNode().updateLogicalState(seconds);
            weather.world().clock().setPaused(true);
            assertThat(game.frame().differenceFrom(before))
                    .as("after %s", seconds)
                    .isLessThanOrEqualTo(1);
            assertThat(weather.world().clock().time()).isEqualTo(time);
            assertThat(trail.isEmpty()).isFalse();
        }
    }

    @Test
    void aViewerThatWasOutOfTheWorldComesBackToTheSamePicture() {
        add(ground());
        add(roof(0, 0));
        Node player = add(new Node("player"));
        Picture before = freezeAStorm();
        Vector3f eye = game.getCamera().getLocation().clone();
        player.setLocalTranslation(eye);

        for (float far : NOWHERE) {
            for (Vector3f lost : List.of(new Vector3f(far, 2, 0), new Vector3f(0, far, 0))) {
                weather.follow(player);
                visit(setter(player, player.getLocalTranslation()), lost, eye);
                weather.follow(null);
                visit(game.getCamera()::setLocation, lost, eye);
            }
        }
        assertThat(steadyFrame().differenceFrom(before)).isLessThanOrEqualTo(1);
        assertThat(warnings).isEmpty();
    }

    // The engine's own setters refuse NaN, but only with assertions on, as no game has them.
    private static Consumer<Vector3f> setter(Spatial spatial, Vector3f field) {
        return value -> {
            field.set(value);
            spatial.forceRefresh(true, true, false);
        };
    }

    private void visit(Consumer<Vector3f> mover, Vector3f lost, Vector3f home) {
        mover.accept(lost);
        // With assertions on, the engine also refuses to draw with a matrix that is not finite.
        boolean drawable = lost.length() < 1e13f || !GLRenderer.class.desiredAssertionStatus();
        game.getRenderManager().setRenderFilter(geometry -> drawable);
        game.update();
        game.getRenderManager().setRenderFilter(null);
        mover.accept(home);
        game.update();
    }

    @Test
    void actorsSheltersPlantsAndRopesComeBackFromOutOfTheWorld() {
        add(ground());
        Node cart = add(new Node("cart"));
        cart.attachChild(roof(0, 0));
        Geometry grass = blades(3, 0, 0);
        Plant.grass(0).mark(grass);
        cart.attachChild(grass);
        cart.setCullHint(Spatial.CullHint.Never);
        Node post = add(new Node("post"));
        Rope rope = new Rope(Anchor.on(post, Vector3f.UNIT_Y), Anchor.on(post, Vector3f.UNIT_XYZ), 2, 0.01f, stone());
        cart.attachChild(rope);
        blow(Preset.DOWNPOUR.withWind(3, 0));
        weather.shelters().addMoving(cart);
        weather.wind().addActor(cart, 0.5f);

        for (float far : NOWHERE) {
            visit(setter(cart, cart.getLocalTranslation()), new Vector3f(far, 0, 0), Vector3f.ZERO);
            visit(setter(cart, cart.getLocalScale()), new Vector3f(far, far, far), Vector3f.UNIT_XYZ);
            visit(setter(post, post.getLocalTranslation()), new Vector3f(0, far, far), Vector3f.ZERO);
        }
        run(2);
        assertThat(weather.precipitationAt(new Vector3f(0, 2.9f, 0))).isZero();
        assertThat(moved(grass, TIP).length()).isBetween(1e-4f, 0.6f);
        assertThat(rope.lowestPoint(new Vector3f()).y).isBetween(0f, 1f);
    }

    @Test
    void aLampThatIsNowhereLightsNoDrop() {
        Picture before = freezeAStorm();
        game.getRootNode().addLight(new PointLight(Vector3f.NAN.clone(), ColorRGBA.White, 5));
        assertThat(steadyFrame().differenceFrom(before)).isZero();
    }

    @Test
    void whatIsFirstDrawnNowhereGetsWetWhenItArrives() {
        Geometry crate = add(box(-1, 0, -1, 1, 1, 1));
        crate.setMaterial(super.stone());
        crate.setUserData(WeatherState.SHELTERS, false);
        Picture before = freezeAStorm();
        crate.removeFromParent();
        Geometry late = add(crate.clone());
        late.setCullHint(Spatial.CullHint.Never);
        visit(setter(late, late.getLocalTranslation()), new Vector3f(0, 1e12f, 0), Vector3f.ZERO);
        assertThat(steadyFrame().differenceFrom(before)).isLessThanOrEqualTo(1);
    }

    @Test
    void aPointThatIsNowhereIsRefusedAtTheCallInAnyWeather() {
        WeatherState dry = new WeatherState(1);
        dry.director().settle(CALM);
        List<Consumer<Vector3f>> calls = List.of(
                dry::precipitationAt,
                dry::coverAt,
                point -> dry.wetnessAt(point, Vector3f.UNIT_Y),
                point -> dry.wind().at(point, new Vector3f()),
                point -> dry.wind().blast(point, 1, 1),
                point -> dry.surfaces().disturb(point, 1, 1),
                point -> dry.surfaces().explain(point, Vector3f.UNIT_Y, null));
        for (float far : NOWHERE) {
            for (Consumer<Vector3f> call : calls) {
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> call.accept(new Vector3f(0, far, 0)))
                        .withMessageContaining(Float.toString(far));
            }
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> dry.wetnessAt(Vector3f.ZERO, Vector3f.NAN))
                .withMessageContaining("normal");
    }
}
