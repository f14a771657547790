package dev.petrichor.shelter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.mesh.HeightGrid;
import dev.petrichor.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Answers come from the triangles, and no other object's size or place changes one. */
class ExactShelterTest {
    private static final TriangleMesh HUT = Shapes.box(0, 0, 0, 4, 2.5f, 4);
    private static final TriangleMesh CARPORT = Shapes.sheet(0, 0, 5, 5, 2.5f);

    private static ShelterMap bake(List<TriangleMesh> meshes) {
        return ShelterMap.bake(meshes, ShelterSettings.forUnits(1));
    }

    @Property(tries = 60, seed = "1", shrinking = ShrinkingMode.OFF)
    void onRandomScenesEveryQueryEqualsARayCastAgainstEveryTriangle(@ForAll long seed) {
        Random random = new Random(seed);
        List<TriangleMesh> meshes = randomScene(random);
        // Half are baked, half come by edits, and a few go again.
        List<TriangleMesh> gone = Shapes.litter(random, 5, 10);
        ShelterMap map = bake(Stream.concat(meshes.subList(0, meshes.size() / 2).stream(), gone.stream())
                .toList());
        for (TriangleMesh mesh : meshes.subList(meshes.size() / 2, meshes.size())) {
            map = map.edited(List.of(), List.of(mesh));
        }
        map = map.edited(gone, List.of());
        BruteForce all = new BruteForce(meshes);
        int dry = 0;
        for (int i = 0; i < 400; i++) {
            RainDirection rain = Shapes.anyDirection(random);
            double[] up = {-rain.slopeX(), 1, -rain.slopeZ()};
            double[] p = {Shapes.around(random, 12), Shapes.around(random, 12), Shapes.around(random, 12)};
            double[] n = Shapes.turn(random.nextDouble() * 7, 0.6, i % 2 == 0 ? 0.8 : -0.8, 0);
            double air = all.firstHit(new double[] {p[0], p[1] + 0.001, p[2]}, up);
            double surface = all.firstHit(startOf(all, p, n), up);
            double top = 99 - all.firstHit(new double[] {p[0], 99, p[2]}, new double[] {0, -1, 0});
            assertThat(map.shadow(rain).exposureAt(p[0], p[1], p[2])).isEqualTo(Double.isFinite(air) ? 0 : 1);
            assertThat(map.shadow(rain).exposureAt(p[0], p[1], p[2], n[0], n[1], n[2]))
                    .isEqualTo(Double.isFinite(surface) ? 0 : 1);
            assertThat(map.surfaceHeightAt(p[0], p[2])).isCloseTo(top, within(0.005));
            assertThat(map.coverAt(p[0], p[1], p[2]) == Cover.OPEN).isEqualTo(top < p[1] + 0.001);
            dry += Double.isFinite(air) ? 1 : 0;
        }
        assertThat(dry).isBetween(40, 360);
    }

    /** Returns the point 3 cm out, unless that is past a roof over the surface. No two random triangles are parallel. */
    private static double[] startOf(BruteForce all, double[] p, double[] n) {
        double out = 0.001;
        while (true) {
            double ahead = all.firstHit(along(p, n, out), n);
            if (out + ahead > 0.031) {
                return along(p, n, Math.max(0.03, out));
            }
            if (all.firstHit(along(p, n, out), new double[] {-n[0], -n[1], -n[2]}) < 0.031) {
                return along(p, n, out + ahead / 2);
            }
            // With nothing behind it, the point has sunk into the triangle ahead.
            out += ahead + 2e-5;
        }
    }

    private static double[] along(double[] p, double[] n, double out) {
        return new double[] {p[0] + out * n[0], p[1] + out * n[1], p[2] + out * n[2]};
    }

    /** Loose triangles, meshes of many that lie over each other, boxes placed by any matrix, and a height grid. */
    private static List<TriangleMesh> randomScene(Random random) {
        List<TriangleMesh> meshes = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            meshes.add(Shapes.joined(Shapes.litter(random, 40, 10)));
        }
        meshes.addAll(Shapes.litter(random, 30, 10));
        for (int i = 0; i < 12; i++) {
            double[] matrix = random.doubles(12, -1, 1).toArray();
            for (int row = 0; row < 3; row++) {
                matrix[4 * row + 3] *= 10;
                // Some are scaled to nothing along one axis.
                matrix[4 * row] *= i % 6 == 0 ? 0 : 1;
            }
            meshes.add(HUT.placed(matrix));
        }
        float[] heights = new float[19 * 11];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = Shapes.around(random, 2) - 6;
        }
        meshes.add(random.nextInt(meshes.size()), new TriangleMesh(new HeightGrid(19, 11, heights, -11, -8, 9, 10)));
        return meshes;
    }

    @ParameterizedTest
    @ValueSource(floats = {20, 2000})
    void theGroundIsWetRightUpToACrateAndAKerbOnAPlainOfAnySize(float half) {
        ShelterMap map = bake(List.of(
                Shapes.sheet(-half, -half, half, half, 0),
                Shapes.box(0, 0, 0, 1, 1, 1),
                Shapes.box(3, 0, -5, 3.3f, 0.12f, 5),
                Shapes.sheet(-6, -2, -4, 2, 0.3f)));
        RainShadow shadow = map.shadow(RainDirection.DOWN);
        for (double x : new double[] {-3.998, -0.002, 1.002, 2.998, 3.302}) {
            assertThat(shadow.exposureAt(x, 0, 0.5, 0, 1, 0)).as("at %s", x).isEqualTo(1);
        }
        for (double x : new double[] {-4.002, 0.002, 0.998, 3.002, 3.298}) {
            assertThat(shadow.exposureAt(x, 0, 0.5, 0, 1, 0)).as("at %s", x).isZero();
        }
    }

    @Test
    void anOutlinesShellIsNoRoofButALowShelfIs() {
        RainShadow shadow = bake(List.of(Shapes.sheet(-9, -9, 0, 9, 0.022f), Shapes.sheet(0, -9, 9, 9, 0.05f)))
                .shadow(RainDirection.DOWN);
        assertThat(shadow.exposureAt(-1, 0, 0, 0, 1, 0)).isEqualTo(1);
        assertThat(shadow.exposureAt(1, 0, 0, 0, 1, 0)).isZero();
    }

    static Stream<TriangleMesh> strangers() {
        return Stream.of(
                Shapes.sheet(-10_000, -10_000, 10_000, 10_000, -3),
                Shapes.moved(HUT, 0, -10_000, 0),
                Shapes.moved(HUT, 1e7, 0, 0));
    }

    @ParameterizedTest
    @MethodSource("strangers")
    void aSeaOrAParkedBoxChangesNoAnswerInAVillage(TriangleMesh stranger) {
        List<TriangleMesh> village = town(10, 10);
        ShelterMap alone = bake(village);
        village.add(stranger);
        ShelterMap joined = bake(village);
        Random random = new Random(1);
        int indoors = 0;
        for (int i = 0; i < 3000; i++) {
            RainDirection rain = Shapes.anyDirection(random);
            double x = random.nextDouble(100);
            double y = random.nextDouble(3);
            double z = random.nextDouble(100);
            assertThat(joined.softExposureAt(rain, x, y, z, 0, 1, 0))
                    .isEqualTo(alone.softExposureAt(rain, x, y, z, 0, 1, 0));
            assertThat(joined.coverAt(x, y, z)).isEqualTo(alone.coverAt(x, y, z));
            indoors += joined.coverAt(x, y, z) == Cover.INTERIOR ? 1 : 0;
        }
        assertThat(indoors).isGreaterThan(100);
    }

    @Test
    void tenThousandHutsAndCarportsOverTwelveKilometresAllShelter() {
        ShelterMap map = bake(town(100, 120));
        RainShadow shadow = map.shadow(RainDirection.of(0.25, -1, 0));
        for (int i = 0; i < 10_000; i++) {
            double x = i % 100 * 120;
            double z = Math.floorDiv(i, 100) * 120;
            assertThat(shadow.exposureAt(x + 2, 0, z + 2, 0, 1, 0)).isZero();
            assertThat(shadow.exposureAt(x - 0.01, 0, z + 2, 0, 1, 0)).isEqualTo(1);
            if (i % 7 == 0) {
                assertThat(map.coverAt(x + 2, 1, z + 2)).isEqualTo(i % 2 == 0 ? Cover.INTERIOR : Cover.OVERHANG);
            }
        }
    }

    /** Huts and carports by turns, in a square, on their ground. */
    private static List<TriangleMesh> town(int side, float spacing) {
        List<TriangleMesh> meshes = new ArrayList<>();
        meshes.add(Shapes.sheet(-spacing, -spacing, side * spacing, side * spacing, 0));
        for (int i = 0; i < side * side; i++) {
            meshes.add(
                    Shapes.moved(i % 2 == 0 ? HUT : CARPORT, i % side * spacing, 0, Math.floorDiv(i, side) * spacing));
        }
        return meshes;
    }
}
