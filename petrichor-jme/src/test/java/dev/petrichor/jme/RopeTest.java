package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.export.binary.BinaryExporter;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import com.sun.management.ThreadMXBean;
import dev.petrichor.jme.mesh.Trail;
import dev.petrichor.lwjgl.driver.TestDriver;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class RopeTest extends Garden {
    private static final Vector3f WEST = new Vector3f(-4, 4, 0);
    private static final Vector3f EAST = new Vector3f(4, 5, 0);

    @Test
    void inAGaleItSwingsOutAndItsEndsStayOnAnchorsThatMoveLateInTheFrame() {
        Node turned = add(new Node("turned"));
        turned.rotate(0, 1, 0).scale(2).move(1, 1, 1);
        Node boat = new Node("boat");
        Rope rope = new Rope(Anchor.at(Vector3f.ZERO), Anchor.on(boat, Vector3f.UNIT_Y), 5, 0.01f, stone());
        turned.attachChild(rope);
        add(boat).move(1, 1, 8).addControl(new Drift());
        blow(GALE);
        for (int frame = 0; frame < 60; frame++) {
            game.update();
            assertThat(ring(rope, 0).distance(new Vector3f(1, 1, 1))).isLessThan(1e-4f);
            assertThat(ring(rope, 32).distance(boat.getWorldTranslation().add(0, 1, 0)))
                    .isLessThan(1e-4f);
        }
        assertThat(ring(rope, 16).x).isGreaterThan(2.5f);
    }

    @Test
    void indoorsItHangsStraightDownAndItSheltersNothing() {
        add(ground());
        add(room(3));
        Rope inside = add(
                new Rope(Anchor.at(new Vector3f(0, 2, -2)), Anchor.at(new Vector3f(0, 2, 2)), 4.4f, 0.01f, stone()));
        add(new Rope(Anchor.at(new Vector3f(9, 3, -2)), Anchor.at(new Vector3f(9, 3, 2)), 4, 0.5f, stone()));
        blow(GALE);
        run(10);
        assertThat(inside.lowestPoint(new Vector3f()).x).isZero();
        assertThat(weather.shelterMap().orElseThrow().surfaceHeightAt(9, 0)).isLessThan(0.1);
    }

    @Test
    void itGetsWet() {
        add(ground());
        Rope rope = add(new Rope(Anchor.at(WEST), Anchor.at(EAST), 9, 0.15f, stone()));
        game.look(0, 8, 3, 0, 3, 0);
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        game.getRootNode().getChild("box").setCullHint(Spatial.CullHint.Always);
        Picture picture = game.frame();
        Vector3f middle = rope.pointAt(0.5f, new Vector3f());
        assertThat(picture.at(middle.x, middle.y + 0.14f, middle.z)).isGreaterThan(0.9f);
    }

    @Test
    void afterTheRainItDripsFromItsLowestPointAlone() {
        add(ground());
        Rope rope = add(new Rope(Anchor.at(WEST.add(0, -1, 0)), Anchor.at(EAST), 8.6f, 0.01f, stone()));
        game.look(0, 2, 8, 0, 2, 0);
        start(STILL_DOWNPOUR, WeatherView.PRECIPITATION);
        weather.director().blendTo(CALM, 0);
        Picture drips = null;
        for (int moment = 0; moment < 16; moment++) {
            weather.world().advance(0.11);
            drips = drips == null ? game.frame() : drips.brightest(game.frame());
        }
        Vector3f lowest = rope.lowestPoint(new Vector3f());
        assertThat(lowest.x).isLessThan(-1);
        assertThat(drips.litBetween(lowest.x - 0.2f, 0.3f, 0, lowest.x + 0.2f, lowest.y, 0))
                .isPositive();
        assertThat(drips.litBetween(lowest.x + 0.3f, 0.3f, 0, 4, 5, 0)).isZero();
        assertThat(drips.litBetween(-4, 0.3f, 0, lowest.x - 0.3f, 5, 0)).isZero();
    }

    @Test
    void oneFromAFileDoesNotDripFromItsNodesOrigin() {
        add(ground());
        Rope saved = new Rope(Anchor.at(WEST), Anchor.at(EAST), 9, 0.01f, stone());
        add(BinaryExporter.saveAndLoad(game.getAssetManager(), saved)).move(0, 3, 0);
        game.look(0, 2, 8, 0, 2, 0);
        start(STILL_DOWNPOUR, WeatherView.PRECIPITATION);
        weather.director().blendTo(CALM, 0);
        for (int moment = 0; moment < 16; moment++) {
            weather.world().advance(0.11);
            assertThat(game.frame().litBetween(-0.3f, 0.3f, 0, 0.3f, 3, 0)).isZero();
        }
    }

    @Test
    void buntingHangsUprightInWholeFlags() {
        Rope rope = add(new Rope(Anchor.at(WEST), Anchor.at(EAST), 9));
        Geometry flags = rope.add(Strand.bunting(0.5f, 0.4f), stone());
        Vector3f[] corners = atRest(flags);
        assertThat(corners).hasSize(18 * 12);
        for (int tip = 4; tip < corners.length; tip += 12) {
            assertThat(corners[tip].add(0, 0.4f, 0).distance(corners[tip + 1])).isLessThan(1e-5f);
        }
    }

    @Test
    void aCloneFollowsItsOwnAnchorAndASavedOneKeepsItsShape() {
        Node model = add(new Node("model"));
        Node hook = new Node("hook");
        Rope rope = new Rope(Anchor.at(WEST), Anchor.on(hook, EAST), 9, 0.01f, stone());
        model.attachChild(rope);
        model.attachChild(hook);
        Node copy = add((Node) model.clone());
        copy.getChild("hook").move(0, 0, 2);
        game.update();
        assertThat(ring(rope, 32).z).isCloseTo(0, within(1e-4f));
        assertThat(ring((Rope) copy.getChild("rope"), 32).z).isCloseTo(2, within(1e-4f));

        Rope loaded = add(BinaryExporter.saveAndLoad(game.getAssetManager(), rope));
        game.update();
        assertThat(ring(loaded, 16).distance(ring(rope, 16))).isLessThan(1e-4f);
    }

    @Test
    void anchorsThatCoincideOrAreLostLeaveASoundMesh() {
        Node hook = add(new Node("hook"));
        Rope rope = add(new Rope(Anchor.at(Vector3f.ZERO), Anchor.on(hook, Vector3f.ZERO), 2, 0.01f, stone()));
        game.update();
        assertThat(ring(rope, 16).y).isCloseTo(-1, within(1e-4f));
        hook.setLocalTranslation(Float.MAX_VALUE, 0, 0);
        game.update();
        assertThat(atRest((Geometry) rope.getChild(0))).allMatch(Vector3f::isValidVector);
    }

    @Test
    void aTrailFadesFromItsTailAndThenIsGone() {
        Trail trail = add(new Trail(game.getAssetManager(), ColorRGBA.White, 0.1f, 0.5f));
        game.look(0, 0, 5, 0, 0, 0);
        for (int frame = 0; frame <= 20; frame++) {
            trail.extendTo(new Vector3f(0.3f * frame - 3, 0, 0));
            game.update();
        }
        Picture picture = game.frame();
        assertThat(picture.at(-2.5f, 0, 0)).isBetween(0.02f, 0.2f);
        assertThat(picture.at(2.5f, 0, 0)).isGreaterThan(0.6f);
        run(30);
        assertThat(trail.isEmpty()).isTrue();
        assertThat(game.frame().brightest()).isZero();
    }

    @Test
    void aTrailKeepsItsWholeLengthAtAnyFrameRate() {
        Trail trail = new Trail(game.getAssetManager(), ColorRGBA.White, 0.01f, 1);
        for (int frame = 0; frame < 2000; frame++) {
            trail.extendTo(new Vector3f(frame * 0.1f, 0, 0));
            trail.updateLogicalState(0.001f);
        }
        assertThat(atRest(trail)[0].x).isBetween(95f, 101f);
    }

    @Test
    void itFollowsNewAnchorsAndANewLength() {
        Rope rope = add(new Rope(Anchor.at(WEST), Anchor.at(EAST), 9, 0.01f, stone()));
        blow(CALM);
        Vector3f hook = new Vector3f(0, 9, 3);
        rope.setAnchors(Anchor.at(hook), Anchor.at(hook));
        rope.setLength(4);
        run(2);
        assertThat(ring(rope, 0).distance(hook)).isLessThan(1e-3f);
        assertThat(ring(rope, 32).distance(hook)).isLessThan(1e-3f);
        assertThat(rope.lowestPoint(new Vector3f()).y).as("hanging doubled").isCloseTo(7, within(0.05f));
    }

    @Test
    void aClearedTrailIsGoneAtOnce() {
        Trail trail = add(new Trail(game.getAssetManager(), ColorRGBA.White, 0.1f, 60));
        game.look(0, 0, 5, 0, 0, 0);
        trail.extendTo(new Vector3f(-1, 0, 0));
        trail.extendTo(new Vector3f(1, 0, 0));
        assertThat(game.frame().brightest()).isPositive();
        trail.clear();
        assertThat(game.frame().brightest()).isZero();
    }

    @Test
    void updatingTwoHundredRopesATrailAndPlantsAllocatesNothing() {
        Geometry hook = add(box(-1, -1, -1, 0, 0, 0));
        hook.addControl(new Drift());
        for (int i = 0; i < 200; i++) {
            add(new Rope(Anchor.at(WEST.add(0, 0, i)), Anchor.on(hook, EAST.add(0, 0, i)), 9, 0.01f, white()));
        }
        Trail trail = add(new Trail(game.getAssetManager(), ColorRGBA.White, 0.1f, 0.5f));
        Geometry grass = add(blades(0, 0, 0));
        Plant.grass(0.4f).mark(grass);
        Plant.tree(0.4f).mark(add(tree()));
        blow(GALE);
        weather.wind().addActor(hook, 1);
        Vector3f before = ring((Rope) game.getRootNode().getChild("rope"), 16);
        TestDriver.assumeAllocationsCount();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        // The first lap fills the caches, and the JVM itself allocates a little when it swaps in compiled code.
        for (int lap = 0; lap < 8 && least > 0; lap++) {
            long start = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 20; frame++) {
                weather.update(Game.FRAME_SECONDS);
                trail.extendTo(hook.getWorldTranslation());
                game.getRootNode().updateLogicalState(Game.FRAME_SECONDS);
                game.getRootNode().updateGeometricState();
                weather.render(game.getRenderManager());
                game.getRenderManager().renderGeometry(grass);
                weather.postRender();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - start);
        }
        assertThat(least).isZero();
        assertThat(ring((Rope) game.getRootNode().getChild("rope"), 16)).isNotEqualTo(before);
    }

    /** Returns the middle of one of the cord's rings, from the mesh itself. */
    private static Vector3f ring(Rope rope, int ring) {
        Vector3f[] corners = atRest((Geometry) rope.getChild(0));
        Vector3f middle = new Vector3f();
        for (int i = 0; i < 5; i++) {
            middle.addLocal(corners[6 * ring + i]);
        }
        return middle.divideLocal(5);
    }

    private static final class Drift extends AbstractControl {
        @Override
        protected void controlUpdate(float seconds) {
            spatial.move(0, 0.3f * seconds, 0);
        }

        @Override
        protected void controlRender(RenderManager renderManager, ViewPort viewPort) {}
    }
}
