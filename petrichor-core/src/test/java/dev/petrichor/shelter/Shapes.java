package dev.petrichor.shelter;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.internal.level.LevelObstacles;
import dev.petrichor.shelter.internal.voxel.SolidTile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Tiny levels. Every surface is a single sheet with no thickness, which is the hardest case. */
public final class Shapes {
    private Shapes() {}

    public static TriangleMesh sheet(float minX, float minZ, float maxX, float maxZ, float y) {
        return quad(minX, y, minZ, maxX, y, minZ, maxX, y, maxZ, minX, y, maxZ);
    }

    public static TriangleMesh quad(float... corners) {
        return new TriangleMesh(corners, new int[] {0, 1, 2, 0, 2, 3});
    }

    public static TriangleMesh box(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        float[] positions = new float[24];
        for (int i = 0; i < 8; i++) {
            positions[3 * i] = (i & 1) == 0 ? minX : maxX;
            positions[3 * i + 1] = (i & 2) == 0 ? minY : maxY;
            positions[3 * i + 2] = (i & 4) == 0 ? minZ : maxZ;
        }
        return new TriangleMesh(positions, new int[] {
            0, 1, 3, 0, 3, 2, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 3, 7, 1, 7, 5
        });
    }

    static double[] turn(double angle, double x, double y, double z) {
        return new double[] {x * Math.cos(angle) - z * Math.sin(angle), y, x * Math.sin(angle) + z * Math.cos(angle)};
    }

    public static TriangleMesh moved(TriangleMesh mesh, double x, double y, double z) {
        return mesh.placed(1, 0, 0, x, 0, 1, 0, y, 0, 0, 1, z);
    }

    static TriangleMesh turned(TriangleMesh mesh, double angle) {
        float[] p = mesh.positions().clone();
        for (int i = 0; i < p.length; i += 3) {
            double[] moved = turn(angle, p[i], p[i + 1], p[i + 2]);
            p[i] = (float) moved[0];
            p[i + 2] = (float) moved[2];
        }
        return new TriangleMesh(p, mesh.indices());
    }

    /** Loose triangles of all sizes. Some are level, upright, or on the borders between voxels of size 0.25. */
    public static List<TriangleMesh> litter(Random random, int count, float spread) {
        List<TriangleMesh> meshes = new ArrayList<>();
        for (int n = 0; n < count; n++) {
            float size = random.nextBoolean() ? 0.4f : 6;
            float[] centre = {around(random, spread), around(random, spread), around(random, spread)};
            int flatAxis = random.nextInt(6);
            boolean snapped = random.nextInt(4) == 0;
            float[] p = new float[9];
            for (int i = 0; i < 9; i++) {
                p[i] = centre[i % 3] + (i % 3 == flatAxis ? 0 : around(random, size));
                p[i] = snapped ? Math.round(p[i] * 8) / 8f : p[i];
            }
            meshes.add(new TriangleMesh(p, new int[] {0, 1, 2}));
        }
        return meshes;
    }

    /** Makes one mesh of loose triangles. */
    static TriangleMesh joined(List<TriangleMesh> triangles) {
        float[] positions = new float[9 * triangles.size()];
        for (int i = 0; i < triangles.size(); i++) {
            System.arraycopy(triangles.get(i).positions(), 0, positions, 9 * i, 9);
        }
        return new TriangleMesh(
                positions, IntStream.range(0, positions.length / 3).toArray());
    }

    static float around(Random random, float reach) {
        return (random.nextFloat() * 2 - 1) * reach;
    }

    public static RainDirection anyDirection(Random random) {
        double slope = new double[] {0, 1.732, 1, random.nextDouble() * 1.732}[random.nextInt(4)];
        double heading = random.nextBoolean() ? random.nextInt(8) * Math.PI / 4 : random.nextDouble() * 7;
        return RainDirection.of(slope * Math.cos(heading), -1, slope * Math.sin(heading));
    }

    public static ShelterMap bake(float voxelSize, TriangleMesh... meshes) {
        return ShelterMap.bake(List.of(meshes), ShelterSettings.of(voxelSize));
    }

    /** All of a map's voxels, made at once, as the bytes of a file that holds them alone. */
    static byte[] voxelBytes(ShelterMap map) {

        return bytes(new ShelterMap(LevelObstacles.of(tiles(map), map.level.settings)));
    }

    static List<SolidTile> tiles(ShelterMap map) {
        return map.level.allTiles(map.level.settings);
    }

    static byte[] bytes(ShelterMap map) {
        try {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            ShelterFile.write(map, out);
            return out.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
