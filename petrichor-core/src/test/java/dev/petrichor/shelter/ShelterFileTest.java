package dev.petrichor.shelter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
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
    void damageUnderAMatchingChecksumGivesAMapOrAClearError() throws IOException {
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 2000; i++) {
            byte[] bytes = frozen();
            bytes[16 + random.nextInt(bytes.length - 20)] = (byte) random.nextInt();
            CRC32 checksum = new CRC32();
            checksum.update(bytes, 0, bytes.length - 4);
            ByteBuffer.wrap(bytes).putInt(bytes.length - 4, (int) checksum.getValue());
            try {
                assertThat(read(bytes).shadow(RainDirection.of(1, -1, 0)).exposureAt(17, 1, 17))
                        .isBetween(0f, 1f);
            } catch (IOException e) {
                assertThat(e).hasMessageContaining("damaged");
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    @Test
    void aNewerVersionAndAnotherKindOfFileAreNamed() throws IOException {
        byte[] newer = frozen();
        newer[15] = 3;
        assertThatIOException().isThrownBy(() -> read(newer)).withMessageContaining("version 3");
        assertThatIOException().isThrownBy(() -> read(new byte[40])).withMessage("this is not a shelter file");
    }
}
