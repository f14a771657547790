package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.scene.BatchNode;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedGeometry;
import com.jme3.scene.instancing.InstancedNode;
import com.jme3.scene.shape.Quad;
import dev.petrichor.weather.Preset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jme3tools.optimize.GeometryBatchFactory;
import org.junit.jupiter.api.Test;

/** Where the GPU puts each vertex. */
class SwayingPlantsTest extends Garden {
    @Test
    void inAGaleGrassOnASlopeKeepsItsRootsAndItsLength() {
        Geometry grass = add(blades(0, 0, 0, 0.3f, 0.2f, 0, 0.6f, 0.4f, 0.1f, 5, 3, 0));
        Plant.grass(0).mark(grass);
        blow(GALE);
        Vector3f[] rest = atRest(grass);
        for (int moment = 0; moment < 20; moment++) {
            skip(0.83);
            Vector3f[] now = where(grass);
            for (int root = 0; root < now.length; root += BLADE) {
                assertThat(now[root].distance(rest[root]) + now[root + 1].distance(rest[root + 1]))
                        .isLessThan(1e-5f);
                float length = 0;
                for (int i = root; i + 2 < root + BLADE; i += 2) {
                    length += now[i].add(now[i + 1]).distance(now[i + 2].add(now[i + 3])) / 2;
                }
                assertThat(length).as("along the middle").isCloseTo(0.6f, within(0.012f));
                assertThat(now[root + TIP].distance(now[root + TIP - 1]))
                        .as("the width of the tip")
                        .isCloseTo(0.02f, within(0.002f));
                assertThat(now[root + TIP].x - rest[root + TIP].x).isGreaterThan(0.05f);
                assertThat(now[root + TIP].y).isGreaterThan(rest[root].y);
            }
        }
    }

    @Test
    void aWideCardLeansOnItsWholeBaseAndAFlowerStaysOnItsStalk() {
        Geometry card = add(probed("card", new Quad(2, 0.5f)));
        Geometry head = probed("head", new Quad(0.1f, 0.1f));
        Geometry flower = add(merged("flower", blades(5, 0, 0), (Geometry) head.move(5.01f, 0.601f, 0)));
        Plant.grass(0.2f).mark(card);
        Plant.grass(0.2f).mark(flower);
        blow(GALE);
        Vector3f[] corners = where(card);
        assertThat(moved(card, 0).length() + moved(card, 1).length()).isLessThan(1e-5f);
        assertThat(corners[2].distance(corners[1])).isCloseTo(0.5f, within(0.03f));
        assertThat(moved(card, 2).x).isGreaterThan(0.1f);
        assertThat(moved(flower, TIP).x).isGreaterThan(0.1f);
        assertThat(where(flower)[BLADE].distance(where(flower)[TIP])).isLessThan(0.003f);
    }

    @Test
    void theCornersOfACardKeepTime() {
        Geometry card = add(probed("card", new Quad(0.2f, 0.6f)));
        Plant.grass(0.4f).mark(card);
        blow(BREEZE);
        for (int moment = 0; moment < 30; moment++) {
            skip(0.83);
            Vector3f[] corners = where(card);
            assertThat(corners[2].distance(corners[3])).isCloseTo(0.2f, within(0.03f));
        }
    }

    @Test
    void inAGaleATreeKeepsItsFootAndItsLeavesStayOnTheirBranches() {
        Node tree = add(tree());
        tree.rotate(0, 1, 0).scale(1.5f).move(3, 0, -2);
        blow(GALE);
        weather.wind().sway(tree, Plant.tree(0));
        run(60);
        for (int moment = 0; moment < 20; moment++) {
            skip(0.83);
            Geometry trunk = (Geometry) tree.getChild("trunk");
            Vector3f[] rest = atRest(trunk);
            Vector3f[] now = where(trunk);
            for (int i = 0; i < now.length; i++) {
                assertThat(now[i].distance(rest[i])).isBetween(rest[i].y < 1 ? 0 : 0.15f, rest[i].y < 1 ? 1e-4f : 3);
            }
            for (String limb : List.of("trunk", "branch")) {
                Vector3f stalk = where((Geometry) tree.getChild(limb + " leaf"))[0];
                assertThat(gap(stalk, where((Geometry) tree.getChild(limb))))
                        .as(limb)
                        .isLessThan(0.02f);
            }
        }
    }

    @Test
    void aLeafFluttersOnAllThreeAxesAndKeepsItsSize() {
        Node tree = add(tree());
        Plant.tree(0.5f).mark(tree);
        blow(BREEZE);
        Vector3f least = new Vector3f(9, 9, 9);
        Vector3f most = least.negate();
        for (int moment = 0; moment < 30; moment++) {
            skip(0.05);
            Vector3f[] leaf = where((Geometry) tree.getChild("trunk leaf"));
            Vector3f diagonal = leaf[2].subtract(leaf[0]);
            assertThat(diagonal.length()).isCloseTo(0.424f, within(0.02f));
            least.minLocal(diagonal);
            most.maxLocal(diagonal);
        }
        Vector3f range = most.subtract(least);
        assertThat(Math.min(range.x, Math.min(range.y, range.z))).isGreaterThan(0.03f);
    }

    @Test
    void eachTreeOfAWoodStandsOnItsOwnFoot() {
        Node wood = add(new Node("wood"));
        for (int i = 0; i < 3; i++) {
            wood.attachChild(tree().move(4 * i, 0.5f * i, 0));
        }
        Plant.tree(0.2f).mark(wood);
        blow(GALE);
        for (Spatial tree : wood.getChildren()) {
            Geometry trunk = (Geometry) ((Node) tree).getChild("trunk");
            assertThat(moved(trunk, 5).length()).isLessThan(1e-4f);
            assertThat(moved(trunk, 0).x).isGreaterThan(0.1f);
        }
    }

    @Test
    void aModelWithZUpSwaysAsItStandsAndOneThatIsStifferLess() {
        Geometry limp = add(blades(0, 0, 0));
        Geometry stiff = add(blades(0, 0, 0));
        Geometry rigid = add(blades(0, 0, 0));
        Geometry zUp = add(merged("Z up", (Geometry) blades(0, 0, 0).rotate((float) Math.PI / 2, 0, 0)));
        zUp.rotate((float) -Math.PI / 2, 0, 0);
        Plant.grass(0.2f).mark(limp);
        Plant.grass(0.2f).mark(zUp);
        Plant.grass(0.8f).mark(stiff);
        Plant.grass(1).mark(rigid);
        blow(BREEZE);
        assertThat(moved(zUp, TIP).distance(moved(limp, TIP))).isLessThan(1e-3f);
        assertThat(moved(stiff, TIP).x).isBetween(0.005f, 0.7f * moved(limp, TIP).x);
        assertThat(moved(rigid, TIP).length()).isLessThan(1e-5f);
    }

    @Test
    void paintedWeightsTakeThePlaceOfTheShape() {
        Geometry grass = add(blades(0, 0, 0));
        float[] colours = new float[4 * BLADE];
        colours[4 * TIP] = 1;
        grass.getMesh().setBuffer(VertexBuffer.Type.Color, 4, colours);
        Plant.grass(0.3f).withWeights(VertexBuffer.Type.Color).mark(grass);
        blow(GALE);
        assertThat(moved(grass, TIP).length()).isGreaterThan(0.1f);
        assertThat(moved(grass, TIP - 1).length()).isLessThan(1e-5f);
    }

    @Test
    void instancesDifferInPhaseAndOnlyThoseOutsideAGreenhouseMove() {
        add(ground());
        add(room(1.5f));
        InstancedNode field = add(game.instancedNode("field"));
        Geometry blade = blades(0, 0, 0);
        blade.getMaterial().setBoolean("UseInstancing", true);
        for (float x : new float[] {0, 5, 5.1f}) {
            field.attachChild(blade.clone(false).move(x, 0, 0));
        }
        field.instance();
        Plant.grass(0.4f).mark(field);
        blow(BREEZE);
        Geometry drawn = field.descendantMatches(InstancedGeometry.class).get(0);
        float apart = 0;
        for (int moment = 0; moment < 10; moment++) {
            skip(0.1);
            Vector3f[] now = where(drawn);
            assertThat(now[TIP].distance(new Vector3f(0.01f, 0.6f, 0))).isLessThan(1e-5f);
            assertThat(now[BLADE + TIP].x).isGreaterThan(5.03f);
            apart = Math.max(apart, now[BLADE + TIP].add(0.1f, 0, 0).distance(now[2 * BLADE + TIP]));
        }
        assertThat(apart).isGreaterThan(0.03f);
    }

    @Test
    void instancedTreesOfSeveralPartsHoldTogether() {
        Node level = add(new Node("level"));
        InstancedNode wood = game.instancedNode("wood");
        Node model = tree();
        model.getChildren().forEach(part -> ((Geometry) part).getMaterial().setBoolean("UseInstancing", true));
        wood.attachChild(model.clone(false).move(-1, 0, 0));
        wood.attachChild(model.clone(false).rotate(0, 2, 0).scale(1.3f).move(1, 1, 0));
        wood.instance();
        level.attachChild(wood);
        level.attachChild(new Node("another wood"));
        Plant.tree(0.2f).mark(level);
        blow(GALE);
        Map<Mesh, Vector3f[]> parts = new HashMap<>();
        wood.descendantMatches(InstancedGeometry.class).forEach(part -> parts.put(part.getMesh(), where(part)));
        Vector3f[] trunks = parts.get(((Geometry) model.getChild("trunk")).getMesh());
        Vector3f[] leaves = parts.get(((Geometry) model.getChild("trunk leaf")).getMesh());
        assertThat(trunks[15].y).as("the second tree's foot").isCloseTo(1, within(1e-4f));
        assertThat(trunks[10].x).as("its top").isGreaterThan(1.6f);
        assertThat(gap(leaves[4], Arrays.copyOfRange(trunks, 10, 20))).isLessThan(0.02f);
    }

    @Test
    void aBatchSwaysByItsMaterial() {
        BatchNode batch = add(new BatchNode("batch"));
        Material material = Probe.material(game);
        for (int i = 0; i < 2; i++) {
            Geometry blade = blades(0, 0, 0);
            blade.setMaterial(material);
            batch.attachChild(blade.move(3 * i, i, 0));
        }
        batch.batch();
        blow(GALE);
        weather.wind().sway(material, Plant.grass(0.4f));
        run(30);
        Geometry drawn = (Geometry) batch.getChild(2);
        assertThat(moved(drawn, BLADE).length()).isLessThan(1e-5f);
        assertThat(moved(drawn, BLADE + TIP).x).isGreaterThan(0.05f);
    }

    @Test
    void aPlantInAClosedGreenhouseIsStillAndOneUnderAnOpenCanopyMoves() {
        add(ground());
        Node greenhouse = add(room(2.5f));
        greenhouse.getChildren().forEach(pane -> glass((Geometry) pane));
        add(roof(10, 0));
        Geometry grass = add(blades(0, 0, 0, 2.1f, 0, 0, 10, 0, 0, 20, 0, 0));
        Node inside = add((Node) tree().scale(0.3f).move(-1, 0, 0));
        Node under = add((Node) tree().scale(0.3f).move(10, 0, 0.5f));
        Plant.grass(0.4f).mark(grass);
        Plant.tree(0.3f).mark(inside);
        Plant.tree(0.3f).mark(under);
        blow(GALE);
        assertThat(moved(grass, TIP).length() + moved(grass, BLADE + TIP).length())
                .isLessThan(1e-5f);
        assertThat(moved((Geometry) inside.getChild("branch leaf"), 2).length()).isLessThan(1e-5f);
        assertThat(moved(grass, 2 * BLADE + TIP).length()).isGreaterThan(0.05f);
        assertThat(moved((Geometry) under.getChild("branch leaf"), 2).length()).isGreaterThan(0.02f);
        assertThat(weather.wind().at(new Vector3f(0, 1, 0), new Vector3f())).isEqualTo(Vector3f.ZERO);

        greenhouse.removeFromParent();
        runUntil(() -> moved(grass, TIP).length() > 1e-4f);
        assertThat(moved(grass, TIP).length()).as("the first of the wind").isLessThan(0.06f);
        run(60);
        assertThat(moved(grass, TIP).length()).isGreaterThan(0.1f);
    }

    @Test
    void aCutInTheWindOrAShiftOfTheOriginJerksNothingAfterThirtyDays() {
        Node level = add(new Node("level"));
        Geometry grass = blades(0, 0, 0);
        Node tree = tree();
        level.attachChild(grass);
        level.attachChild(tree.move(3, 0, 0));
        Plant.grass(0.4f).mark(grass);
        Plant.tree(0.4f).mark(tree);
        Preset strong = Preset.CLEAR.withWind(12, 0);
        blow(strong);
        weather.world().clock().set(30 * 86_400);
        run(1);
        for (Geometry part : List.of(grass, (Geometry) tree.getChild("branch"))) {
            weather.director().blendTo(strong, 0);
            run(90);
            float usual = largestJerk(part, 120, () -> {});
            assertThat(usual).isPositive();
            assertThat(largestJerk(part, 30, () -> weather.director().blendTo(Preset.CLEAR.withWind(-3, 11), 0)))
                    .isLessThan(2 * usual);
            assertThat(largestJerk(part, 30, () -> weather.director().blendTo(Preset.CLEAR.withWind(2, 0), 0.3)))
                    .isLessThan(2 * usual);
            assertThat(largestJerk(part, 5, () -> {
                        level.move(-333.25f, 0, 0);
                        game.getCamera()
                                .setLocation(game.getCamera().getLocation().add(-333.25f, 0, 0));
                        weather.shiftOrigin(333.25, 0);
                    }))
                    .isLessThan(usual);
        }
    }

    @Test
    void grassPartsAroundSixteenActorsAndSpringsBackBehindThem() {
        float[] roots = new float[3 * 16];
        List<Spatial> actors = new ArrayList<>();
        for (int i = 0; i < 16; i++) {
            roots[3 * i] = 2 * i - 15;
            actors.add(add(box(-0.2f, -0.9f, -0.2f, 0.2f, 0.9f, 0.2f))
                    .move(roots[3 * i] + (i % 2 == 0 ? 0.25f : -0.25f), 0.9f, -2));
        }
        Geometry grass = add(blades(roots));
        Plant.grass(0.4f).mark(grass);
        blow(CALM);
        actors.forEach(actor -> weather.wind().addActor(actor, 0.4f));
        walk(actors, 40);
        for (int i = 0; i < 16; i++) {
            assertThat(moved(grass, i * BLADE + TIP).x * (i % 2 == 0 ? -1 : 1)).isGreaterThan(0.25f);
        }
        walk(actors, 18);
        float justLeft = moved(grass, TIP).length();
        walk(actors, 15);
        assertThat(moved(grass, TIP).length()).as("in the wake").isBetween(0.02f, 0.9f * justLeft);
        walk(actors, 45);
        assertThat(moved(grass, TIP).length()).isLessThan(1e-3f);
    }

    @Test
    void leavesPartAroundAnActorAndComeBackWhenItIsRemoved() {
        Node bush = add((Node) tree().scale(0.4f));
        Plant.tree(0.4f).mark(bush);
        blow(CALM);
        Spatial actor = add(new Node("bird")).move(0.4f, 1.6f, 0.3f);
        weather.wind().addActor(actor, 0.4f);
        run(20);
        Geometry leaf = (Geometry) bush.getChild("branch leaf");
        assertThat(moved(leaf, 0).z).isLessThan(-0.1f);
        weather.wind().removeActor(actor);
        run(1);
        assertThat(moved(leaf, 0).z).isLessThan(-0.1f);
        run(100);
        assertThat(moved(leaf, 0).length()).isLessThan(2e-3f);
    }

    @Test
    void aBlastThrowsPlantsOutwardWithinItsRadiusAndDiesAway() {
        Geometry grass = add(blades(2, 0, 0, 0, 0, -2, 9, 0, 0));
        Plant.grass(0.4f).mark(grass);
        blow(CALM);
        weather.wind().blast(Vector3f.ZERO, 6, 1);
        run(12);
        assertThat(moved(grass, TIP).x).isGreaterThan(0.35f);
        assertThat(moved(grass, BLADE + TIP).z).isLessThan(-0.35f);
        assertThat(moved(grass, 2 * BLADE + TIP).length()).isLessThan(1e-5f);
        run(175);
        assertThat(moved(grass, TIP).length()).isLessThan(1e-5f);
    }

    @Test
    void aPartThatGrowsFromNothingSwaysOnceItHasASize() {
        Node tree = add(tree());
        Geometry leaf = (Geometry) tree.getChild("branch leaf");
        leaf.setLocalScale(0);
        Plant.tree(0).mark(tree);
        blow(GALE);
        assertThat(moved((Geometry) tree.getChild("branch"), 0).length()).isGreaterThan(0.1f);
        leaf.setLocalScale(1);
        run(2);
        assertThat(moved(leaf, 0).length()).isGreaterThan(0.1f);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aPlantThatIsGivenAnotherMeshDoesNotSpringUpright() {
        // So large a scene that the survey does not come to the plant in every frame.
        for (int i = 0; i < 3000; i++) {
            add(new Node());
        }
        Geometry grass = add(blades(0, 0, 0));
        Plant.grass(0).mark(grass);
        blow(GALE);
        weather.world().clock().setPaused(true);
        Vector3f before = moved(grass, TIP);
        grass.setMesh(grass.getMesh().deepClone());
        game.update();
        assertThat(moved(grass, TIP).distance(before)).isLessThan(0.01f);
    }

    @Test
    void aStiffnessMayBeSavedAsText() {
        Geometry rigid = add(blades(0, 0, 0));
        rigid.setUserData("petrichor.plant", "grass");
        rigid.setUserData("petrichor.stiffness", "1.0");
        blow(GALE);
        assertThat(moved(rigid, TIP).length()).isLessThan(1e-5f);
    }

    @Test
    void badChoicesAreNamed() {
        Geometry misspelt = add(blades(0, 0, 0));
        misspelt.setUserData("petrichor.plant", "gras");
        Geometry broken = add(blades(Float.NaN, 0, 0));
        broken.setUserData(WeatherState.SHELTERS, false);
        Plant.grass(0.5f).mark(broken);
        blow(GALE);
        assertThat(warnings).anyMatch(text -> text.contains("\"gras\"")).anyMatch(text -> text.contains("vertex 0"));
        assertThatThrownBy(() -> Plant.tree(2)).hasMessage("the stiffness is 2; it must be from 0 to 1");
    }

    private Geometry merged(String name, Geometry... parts) {
        Geometry whole = probed(name, new Mesh());
        Arrays.stream(parts).forEach(part -> {
            part.getMesh().clearBuffer(VertexBuffer.Type.Normal);
            part.getMesh().clearBuffer(VertexBuffer.Type.TexCoord);
            part.updateGeometricState();
        });
        GeometryBatchFactory.mergeGeometries(List.of(parts), whole.getMesh());
        whole.updateModelBound();
        return whole;
    }

    private void walk(List<Spatial> actors, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            actors.forEach(actor -> actor.move(0, 0, 0.05f));
            game.update();
        }
    }

    /** Returns the largest change of a vertex's step from one frame to the next, with a change made on the way. */
    private float largestJerk(Geometry part, int frames, Runnable change) {
        Vector3f[] places = new Vector3f[frames + 2];
        float largest = 0;
        for (int frame = 0; frame < places.length; frame++) {
            if (frame == 2) {
                change.run();
            }
            game.update();
            places[frame] = moved(part, TIP);
            if (frame >= 2) {
                largest = Math.max(largest, places[frame].add(places[frame - 2]).distance(places[frame - 1].mult(2)));
            }
        }
        return largest;
    }

    /** Returns the distance from a point to the nearest line between two of some corners. */
    private static float gap(Vector3f point, Vector3f[] corners) {
        float least = Float.POSITIVE_INFINITY;
        for (Vector3f a : corners) {
            for (Vector3f b : corners) {
                Vector3f edge = b.subtract(a);
                float along = point.subtract(a).dot(edge) / Math.max(1e-9f, edge.lengthSquared());
                least = Math.min(
                        least, a.add(edge.mult(Math.max(0, Math.min(1, along)))).distance(point));
            }
        }
        return least;
    }
}
