package dev.petrichor.benchmarks.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GalleryTest {
    private final StringWriter errors = new StringWriter();

    private int run(Path folder, String options) {
        List<String> arguments = new ArrayList<>(List.of(options.split(" ")));
        arguments.addAll(List.of("-o", folder.toString(), "--levels", folder.toString()));
        return Gallery.commandLine().setErr(new PrintWriter(errors)).execute(arguments.toArray(String[]::new));
    }

    /** Returns the mean blue of the bottom quarter, where the road and the meadow have little. */
    private static double groundBlue(Path file) throws IOException {
        BufferedImage picture = ImageIO.read(file.toFile());
        int rows = picture.getHeight() / 4;
        int[] pixels = picture.getRGB(0, 3 * rows, picture.getWidth(), rows, null, 0, picture.getWidth());
        return Arrays.stream(pixels).map(rgb -> rgb & 255).average().orElseThrow();
    }

    @Test
    void snowWhitensTheValleyAndAMissingLevelIsSkipped(@TempDir Path folder) throws IOException {
        assertThat(run(folder, "--only valley,zdm2 --weather dry,snow --time day --size 96x56 --warm-up 0"))
                .isZero();
        assertThat(errors.toString()).contains("skipping zdm2");
        double dry = groundBlue(folder.resolve("valley-dry-day.png"));
        assertThat(dry).isGreaterThan(20);
        assertThat(groundBlue(folder.resolve("valley-snow-day.png"))).isGreaterThan(dry + 20);
        assertThat(ImageIO.read(folder.resolve("sheet.png").toFile()).getWidth())
                .isBetween(2 * 96, 3 * 96 - 1);
    }

    @Test
    void badOptionsAreRefusedWithTheirRange(@TempDir Path folder) {
        assertThat(run(folder, "--only castle")).isEqualTo(2);
        assertThat(run(folder, "--frames 0")).isEqualTo(2);
        assertThat(run(folder, "--frames 100")).isEqualTo(2);
        assertThat(errors.toString())
                .contains("--only is castle; choose from", "--frames is 0; it must be from 1", "megapixels");
        assertThat(folder).isEmptyDirectory();
    }
}
