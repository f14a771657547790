package dev.petrichor.surface;

import dev.petrichor.internal.Hash;
import dev.petrichor.weather.WeatherField;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The nodes that have been asked for lately, by their place. Losing one costs only its replay, so memory has a bound. A
 * replay can differ from a running node in its last bits, so nodes are dropped only as the clock or the viewer moves:
 * between two changes, no order of queries can change an answer.
 */
final class WaterNodes {
    private static final int BUCKETS = 1 << 15;

    /** Beyond this, a query's node is replayed each time. A picture, which needs a bounded number, keeps its own. */
    private static final int MOST = 49_152;

    // Ticks for which a node is kept unused: one of the widest lattice, a finer one, and any while there is little
    // room.
    private static final int IDLE_TICKS = 1024;
    private static final int IDLE_TICKS_IF_FINE = 128;
    private static final int IDLE_TICKS_IF_FULL = 16;

    /** The nodes that one tick looks over for idle ones. */
    private static final int SWEEP = 2048;

    /** Enough for a teleport, so that a walk allocates nothing. */
    private static final int MOST_SPARE = 4096;

    private final @Nullable WaterNode[] buckets = new WaterNode[BUCKETS];
    private final List<WaterNode> all = new ArrayList<>();
    private final List<WaterNode> spare = new ArrayList<>();
    private @Nullable WaterNode passing;
    private long ticks;
    private int swept;

    /** Returns a node that lasts until the next call. */
    WaterNode forQuery(long x, long z, WeatherField field) {
        WaterNode node = find(x, z);
        if (node != null) {
            return node;
        }
        if (all.size() < MOST) {
            return add(x, z, field);
        }
        passing = passing == null ? new WaterNode(field, x, z) : passing;
        passing.moveTo(x, z);
        return passing;
    }

    /** Returns a node that lasts until the next sweep. */
    WaterNode kept(long x, long z, WeatherField field) {
        WaterNode node = find(x, z);
        return node != null ? node : add(x, z, field);
    }

    boolean isFull() {
        return all.size() > MOST * 7 / 8;
    }

    /** Drops some nodes that have not been used for a while. Each call counts as a tick. */
    void sweep() {
        ticks++;
        boolean full = isFull();
        for (int left = Math.min(SWEEP, all.size()); left > 0; left--) {
            swept = (swept == 0 ? all.size() : Math.min(swept, all.size())) - 1;
            WaterNode node = all.get(swept);
            int idle = (node.x | node.z) % WaterNode.WIDEST_SPACING == 0 ? IDLE_TICKS : IDLE_TICKS_IF_FINE;
            if (ticks - node.lastUsed > (full ? IDLE_TICKS_IF_FULL : idle)) {
                drop(swept);
            }
        }
    }

    void forgetAfter(long tick) {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).forgetAfter(tick);
        }
    }

    private @Nullable WaterNode find(long x, long z) {
        WaterNode node = buckets[bucket(x, z)];
        while (node != null && !node.isAt(x, z)) {
            node = node.nextInBucket;
        }
        if (node != null) {
            node.lastUsed = ticks;
        }
        return node;
    }

    private WaterNode add(long x, long z, WeatherField field) {
        WaterNode node = spare.isEmpty() ? new WaterNode(field, x, z) : spare.remove(spare.size() - 1);
        node.moveTo(x, z);
        node.lastUsed = ticks;
        node.nextInBucket = buckets[bucket(x, z)];
        buckets[bucket(x, z)] = node;
        all.add(node);
        return node;
    }

    private void drop(int index) {
        WaterNode node = all.get(index);
        all.set(index, all.get(all.size() - 1));
        all.remove(all.size() - 1);
        int bucket = bucket(node.x, node.z);
        for (WaterNode other = buckets[bucket]; other != null; other = other.nextInBucket) {
            if (node.equals(other.nextInBucket)) {
                other.nextInBucket = node.nextInBucket;
            }
        }
        buckets[bucket] = node.equals(buckets[bucket]) ? node.nextInBucket : buckets[bucket];
        node.nextInBucket = null;
        if (spare.size() < MOST_SPARE) {
            spare.add(node);
        }
    }

    private static int bucket(long x, long z) {
        return Hash.of(0, (int) x, (int) z) & (BUCKETS - 1);
    }
}
