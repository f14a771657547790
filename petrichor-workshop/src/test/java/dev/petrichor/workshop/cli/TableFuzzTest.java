package dev.petrichor.workshop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.fuzz.ByteDamage;
import dev.petrichor.fuzz.Fuzzer;
import dev.petrichor.fuzz.TextDamage;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainLayer;
import dev.petrichor.terrain.internal.Heightmap;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.io.PointTable;
import dev.petrichor.workshop.level.terrain.TerrainPictures;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Points and raw heights: the files that are only rows of numbers. */
class TableFuzzTest {
    private static final List<String> TABLES = List.of(
            "x,y,z,nx,ny,nz\n1.125,0.5,1.5,0,1,0\n-1200,0,2,0.6,0,0.8\n2,9,1.5,,,\n",
            "sep=;\r\nGutters\r\nname;X (m);Y (m);Z (m)\r\n\"porch; west\";1,125;0,5;1,5\r\n# far\r\nfield;-1.200,0;0;2\r\n",
            "# x\ty\tz\n1\t2\t3\n\nx\ty\tz\n4.5\t5\t6e2\n");

    @TempDir
    Path folder;

    @Test
    void aDamagedCsvFileGivesPointsThatCanBeQueriedOrAClearError() throws Exception {
        TriangleMesh roof = new TriangleMesh(new float[] {0, 2, 0, 0, 2, 9, 9, 2, 0}, new int[] {0, 1, 2});
        ShelterMap map = ShelterMap.bake(List.of(roof), ShelterSettings.of(0.25f));
        RainShadow shadow = map.shadow(RainDirection.of(1, -1, 0));
        Path file = folder.resolve("points.csv");
        new Fuzzer<>(
                        "points.csv",
                        Failure.class,
                        bytes -> PointTable.read(Files.write(file, bytes), warning -> {}),
                        points -> query(points, shadow))
                .run(1500, 12, random -> new TextDamage(random).file(TABLES.get(random.nextInt(TABLES.size()))));
    }

    private static void query(PointTable points, RainShadow shadow) {
        for (int row = 0; row < points.size(); row++) {
            double[] at = new double[6];
            for (int column = 0; column < at.length; column++) {
                at[column] = points.get(row, column);
                assertThat(at[column]).isFinite();
            }
            assertThat(shadow.exposureAt(at[0], at[1], at[2], at[3], at[4], at[5]))
                    .isBetween(0f, 1f);
            assertThat(shadow.map().coverAt(at[0], at[1], at[2], at[3], at[4], at[5]))
                    .isNotNull();
        }
    }

    @Test
    void damagedRawHeightsGiveAUsableTerrainOrAClearError() throws Exception {
        Path file = folder.resolve("heights.r16");
        Fuzzer.Parser<Heightmap> read = bytes -> TerrainPictures.readHeights(Files.write(file, bytes), warning -> {});
        new Fuzzer<>("heights.r16", Failure.class, read, TableFuzzTest::build).run(200, 2, random -> {
            int side = random.nextInt(24);
            byte[] noise = new byte[2 * side * side];
            random.nextBytes(noise);
            return new ByteDamage(random, ByteOrder.LITTLE_ENDIAN).any(noise);
        });
    }

    private static void build(Heightmap heights) {
        Terrain terrain = heights.withoutTerraces().toTerrain(1, 100, TerrainLayer.BUILT_IN, null);
        TerrainPictures.paintSlopes(terrain);
        assertThat(terrain.heightAt(terrain.width(), terrain.depth())).isBetween(0.0, 100.0);
    }
}
