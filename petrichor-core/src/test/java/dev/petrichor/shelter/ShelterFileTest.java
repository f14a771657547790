package dev.petrichor.shelter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.fuzz.ByteDamage;
import dev.petrichor.fuzz.Fuzzer;
import dev.petrichor.mesh.HeightGrid;
import dev.petrichor.mesh.TriangleMesh;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShelterFileTest {
    /** The level in level-v3.shelter: a height grid, a hut in two places, a net and a block, at 2 units to the metre. */
    private static ShelterMap level() {
        TriangleMesh hut = Shapes.box(0, 0, 0, 6, 6, 6);
        TriangleMesh sheet = Shapes.sheet(-9, -9, -5, -5, 4);
        List<TriangleMesh> meshes = List.of(
                new TriangleMesh(new HeightGrid(3, 2, new float[] {0, 0, 0, 0, 0, -2}, -10, -10, 30, 30)),
                hut,
                hut.placed(0, 0, 1, 12, 0, 2, 0, 0, -1, 0, 0, 6),
                new TriangleMesh(sheet.positions(), sheet.indices(), new byte[] {51, 51}));
        return ShelterMap.bake(meshes, ShelterSettings.of(0.5f, 2).withBlocks()).withBlock(-8, 8, 8, true);
    }

    private static byte[] frozen() throws IOException {
        return Fuzzer.fixture("shelter/hut-v1.shelter");
    }

    private static ShelterMap read(byte[] bytes) throws IOException {
        return ShelterFile.read(new ByteArrayInputStream(bytes));
    }

    @Test
    void theFrozenFileOfVersionOneOpensWhole() throws IOException {
        ShelterMap map = read(frozen());
        assertThat(map.settings().voxelSize()).isEqualTo(0.5f);
        assertThat(map.coverAt(17.5, 1.5, 17.5)).isEqualTo(Cover.INTERIOR);
        assertThat(map.coverAt(20, 1, 17.5)).isEqualTo(Cover.OVERHANG);
        assertThat(map.shadow(RainDirection.DOWN).exposureAt(5, 0, 5, 0, 1, 0)).isEqualTo(1);
        assertThat(map.surfaceHeightAt(20, 17.5)).isCloseTo(2.5, within(0.001));
    }

    @Test
    void aFileOfVersionOneKeepsItsAnswersWhenItIsWrittenAgain() throws IOException {
        ShelterMap old = read(frozen());
        ShelterMap again = read(Shapes.bytes(old));
        assertThat(again.solidVoxels()).isEqualTo(old.solidVoxels());
        for (ShelterMap map : List.of(old, again)) {
            RainShadow shadow = map.shadow(RainDirection.of(1, -1, 0));
            assertThat(shadow.exposureAt(5, 0, 5)).isEqualTo(1);
            assertThat(shadow.exposureAt(17.5, 3, 17.5, 0, 1, 0)).isEqualTo(1);
            assertThat(shadow.exposureAt(16, 1.5, 17.5, -1, 0, 0)).isEqualTo(1);
            assertThat(shadow.exposureAt(16, 1.5, 17.5, 1, 0, 0)).isZero();
            assertThat(shadow.exposureAt(17.5, 0, 17.5, 0, 1, 0)).isZero();
        }
    }

    @Test
    void theFrozenFileOfVersionThreeOpensWhole() throws IOException {
        ShelterMap map = read(Fuzzer.fixture("shelter/level-v3.shelter"));
        RainShadow shadow = map.shadow(RainDirection.DOWN);
        assertThat(map.settings().unitsPerMetre()).isEqualTo(2);
        assertThat(shadow.exposureAt(5.999, 1, 3)).isZero();
        assertThat(shadow.exposureAt(6.001, 1, 3)).isEqualTo(1);
        assertThat(map.surfaceHeightAt(15, 3)).isCloseTo(12, within(1e-6));
        assertThat(map.surfaceHeightAt(29.999, 29.999)).isCloseTo(-2, within(0.001));
        assertThat(shadow.exposureAt(-6, 1, -8)).isCloseTo(0.8f, within(0.001f));
        assertThat(shadow.exposureAt(-3.75, 1, 4.25)).isZero();
        assertThat(map.coverAt(3, 3, 3)).isEqualTo(Cover.INTERIOR);
    }

    @Test
    void aBakeGivesTheFrozenBytes() throws IOException {

        assertThat(Shapes.bytes(level())).isEqualTo(Fuzzer.fixture("shelter/level-v3.shelter"));
    }

    @Test
    void aMeshIsWrittenOnceHoweverOftenItIsPlaced() {
        TriangleMesh hut = Shapes.box(0, 0, 0, 3, 3, 3);
        int one = Shapes.bytes(Shapes.bake(1, hut)).length;
        int two = Shapes.bytes(Shapes.bake(1, hut, Shapes.moved(hut, 9, 0, 0))).length;
        assertThat(two - one).isEqualTo(12 * Double.BYTES);
    }

    @Property(tries = 15, seed = "1")
    void readingThenWritingGivesTheSameBytes(@ForAll long seed) throws IOException {
        byte[] bytes =
                Shapes.bytes(ShelterMap.bake(Shapes.litter(new Random(seed), 80, 20), ShelterSettings.of(0.25f)));
        assertThat(Shapes.bytes(read(bytes))).isEqualTo(bytes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hut-v1.shelter", "level-v3.shelter"})
    void everyTruncationAndEveryChangedByteIsRefused(String name) throws IOException {
        byte[] whole = Fuzzer.fixture("shelter/" + name);
        for (int i = 0; i < whole.length; i++) {
            byte[] cut = Arrays.copyOf(whole, i);
            byte[] changed = whole.clone();
            changed[i] ^= (byte) (1 << (i % 8));
            assertThatIOException().isThrownBy(() -> read(cut));
            assertThatIOException().isThrownBy(() -> read(changed));
        }
    }

    @Test
    void aNewerVersionAndAnotherKindOfFileAreNamed() throws IOException {
        byte[] newer = frozen();
        newer[15] = 4;
        assertThatIOException().isThrownBy(() -> read(newer)).withMessageContaining("version 4");
        assertThatIOException().isThrownBy(() -> read(new byte[40])).withMessage("this is not a shelter file");
    }

    /** A file of like tiles in a row, each of two groups of empty columns but for one solid voxel. */
    private static byte[] forged(int version, int count, int firstWord, int words) throws IOException {
        ByteBuffer file = ByteBuffer.allocate(52 + Math.max(0, count) * (26 + 16 * words));
        file.put(frozen(), 0, 48).putInt(12, version).putInt(count);
        for (int x = 0; x < count; x++) {
            file.putInt(x).putInt(0).putInt(firstWord).putInt(words).putInt(6 + 16 * words);
            file.putChar((char) 1).putLong(1).put(new byte[8 * words - 8]).putChar((char) 0);
            file.putChar((char) 1023).put(new byte[8 * words]);
        }
        return new ByteDamage(new Random(0), ByteOrder.BIG_ENDIAN).sealed(file.array());
    }

    @Test
    void aMapIsScaledToOtherUnitsOnlyIfItsFileStatedItsOwn() throws IOException {
        ShelterMap stated = read(Fuzzer.fixture("shelter/level-v3.shelter"));
        assertThat(stated.inUnits(20).surfaceHeightAt(30, 30)).isCloseTo(60, within(1e-3));
        for (ShelterMap old : List.of(read(frozen()), read(forged(2, 1, 0, 1)))) {
            assertThat(old.inUnits(20)).isSameAs(old);
        }
    }

    @Test
    void aMapOfBlocksKeepsToTheHeightsOfBlocksSoThatNoEditMakesItTooTall() throws IOException {
        assertThat(read(forged(2, 1, 127, 1)).solidVoxels()).isOne();
        assertThat(read(forged(2, 1, -128, 1)).solidVoxels()).isOne();
        assertThat(read(forged(1, 1, 128, 1)).solidVoxels()).isOne();
        assertThatIOException().isThrownBy(() -> read(forged(2, 1, 128, 1))).withMessageContaining("-8192 to 8191");
        assertThatIOException().isThrownBy(() -> read(forged(2, 1, -129, 1))).withMessageContaining("-8192 to 8191");
    }

    @Test
    void aSmallFileThatUnpacksToMoreThanTheHeapIsRefused() {
        int tiles = (int) (Runtime.getRuntime().maxMemory() >> 21) + 1;
        assertThatIOException().isThrownBy(() -> read(forged(1, tiles, 0, 256))).withMessageContaining("memory");
    }

    @Test
    void aNegativeCountOfTilesIsNoEmptyMap() {
        assertThatIOException().isThrownBy(() -> read(forged(1, -1, 0, 1))).withMessageContaining("negative");
    }
}
