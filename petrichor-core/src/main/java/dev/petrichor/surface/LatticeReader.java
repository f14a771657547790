package dev.petrichor.surface;

import dev.petrichor.internal.Require;

/**
 * Reads thousands of the water's nodes for a picture or a map, spreading their replays over frames. It shares the nodes with
 * all queries. Use it on the world's thread, and call {@link #update} after the world has changed. Places are in metres, and a
 * spacing is 64, 16, 4 or 1.
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public final class LatticeReader {
    private final RegionalWater water;
    private final WaterLattice lattice;
    private final WaterLattice.TickSample sample = new WaterLattice.TickSample();
    private int version;

    /** Makes a reader with no limit on replays. */
    public LatticeReader(RegionalWater water) {
        this.water = water;
        lattice = water.lattice;
    }

    /** Catches up with the weather and the clock, and returns whether what was read before is out of date. */
    public boolean update() {
        synchronized (water) {
            water.followWeather();
            boolean changed = version != lattice.version;
            version = lattice.version;
            return changed;
        }
    }

    /** Returns how far the clock is from the last tick toward the next, from 0 to 1. */
    public double tickPhase() {
        return lattice.phase;
    }

    /** Sets how many more nodes it may replay. Each takes up to 0.2 ms. */
    public void setReplaysLeft(int replays) {
        sample.replaysLeft = replays;
    }

    /** Returns whether a node of the 64 m lattice needs no replay, or else spends one on it if any is left. */
    public boolean canAfford(long x, long z, boolean alsoAboveSnowLine) {
        synchronized (water) {
            return sample.canAfford(lattice.keptNode(x, z), lattice.tick, alsoAboveSnowLine);
        }
    }

    /**
     * Writes eight values from an index on: film, absorbed water, puddle level and snow cover at the last tick, then at the
     * next. It uses nodes no closer than a spacing. Those of the 64 m lattice are replayed whatever the limit.
     *
     * @return false if coarser nodes stood in for finer ones, for lack of replays
     */
    public boolean read(long x, long z, int spacing, boolean aboveSnowLine, double[] out, int at) {
        Require.room(out.length - at, 8);
        synchronized (water) {
            lattice.sampleTicks(x, z, spacing, aboveSnowLine, sample);
        }
        sample.before.write(out, at);
        sample.after.write(out, at + 4);
        return sample.exact;
    }

    /** Returns all that the last {@link #read} found at the last tick, with depth, ice, frost and melt. It is reused. */
    public WaterReading atLastTick() {
        return sample.before;
    }

    /** Returns the same at the next tick. */
    public WaterReading atNextTick() {
        return sample.after;
    }

    /** Returns whether a square, given by its least corner, holds a cell of this spacing that has finer nodes. */
    public boolean hasSplitCells(long x, long z, int side, int spacing) {
        synchronized (water) {
            return (side == spacing && side <= WaterLattice.COARSEST)
                    ? lattice.isSplit(x, z, side)
                    : lattice.hasSplitCells(x, z, side, spacing);
        }
    }

    /** Frees nodes that nobody has read lately, if memory is short. Call it on moving, since the clock may stand still. */
    public void dropIdleNodes() {
        synchronized (water) {
            lattice.makeRoom();
        }
    }
}
