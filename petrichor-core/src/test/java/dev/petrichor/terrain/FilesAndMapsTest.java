package dev.petrichor.terrain;

import static dev.petrichor.terrain.Grounds.bytes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.petrichor.fuzz.ByteDamage;
import dev.petrichor.fuzz.Fuzzer;
import dev.petrichor.internal.AtomicWrite;
import dev.petrichor.terrain.internal.Heightmap;
import dev.petrichor.terrain.internal.WeightMap;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilesAndMapsTest {
    private static final List<TerrainLayer> FOUR = TerrainLayer.BUILT_IN;

    @TempDir
    Path folder;

    private static Terrain patch() {
        List<TerrainLayer> layers = List.of(
                new TerrainLayer("builtin:grass", 2.5f, 0.75f), new TerrainLayer("Materials/Gr\u00e8s.j3m", 4, 0.25f));
        byte[] weights = rgba(255, 0, 0, 0, 200, 55, 0, 0, 0, 255, 0, 0, 1, 254, 0, 0, 255, 0, 0, 0, 128, 127, 0, 0);
        return Terrain.of(3, 2, 0.5f, new float[] {0, 1.5f, -2, 3, 4.25f, 5}, layers, weights);
    }

    private static byte[] rgba(int... values) {
        byte[] bytes = new byte[values.length];
        IntStream.range(0, values.length).forEach(i -> bytes[i] = (byte) values[i]);
        return bytes;
    }

    private static Terrain read(byte[] bytes) throws IOException {
        return TerrainFile.read(new ByteArrayInputStream(bytes));
    }

    private static Terrain painted(int columns, WeightMap map) {
        return new Heightmap(columns, 2, new char[2 * columns]).toTerrain(1, 1, FOUR, map);
    }

    @Test
    void version1IsFrozen() throws IOException {
        try (InputStream in = FilesAndMapsTest.class.getResourceAsStream("patch-v1.terrain")) {
            byte[] frozen = in.readAllBytes();
            assertThat(bytes(patch())).isEqualTo(frozen);
            assertThat(read(frozen).layers()).isEqualTo(patch().layers());
            assertThat(read(frozen).height(1, 1)).isEqualTo(4.25f);
            assertThat(read(frozen).weight(1, 0, 1)).isEqualTo(55);
        }
    }

    @Test
    void everyTruncationAndEveryChangedByteIsRefused() {
        byte[] whole = bytes(patch());
        for (int at = 1; at < whole.length; at++) {
            byte[] cut = Arrays.copyOf(whole, at);
            assertThatThrownBy(() -> read(cut)).isInstanceOf(IOException.class).hasMessageContaining("truncated");
            byte[] changed = whole.clone();
            changed[at] ^= 0x10;
            assertThatThrownBy(() -> read(changed)).isInstanceOf(IOException.class);
        }
        assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length + 1))).hasMessageContaining("follows its end");
    }

    @Test
    void aNewerVersionIsRefusedAsSuch() {
        byte[] newer = bytes(patch());
        newer[15] = 2;
        assertThatThrownBy(() -> read(newer)).hasMessageContainingAll("version 2", "newer Petrichor");
    }

    @Test
    void aFailureWhileSavingLeavesTheOldFileWhole() throws IOException {
        Path file = folder.resolve("ground.terrain");
        TerrainFile.write(patch(), file);
        assertThatThrownBy(() -> AtomicWrite.to(file, out -> {
                    TerrainFile.write(Grounds.flat(200), out);
                    assertThat(Files.readAllBytes(file)).isEqualTo(bytes(patch()));
                    throw new IOException("the disk is full");
                }))
                .hasMessage("the disk is full");
        assertThat(bytes(TerrainFile.read(file))).isEqualTo(bytes(patch()));
        assertThat(folder.toFile().list()).containsExactly("ground.terrain");
    }

    @Test
    void aFifthLayerIsRefusedAsAChangeOfFormat() {
        assertThatThrownBy(() -> Terrain.flat(2, 2, 1, Collections.nCopies(5, TerrainLayer.SAND)))
                .hasMessageContainingAll("at most 4 layers", "change of format");
        TerrainEditor editor = new TerrainEditor(Grounds.flat(2));
        assertThatThrownBy(() -> editor.addLayer(TerrainLayer.SAND)).hasMessageContaining("change of format");
        assertThat(editor.terrain().layers()).isEqualTo(FOUR);
    }

    @Test
    void aWrongDescriptionIsRefusedWithItsPlace() {
        float[] level = new float[4];
        byte[] second = rgba(255, 0, 0, 0, 0, 255, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0);
        assertThatThrownBy(() -> Terrain.of(2, 2, 1, level, FOUR, new byte[15]))
                .hasMessage("the array of weights has 15 entries, but 2 by 2 samples need 16");
        assertThatThrownBy(() -> Terrain.of(2, 2, 1, level, FOUR, new byte[16]))
                .hasMessage("the weights at column 0, row 0 sum to 0, not 255");
        assertThatThrownBy(() -> Terrain.of(2, 2, 1, level, FOUR.subList(0, 1), second))
                .hasMessageContaining("column 1, row 0 use layer 1");
        assertThatThrownBy(() -> Terrain.of(2, 2, 1, new float[] {0, 0, Float.NaN, 0}, FOUR, null))
                .hasMessageContaining("column 0, row 1 is NaN");
        assertThatThrownBy(() -> Terrain.flat(9000, 2, 1, FOUR)).hasMessageContaining("from 2 to 8193");
    }

    @Test
    void anAlphaThatIsOpaqueEverywhereDoesNotSwampTheColours() {
        WeightMap opaque = new WeightMap(2, 1, rgba(0, 255, 0, 255, 40, 0, 10, 255));
        assertThat(painted(2, opaque).copyWeights()).startsWith(rgba(0, 255, 0, 0, 204, 0, 51, 0));
        assertThat(opaque.layersUsed()).isEqualTo(3);
        WeightMap four = new WeightMap(2, 1, rgba(0, 0, 0, 255, 0, 100, 0, 0));
        assertThat(painted(2, four).copyWeights()).startsWith(rgba(0, 0, 0, 255, 0, 255, 0, 0));
    }

    @Test
    void aPixelWhoseWeightsAreAll0BecomesLayer0() {
        assertThat(painted(2, new WeightMap(2, 1, rgba(0, 0, 0, 0, 0, 0, 9, 0))).copyWeights())
                .startsWith(rgba(255, 0, 0, 0, 0, 0, 255, 0));
    }

    @Test
    void aWeightMapIsStretchedSmoothlyAndShrunkWithoutSkippingLines() {
        Terrain stretched = painted(4, new WeightMap(2, 1, rgba(9, 0, 0, 0, 0, 200, 0, 0)));
        assertThat(IntStream.range(0, 4).map(column -> stretched.weight(column, 0, 1)))
                .containsExactly(0, 85, 170, 255);
        byte[] line = new byte[4 * 9];
        line[4 * 3 + 1] = 1;
        assertThat(painted(3, new WeightMap(9, 1, line)).weight(1, 0, 1)).isEqualTo(48);
    }

    @Test
    void a16BitHeightmapKeepsAll16Bits() throws IOException {
        char[] values = new char[1 << 16];
        IntStream.range(0, values.length).forEach(i -> values[i] = (char) i);
        Terrain saved = read(bytes(new Heightmap(512, 128, values).toTerrain(1, 8848.86f, FOUR, null)));
        Heightmap back = Heightmap.of(saved);
        assertThat(IntStream.range(0, values.length).filter(i -> back.value(i % 512, i / 512) != i))
                .isEmpty();
    }

    @Test
    void terracesAreSmoothedWithinTheirRounding() {
        char[] steps = new char[40 * 2];
        IntStream.range(0, steps.length).forEach(i -> steps[i] = (char) (i % 40 / 4 * 257));
        Heightmap smooth = new Heightmap(40, 2, steps).withoutTerraces();
        for (int column = 8; column < 32; column++) {
            assertThat(smooth.value(column, 0) - smooth.value(column - 1, 0)).isBetween(55, 75);
            assertThat(Math.round(smooth.value(column, 0) / 257f)).isEqualTo(column / 4);
        }
    }

    @Test
    void aHeaderAloneDoesNotSpendTheMemoryThatItClaims() throws IOException {
        byte[] flat = bytes(Terrain.flat(2, 2, 1, FOUR));
        byte[] header = Arrays.copyOf(flat, flat.length - 6 * Integer.BYTES);
        ByteBuffer.wrap(header).putInt(16, 8193).putInt(20, 8193);
        byte[] cut = new ByteDamage(new Random(0), ByteOrder.BIG_ENDIAN).sealed(header);
        long bytes = Fuzzer.bytesAllocatedBy(
                () -> assertThatThrownBy(() -> read(cut)).hasMessageContaining("truncated"));
        assertThat(bytes).isLessThan(20 << 20);
    }

    @Test
    void aTerrainOfManyBlocksReadsBackWhole() throws IOException {
        float[] heights = new float[1100 * 1001];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = i % 977;
        }
        Terrain read = read(bytes(Terrain.of(1100, 1001, 1, heights, FOUR, null)));
        assertThat(Arrays.mismatch(read.copyHeights(), heights)).isEqualTo(-1);
    }
}
