package dev.petrichor.shelter.internal.cover;

import dev.petrichor.internal.trace.PlacementTree;
import dev.petrichor.shelter.internal.voxel.BakeSettings;
import dev.petrichor.shelter.internal.voxel.BlockTiles;
import dev.petrichor.shelter.internal.voxel.SolidTile;
import dev.petrichor.shelter.internal.voxel.VoxelSpace;
import dev.petrichor.shelter.internal.voxelize.LocalVoxelizer;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * The tiles that have been made from one set of meshes, up to a fixed amount of memory. Reading takes no lock and
 * allocates nothing. A tile is the same whoever makes it, so threads that race, and tiles that are dropped, change no answer.
 */
final class TileCache {
    private static final Logger LOG = Logger.getLogger(TileCache.class.getName());

    // Neighbours fall in different sets, so the 32 by 32 tiles around a viewer never push each other out.
    private static final int SETS_SIDE = 32;
    private static final int WAYS = 8;
    private static final int SLOTS = SETS_SIDE * SETS_SIDE * WAYS;
    private static final long MOST_BYTES = 32L << 20;

    // Maps that differ only in blocks share a cache, and other threads may still be reading the older ones.
    private static final int MOST_VERSIONS = 4;

    /** The tile of the meshes, and the same joined with one version of the stored tile. */
    private record Entry(
            int tileX,
            int band,
            int tileZ,
            @Nullable SolidTile ofMeshes,
            @Nullable SolidTile stored,
            @Nullable SolidTile both,
            long number) {
        boolean isAt(int x, int inBand, int z) {
            return tileX == x && band == inBand && tileZ == z;
        }

        long bytes() {
            return (ofMeshes == null ? 0 : ofMeshes.bytes()) + (stored == null || both == null ? 0 : both.bytes());
        }
    }

    // Made at the first use: most moving shelters are never asked for a voxel.
    private volatile @Nullable AtomicReferenceArray<@Nullable Entry> slots;

    // Guarded by this.
    private long bytes;
    private long made;
    private boolean warned;

    @SuppressWarnings("ReferenceEquality") // Tiles are immutable, so the same one means no edit.
    @Nullable
    SolidTile get(
            int tileX, int band, int tileZ, @Nullable SolidTile stored, PlacementTree meshes, BakeSettings settings) {
        Entry known = find(tileX, band, tileZ, stored);
        if (known != null && known.stored == stored) {
            return known.both;
        }
        try {
            SolidTile ofMeshes =
                    known != null ? known.ofMeshes : LocalVoxelizer.tile(meshes, settings, tileX, band, tileZ);
            // A tile holds all the air between its solids, so stored ones that are far from the band are left out.
            boolean apart = ofMeshes != null
                    && stored != null
                    && Math.abs(ofMeshes.firstWord - stored.firstWord) > VoxelSpace.MOST_LAYERS / Long.SIZE;
            return put(tileX, band, tileZ, ofMeshes, stored, apart ? ofMeshes : BlockTiles.union(ofMeshes, stored));
        } catch (OutOfMemoryError e) {
            dropAll();
            return stored;
        }
    }

    private static int firstSlot(int tileX, int tileZ) {
        return ((tileZ & (SETS_SIDE - 1)) * SETS_SIDE + (tileX & (SETS_SIDE - 1))) * WAYS;
    }

    /** Returns the entry for this version of the stored tile, or else for any other. */
    @SuppressWarnings("ReferenceEquality") // As in get.
    private @Nullable Entry find(int tileX, int band, int tileZ, @Nullable SolidTile stored) {
        AtomicReferenceArray<@Nullable Entry> table = slots;
        Entry other = null;
        for (int way = 0; table != null && way < WAYS; way++) {
            Entry entry = table.get(firstSlot(tileX, tileZ) + way);
            if (entry != null && entry.isAt(tileX, band, tileZ)) {
                if (entry.stored == stored) {
                    return entry;
                }
                other = entry;
            }
        }
        return other;
    }

    private synchronized @Nullable SolidTile put(
            int tileX,
            int band,
            int tileZ,
            @Nullable SolidTile ofMeshes,
            @Nullable SolidTile stored,
            @Nullable SolidTile both) {
        Entry raced = find(tileX, band, tileZ, stored);
        if (raced != null && Objects.equals(raced.stored, stored)) {
            return raced.both;
        }
        AtomicReferenceArray<@Nullable Entry> table = table();
        set(table, slotFor(table, tileX, band, tileZ), new Entry(tileX, band, tileZ, ofMeshes, stored, both, made++));
        for (long kept = SLOTS / 2; bytes > MOST_BYTES && kept > 0; kept = kept * 3 / 4) {
            dropOlderThan(table, made - kept);
        }
        return both;
    }

    /** Returns the slot of the tile's oldest version if it has enough of those, or else an empty one or the oldest of all. */
    private static int slotFor(AtomicReferenceArray<@Nullable Entry> table, int tileX, int band, int tileZ) {
        int first = firstSlot(tileX, tileZ);
        int oldest = first;
        int oldestVersion = -1;
        int versions = 0;
        for (int slot = first; slot < first + WAYS; slot++) {
            Entry entry = table.get(slot);
            oldest = numberOf(entry) < numberOf(table.get(oldest)) ? slot : oldest;
            if (entry != null && entry.isAt(tileX, band, tileZ)) {
                oldestVersion =
                        versions == 0 || entry.number < numberOf(table.get(oldestVersion)) ? slot : oldestVersion;
                versions++;
            }
        }
        return versions >= MOST_VERSIONS ? oldestVersion : oldest;
    }

    private static long numberOf(@Nullable Entry entry) {
        return entry == null ? -1 : entry.number;
    }

    private AtomicReferenceArray<@Nullable Entry> table() {
        AtomicReferenceArray<@Nullable Entry> table = slots;
        if (table == null) {
            table = new AtomicReferenceArray<>(SLOTS);
            slots = table;
        }
        return table;
    }

    private void set(AtomicReferenceArray<@Nullable Entry> table, int slot, @Nullable Entry entry) {
        Entry old = table.getAndSet(slot, entry);
        bytes += (entry == null ? 0 : entry.bytes()) - (old == null ? 0 : old.bytes());
    }

    private void dropOlderThan(AtomicReferenceArray<@Nullable Entry> table, long number) {
        for (int slot = 0; slot < SLOTS; slot++) {
            Entry entry = table.get(slot);
            if (entry != null && entry.number < number) {
                set(table, slot, null);
            }
        }
    }

    private synchronized void dropAll() {
        slots = null;
        bytes = 0;
        if (!warned) {
            warned = true;
            LOG.warning("Memory ran out while voxels were made, so some rooms count as overhangs; raise -Xmx.");
        }
    }

    /** Returns a copy without the tiles under some boxes, or an empty cache for null. */
    synchronized TileCache without(@Nullable List<double[]> boxes, BakeSettings settings) {
        TileCache copy = new TileCache();
        copy.made = made;
        AtomicReferenceArray<@Nullable Entry> table = slots;
        for (int slot = 0; boxes != null && table != null && slot < SLOTS; slot++) {
            Entry entry = table.get(slot);
            if (entry != null && !touchesAny(entry, boxes, settings)) {
                copy.set(copy.table(), slot, entry);
            }
        }
        return copy;
    }

    private static boolean touchesAny(Entry entry, List<double[]> boxes, BakeSettings settings) {
        double left = settings.toWorld(entry.tileX * (double) SolidTile.SIDE - 1);
        double back = settings.toWorld(entry.tileZ * (double) SolidTile.SIDE - 1);
        double side = (SolidTile.SIDE + 2.0) * settings.voxelSize();
        for (double[] box : boxes) {
            if (box[0] <= left + side && box[3] >= left && box[2] <= back + side && box[5] >= back) {
                return true;
            }
        }
        return false;
    }
}
