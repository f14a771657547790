package dev.petrichor.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class BackportsTest {
    private final Random random = new Random(1);

    @Test
    void aReadStopsAtItsCountOrAtTheEnd() throws IOException {
        byte[] bytes = new byte[20_000];
        random.nextBytes(bytes);
        for (int most : new int[] {0, 1, 8192, 8193, 20_000, Integer.MAX_VALUE}) {
            ByteArrayInputStream in = new ByteArrayInputStream(bytes);
            assertThat(Backports.readUpTo(in, most)).isEqualTo(Arrays.copyOf(bytes, Math.min(most, bytes.length)));
            assertThat(in.available()).isEqualTo(Math.max(0, bytes.length - most));
        }
    }

    @Test
    void aReplacementIsLiteral() {
        assertThat(Backports.replaceAll(Pattern.compile("\\d"), "a1b2c", match -> "$" + match.group()))
                .isEqualTo("a$1b$2c");
    }

    /** Files are written in these orders. */
    @Test
    void arraysAreOrderedAsJavaOrdersThem() {
        double[] values = {-1, -0.0, 0, 1};
        for (int trial = 0; trial < 500; trial++) {
            double[][] doubles = {new double[random.nextInt(3)], new double[random.nextInt(3)]};
            byte[][] bytes = {new byte[doubles[0].length], new byte[doubles[1].length]};
            for (int side = 0; side < 2; side++) {
                for (int i = 0; i < bytes[side].length; i++) {
                    doubles[side][i] = values[random.nextInt(4)];
                    bytes[side][i] = (byte) doubles[side][i];
                }
            }
            assertThat(Integer.signum(Backports.compare(doubles[0], doubles[1])))
                    .isEqualTo(Integer.signum(Arrays.compare(doubles[0], doubles[1])));
            assertThat(Integer.signum(Backports.compareUnsigned(bytes[0], bytes[1])))
                    .isEqualTo(Integer.signum(Arrays.compareUnsigned(bytes[0], bytes[1])));
        }
    }
}
