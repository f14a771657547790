package dev.petrichor.surface;

import dev.petrichor.weather.RainGauge;
import dev.petrichor.weather.WeatherField;
import org.jspecify.annotations.Nullable;

/**
 * Water at any place, from nodes 64 m apart. A cell in which a small region has had its edge is split in four along each
 * side, and so on down to 1 m. A node on the border of a cell that is not split is interpolated like that cell, so there is
 * no seam. What is split follows from the script and the clock alone, and so is the same for everyone.
 */
final class WaterLattice {
    // A client's clock may creep back toward its server's by less than this.
    private static final double LONGEST_CREEP_SECONDS = 5;

    static final int COARSEST = WaterNode.WIDEST_SPACING;
    static final int SPLIT = 4;

    private final WaterNodes nodes = new WaterNodes();

    WeatherField field;
    NodeRules rules;
    long tick;

    /** How far the clock is toward the next tick, from 0 to 1. */
    double phase;

    /** Counts the times that the nodes have gone out of date. */
    int version;

    /** Where {@link #sampleTicks} is adding up, or null during a query. */
    private @Nullable TickSample ticks;

    private boolean sharp;

    /** The latest tick whose weather any node may have read. */
    private long latestTick = Long.MIN_VALUE / 2;

    private final SplitCells splitNow = new SplitCells(this::hasEdgeIn);

    /** The part of that which takes years of paths to work out, and changes only with the snowpack's step. */
    private final SplitCells splitBySnow = new SplitCells(this::hasEdgeInSnowpack);

    private long snowStep;

    /** The water of one place at both ends of the tick, and the replays that its reader may still spend. */
    static final class TickSample {
        final WaterReading before = new WaterReading();
        final WaterReading after = new WaterReading();
        long replaysLeft = Long.MAX_VALUE;

        /** False if coarser nodes have stood in. */
        boolean exact;

        boolean canAfford(WaterNode node, long tick, boolean alsoHigh) {
            return node.isNearly(tick, alsoHigh) || replaysLeft-- > 0;
        }
    }

    WaterLattice(WeatherField field) {
        this.field = field;
        rules = new NodeRules(field.climate());
        sharp = field.hasSharpRegions();
    }

    /** Takes up the latest weather and time. A world's climate never changes. */
    @SuppressWarnings("ReferenceEquality") // Fields are immutable, so the same one means no news.
    void follow(WeatherField latest, double time) {
        if (latest != field) {
            double agreed = field.agreesUntil(latest, time);
            field = latest;
            sharp = field.hasSharpRegions();
            // Most overrides start between two ticks, and then change nothing that has been worked out.
            if (agreed <= latestTick * rules.tick) {
                nodes.forgetAfter((long) Math.max(-0x1p60, Math.ceil(agreed / rules.tick) - 1));
                latestTick = tick;
                splitBySnow.forget();
                outdate();
            }
        }
        double elapsed = time / rules.tick;
        long now = (long) Math.floor(elapsed);
        if ((tick - now) * rules.tick > LONGEST_CREEP_SECONDS) {
            // Idle nodes may stem from overrides that have since been dropped, or replaced, as too old to matter.
            nodes.forgetAfter(-(1L << 60));
        }
        if (now != tick) {
            nodes.sweep();
            outdate();
        }
        long step = Math.floorDiv(now, rules.water.snowRules.schedule.ticksOfAStep());
        if (rules.seasonal && step != snowStep) {
            snowStep = step;
            splitBySnow.forget();
        }
        tick = now;
        latestTick = Math.max(latestTick, now);
        phase = elapsed - (double) now;
    }

    /** Drops idle nodes if room is short. A viewer leaves them behind also while the clock stands still. */
    void makeRoom() {
        if (nodes.isFull()) {
            nodes.sweep();
            outdate();
        }
    }

    /** Returns a node that lasts until the next {@link #version}, and may have yet to catch up. */
    WaterNode keptNode(long x, long z) {
        return nodes.kept(x, z, field);
    }

    /** Fills {@code out}. {@code high} is the share above the snow line, or NaN for each node's own. */
    WaterReading sample(double x, double z, double high, WaterReading out) {
        out.clear();
        addCell(x, z, spacingAt(x, z, 1), 1, high, out);
        return out;
    }

    /** Fills {@code out} as it is halfway through the tick, where a store is 0 only if it is so for the whole tick. */
    void sampleAmidTick(double x, double z, WaterReading out) {
        double now = phase;
        phase = 0.5;
        try {
            sample(x, z, Double.NaN, out);
        } finally {
            phase = now;
        }
    }

    /** Fills {@code out} from nodes no closer than a spacing, within the replays that are left. */
    void sampleTicks(long x, long z, int finest, boolean high, TickSample out) {
        out.before.clear();
        out.after.clear();
        out.exact = true;
        ticks = out;
        try {
            addCell((double) x, (double) z, spacingAt((double) x, (double) z, finest), 1, high ? 1 : 0, out.before);
        } finally {
            ticks = null;
        }
    }

    /** Returns the metres between the nodes around a place, or the finest that is asked for. */
    int spacingAt(double x, double z, int finest) {
        int spacing = COARSEST;
        while (spacing > finest && isSplit(floor(x, spacing), floor(z, spacing), spacing)) {
            spacing /= SPLIT;
        }
        return spacing;
    }

    /** Returns whether a square, given by its least corner, holds any cell of this spacing that is split. */
    boolean hasSplitCells(long x, long z, int side, int spacing) {
        return sharp && splitNow.splits(x, z, side, spacing);
    }

    /** Takes the least corner of a cell. */
    boolean isSplit(long x, long z, int side) {
        return hasSplitCells(x, z, side, side);
    }

    private boolean hasEdgeIn(long x, long z, int side, int spacing) {
        double from = (tick - Math.ceil(RainGauge.MEMORY_SECONDS / rules.tick)) * rules.tick;
        return (rules.seasonal && splitBySnow.splits(x, z, side, spacing))
                || field.hasEdgeIn((double) x, (double) z, side, spacing, from, tick * rules.tick);
    }

    private boolean hasEdgeInSnowpack(long x, long z, int side, int spacing) {
        return field.hasEdgeInSnowpack((double) x, (double) z, side, spacing, snowStep);
    }

    private void outdate() {
        version++;
        splitNow.forget();
    }

    private void addCell(double x, double z, int spacing, double share, double high, WaterReading out) {
        long left = floor(x, spacing);
        long top = floor(z, spacing);
        double across = (x - (double) left) / spacing;
        double down = (z - (double) top) / spacing;
        addNode(left, top, spacing, share * (1 - across) * (1 - down), high, out);
        addNode(left + spacing, top, spacing, share * across * (1 - down), high, out);
        addNode(left, top + spacing, spacing, share * (1 - across) * down, high, out);
        addNode(left + spacing, top + spacing, spacing, share * across * down, high, out);
    }

    private void addNode(long x, long z, int spacing, double share, double high, WaterReading out) {
        if (share <= 0) {
            return;
        }
        WaterNode node = null;
        if (spacing == COARSEST || isAmidSplitCells(x, z, SPLIT * spacing)) {
            node = ticks != null ? nodes.kept(x, z, field) : nodes.forQuery(x, z, field);
        }
        if (node != null && ticks != null && spacing < COARSEST && !ticks.canAfford(node, tick, high > 0)) {
            ticks.exact = false;
            node = null;
        }
        if (node == null) {
            addCell((double) x, (double) z, SPLIT * spacing, share, high, out);
            return;
        }
        // A query at a height needs only the sides, and with seasons a third replay would make it slow.
        if (ticks != null || Double.isNaN(high) || !rules.seasonal) {
            node.catchUp(tick, field, rules);
        }
        if (Double.isNaN(high)) {
            add(node, share, out);
        }
        if (high < 1) {
            add(node.onSide(false, tick, field, rules), share * (1 - high), out);
        }
        if (high > 0) {
            add(node.onSide(true, tick, field, rules), share * high, out);
        }
    }

    private void add(WaterNode node, double share, WaterReading out) {
        out.add(node.before, node.after, ticks == null ? phase : 0, share);
        if (ticks != null) {
            ticks.after.add(node.after, node.after, 0, share);
        }
    }

    /** Returns whether a node is no corner of the wider cells around it, and all that it touches are split. */
    private boolean isAmidSplitCells(long x, long z, int side) {
        long left = x & -side;
        long top = z & -side;
        return (x != left || z != top)
                && isSplit(left, top, side)
                && (x != left || isSplit(left - side, top, side))
                && (z != top || isSplit(left, top - side, side));
    }

    private static long floor(double metres, int spacing) {
        return (long) Math.floor(metres / spacing) * spacing;
    }
}
