package dev.petrichor.render.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import org.junit.jupiter.api.Test;

/** Work that fails in a bake is marked for another try, and the rest is done. */
class MapChangesTest {
    private static final ShelterMap EMPTY = ShelterMap.empty(ShelterSettings.of(1));

    private static Deferred<TriangleMesh> sheetAt(float x) {
        return new Deferred<>(
                () -> new TriangleMesh(new float[] {x, 3, -1, x + 1, 3, 1, x - 1, 3, 1}, new int[] {0, 1, 2}));
    }

    private static Deferred<TriangleMesh> tooLarge() {
        return new Deferred<>(() -> {
            throw new OutOfMemoryError();
        });
    }

    @Test
    void aFailedPreparationOrMeshLosesNoOther() {
        Deferred<TriangleMesh> failing = tooLarge();
        Deferred<TriangleMesh> prepared = sheetAt(0);
        Deferred<TriangleMesh> mesh = tooLarge();
        Deferred<TriangleMesh> good = sheetAt(9);
        MapChanges changes = new MapChanges();
        changes.prepare(failing);
        changes.prepare(prepared);
        changes.add(sheetAt(5));
        changes.add(mesh);
        changes.add(good);
        ShelterMap map = changes.applyTo(EMPTY);

        assertThat(new double[] {map.surfaceHeightAt(5, 0), map.surfaceHeightAt(9, 0)})
                .containsExactly(3, 3);
        assertThat(prepared.isMade()).isTrue();
        assertThat(new boolean[] {failing.wasLeftOut(), mesh.wasLeftOut(), good.wasLeftOut()})
                .containsExactly(true, true, false);
    }

    @Test
    void aBakeThatStartsFromNothingKeepsThePreparations() {
        Deferred<TriangleMesh> prepared = sheetAt(0);
        MapChanges changes = new MapChanges();
        changes.prepare(prepared);
        changes.preparationsAlone().applyTo(EMPTY);
        assertThat(prepared.isMade()).isTrue();
    }
}
