package dev.petrichor.workshop.cli;

import static dev.petrichor.workshop.cli.Run.petrichor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.jme3.export.binary.BinaryExporter;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainFile;
import dev.petrichor.terrain.TerrainLayer;
import dev.petrichor.workshop.view.ViewSetup;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TerrainCommandTest {
    private static final Path CORPUS = Path.of("../../shared/corpus/terrain");

    @TempDir
    Path folder;

    private Path output;
    private Path slope;

    @BeforeEach
    void drawASlope() throws IOException {
        output = folder.resolve("out.terrain");
        slope = png("slope.png", new BufferedImage(3, 2, BufferedImage.TYPE_BYTE_GRAY), 0, 51, 255, 0, 128, 255);
    }

    private Path png(String name, BufferedImage picture, int... samples) throws IOException {
        picture.getRaster().setPixels(0, 0, picture.getWidth(), picture.getHeight(), samples);
        ImageIO.write(picture, "png", folder.resolve(name).toFile());
        return folder.resolve(name);
    }

    private static int[] samples(Path file) throws IOException {
        BufferedImage picture = ImageIO.read(file.toFile());
        return picture.getRaster().getPixels(0, 0, picture.getWidth(), picture.getHeight(), (int[]) null);
    }

    private Run importing(Object... words) {
        return petrichor(Stream.concat(Stream.of("terrain", "import", "-o", output), Stream.of(words))
                .toArray());
    }

    private Terrain imported(Object... words) throws IOException {
        Run run = importing(words);
        assertThat(run.exit()).as(run.err()).isZero();
        return TerrainFile.read(output);
    }

    private static void assertRefused(Run run, String... words) {
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err().strip()).contains(words).hasLineCount(1);
    }

    @Test
    void eightBitGreyIsReadWithoutGammaAndGetsTheBuiltInLayers() throws IOException {
        Terrain terrain = imported(slope, "--height", 255, "--spacing", 2);
        assertThat(terrain.copyHeights()).containsExactly(0, 51, 255, 0, 128, 255);
        assertThat(terrain.width()).isEqualTo(4);
        assertThat(terrain.layers()).isEqualTo(TerrainLayer.BUILT_IN);
        assertThat(terrain.hasWeights()).isFalse();
    }

    @Test
    void coloursAndPalettesAreReadAsHeightsToo() throws IOException {
        byte[] greys = {(byte) 200, 10};
        IndexColorModel palette = new IndexColorModel(8, 2, greys, greys, greys);
        Path indexed = png("p.png", new BufferedImage(2, 2, BufferedImage.TYPE_BYTE_INDEXED, palette), 0, 1, 1, 0);
        assertThat(imported(indexed, "--height", 255).copyHeights()).containsExactly(200, 10, 10, 200);
        Path rgb =
                png("c.png", new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB), 9, 9, 9, 0, 0, 0, 0, 0, 0, 3, 6, 9);
        assertThat(importing(rgb, "--height", 255).err()).contains("in colour");
        assertThat(TerrainFile.read(output).copyHeights()).containsExactly(9, 0, 0, 6);
    }

    @Test
    void sixteenBitHeightsAndFourWeightsComeBackExactly() throws IOException {
        int[] values = {1, 255, 256, 40_001, 65_534, 12_345};
        int[] tuples = {255, 0, 0, 0, 1, 2, 3, 249, 0, 55, 200, 0, 0, 0, 0, 255, 9, 246, 0, 0, 0, 0, 255, 0};
        Path heights = png("h.png", new BufferedImage(2, 3, BufferedImage.TYPE_USHORT_GRAY), values);
        imported(heights, "--weights", png("w.png", new BufferedImage(2, 3, BufferedImage.TYPE_INT_ARGB), tuples));
        Path heightsOut = folder.resolve("h2.png");
        Path weightsOut = folder.resolve("w2.png");
        assertThat(petrichor("terrain", "export", output, "--heights", heightsOut, "--weights", weightsOut)
                        .exit())
                .isZero();
        assertThat(samples(heightsOut)).isEqualTo(values);
        assertThat(samples(weightsOut)).isEqualTo(tuples);
    }

    @Test
    void weightMapsOfOtherSizesAndKindsAreResampled() throws IOException {
        Path rgb = png("rgb.png", new BufferedImage(2, 1, BufferedImage.TYPE_INT_RGB), 0, 9, 0, 0, 0, 200);
        Run run = importing(slope, "--weights", rgb, "--layer", "builtin:sand");
        assertThat(run.err()).contains("layer 2 is painted but has no --layer");
        Terrain terrain = TerrainFile.read(output);
        assertThat(IntStream.range(0, 3).map(x -> terrain.weight(x, 1, 2))).containsExactly(0, 127, 255);
        assertThat(imported(slope, "--weights", slope).weight(1, 0, 1))
                .as("a grey mask")
                .isEqualTo(51);
    }

    @Test
    void rawHeightsAreSquareUnlessTheirSizeIsGiven() throws IOException {
        Path square = Files.write(folder.resolve("s.r16"), new byte[] {1, 0, 0, 1, -1, -1, 0, 0});
        assertThat(imported(square, "--height", 65_535).copyHeights()).containsExactly(1, 256, 65_535, 0);
        assertThat(imported(square, "--height", 65_535, "--big-endian").height(0, 0))
                .isEqualTo(256);
        Path oblong = Files.write(folder.resolve("o.raw"), new byte[12]);
        assertRefused(importing(oblong), "o.raw", "size is unknown", "--raw-size");
        assertRefused(importing(oblong, "--raw-size", "4x2"), "16 bytes", "it has 12");
        assertThat(imported(oblong, "--raw-size", "2x3").rows()).isEqualTo(3);
    }

    @Test
    void aRawFileThatIsMisreadGetsAWarningAndOneReadRightlyNone() throws IOException {
        ByteBuffer hill = ByteBuffer.allocate(2 * 128 * 32);
        for (int i = 0; i < 128 * 32; i++) {
            hill.putChar(
                    (char) (30_000 + 9000 * Math.sin(i % 128 / 23.0) + 9000 * Math.sin(Math.floorDiv(i, 128) / 19.0)));
        }
        Path raw = Files.write(folder.resolve("hill.r16"), hill.array());
        assertThat(importing(raw, "--raw-size", "128x32").err()).contains("try it with --big-endian");
        assertThat(importing(raw, "--big-endian").err()).contains("do not line up at 64x64");
        assertThat(importing(raw, "--big-endian", "--raw-size", "128x32").err()).isEmpty();
    }

    @Test
    void aGreyMaskThatWasSavedInColourIsStillAMask() throws IOException {
        Path mask = png("mask.png", new BufferedImage(2, 1, BufferedImage.TYPE_INT_RGB), 0, 0, 0, 255, 255, 255);
        assertThat(imported(slope, "--weights", mask).weight(2, 0, 1)).isEqualTo(255);
    }

    @Test
    void aTruncatedJpegIsRefusedAndNotFilledIn() throws IOException {
        BufferedImage noise = new BufferedImage(64, 64, BufferedImage.TYPE_BYTE_GRAY);
        noise.getRaster()
                .setPixels(0, 0, 64, 64, new Random(1).ints(64 * 64, 0, 256).toArray());
        Path jpeg = folder.resolve("noise.jpg");
        ImageIO.write(noise, "jpeg", jpeg.toFile());
        assertThat(imported(jpeg).columns()).isEqualTo(64);
        byte[] whole = Files.readAllBytes(jpeg);
        assertRefused(importing(Files.write(jpeg, Arrays.copyOf(whole, whole.length / 2))), "truncated");
    }

    @Test
    void aMisspeltBuiltInMaterialIsRefusedWithTheRightNames() {
        Run run = importing(slope, "--layer", "builtin:gras");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("builtin:grass", "builtin:sand");
    }

    @Test
    void badInputIsRefusedInOneLineAndTheOldFileStays() throws IOException {
        imported(slope);
        byte[] old = Files.readAllBytes(output);
        String layer = "--layer=builtin:sand";
        assertRefused(importing(slope, layer, layer, layer, layer, layer), "at most 4 layers", "change of format");
        byte[] picture = Files.readAllBytes(slope);
        assertRefused(importing(Files.write(folder.resolve("cut.png"), Arrays.copyOf(picture, 45))), "truncated");
        assertRefused(importing(Files.writeString(folder.resolve("text.png"), "hills")), "not a PNG");
        assertRefused(importing(png("dot.png", new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY), 0)), "1 by 1");
        assertThat(Files.readAllBytes(output)).isEqualTo(old);

        Path cut = Files.write(folder.resolve("cut.terrain"), Arrays.copyOf(old, old.length - 9));
        assertRefused(petrichor("inspect", cut), "cut.terrain", "truncated");
        old[15] = 7;
        Path newer = Files.write(folder.resolve("new.terrain"), old);
        assertRefused(petrichor("terrain", "export", newer, "--heights", slope), "new.terrain", "version 7");
    }

    @Test
    void aTerrainIsALevelAloneOrInAScene() throws IOException {
        Path scene = folder.resolve("scene.j3o");
        TerrainNode node = new TerrainNode(ViewSetup.newAssets(), imported(slope, "--height", 5));
        BinaryExporter.getInstance().save(node, scene.toFile());
        for (Path level : List.of(output, scene)) {
            assertThat(petrichor("inspect", level, "--json", "--scale", 2).out())
                    .contains("\"triangles\":4,", "\"max\":[4.0,10.0,2.0]");
        }
        Path map = folder.resolve("out.shelter");
        assertThat(petrichor("bake", output, "-o", map).exit()).isZero();
        Path points = Files.writeString(folder.resolve("p.csv"), "x,y,z\n1,3,0.5\n1.8,0.5,0.5\n");
        assertThat(petrichor("query", map, points).out().lines().skip(1).map(row -> row.contains("open")))
                .containsExactly(true, false);
    }

    @Test
    void aMaterialIsFoundFromTheAssetFolderAndAMissingOneIsNamed() throws IOException {
        Path material = Files.createDirectories(folder.resolve("Materials")).resolve("Red.j3m");
        Files.writeString(
                material,
                "Material Red : Common/MatDefs/Light/PBRLighting.j3md {\n MaterialParameters {\n"
                        + " Metallic : 0\n BaseColor : 0.8 0.02 0.02 1\n }\n}");
        output = Files.createDirectories(folder.resolve("Levels")).resolve("isle.terrain");
        assertThat(imported(slope, "--layer", material + ",2,0.1", "--layer", "Materials/Gone.j3m")
                        .layers())
                .containsExactly(
                        TerrainLayer.of("Materials/Red.j3m").withRepeat(2).withPorosity(0.1f),
                        TerrainLayer.of("Materials/Gone.j3m"));
        Path picture = folder.resolve("isle.png");
        Run run = petrichor("render", output, "--weather=clear", "--size=64x36", "--quality=low", "-o", picture);
        assertThat(run.err()).contains("layer 1 (Materials/Gone.j3m)").doesNotContain("Red.j3m");
        int middle = ImageIO.read(picture.toFile()).getRGB(32, 18);
        assertThat(middle >> 16 & 0xFF).isGreaterThan(2 * (middle >> 8 & 0xFF));
    }

    @Test
    void everyFileOfTheCorpusImports() throws IOException {
        assumeTrue(Files.isDirectory(CORPUS), "the corpus does not lie beside the project");
        List<Path> files;
        try (Stream<Path> listed = Files.list(CORPUS)) {
            files = listed.toList();
        }
        assertThat(files).isNotEmpty();
        for (Path file : files) {
            Terrain terrain = file.toString().contains("alpha")
                    ? imported(CORPUS.resolve("jme-mountains512.png"), "--weights", file)
                    : imported(file);
            assertThat(terrain.columns()).isIn(256, 512, 1024);
        }
    }
}
