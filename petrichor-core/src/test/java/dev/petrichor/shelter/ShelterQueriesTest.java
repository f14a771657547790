package dev.petrichor.shelter;

import static dev.petrichor.internal.QueryChecks.assertEveryThreadGets;
import static dev.petrichor.internal.QueryChecks.assertNamesWhatIsNotFinite;
import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.internal.voxel.SolidTile;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ShelterQueriesTest {
    private static final String POINT = "x y z";
    private static final String SURFACE = "x y z normalX normalY normalZ";
    private static final RainDirection RAIN = RainDirection.of(0.5, -1, 0.25);
    private static final List<TriangleMesh> HUT = List.of(Shapes.box(-6, -3, -6, 6, 3, 6));

    @Test
    void aMapAndItsShadowRefuseWhatIsNotFinite() {
        ShelterSettings settings = ShelterSettings.of(1).withBlocks();
        for (ShelterMap map : List.of(ShelterMap.empty(settings), ShelterMap.bake(HUT, settings))) {
            assertNamesWhatIsNotFinite(SURFACE, v -> map.exposureAt(RAIN, v[0], v[1], v[2], v[3], v[4], v[5]));
            assertNamesWhatIsNotFinite(SURFACE, v -> map.softExposureAt(RAIN, v[0], v[1], v[2], v[3], v[4], v[5]));
            assertNamesWhatIsNotFinite(SURFACE, v -> map.coverAt(v[0], v[1], v[2], v[3], v[4], v[5]));
            assertNamesWhatIsNotFinite(POINT, v -> map.coverAt(v[0], v[1], v[2]));
            assertNamesWhatIsNotFinite(POINT, v -> map.hasDraughtAt(v[0], v[1], v[2]));
            assertNamesWhatIsNotFinite(POINT, v -> map.isSolidAt(v[0], v[1], v[2]));
            assertNamesWhatIsNotFinite("x z", v -> map.surfaceHeightAt(v[0], v[1]));
            assertNamesWhatIsNotFinite(
                    "x y z towardX towardY towardZ", v -> map.distanceAlong(v[0], v[1], v[2], v[3], v[4], v[5]));
            RainShadow shadow = map.shadow(RAIN);
            assertNamesWhatIsNotFinite(POINT, v -> shadow.exposureAt(v[0], v[1], v[2]));
            assertNamesWhatIsNotFinite(SURFACE, v -> shadow.exposureAt(v[0], v[1], v[2], v[3], v[4], v[5]));
        }
    }

    @Test
    void aMovingShelterRefusesWhatIsNotFinite() {
        MovingShelter cabin = MovingShelter.of(HUT, 1);
        assertNamesWhatIsNotFinite(SURFACE, v -> cabin.exposureAt(RAIN, v[0], v[1], v[2], v[3], v[4], v[5]));
        assertNamesWhatIsNotFinite(POINT, v -> cabin.coverAt(v[0], v[1], v[2]));
    }

    private static ShelterMap town() {
        List<TriangleMesh> meshes = new ArrayList<>(Shapes.litter(new Random(1), 200, 20));
        meshes.addAll(HUT);
        return ShelterMap.bake(meshes, ShelterSettings.of(0.25f).withBlocks());
    }

    private static List<Object> answers(ShelterMap map) {
        List<Object> answers = new ArrayList<>();
        Random random = new Random(2);
        for (int i = 0; i < 1000; i++) {
            double x = Shapes.around(random, 20);
            double y = Shapes.around(random, 4);
            double z = Shapes.around(random, 20);
            answers.addAll(List.of(
                    map.coverAt(x, y, z),
                    map.coverAt(x, y, z, 1, 0, 0),
                    map.hasDraughtAt(x, y, z),
                    map.isSolidAt(x, y, z),
                    map.shadow(RAIN).exposureAt(x, y, z),
                    map.softExposureAt(RAIN, x, y, z, 0, 1, 0),
                    map.surfaceHeightAt(x, z),
                    map.distanceAlong(x, y, z, 0.6, 0, 0.8)));
        }
        return answers;
    }

    @Test
    void threadsThatShareAMapAndItsEditGetTheAnswersOfOne() throws Exception {
        BlockSource slab = (x, y, z) -> y == 15;
        List<Object> plain = answers(town());
        List<Object> roofed = answers(town().withBlocks(-60, 0, -60, 120, 16, 60, slab));
        assertThat(plain).contains((Object[]) Cover.values()).isNotEqualTo(roofed);

        // The two maps share one cache of voxels.
        ShelterMap map = town();
        ShelterMap edited = map.withBlocks(-60, 0, -60, 120, 16, 60, slab);
        for (int round = 0; round < 3; round++) {
            assertEveryThreadGets(List.of(plain, roofed), () -> List.of(answers(map), answers(edited)));
        }
    }

    @Test
    void aLevelRayFindsTheOutermostBlocksFromEitherSide() {
        ShelterMap edited = ShelterMap.empty(ShelterSettings.of(1).withBlocks())
                .withBlock(-200, 0, 7, true)
                .withBlock(300, 0, 7, true)
                .withBlock(5, 0, -900, true);
        assertThat(edited.distanceAlong(0, 0.5, 7.5, 1, 0, 0)).isEqualTo(300);
        assertThat(edited.distanceAlong(0, 0.5, 7.5, -1, 0, 0)).isEqualTo(199);
        assertThat(edited.distanceAlong(1000, 0.5, 7.5, -1, 0, 0)).isEqualTo(699);
        assertThat(edited.distanceAlong(5.5, 0.5, 0, 0, 0, -1)).isEqualTo(899);
        assertThat(edited.distanceAlong(5.5, 0.5, 0, 0, 0, 1)).isInfinite();
    }

    @Test
    void askingAnOlderMapDoesNotCostItsEditItsVoxels() {
        ShelterMap older = town().withBlock(1, 1, 1, true);
        ShelterMap newer = older.withBlock(2, 1, 1, true);
        SolidTile ofOlder = older.voxels.tileAt(0, 0, 0);
        SolidTile ofNewer = newer.voxels.tileAt(0, 0, 0);
        assertThat(older.voxels.tileAt(0, 0, 0)).isSameAs(ofOlder).isNotSameAs(ofNewer);
        assertThat(newer.voxels.tileAt(0, 0, 0)).isSameAs(ofNewer);
    }

    private static List<Object> answers(MovingShelter cabin) {
        List<Object> answers = new ArrayList<>();
        Random random = new Random(3);
        for (int i = 0; i < 3000; i++) {
            double x = Shapes.around(random, 10);
            double y = Shapes.around(random, 5);
            double z = Shapes.around(random, 10);
            answers.addAll(List.of(cabin.coverAt(x, y, z), cabin.exposureAt(RAIN, x, y, z, 0, 1, 0)));
        }
        return answers;
    }

    @Test
    void betweenTwoPosesThreadsGetTheAnswersOfOne() throws Exception {
        MovingShelter alone = MovingShelter.of(HUT, 1);
        MovingShelter shared = MovingShelter.of(HUT, 1);
        for (int step = 0; step < 3; step++) {
            alone.setPose(step, 0, 1, 0.1, step, 0, 1);
            shared.setPose(step, 0, 1, 0.1, step, 0, 1);
            List<Object> expected = answers(alone);
            assertThat(expected).contains((Object[]) Cover.values());
            assertEveryThreadGets(expected, () -> answers(shared));
        }
    }
}
