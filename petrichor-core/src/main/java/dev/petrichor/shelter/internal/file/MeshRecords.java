package dev.petrichor.shelter.internal.file;

import dev.petrichor.internal.Affine;
import dev.petrichor.internal.Backports;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.HeightGrid;
import dev.petrichor.mesh.TriangleMesh;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The meshes of a {@code .shelter} file: each shape once, with the matrix of each of its placements. */
final class MeshRecords {
    private static final int SOLID = 0;
    private static final int CUT_OUT = 1;
    private static final int GRID = 2;

    private MeshRecords() {}

    /** Shapes and matrices go in the order of their own values, so that the file does not show how the map came about. */
    static void write(Collection<TriangleMesh> meshes, DataOutputStream out) throws IOException {
        Map<byte[], List<double[]>> byShape = new TreeMap<>(Backports::compareUnsigned);
        Map<TriangleMesh, List<double[]>> bySource = new HashMap<>();
        for (TriangleMesh mesh : meshes) {
            bySource.computeIfAbsent(
                            mesh.source(),
                            source -> byShape.computeIfAbsent(encode(source), shape -> new ArrayList<>()))
                    .add(mesh.transform());
        }
        out.writeInt(byShape.size());
        for (Map.Entry<byte[], List<double[]>> shape : byShape.entrySet()) {
            out.write(shape.getKey());
            List<double[]> matrices = shape.getValue();
            matrices.sort(Backports::compare);
            out.writeInt(matrices.size());
            for (double[] matrix : matrices) {
                for (double entry : matrix) {
                    // Adding zero turns -0 into 0, as placing the mesh again would.
                    out.writeDouble(entry + 0.0);
                }
            }
        }
    }

    private static byte[] encode(TriangleMesh mesh) {
        HeightGrid grid = mesh.grid();
        if (grid != null) {
            Bounds box = grid.bounds();
            ByteBuffer out = ByteBuffer.allocate(Math.toIntExact(25 + 4L * grid.columns() * grid.rows()));
            out.put((byte) GRID).putInt(grid.columns()).putInt(grid.rows());
            out.putFloat(box.minX()).putFloat(box.minZ()).putFloat(box.maxX()).putFloat(box.maxZ());
            for (int i = 0; out.hasRemaining(); i++) {
                out.putFloat(grid.height(i % grid.columns(), i / grid.columns()));
            }
            return out.array();
        }
        float[] positions = mesh.positions();
        int[] indices = mesh.indices();
        byte[] opacities = mesh.opacities();
        ByteBuffer out = ByteBuffer.allocate(Math.toIntExact(
                9 + 4L * positions.length + 4L * indices.length + (opacities == null ? 0 : opacities.length)));
        out.put((byte) (opacities == null ? SOLID : CUT_OUT));
        out.putInt(positions.length / 3).putInt(indices.length / 3);
        out.asFloatBuffer().put(positions);
        out.position(out.position() + 4 * positions.length).asIntBuffer().put(indices);
        if (opacities != null) {
            out.position(out.position() + 4 * indices.length).put(opacities);
        }
        return out.array();
    }

    /**
     * Reads the placed meshes. Nothing is allocated ahead of the bytes that fill it.
     *
     * @throws IllegalArgumentException if a value is out of range
     */
    static List<TriangleMesh> read(DataInputStream in) throws IOException {
        List<TriangleMesh> meshes = new ArrayList<>();
        double[] matrix = new double[Affine.LENGTH];
        for (int shapes = count(in); shapes > 0; shapes--) {
            TriangleMesh shape = readShape(in);
            for (int placements = count(in); placements > 0; placements--) {
                bytes(in, Affine.LENGTH, Double.BYTES).asDoubleBuffer().get(matrix);
                meshes.add(shape.placed(matrix));
            }
        }
        return meshes;
    }

    private static TriangleMesh readShape(DataInputStream in) throws IOException {
        int kind = in.readUnsignedByte();
        FileInput.require(kind <= GRID, "a mesh is of an unknown kind");
        int first = count(in);
        int second = count(in);
        if (kind == GRID) {
            float[] edges = floats(in, 4);
            float[] heights = floats(in, (long) first * second);
            return new TriangleMesh(new HeightGrid(first, second, heights, edges[0], edges[1], edges[2], edges[3]));
        }
        float[] positions = floats(in, 3L * first);
        ByteBuffer corners = bytes(in, 3L * second, Integer.BYTES);
        int[] indices = new int[3 * second];
        corners.asIntBuffer().get(indices);
        return new TriangleMesh(
                positions, indices, kind == CUT_OUT ? bytes(in, second, 1).array() : null);
    }

    private static int count(DataInputStream in) throws IOException {
        int count = in.readInt();
        FileInput.require(count >= 0, "a count is negative");
        return count;
    }

    private static float[] floats(DataInputStream in, long count) throws IOException {
        ByteBuffer read = bytes(in, count, Float.BYTES);
        float[] values = new float[(int) count];
        read.asFloatBuffer().get(values);
        return values;
    }

    private static ByteBuffer bytes(DataInputStream in, long count, int each) throws IOException {
        FileInput.require(count <= Integer.MAX_VALUE / each, "a mesh is over 2 GB");
        return ByteBuffer.wrap(FileInput.readExactly(in, (int) count * each));
    }
}
