package dev.petrichor.shelter;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sparse two-dimensional table. It exists because a look-up in a {@code HashMap} would box its key. */
final class TileGrid<T> {
    private final List<T> values = new ArrayList<>();
    private long[] keys = new long[16];
    // One more than the place in values; 0 is a free slot.
    private int[] places = new int[16];

    @Nullable
    T get(int x, int z) {
        int place = places[slot(key(x, z))];
        return place == 0 ? null : values.get(place - 1);
    }

    /** Adds a value at a position that has none. */
    void add(int x, int z, T value) {
        if (values.size() * 2 >= keys.length) {
            grow();
        }
        values.add(value);
        store(key(x, z), values.size());
    }

    /** Returns the values in the order in which they were added. */
    List<T> values() {
        return values;
    }

    private void grow() {
        long[] oldKeys = keys;
        int[] oldPlaces = places;
        keys = new long[oldKeys.length * 2];
        places = new int[oldKeys.length * 2];
        for (int i = 0; i < oldKeys.length; i++) {
            if (oldPlaces[i] != 0) {
                store(oldKeys[i], oldPlaces[i]);
            }
        }
    }

    private void store(long key, int place) {
        int slot = slot(key);
        keys[slot] = key;
        places[slot] = place;
    }

    private int slot(long key) {
        int mask = keys.length - 1;
        // Fibonacci hashing: the product's top bits depend on both coordinates.
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
        while (places[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private static long key(int x, int z) {
        return ((long) x << 32) | Integer.toUnsignedLong(z);
    }
}
