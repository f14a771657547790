package dev.petrichor.workshop.cli;

import static dev.petrichor.workshop.cli.VoxBytes.bytes;
import static dev.petrichor.workshop.cli.VoxBytes.chunk;
import static dev.petrichor.workshop.cli.VoxBytes.transform;
import static dev.petrichor.workshop.cli.VoxBytes.voxel;

import com.jme3.asset.AssetManager;
import dev.petrichor.fuzz.ByteDamage;
import dev.petrichor.fuzz.Fuzzer;
import dev.petrichor.fuzz.TextDamage;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.Level;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Levels are loaded as the drawing commands load them, and must give the engine only finite numbers. */
class LevelFuzzTest {
    private static final String OBJ = """
            mtllib level.mtl
            o hut
            v 0 2 0 1 0.5 0
            v 0 2 3 1 0.5 0
            v 4 2 3 1 0.5 0
            v 4 2 0 1 0.5 0
            v 2 3 1.5 1 0.5 0
            vt 0 0
            vt 1 0
            vt 0.5 1
            vn 0 1 0
            usemtl slate
            f 1/1/1 2/2/1 5/3/1
            f -4/1 -3/2 -1/3
            g walls
            usemtl glass
            s 1
            f 1//1 2//1 3//1 \\
              4//1 5//1
            l 1 2
            """;
    private static final String MTL = """
            newmtl slate
            Kd 0.2 0.2 0.3
            Ks 0.5
            Ns 40
            map_Kd -s 2 2 1 picture.png
            norm picture.png
            newmtl glass
            Kd 0.8 0.9 1
            Ke 0 0 0.1
            d 0.5
            Pr 0.1
            Pm 0
            """;

    private final AssetManager assets = Levels.assets();

    @TempDir
    Path folder;

    @BeforeEach
    void saveATexture() throws IOException {
        BufferedImage picture = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
        ImageIO.write(picture, "png", folder.resolve("picture.png").toFile());
    }

    @Test
    void aDamagedGltfFileGivesAUsableLevelOrAClearError() throws Exception {
        GltfDamage gltf = new GltfDamage();
        fuzzer("level.gltf", "level.gltf").run(500, 15, gltf::text);
    }

    @Test
    void aDamagedGlbFileGivesAUsableLevelOrAClearError() throws Exception {
        GltfDamage gltf = new GltfDamage();
        fuzzer("level.glb", "level.glb").run(500, 15, gltf::binary);
    }

    @Test
    void aDamagedVoxFileGivesAUsableLevelOrAClearError() throws Exception {
        fuzzer("level.vox", "level.vox").run(400, 9, LevelFuzzTest::damagedVox);
    }

    @Test
    void aDamagedObjFileGivesAUsableLevelOrAClearError() throws Exception {
        Files.writeString(folder.resolve("level.mtl"), MTL);
        fuzzer("level.obj", "level.obj").run(400, 6, random -> new TextDamage(random).file(OBJ));
    }

    @Test
    void aDamagedMaterialLibraryGivesAUsableLevel() throws Exception {
        Files.writeString(folder.resolve("level.obj"), OBJ);
        fuzzer("level.mtl", "level.obj").run(200, 0, random -> new TextDamage(random).file(MTL));
    }

    private Fuzzer<Level> fuzzer(String damaged, String level) {
        Fuzzer.Parser<Level> load = bytes -> {
            Files.write(folder.resolve(damaged), bytes);
            return LevelOptions.of(folder.resolve(level).toString()).load(assets, warning -> {});
        };
        return new Fuzzer<>(
                damaged,
                Failure.class,
                load,
                loaded -> Levels.geometries(loaded.scene()).forEach(Levels::assertDrawable));
    }

    private static byte[] damagedVox(RandomGenerator random) {
        ByteDamage damage = new ByteDamage(random, ByteOrder.LITTLE_ENDIAN);
        TextDamage text = new TextDamage(random);
        String[] words = {"105", "0 0 100", "_glass", "0.4"};
        if (random.nextInt(4) == 0) {
            int at = random.nextInt(words.length);
            words[at] = text.any(words[at]);
        }
        List<byte[]> chunks = new ArrayList<>(List.of(
                chunk("SIZE", 3, 2, 2),
                chunk("XYZI", 3, voxel(0, 0, 0, 1), voxel(1, 0, 0, 2), voxel(2, 1, 1, 3)),
                transform(0, 1, -1, "0", words[0], words[1]),
                chunk("nGRP", 1, 0, 2, 2, 4),
                transform(2, 3, 1, "0", "4", "10 20 30"),
                chunk("nSHP", 3, 0, 1, 0, 0),
                transform(4, 3, 1, "0", "20", "-5 0 0"),
                chunk("LAYR", 1, 1, "_name", "trees", -1),
                chunk("RGBA", 0xFF00FF00, new byte[1020]),
                chunk("MATL", 2, 2, "_type", words[2], "_trans", words[3]),
                chunk("MATL", 3, 2, "_type", "_emit", "_emit", words[3])));
        for (int left = 1 + random.nextInt(2); left > 0; left--) {
            int at = random.nextInt(chunks.size());
            byte[] chunk = chunks.get(at);
            if (random.nextInt(4) == 0) {
                damage.rearrange(chunks);
            } else {
                String id = new String(chunk, 0, 4, StandardCharsets.US_ASCII);
                chunks.set(at, chunk(id, damage.any(Arrays.copyOfRange(chunk, 12, chunk.length))));
            }
        }
        return damage.seldom(VoxBytes.file(chunks.toArray()));
    }
}
