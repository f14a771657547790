package dev.petrichor.jme.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import org.junit.jupiter.api.Test;

/** Work that fails in a bake is marked for another try, and the rest is done. */
class MapChangesTest {
    private static final ShelterMap EMPTY = ShelterMap.empty(ShelterSettings.of(1));

    private static Lazy<TriangleMesh> sheetAt(float x) {
        return new Lazy<>(
                () -> new TriangleMesh(new float[] {x, 3, -1, x + 1, 3, 1, x - 1, 3, 1}, new int[] {0, 1, 2}));
    }

    private static Lazy<TriangleMesh> tooLarge() {
        return new Lazy<>(() -> {
            throw new OutOfMemoryError();
        });
    }

    @Test
    void aFailedPreparationOrMeshLosesNoOther() {
        Lazy<TriangleMesh> failing = tooLarge();
        Lazy<TriangleMesh> prepared = sheetAt(0);
        Lazy<TriangleMesh> mesh = tooLarge();
        Lazy<TriangleMesh> good = sheetAt(9);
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
        Lazy<TriangleMesh> prepared = sheetAt(0);
        MapChanges changes = new MapChanges();
        changes.prepare(prepared);
        changes.preparationsAlone().applyTo(EMPTY);
        assertThat(prepared.isMade()).isTrue();
    }
}
