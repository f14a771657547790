package dev.petrichor.shelter.internal.file;

import dev.petrichor.internal.Backports;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.internal.level.LevelObstacles;
import dev.petrichor.shelter.internal.voxel.BakeSettings;
import dev.petrichor.shelter.internal.voxel.SolidTile;
import dev.petrichor.shelter.internal.voxel.VoxelBox;
import dev.petrichor.shelter.internal.voxel.VoxelSpace;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;

/**
 * The layout of a {@code .shelter} file. It leaves out repeated columns by itself, since zlib's output differs between builds.
 * Numbers are big-endian.
 *
 * <pre>
 * 12 bytes     89 "SHELTER" 0D 0A 1A 0A
 * int32        version
 * 8 float32    voxel size, overhang reach, bounds (minimum, then maximum; infinite for none)
 * int32        count of voxel tiles, each of 32 by 32 columns
 * each tile, by Z and then X:
 *   5 int32    its X, its Z, its first word of height, its words for a column, its length in bytes
 *   each group of like columns, in rows along X:
 *     uint16   how many
 *     int64s   the column's words, from the lowest layer's bit up
 *     uint16s  for each run of solid voxels, its surface's depth below the run's top, in 1024ths of a voxel
 * float32      units to the metre
 * byte         whether the voxels are blocks
 * int32        count of meshes
 * each mesh:
 *   byte       0 for solid triangles, 1 for cut-out triangles, 2 for a height grid
 *   triangles: int32 counts of vertices and of triangles; float32 X, Y and Z of each vertex; three int32 indices
 *              for each triangle; if cut out, a byte of opacity for each triangle
 *   or a grid: int32 columns and rows; float32 least X and Z, greatest X and Z; float32 heights by rows
 *   int32      count of placements
 *   12 float64 for each, the upper three rows of its matrix
 * int32        CRC-32 of all that came before
 * </pre>
 *
 * <p>Versions 1 and 2 lack everything from the units to the matrices. The voxels of version 1 shelter as cubes, so a surface is
 * asked about two voxels out. A file whose blocks would take over three quarters of the heap is refused.
 */
public final class ShelterFormat {
    // As in PNG, the high byte and the line ends show a file that was handled as text.
    private static final byte[] MAGIC = {(byte) 0x89, 'S', 'H', 'E', 'L', 'T', 'E', 'R', '\r', '\n', 0x1A, '\n'};
    // Versions 1 and 2 hold voxels alone: those of triangles, and blocks. Version 3 adds the triangles themselves.
    private static final int VOXELS_VERSION = 1;
    private static final int BLOCKS_VERSION = 2;
    private static final int VERSION = 3;

    private ShelterFormat() {}

    public static void write(LevelObstacles level, OutputStream stream) throws IOException {
        CheckedOutputStream checked = new CheckedOutputStream(new BufferedOutputStream(stream), new CRC32());
        DataOutputStream out = new DataOutputStream(checked);
        out.write(MAGIC);
        out.writeInt(VERSION);
        BakeSettings settings = level.settings;
        Bounds bounds = settings.bounds();
        out.writeFloat(settings.voxelSize());
        out.writeFloat(settings.overhangReach());
        for (float limit :
                new float[] {bounds.minX(), bounds.minY(), bounds.minZ(), bounds.maxX(), bounds.maxY(), bounds.maxZ()
                }) {
            out.writeFloat(limit);
        }
        List<SolidTile> tiles = level.stored.inOrder();
        out.writeInt(tiles.size());
        for (SolidTile tile : tiles) {
            PackedTile.write(tile, out);
        }
        out.writeFloat(settings.unitsPerMetre());
        out.writeBoolean(settings.hasBlocks());
        MeshRecords.write(level.meshes.meshes(), out);
        out.writeInt((int) checked.getChecksum().getValue());
        out.flush();
    }

    public static LevelObstacles read(InputStream stream) throws IOException {
        CheckedInputStream checked = new CheckedInputStream(new BufferedInputStream(stream), new CRC32());
        DataInputStream in = new DataInputStream(checked);
        byte[] magic = Backports.readUpTo(in, MAGIC.length);
        if (!Arrays.equals(magic, MAGIC)) {
            throw new IOException(magic.length == 0 ? "the file is empty" : "this is not a shelter file");
        }
        try {
            int version = in.readInt();
            if (version < VOXELS_VERSION || version > VERSION) {
                throw new IOException("the shelter file has format version " + version
                        + ", and this Petrichor reads up to " + VERSION + "; it is newer, or damaged");
            }
            float voxelSize = in.readFloat();
            float reach = in.readFloat();
            Bounds bounds = new Bounds(
                    in.readFloat(), in.readFloat(), in.readFloat(), in.readFloat(), in.readFloat(), in.readFloat());
            // Tiles stay packed until the checksum has vouched for the sizes in them.
            List<PackedTile> packed = new ArrayList<>();
            int count = in.readInt();
            FileInput.require(count >= 0, "its count of tiles is negative");
            while (packed.size() < count) {
                packed.add(PackedTile.read(in));
            }
            float unitsPerMetre = version == VERSION ? in.readFloat() : unitsOfOldFile(reach);
            boolean blocks = version == VERSION ? in.readBoolean() : version == BLOCKS_VERSION;
            List<TriangleMesh> meshes = version == VERSION ? MeshRecords.read(in) : List.of();
            int checksum = (int) checked.getChecksum().getValue();
            FileInput.require(in.readInt() == checksum, "its checksum does not match");
            FileInput.require(in.read() < 0, "something follows its end");
            BakeSettings settings = new BakeSettings(
                    voxelSize, unitsPerMetre, reach, bounds, BakeSettings.defaultThreads(), blocks, version < VERSION);
            return unpack(packed, settings).edited(List.of(), meshes, share -> {});
        } catch (EOFException e) {
            throw new IOException("the shelter file is cut short, or damaged", e);
        } catch (IllegalArgumentException e) {
            throw new IOException("the shelter file is damaged: " + e.getMessage(), e);
        }
    }

    /** Those did not say, but their overhang reach was 4 m unless it was set. */
    private static float unitsOfOldFile(float reach) {
        float guess = reach / 4;
        return guess >= 1e-6f && guess <= 1e6f ? guess : 1;
    }

    private static LevelObstacles unpack(List<PackedTile> packed, BakeSettings settings) throws IOException {
        List<SolidTile> tiles = new ArrayList<>();
        long previous = Long.MIN_VALUE;
        long bytes = packed.stream().mapToLong(PackedTile::bytesOfBits).sum();
        for (PackedTile tile : packed) {
            checkMemory(bytes);
            long order = ((long) tile.tileZ() << 32) + tile.tileX();
            FileInput.require(order > previous, "its tiles are out of order");
            previous = order;
            SolidTile solid = tile.unpack();
            bytes += (long) Character.BYTES * solid.depths.length;
            tiles.add(solid);
        }
        VoxelBox box = VoxelBox.around(tiles);
        FileInput.require(box.height() <= VoxelSpace.MOST_LAYERS, "its map is too tall");
        FileInput.require(
                !settings.hasBlocks() || box.isWithinBlockHeights(), "its blocks leave the heights -8192 to 8191");
        return LevelObstacles.of(tiles, settings);
    }

    /** Like columns are stored once, so a file can be five hundred times smaller than its map. */
    private static void checkMemory(long bytes) throws IOException {
        if (bytes > VoxelSpace.memoryBudget()) {
            throw new IOException("the shelter file unpacks to " + (bytes >> 20)
                    + " MB or more, which is more memory than Java has; raise -Xmx, or bake with larger voxels");
        }
    }
}
