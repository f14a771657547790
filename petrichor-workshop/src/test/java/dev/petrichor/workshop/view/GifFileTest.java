package dev.petrichor.workshop.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.awt.image.RescaleOp;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.function.IntFunction;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GifFileTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 64})
    void everyFrameReadsBackWithItsColours(int side) throws IOException {
        assertReadsBack(side, frame -> gradient(side, frame));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aFlashAndTheFramesAroundItKeepTheirOwnColours(int flash) throws IOException {
        RescaleOp brighter = new RescaleOp(0.5f, 150, null);
        assertReadsBack(64, frame -> frame == flash ? brighter.filter(gradient(64, frame), null) : gradient(64, frame));
    }

    private static void assertReadsBack(int side, IntFunction<BufferedImage> frames) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        GifFile.write(bytes, 3, 25, frames);

        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(bytes.toByteArray())));
        assertThat(reader.getNumImages(true)).isEqualTo(3);
        for (int frame = 0; frame < 3; frame++) {
            int[] wanted = frames.apply(frame).getRGB(0, 0, side, side, null, 0, side);
            int[] read = reader.read(frame).getRGB(0, 0, side, side, null, 0, side);
            for (int i = 0; i < 3 * read.length; i++) {
                int shift = 8 * (i % 3);
                assertThat(read[i / 3] >> shift & 255).isCloseTo(wanted[i / 3] >> shift & 255, within(16));
            }
        }
    }

    private static BufferedImage gradient(int side, int frame) {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                image.setRGB(x, y, (x + 20 * frame) % side * 3 << 16 | y * 2 << 8 | 90);
            }
        }
        return image;
    }
}
