package dev.petrichor.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.fuzz.ByteDamage;
import dev.petrichor.fuzz.Fuzzer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class TerrainFuzzTest {
    private static final int SIZES_START = 16;
    private static final int SIZES_END = 24;

    @Test
    void aDamagedFileGivesAUsableTerrainOrAClearError() throws Exception {
        byte[] frozen = Fuzzer.fixture("terrain/patch-v1.terrain");
        new Fuzzer<>("patch.terrain", IOException.class, TerrainFuzzTest::read, TerrainFuzzTest::use)
                .run(3000, 15, random -> damaged(frozen, random));
    }

    private static Terrain read(byte[] bytes) throws IOException {
        return TerrainFile.read(new ByteArrayInputStream(bytes));
    }

    private static byte[] written(Terrain terrain) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        TerrainFile.write(terrain, out);
        return out.toByteArray();
    }

    private static void use(Terrain terrain) throws IOException {
        for (double share : new double[] {0, 0.4, 1}) {
            double x = share * terrain.width();
            double z = share * terrain.depth();
            assertThat(terrain.heightAt(x, z)).isFinite();
            assertThat(terrain.slopeAt(x, z)).isBetween(0.0, 90.0);
            assertThat(terrain.weightAt(x, z, 0)).isBetween(-1e-3, 1 + 1e-3);
            assertThat(terrain.raycast(x, 5, z, -1, -0.5, 0.3)).isNotNaN();
        }
        TerrainChunks chunks = new TerrainChunks(terrain);
        int most = TerrainChunks.mostVertices(0);
        FloatBuffer numbers = FloatBuffer.allocate(7 * most);
        chunks.writeVertices(0, 0, numbers, numbers, ByteBuffer.allocate(4 * most), numbers);
        chunks.writeIndices(0, new int[chunks.count()], ShortBuffer.allocate(6 * most));
        for (numbers.flip(); numbers.hasRemaining(); ) {
            assertThat(numbers.get()).isFinite();
        }
        assertThat(chunks.levelWithin(0, Float.MAX_VALUE)).isEqualTo(TerrainChunks.COARSEST);
        assertThat(written(read(written(terrain)))).isEqualTo(written(terrain));
    }

    private static byte[] damaged(byte[] file, RandomGenerator random) {
        ByteDamage damage = new ByteDamage(random, ByteOrder.BIG_ENDIAN);
        int samples = ByteBuffer.wrap(file).getInt(SIZES_START)
                * ByteBuffer.wrap(file).getInt(SIZES_START + 4);
        int weightsStart = file.length - Integer.BYTES * (1 + samples);
        int heightsStart = weightsStart - Integer.BYTES * samples;
        byte[] sizes = Arrays.copyOfRange(file, SIZES_START, SIZES_END);
        byte[] header = Arrays.copyOfRange(file, SIZES_END, heightsStart - Integer.BYTES);
        byte[] heights = Arrays.copyOfRange(file, heightsStart, weightsStart);
        byte[] weights = Arrays.copyOfRange(file, weightsStart, file.length - Integer.BYTES);
        for (int left = 1 + random.nextInt(2); left > 0; left--) {
            switch (random.nextInt(8)) {
                case 0 -> sizes = damage.ints(damage.extremeInt(), damage.extremeInt());
                case 1 -> {
                    int columns = random.nextInt(2, 70);
                    int rows = random.nextInt(2, 5);
                    sizes = damage.ints(columns, rows);
                    heights = repeated(heights, Integer.BYTES * columns * rows);
                    weights = repeated(weights, Integer.BYTES * columns * rows);
                }
                case 2 -> weights = damage.any(weights);
                case 3, 4 -> heights = damage.any(heights);
                default -> header = damage.any(header);
            }
        }
        return damage.seldom(
                damage.sealed(damage.sealed(Arrays.copyOf(file, SIZES_START), sizes, header), heights, weights));
    }

    private static byte[] repeated(byte[] bytes, int length) {
        byte[] longer = new byte[length];
        for (int i = 0; i < length && bytes.length > 0; i++) {
            longer[i] = bytes[i % bytes.length];
        }
        return longer;
    }
}
