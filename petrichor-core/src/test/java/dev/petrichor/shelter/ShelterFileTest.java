package dev.petrichor.shelter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.fuzz.ByteDamage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ShelterFileTest {
    /** The level in hut-v1.shelter. */
    static ShelterMap hut() {
        return Shapes.bake(
                0.5f,
                Shapes.sheet(-1, -1, 17, 17, 0),
                Shapes.box(16, 0, 16, 19, 3, 19),
                Shapes.quad(19, 3, 16, 21, 2, 16, 21, 2, 19, 19, 3, 19));
    }

    private static byte[] frozen() throws IOException {
        try (InputStream in = ShelterFileTest.class.getResourceAsStream("hut-v1.shelter")) {
            return in.readAllBytes();
        }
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
    void aBakeGivesTheFrozenBytes() throws IOException {
        assertThat(Shapes.bytes(hut())).isEqualTo(frozen());
    }

    @Property(tries = 15, seed = "1")
    void readingThenWritingGivesTheSameBytes(@ForAll long seed) throws IOException {
        byte[] bytes =
                Shapes.bytes(ShelterMap.bake(Shapes.litter(new Random(seed), 80, 20), ShelterSettings.of(0.25f)));
        assertThat(Shapes.bytes(read(bytes))).isEqualTo(bytes);
    }

    @Test
    void everyTruncationAndEveryChangedByteIsRefused() throws IOException {
        byte[] whole = frozen();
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
        newer[15] = 3;
        assertThatIOException().isThrownBy(() -> read(newer)).withMessageContaining("version 3");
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
    void aMapOfBlocksKeepsToTheHeightsOfBlocksSoThatNoEditMakesItTooTall() throws IOException {
        assertThat(read(forged(2, 1, 127, 1)).solidVoxels()).isOne();
        assertThat(read(forged(2, 1, -128, 1)).solidVoxels()).isOne();
        assertThat(read(forged(1, 1, 128, 1)).solidVoxels()).isOne();
        assertThatIOException().isThrownBy(() -> read(forged(2, 1, 128, 1))).withMessageContaining("-8192 to 8191");
        assertThatIOException().isThrownBy(() -> read(forged(2, 1, -129, 1))).withMessageContaining("-8192 to 8191");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ShelterMap.bake(
                        List.of(Shapes.sheet(0, 0, 1, 1, 9000)),
                        ShelterSettings.of(1).withBlocks()))
                .withMessageContaining("-8192 to 8191");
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
