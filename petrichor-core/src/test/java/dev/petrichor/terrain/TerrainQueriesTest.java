package dev.petrichor.terrain;

import static dev.petrichor.internal.QueryChecks.assertEveryThreadGets;
import static dev.petrichor.internal.QueryChecks.assertNamesWhatIsNotFinite;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TerrainQueriesTest {
    @Test
    void queriesRefuseWhatIsNotFinite() {
        Terrain terrain = Grounds.rough(20, 20, new Random(1));
        assertNamesWhatIsNotFinite("x z", v -> terrain.contains(v[0], v[1]));
        assertNamesWhatIsNotFinite("x z", v -> terrain.heightAt(v[0], v[1]));
        assertNamesWhatIsNotFinite("x z", v -> terrain.slopeAt(v[0], v[1]));
        assertNamesWhatIsNotFinite("x z", v -> terrain.weightAt(v[0], v[1], 0));
        assertNamesWhatIsNotFinite(
                "x y z towardX towardY towardZ", v -> terrain.raycast(v[0], v[1], v[2], v[3], v[4], v[5]));
        TerrainChunks chunks = new TerrainChunks(terrain);
        assertNamesWhatIsNotFinite("x y z", v -> chunks.levelFor(0, (float) v[0], (float) v[1], (float) v[2], 0.01f));
    }

    private static List<Object> answers(Terrain terrain, TerrainChunks chunks) {
        List<Object> answers = new ArrayList<>();
        for (int chunk = 0; chunk < chunks.count(); chunk++) {
            double x = terrain.width() * chunk / chunks.count();
            answers.addAll(List.of(
                    chunks.bounds(chunk),
                    chunks.levelWithin(chunk, 0.5f),
                    chunks.levelFor(chunk, 10, 50, 10, 0.004f),
                    terrain.heightAt(x, 7),
                    terrain.slopeAt(x, 7),
                    terrain.weightAt(x, 7, 0),
                    terrain.raycast(x, 50, 7, 0.1, -1, 0.3)));
        }
        return answers;
    }

    @Test
    void betweenTwoEditsThreadsGetTheAnswersOfOne() throws Exception {
        Terrain terrain = Grounds.rough(513, 513, new Random(2));
        TerrainEditor editor = new TerrainEditor(terrain);
        TerrainChunks shared = new TerrainChunks(terrain);
        for (int edit = 0; edit < 3; edit++) {
            assertEveryThreadGets(answers(terrain, new TerrainChunks(terrain)), () -> answers(terrain, shared));
            editor.beginStroke(Tool.raise(), new Brush(terrain.width(), 1, 1), 0, 0);
            editor.endStroke();
        }
    }
}
