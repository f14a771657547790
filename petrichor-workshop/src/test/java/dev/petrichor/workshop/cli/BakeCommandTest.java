package dev.petrichor.workshop.cli;

import static dev.petrichor.workshop.cli.Levels.ROOF_OBJ;
import static dev.petrichor.workshop.cli.Levels.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.petrichor.shelter.Cover;
import dev.petrichor.shelter.ShelterFile;
import dev.petrichor.shelter.ShelterMap;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class BakeCommandTest {
    @TempDir
    Path folder;

    private Path roof;
    private Path output;

    @BeforeEach
    void writeARoof() throws IOException {
        roof = Files.writeString(folder.resolve("roof.obj"), ROOF_OBJ);
        output = folder.resolve("roof.shelter");
    }

    private ShelterMap baked(Run run) throws IOException {
        assertThat(run.exit()).as(run.err()).isZero();
        return ShelterFile.read(new ByteArrayInputStream(Files.readAllBytes(output)));
    }

    @Test
    void theVoxelSizeIsChosenUnlessGiven() throws IOException {
        assertThat(baked(Run.petrichor("bake", roof, "-o", output)).settings().voxelSize())
                .isEqualTo(0.15f);
        assertThat(baked(Run.petrichor("bake", roof, "-o", output, "--voxel-size=0.5"))
                        .settings()
                        .voxelSize())
                .isEqualTo(0.5f);
    }

    @Test
    void boundsLimitWhatIsBakedAfterScaling() throws IOException {
        ShelterMap map = baked(Run.petrichor("bake", roof, "-o", output, "--scale=10", "--bounds=-1,0,-1,10,30,99"));

        assertThat(map.isSolidAt(5, 20, 25)).isTrue();
        assertThat(map.isSolidAt(15, 20, 25)).isFalse();
        assertRefused(Run.petrichor("bake", roof, "-o", output, "--bounds=9,9,9,10,10,10"), roof, "--bounds");
    }

    @Test
    void aCutoutSheltersWhereItIsOpaqueInTheBakeAndInThePictureAlike() throws IOException {
        BufferedImage atlas = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
        atlas.setRGB(0, 0, -1);
        ImageIO.write(atlas, "png", folder.resolve("atlas.png").toFile());
        // A roof 8 m square whose half at the lower X is opaque, over a floor on that half of the texture.
        Path level = new GltfBuilder()
                .attribute(
                        "POSITION",
                        3,
                        -4,
                        3,
                        -4,
                        -4,
                        3,
                        4,
                        4,
                        3,
                        4,
                        -4,
                        3,
                        -4,
                        4,
                        3,
                        4,
                        4,
                        3,
                        -4,
                        -20,
                        0,
                        -9,
                        0,
                        0,
                        20,
                        20,
                        0,
                        -9)
                .attribute("TEXCOORD_0", 2, 0, 0, 0, 1, 1, 1, 0, 0, 1, 1, 1, 0, 0.2f, 0, 0.2f, 1, 0.3f, 0)
                .with("", "images: [{uri: 'atlas.png'}], textures: [{source: 0}]")
                .material("alphaMode: 'MASK', pbrMetallicRoughness: {baseColorTexture: {index: 0}}")
                .save(folder);
        ShelterMap map = baked(Run.petrichor("bake", level, "-o", output));
        assertThat(map.coverAt(-2, 1, 0)).isEqualTo(Cover.OVERHANG);
        assertThat(map.coverAt(2, 1, 0)).isEqualTo(Cover.OPEN);
        assertThat(baked(Run.petrichor("bake", level, "-o", output, "--solid-cutouts"))
                        .coverAt(2, 1, 0))
                .isEqualTo(Cover.OVERHANG);

        Path picture = folder.resolve("floor.png");
        Run run = Run.petrichor(
                "render",
                level,
                "-o",
                picture,
                "--size=64x48",
                "--show=shelter",
                "--wind=0,0",
                "--camera=0,2.5,0.1",
                "--look-at=0,0,0");
        assertThat(run.exit()).as(run.err()).isZero();
        BufferedImage floor = ImageIO.read(picture.toFile());
        assertThat(new int[] {floor.getRGB(8, 24) & 0xFF, floor.getRGB(56, 24) & 0xFF})
                .containsExactly(0, 255);
    }

    @Test
    void theAtlasLayoutLeadsToTheRightPixels() throws IOException {
        baked(Run.petrichor("bake", roof, "-o", output, "--voxel-size=0.3", "--atlas", folder.resolve("slices.png")));

        BufferedImage picture = ImageIO.read(folder.resolve("slices.png").toFile());
        JsonNode layout =
                new ObjectMapper().readTree(folder.resolve("slices.json").toFile());
        assertThat(picture.getWidth()).isEqualTo(layout.get("width").asInt());
        assertThat(pixel(picture, layout, 3, 2, 1) & 0xFF)
                .as("the roof is solid")
                .isEqualTo(255);
        assertThat((pixel(picture, layout, 3, 1.4, 1) >> 16) & 0xFF)
                .as("dry below")
                .isZero();
        assertThat((pixel(picture, layout, 3, 2.5, 1) >> 16) & 0xFF)
                .as("wet above")
                .isEqualTo(255);
    }

    private static int pixel(BufferedImage picture, JsonNode layout, double... point) {
        int[] cell = new int[3];
        for (int axis = 0; axis < 3; axis++) {
            cell[axis] = (int) ((point[axis] - layout.get("origin").get(axis).asDouble())
                    / layout.get("cellSize").asDouble());
        }
        int perRow = layout.get("slicesPerRow").asInt();
        return picture.getRGB(
                cell[1] % perRow * layout.at("/cells/0").asInt() + cell[0],
                cell[1] / perRow * layout.at("/cells/2").asInt() + cell[2]);
    }

    @Test
    void aFailureLeavesTheOldOutputWhole() throws IOException {
        Files.writeString(output, "yesterday's map");
        Path broken = Files.writeString(folder.resolve("broken.obj"), ROOF_OBJ + "v nan 0 0");
        Path nowhere = folder.resolve("nowhere/atlas.png");
        Path atlas = folder.resolve("atlas.png");

        assertRefused(Run.petrichor("bake", broken, "-o", output), broken, "nan");
        assertRefused(
                Run.petrichor("bake", roof, "-o", output, "--voxel-size=0.00001", "--atlas", atlas), atlas, "voxel");
        assertRefused(Run.petrichor("bake", roof, "-o", output, "--atlas", nowhere), nowhere, "does not exist");

        assertThat(output).hasContent("yesterday's map");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("roof.obj", "broken.obj", "roof.shelter");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReplacedFileKeepsItsPermissions() throws IOException {
        Set<PosixFilePermission> shared = PosixFilePermissions.fromString("rw-rw----");
        Files.setPosixFilePermissions(Files.writeString(output, "yesterday's map"), shared);

        baked(Run.petrichor("bake", roof, "-o", output));

        assertThat(Files.getPosixFilePermissions(output)).isEqualTo(shared);
    }

    @Test
    void theOutputIsCheckedBeforeTheLevelIsRead() {
        Path nowhere = folder.resolve("nowhere/roof.shelter");

        assertRefused(Run.petrichor("bake", folder.resolve("gone.glb"), "-o", nowhere), nowhere, "does not exist");
    }

    @Test
    void noOutputMayReplaceAnInputOrAnotherOutput() throws IOException {
        Path gltf = new GltfBuilder().saveText(folder);
        Path buffer = folder.resolve("the data+1.bin");
        Path layout = folder.resolve("a.json");

        assertRefused(Run.petrichor("bake", roof, "-o", folder.resolve("./roof.obj")), roof, "would replace");
        assertRefused(Run.petrichor("bake", gltf, "-o", buffer), buffer, "would replace");
        assertRefused(
                Run.petrichor("bake", roof, "-o", layout, "--atlas", folder.resolve("a.png")), layout, "would replace");
        assertThat(roof).hasContent(ROOF_OBJ);
        assertThat(buffer).hasSize(36);
    }
}
