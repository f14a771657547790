package dev.petrichor.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.internal.Weights;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ChunksTest {
    private record Vertex(float x, float y, float z, float normalX, float normalZ, int color, float hollow) {}

    private record Edge(Vertex from, Vertex to) {}

    private static List<Vertex> vertices(TerrainChunks chunks, int chunk, int level) {
        int most = TerrainChunks.mostVertices(level);
        FloatBuffer at = FloatBuffer.allocate(3 * most);
        FloatBuffer normals = FloatBuffer.allocate(3 * most);
        ByteBuffer colors = ByteBuffer.allocate(4 * most);
        FloatBuffer hollows = FloatBuffer.allocate(most);
        chunks.writeVertices(chunk, level, at, normals, colors, hollows);
        return IntStream.range(0, hollows.position())
                .mapToObj(i -> new Vertex(
                        at.get(3 * i),
                        at.get(3 * i + 1),
                        at.get(3 * i + 2),
                        normals.get(3 * i),
                        normals.get(3 * i + 2),
                        colors.getInt(4 * i),
                        hollows.get(i)))
                .toList();
    }

    @Property(tries = 25, seed = "7")
    void chunksAtAnyLevelsJoinWithNoCrackOrSeam(@ForAll long seed) {
        Random random = new Random(seed);
        Terrain terrain = Grounds.rough(random.nextBoolean() ? 130 : random.nextInt(2, 200), 131, random);
        new TerrainEditor(terrain).fill(1, FillRule.EVERYWHERE.withSlopes(40, 90, 20));
        TerrainChunks chunks = new TerrainChunks(terrain);
        int[] levels =
                random.ints(chunks.count(), 0, TerrainChunks.COARSEST + 1).toArray();
        Set<Edge> unpaired = new HashSet<>();
        double area = 0;
        for (int chunk = 0; chunk < levels.length; chunk++) {
            List<Vertex> vertices = vertices(chunks, chunk, levels[chunk]);
            ShortBuffer indices = ShortBuffer.allocate(6 * TerrainChunks.mostVertices(levels[chunk]));
            chunks.writeIndices(chunk, levels, indices);
            for (indices.flip(); indices.hasRemaining(); ) {
                Vertex a = vertices.get(indices.get());
                Vertex b = vertices.get(indices.get());
                Vertex c = vertices.get(indices.get());
                // Unsigned, so that a triangle that has turned over adds to the total.
                area += Math.abs((b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z)) / 2;
                for (Edge edge : List.of(new Edge(a, b), new Edge(b, c), new Edge(c, a))) {
                    if (!unpaired.remove(new Edge(edge.to, edge.from))) {
                        unpaired.add(edge);
                    }
                }
            }
        }
        assertThat(area).isCloseTo(terrain.width() * terrain.depth(), within(1e-3));
        assertThat(unpaired)
                .allMatch(edge -> (edge.from.x == edge.to.x && edge.to.x % terrain.width() == 0)
                        || (edge.from.z == edge.to.z && edge.to.z % terrain.depth() == 0));
    }

    @Test
    void aPaintedPathKeepsItsDetailUntilItIsTooThinToSee() {
        TerrainEditor editor = new TerrainEditor(Grounds.flat(65));
        TerrainChunks chunks = new TerrainChunks(editor.terrain());
        assertThat(chunks.levelFor(0, 32, 300, 32, 0.002f)).isEqualTo(TerrainChunks.COARSEST);
        editor.beginStroke(Tool.paint(1), new Brush(1, 0, 1), 21, 0);
        editor.moveTo(21, 64);
        int far = chunks.levelFor(0, 32, 600, 32, 0.002f);
        assertThat(vertices(chunks, 0, far)).anyMatch(vertex -> Weights.of(vertex.color, 1) > 128);
        assertThat(chunks.levelFor(0, 32, 30_000, 32, 0.002f)).isEqualTo(TerrainChunks.COARSEST);
    }

    @Property(tries = 15, seed = "8")
    void everyChunkWhoseMeshAnEditChangesGetsANewRevision(@ForAll long seed) {
        Random random = new Random(seed);
        TerrainEditor editor = new TerrainEditor(Grounds.rough(140, 70, random));
        TerrainChunks chunks = new TerrainChunks(editor.terrain());
        Map<List<Long>, List<Vertex>> seen = new HashMap<>();
        for (int step = 0; step < 5; step++) {
            for (int chunk = 0; chunk < chunks.count(); chunk++) {
                List<Vertex> now = vertices(chunks, chunk, 0);
                List<Vertex> then = seen.computeIfAbsent(List.of((long) chunk, chunks.revision(chunk)), key -> now);
                assertThat(now.equals(then)).isTrue();
            }
            editor.cancelStroke();
            if (step % 2 == 0) {
                Grounds.scribble(editor, random);
            }
        }
    }

    @Test
    void aDabTouchesOnlyTheChunksUnderItAndPaintLeavesTheirShapeAlone() {
        TerrainEditor editor = new TerrainEditor(Grounds.flat(513));
        TerrainChunks chunks = new TerrainChunks(editor.terrain());
        Grounds.press(editor, Tool.paint(1), new Brush(20, 0.5f, 1), 96, 96, 0);
        assertThat(IntStream.range(0, 64).filter(chunk -> chunks.revision(chunk) != 0))
                .containsExactly(9);
        assertThat(chunks.heightRevision(9)).isZero();
    }

    @Test
    void aDipIsAHollowAndASlopeIsNot() {
        float[] slope = new float[65 * 65];
        IntStream.range(0, slope.length).forEach(i -> slope[i] = i % 65 * 0.5f);
        Terrain terrain = Terrain.of(65, 65, 1, slope, TerrainLayer.BUILT_IN, null);
        assertThat(vertices(new TerrainChunks(terrain), 0, 0)).allMatch(vertex -> vertex.hollow == 0);
        Grounds.press(new TerrainEditor(terrain), Tool.lower(), new Brush(4, 1, 1), 20, 20, 0);
        Grounds.press(new TerrainEditor(terrain), Tool.raise(), new Brush(4, 1, 1), 45, 45, 0);
        assertThat(Hollows.at(terrain, 20, 20)).isGreaterThan(0.5f);
        assertThat(Hollows.at(terrain, 45, 45)).isLessThan(-0.5f);
    }

    @Property(tries = 100, seed = "9")
    void aRayStopsWhereItFirstMeetsTheSurface(@ForAll long seed) {
        Random random = new Random(seed);
        Terrain terrain = Grounds.rough(40, 30, random);
        double[] from = {random.nextInt(-20, 50), 14, random.nextInt(-20, 40)};
        double x = random.nextBoolean() ? 0.75 * random.nextInt(1, 39) : random.nextDouble(terrain.width());
        double z = random.nextBoolean() ? 0.75 * random.nextInt(1, 29) : random.nextDouble(terrain.depth());
        double[] step = {x - from[0], terrain.heightAt(x, z) - 0.01 - from[1], z - from[2]};
        double hit = terrain.raycast(from[0], from[1], from[2], step[0], step[1], step[2]);
        double[] gaps = IntStream.rangeClosed(0, 2000)
                .mapToDouble(i -> Math.min(hit, 1) * i / 2000)
                .map(t -> from[1] + t * step[1] - terrain.heightAt(from[0] + t * step[0], from[2] + t * step[2]))
                .filter(gap -> !Double.isNaN(gap))
                .toArray();
        assertThat(Arrays.stream(gaps).allMatch(gap -> gap * Math.signum(gaps[0]) > -1e-6))
                .as("nothing lies before the hit")
                .isTrue();
        if (hit <= 1) {
            assertThat(gaps[gaps.length - 1]).isCloseTo(0, within(1e-6));
        }
    }

    @Test
    void raysStraightDownHitAndOthersMiss() {
        Terrain terrain = Grounds.rough(20, 20, new Random(1));
        assertThat(50 - terrain.raycast(3.3, 50, 4.1, 0, -1, 0)).isCloseTo(terrain.heightAt(3.3, 4.1), within(1e-6));
        assertThat(terrain.raycast(3, 50, 4, 0, 1, 0)).isInfinite();
        assertThat(terrain.raycast(-1, 50, 4, 0, -1, 0)).isInfinite();
        assertThat(terrain.raycast(3, 50, 4, 0, 0, 0)).isInfinite();
        assertThat(terrain.heightAt(-0.1, 3)).isNaN();
    }

    @Test
    void shelterFromHeightsIsThatOfTheTriangles() {
        Terrain terrain = Grounds.rough(70, 67, new Random(2));
        List<TriangleMesh> grids = new TerrainChunks(terrain).surface();
        List<TriangleMesh> triangles = grids.stream()
                .map(grid -> new TriangleMesh(grid.positions(), grid.indices()))
                .toList();
        for (float voxel : new float[] {0.23f, 1.9f}) {
            ShelterMap direct = ShelterMap.bake(grids, ShelterSettings.of(voxel));
            ShelterMap expected = ShelterMap.bake(triangles, ShelterSettings.of(voxel));
            assertThat(direct.solidVoxels()).isEqualTo(expected.solidVoxels());
            assertThat(direct.bounds()).isEqualTo(expected.bounds());
            for (int i = 1; i < 25; i++) {
                double at = i * (double) voxel;
                assertThat(direct.surfaceHeightAt(at, 3 * voxel))
                        .isCloseTo(terrain.heightAt(at, 3 * voxel), within(voxel / 500.0));
            }
        }
    }
}
