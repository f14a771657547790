package dev.petrichor.shelter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.internal.voxel.SolidTile;
import dev.petrichor.shelter.internal.voxel.VoxelBox;
import dev.petrichor.shelter.internal.voxelize.VoxelSizes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class VoxelizerTest {
    @Property(tries = 150, seed = "1")
    void aVoxelIsSolidExactlyWhenATriangleTouchesIt(@ForAll long seed) {
        TriangleMesh triangle = Shapes.litter(new Random(seed), 1, 9).get(0);
        ShelterMap map = Shapes.bake(0.25f, triangle);
        VoxelBox box = VoxelBox.around(triangle.bounds(), map.level.settings).grown(2);
        long found = 0;
        for (int x = box.minX(); x <= box.maxX(); x++) {
            for (int y = box.minY(); y <= box.maxY(); y++) {
                for (int z = box.minZ(); z <= box.maxZ(); z++) {
                    boolean solid = map.isSolidAt(x * 0.25, y * 0.25, z * 0.25);
                    found += solid ? 1 : 0;
                    if (solid != overlaps(triangle.positions(), x, y, z, solid ? 0.502 : 0.5)) {
                        throw new AssertionError("voxel " + x + "," + y + "," + z + " has solid = " + solid);
                    }
                }
            }
        }
        assertThat(map.solidVoxels()).isEqualTo(found).isPositive();
    }

    /** The thirteen separating axes, tried one by one: slow, and independent of the voxelizer's method. */
    private static boolean overlaps(float[] p, int x, int y, int z, double half) {
        double[][] v = new double[3][];
        for (int i = 0; i < 3; i++) {
            v[i] = new double[] {p[3 * i] * 4.0 - x, p[3 * i + 1] * 4.0 - y, p[3 * i + 2] * 4.0 - z};
        }
        double[][] sides = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
        double[][] edges = {minus(v[1], v[0]), minus(v[2], v[1]), minus(v[0], v[2])};
        boolean apart = separates(cross(edges[0], edges[1]), v, half);
        for (int i = 0; i < 12 && !apart; i++) {
            apart = separates(i < 3 ? sides[i] : cross(sides[i % 3], edges[i / 3 - 1]), v, half);
        }
        return !apart;
    }

    private static boolean separates(double[] axis, double[][] v, double half) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (double[] corner : v) {
            double along = axis[0] * corner[0] + axis[1] * corner[1] + axis[2] * corner[2];
            low = Math.min(low, along);
            high = Math.max(high, along);
        }
        double reach = half * (Math.abs(axis[0]) + Math.abs(axis[1]) + Math.abs(axis[2]));
        return low > reach || high < -reach;
    }

    private static double[] minus(double[] a, double[] b) {
        return new double[] {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
    }

    private static double[] cross(double[] a, double[] b) {
        return new double[] {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
    }

    @Property(tries = 15, seed = "2")
    void neitherThreadsNorOrderChangeTheBytes(@ForAll long seed) {
        Random random = new Random(seed);
        List<TriangleMesh> meshes = Shapes.litter(random, 200, 20);
        ShelterSettings settings = ShelterSettings.of(0.25f);
        byte[] alone = Shapes.voxelBytes(ShelterMap.bake(meshes, settings.withThreads(1)));
        Collections.shuffle(meshes, random);
        assertThat(Shapes.voxelBytes(ShelterMap.bake(meshes, settings.withThreads(2 + random.nextInt(7)))))
                .isEqualTo(alone);
    }

    @Test
    void aMeshThatSeveralThreadsSortGivesTheSameBytes() {
        Random random = new Random(4);
        float[] positions = new float[9 * 50_000];
        for (int i = 0; i < positions.length; i++) {
            // Each triangle's first corner is anywhere, and the others are near it.
            positions[i] = i % 9 < 3 ? random.nextFloat(-20, 20) : positions[i - 3] + random.nextFloat(-0.4f, 0.4f);
        }
        List<TriangleMesh> meshes = List.of(
                new TriangleMesh(positions, IntStream.range(0, 3 * 50_000).toArray()));
        ShelterSettings alone = ShelterSettings.of(0.25f).withThreads(1);
        assertThat(Shapes.voxelBytes(ShelterMap.bake(meshes, alone.withThreads(4))))
                .isEqualTo(Shapes.voxelBytes(ShelterMap.bake(meshes, alone)));
    }

    @Property(tries = 25, seed = "3")
    void aRebakeEqualsAFreshBake(@ForAll long seed) {
        Random random = new Random(seed);
        List<TriangleMesh> meshes = Shapes.litter(random, 60, 30);
        ShelterMap before = ShelterMap.bake(meshes, ShelterSettings.of(0.25f));
        List<TriangleMesh> changed = new ArrayList<>(Shapes.litter(random, 2, 40));
        meshes.addAll(changed);
        changed.add(meshes.remove(0));
        assertThat(Shapes.bytes(before.rebake(meshes, changed)))
                .isEqualTo(Shapes.bytes(ShelterMap.bake(meshes, before.settings())));
    }

    @Test
    void anEditMakesAgainTheVoxelsThatItTouchesAndNoOthers() {
        ShelterMap before = Shapes.bake(0.25f, Shapes.sheet(-40, -40, 40, 40, 0));
        SolidTile far = before.voxels.tileAt(100, 0, 100);
        assertThat(before.isSolidAt(2.5, 1, 2.5)).isFalse();
        ShelterMap after = before.edited(List.of(), List.of(Shapes.box(2, 0, 2, 3, 1, 3)));
        assertThat(after.isSolidAt(2.5, 1, 2.5)).isTrue();
        assertThat(after.voxels.tileAt(100, 0, 100)).isNotNull().isSameAs(far);
    }

    @Property(tries = 40, seed = "4")
    void theSurfaceHeightIsTheTrianglesOwn(@ForAll long seed) {
        Random random = new Random(seed);
        float a = Shapes.around(random, 1.5f);
        float b = Shapes.around(random, 1.5f);
        float c = Shapes.around(random, 30);
        TriangleMesh slope = Shapes.quad(0, c, 0, 9, c + 9 * a, 0, 9, c + 9 * a + 9 * b, 9, 0, c + 9 * b, 9);
        ShelterMap map = Shapes.bake(0.25f, slope, Shapes.sheet(0, 0, 9, 9, c - 40));
        for (int i = 1; i < 36; i++) {
            double x = i * 0.25;
            double z = (1 + random.nextInt(35)) * 0.25;
            assertThat(map.surfaceHeightAt(x, z)).isCloseTo(c + a * x + b * z, within(0.001));
        }
        assertThat(map.surfaceHeightAt(-5, 3)).isEqualTo(Double.NEGATIVE_INFINITY);
    }

    @Test
    void openGroundCostsOneColumnForEachTile() {
        ShelterMap map = Shapes.bake(0.5f, Shapes.sheet(-200, -200, 200, 200, 0.1f));
        assertThat(Shapes.tiles(map).stream().filter(SolidTile::isUniform).count())
                .isEqualTo(24 * 24);
        assertThat(map.solidVoxels()).isEqualTo(801 * 801);
    }

    @Test
    void whatLiesOutsideTheBoundsIsIgnoredHoweverLarge() {
        List<TriangleMesh> meshes = List.of(
                Shapes.sheet(-1e7f, -1e7f, 1e7f, 1e7f, 0),
                Shapes.sheet(-9, -9, 9, 9, 8),
                Shapes.sheet(-9, -9, 9, 9, 1e30f));
        ShelterMap map = ShelterMap.bake(meshes, ShelterSettings.of(1).withBounds(new Bounds(-2, -2, -2, 2, 5, 2)));
        assertThat(map.solidVoxels()).isEqualTo(25);
    }

    @Test
    void wholeVoxelsThatAreTooLargeForMemoryAreRefusedBeforeTheyAreMade() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Shapes.bake(0.001f, Shapes.sheet(-1000, -1000, 1000, 1000, 0))
                        .solidVoxels())
                .withMessageContaining("memory")
                .withMessageContaining("larger voxel size");
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> Shapes.bake(0.01f, Shapes.box(0, 0, 0, 1, 200, 1)).solidVoxels())
                .withMessageContaining("16384 voxels tall");
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        Shapes.bake(0.1f, Shapes.sheet(1e9f, 0, 2e9f, 1, 0)).solidVoxels())
                .withMessageContaining("from the origin");
    }

    @Test
    void aVertexThatIsNotANumberIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Shapes.sheet(0, 0, Float.NaN, 1, 0))
                .withMessage("vertex 1 has a coordinate that is NaN");
    }

    @Test
    void aLargeLevelGetsLargerVoxelsByDefault() {
        List<TriangleMesh> plain = List.of(Shapes.sheet(-1000, -1000, 1000, 1000, 0));
        assertThat(VoxelSizes.suggest(plain, Bounds.EVERYWHERE, 1)).isEqualTo(0.45f);
        assertThat(VoxelSizes.suggest(plain, new Bounds(-50, -5, -50, 50, 5, 50), 1))
                .isEqualTo(0.15f);
        assertThat(VoxelSizes.suggest(plain, Bounds.EVERYWHERE, 100)).isCloseTo(15, within(1e-4f));
    }

    @Test
    void anInterruptCancelsABake() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> Shapes.bake(0.25f, Shapes.sheet(-40, -40, 40, 40, 0)))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
