package dev.petrichor.workshop.cli;

import static dev.petrichor.workshop.cli.Levels.assertBounds;
import static dev.petrichor.workshop.cli.Levels.assertRefused;
import static dev.petrichor.workshop.cli.Levels.drawn;
import static dev.petrichor.workshop.cli.Levels.inspect;
import static dev.petrichor.workshop.cli.VoxBytes.bytes;
import static dev.petrichor.workshop.cli.VoxBytes.chunk;
import static dev.petrichor.workshop.cli.VoxBytes.file;
import static dev.petrichor.workshop.cli.VoxBytes.model;
import static dev.petrichor.workshop.cli.VoxBytes.transform;
import static dev.petrichor.workshop.cli.VoxBytes.voxel;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import dev.petrichor.fuzz.Fuzzer;
import dev.petrichor.workshop.level.vox.VoxFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VoxImportTest {
    /** Four voxels long in X, two in Y and six in Z. */
    private static final byte[] BLOCK = model(
            4,
            2,
            6,
            IntStream.range(0, 48).map(i -> voxel(i % 4, i / 4 % 2, i / 8, 1)).toArray());

    @TempDir
    Path folder;

    private Path vox(Object... chunks) throws IOException {
        return Files.write(folder.resolve("level.vox"), file(chunks));
    }

    @Test
    void aLoneModelStandsOnTheGroundWithOneRectangleForEachSide() throws IOException {
        JsonNode report = inspect(vox(BLOCK));

        assertThat(report.get("voxels").asInt()).isEqualTo(48);
        assertThat(report.get("triangles").asInt()).isEqualTo(12);
        assertBounds(report, -2, 0, -1, 2, 6, 1);
    }

    @Test
    void aParentsRotationTurnsItsChildsTranslation() throws IOException {
        // 105 is the format's own example: rows (0, 1, 0), (0, 0, -1) and (-1, 0, 0).
        Path file = vox(
                BLOCK,
                transform(0, 1, -1, "0", "105", "0 0 100"),
                chunk("nGRP", 1, 0, 1, 2),
                transform(2, 3, -1, "0", "4", "10 20 30"),
                chunk("nSHP", 3, 0, 1, 0, 0));

        assertBounds(inspect(file), 19, 88, 27, 21, 92, 33);
    }

    @Test
    void hiddenNodesAndLayersAreLeftOutAndALayerCanBeExcluded() throws IOException {
        Path file = vox(
                BLOCK,
                chunk("nGRP", 0, 0, 4, 1, 2, 3, 4),
                transform(1, 5, 0, "0", "4", "0 0 0"),
                transform(2, 5, 0, "1", "4", "0 0 0"),
                transform(3, 5, 1, "0", "4", "0 0 0"),
                transform(4, 5, 2, "0", "4", "9 0 0"),
                chunk("nSHP", 5, 0, 1, 0, 0),
                chunk("LAYR", 1, 1, "_hidden", "1", -1),
                chunk("LAYR", 2, 1, "_name", "trees", -1));

        assertThat(inspect(file).get("voxels").asInt()).isEqualTo(96);
        assertBounds(inspect(file, "--exclude", "trees"), -2, -3, -1, 2, 3, 1);
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 1, 1", "6, 1, 1, 0", "36, 1, 0, 0", "216, 0.855, 0, 0", "255, 0.005, 0.005, 0.005"})
    void withNoPaletteTheColoursAreMagicaVoxels(int number, float red, float green, float blue) throws IOException {
        assertThat(firstColour(vox(model(1, 1, 1, voxel(0, 0, 0, number)))))
                .containsExactly(new float[] {red, green, blue}, within(0.006f));
    }

    @Test
    void thePalettesFirstEntryIsColourOne() throws IOException {
        assertThat(firstColour(vox(BLOCK, chunk("RGBA", 0xFF00FF00, new byte[1020]))))
                .containsExactly(0, 1, 0);
    }

    private static float[] firstColour(Path file) {
        Geometry cube = drawn(file, new ArrayList<>()).get(0);
        return Arrays.copyOf(BufferUtils.getFloatArray(cube.getMesh().getFloatBuffer(VertexBuffer.Type.Color)), 3);
    }

    @Test
    void glassIsTransparentAndShowsTheFaceBehindIt() throws IOException {
        Path file = vox(model(2, 1, 1, voxel(0, 0, 0, 1), voxel(1, 0, 0, 2)), chunk("MATL", 2, 1, "_type", "_glass"));

        assertThat(drawn(file, new ArrayList<>()))
                .extracting(part -> List.of(part.getQueueBucket(), part.getTriangleCount()))
                .containsExactlyInAnyOrder(List.of(Bucket.Opaque, 12), List.of(Bucket.Transparent, 10));
    }

    /** A hole, an overlap or a face turned inward would each change the volume. */
    @Property(tries = 25, seed = "7")
    void theSurfaceEnclosesExactlyTheVoxels(@ForAll @Size(min = 1) Set<@IntRange(max = 63) Integer> cells)
            throws IOException {
        int[] voxels = cells.stream()
                .mapToInt(i -> voxel(252 + i % 4, i / 4 % 4, 252 + i / 16, 1 + i / 40))
                .toArray();
        Path file = Files.write(Files.createTempFile("cells", ".vox"), file(model(256, 4, 256, voxels)));
        double volume = 0;
        try {
            Vector3f a = new Vector3f();
            Vector3f b = new Vector3f();
            Vector3f c = new Vector3f();
            Geometry solid = drawn(file, new ArrayList<>()).get(0);
            for (int i = 0; i < solid.getTriangleCount(); i++) {
                solid.getMesh().getTriangle(i, a, b, c);
                volume += a.dot(b.subtract(a).cross(c.subtract(a))) / 6.0;
            }
        } finally {
            Files.delete(file);
        }
        assertThat(volume).isCloseTo(cells.size(), within(1e-6));
    }

    @Test
    void aDamagedSceneIsRefused() throws IOException {
        assertRefused(vox(BLOCK, transform(0, 1, -1, "0", "4", "0 0 0"), chunk("nGRP", 1, 0, 1, 0)), "cycle");
        assertRefused(vox(BLOCK, chunk("nSHP", 0, 0, 1, 9, 0)), "model 9");
        assertRefused(vox(BLOCK, transform(0, 1, -1, "0", "5", "0 0 0"), chunk("nGRP", 1, 0, 0)), "rotation 5");
        assertRefused(vox(chunk("SIZE", 1, 1, 1), chunk("XYZI", 2_000_000_000, 0)), "2000000000 voxels");
    }

    @Test
    void aFileCutAnywhereIsRefused() throws IOException {
        byte[] whole = file(BLOCK, BLOCK);
        for (int length = 4; length < whole.length; length += 8) {
            assertRefused(Files.write(folder.resolve("cut.vox"), Arrays.copyOf(whole, length)), "cut short");
        }
    }

    @Test
    void groupsThatDoubleEachOtherAreCountedBeforeTheyAreBuilt() throws IOException {
        Object[] groups = IntStream.range(0, 90)
                .mapToObj(i -> chunk("nGRP", i, 0, 2, i + 1, i + 1))
                .toArray();
        Path file = vox(BLOCK, bytes(groups), chunk("nSHP", 90, 0, 1, 0, 0));
        long bytes = Fuzzer.bytesAllocatedBy(
                () -> assertThatThrownBy(() -> new VoxFile(file)).hasMessageContaining("more than 2000000 nodes"));
        assertThat(bytes).isLessThan(48 << 20);
    }
}
