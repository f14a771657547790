package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.TempVars;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherReading;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The weather keeps nothing alive that the game has dropped, and remembers what it was told of all that comes back. */
class DroppedByTheGameTest extends Garden {
    private final Map<String, WeakReference<?>> watched = new LinkedHashMap<>();

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void nothingIsKept(boolean enabled) {
        add(ground());
        blow(Preset.DOWNPOUR.withWind(5, 0));
        buildALevel();
        weather.awaitShelter();
        run(3);
        if (enabled) {
            watch(
                    "the moving shelter's own copy",
                    weather.shelters().maps.moving.get(0));
        }
        weather.setEnabled(enabled);
        give("changed late", weather.shelters()::changed);
        give("swayed late", spatial -> weather.wind().sway(spatial, Plant.grass(0)));
        game.getRootNode().getChildren().stream().skip(1).toList().forEach(game.getRootNode()::detachChild);
        game.getRenderManager().removeMainView("second");

        for (int tries = 0; tries < 12 && watched.values().stream().anyMatch(held -> !held.refersTo(null)); tries++) {
            run(3);
            clearTheEnginesScratch();
            System.gc();
        }
        watched.values().removeIf(held -> held.refersTo(null));
        assertThat(watched.keySet()).isEmpty();
    }

    /** The engine leaves there the last spatial whose transform it worked out on demand. */
    private static void clearTheEnginesScratch() {
        List<TempVars> nested = List.of(TempVars.get(), TempVars.get());
        for (int i = nested.size() - 1; i >= 0; i--) {
            Arrays.fill(nested.get(i).spatialStack, null);
            nested.get(i).release();
        }
    }

    private void buildALevel() {
        give("plain", spatial -> {});
        give("moving", weather.shelters()::addMoving);
        give("actor", spatial -> weather.wind().addActor(spatial, 1));
        give("followed", weather::follow);
        give("swayed", spatial -> weather.wind().sway(spatial, Plant.tree(0)));
        give("still", weather.wind()::keepStill);
        give("with settings", spatial -> {
            Material material = ((Geometry) spatial.getChild(0)).getMaterial();
            weather.surfaces().set(spatial, SurfaceSetting.POROSITY, 1);
            weather.surfaces().set(material, SurfaceSetting.POROSITY, 1);
            weather.shelters().set(material, true);
            weather.wind().sway(material, Plant.tree(0));
        });
        give("lit", spatial -> {
            DirectionalLight sun = watch("the lent light", new DirectionalLight());
            spatial.addLight(sun);
            weather.sky().addLight(sun);
        });
        give("with a rope", spatial -> spatial.attachChild(ropeTo(Anchor.at(Vector3f.UNIT_X))));
        // This rope stays in the scene.
        Node ground = new Node("ground");
        ground.attachChild(game.getRootNode().getChild(0));
        game.getRootNode().attachChildAt(ground, 0);
        give("anchoring", spatial -> ground.attachChild(ropeTo(Anchor.on(spatial, Vector3f.UNIT_X))));
        ViewPort second = game.getRenderManager()
                .createMainView("second", game.getCamera().clone());
        second.setOutputFrameBuffer(game.getViewPort().getOutputFrameBuffer());
        second.attachScene(game.getRootNode());
        give("followed in a second viewport", spatial -> weather.follow(second, spatial));
    }

    private Rope ropeTo(Anchor end) {
        return new Rope(Anchor.at(Vector3f.ZERO), end, 2, 0.01f, stone());
    }

    private void give(String name, Consumer<Node> call) {
        Geometry part = roof(0, 0);
        Node node = watch(name, add(new Node(name)));
        node.attachChild(part);
        watch(name + ": material", part.getMaterial());
        watch(
                name + ": vertices",
                part.getMesh().getBuffer(VertexBuffer.Type.Position).getData());
        call.accept(node);
    }

    private <T> T watch(String name, T held) {
        watched.put(name, new WeakReference<>(held));
        return held;
    }

    @Test
    void aRopeEndsWhereAHolderWasThatIsCollectedBeforeTheFirstFrame() {
        Anchor end = Anchor.on(new Node("marker").move(1, 1, 0), Vector3f.ZERO);
        clearTheEnginesScratch();
        System.gc();
        Rope rope = add(ropeTo(end));
        game.update();
        assertThat(rope.pointAt(1, new Vector3f()).distance(new Vector3f(1, 1, 0)))
                .isLessThan(1e-4f);
    }

    @Test
    void aPooledActorPartsPlantsOnlyWhileItIsInTheScene() {
        Geometry grass = add(blades(0, 0, 0));
        Plant.grass(0).mark(grass);
        blow(CALM);
        Geometry actor = box(-0.1f, 0, -0.1f, 0.1f, 1, 0.1f);
        weather.wind().addActor(actor.move(-0.2f, 0, 0), 0.5f);
        for (int life = 0; life < 2; life++) {
            passSeconds(4);
            assertThat(moved(grass, TIP).length()).isLessThan(1e-3f);
            add(actor);
            passSeconds(1);
            assertThat(moved(grass, TIP).x).isGreaterThan(0.1f);
            actor.removeFromParent();
            System.gc();
        }
    }

    @Test
    void aMarkerThatWasNeverAttachedIsFollowedAndPartsPlantsOnceItMoves() {
        Geometry grass = add(blades(0, 0, 0));
        Plant.grass(0).mark(grass);
        blow(CALM);
        Node marker = new Node("marker");
        weather.wind().addActor(marker.move(-0.3f, 0.3f, 0), 0.5f);
        game.update();
        marker.move(0.1f, 0, 0);
        passSeconds(1);
        assertThat(moved(grass, TIP).x).isGreaterThan(0.1f);

        weather.follow(marker.move(50_000, 0, 0));
        game.update();
        Vector3f at = marker.getWorldTranslation();
        assertThat(weather.reading().pressure())
                .isEqualTo(weather.world()
                        .sample(at.x, at.y, at.z, new WeatherReading())
                        .pressure());
    }

    @Test
    void plantsSwayInTheFirstFrameAfterTheWeatherIsEnabledAgain() {
        Geometry grass = add(blades(0, 0, 0));
        Plant.grass(0).mark(grass);
        blow(GALE);
        weather.setEnabled(false);
        System.gc();
        weather.setEnabled(true);
        game.update();
        assertThat(moved(grass, TIP).length()).isGreaterThan(0.1f);
    }

    private void passSeconds(float seconds) {
        game.update();
        weather.update(seconds);
        game.update();
    }

    @Test
    void aPooledPlayerAndShelterCountAgainWhenTheyComeBack() {
        Node player = add(new Node("player"));
        Geometry cart = add(roof(0, 0));
        blow(STILL_DOWNPOUR);
        weather.follow(player.move(50_000, 0, 0));
        weather.shelters().addMoving(cart);
        weather.world().clock().setPaused(true);
        game.update();
        float atPlayer = weather.reading().pressure();

        game.getRootNode().detachAllChildren();
        System.gc();
        game.update();
        assertThat(weather.reading().pressure())
                .as("the weather is the camera's while the player is out of the scene")
                .isNotEqualTo(atPlayer);

        add(player);
        add(cart).move(9, 0, 0);
        game.update();
        assertThat(weather.reading().pressure()).isEqualTo(atPlayer);
        assertThat(weather.precipitationAt(new Vector3f(9, 1, 0))).isZero();
    }
}
