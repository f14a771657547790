package dev.petrichor.surface;

import static dev.petrichor.surface.RegionalWater.FAR_STRIDE;
import static dev.petrichor.surface.RegionalWater.SIDE;

import dev.petrichor.weather.WeatherField;
import dev.petrichor.weather.internal.SnowLine;
import dev.petrichor.weather.internal.WeatherAccess;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * The nodes that a picture shows: the grid and then the far grid, on each side of the snow line. They are replayed from
 * the viewer outward, a few at a time, and one that is still waiting shows its neighbour on the viewer's side.
 */
final class WaterView {
    private static final int PAGE = SIDE * SIDE;
    private static final int HALF = SIDE / 2 - 1;

    /** The corners of the viewer's own cell, which never wait. */
    private static final int MIDDLE_NODES = 4;

    /** Metres from the viewer within which a shader never reads the far grid. */
    private static final double NEAR_REACH = 11 * RegionalWater.SPACING;

    private static final int[] OUTWARD = IntStream.range(0, PAGE)
            .boxed()
            .sorted(Comparator.comparingInt(i -> offCentre(i % SIDE) + offCentre(i / SIDE)))
            .mapToInt(i -> i)
            .toArray();

    final WaterTiles tiles;

    private final WaterLattice lattice;
    private final WaterNode[] below = new WaterNode[2 * PAGE];
    private final WaterNode[] above = new WaterNode[2 * PAGE];
    private double top = Double.NEGATIVE_INFINITY;
    private int version;
    private int shownColumn;
    private int shownRow;
    private boolean far;
    private boolean high;
    private boolean begun;
    private boolean current;
    private boolean waiting;
    private boolean bare;

    WaterView(WaterLattice lattice) {
        this.lattice = lattice;
        tiles = new WaterTiles(lattice);
    }

    void set(double newTop, double reach, int replays) {
        top = newTop;
        current &= !waiting && far == reach > NEAR_REACH;
        far = reach > NEAR_REACH;
        lattice.replaysLeft = replays;
        tiles.beginFrame(replays == Integer.MAX_VALUE);
    }

    void refresh(int firstColumn, int firstRow) {
        boolean reachesSnow = top > WeatherAccess.get().snowLine(lattice.field) - SnowLine.REACH;
        if (version != lattice.version
                || reachesSnow != high
                || firstColumn != shownColumn
                || firstRow != shownRow
                || !begun) {
            version = lattice.version;
            high = reachesSnow;
            shownColumn = firstColumn;
            shownRow = firstRow;
            begun = true;
            current = false;
            tiles.choose(firstColumn, firstRow, OUTWARD);
        }
        // The tiles come first, since the nodes that they wait for are the nearest.
        tiles.draw(high);
        if (!current) {
            refreshGrids(firstColumn, firstRow, lattice.tick, lattice.field, lattice.rules);
        }
    }

    private void refreshGrids(int firstColumn, int firstRow, long tick, WeatherField field, WaterRules rules) {
        waiting = false;
        bare = true;
        for (int rank = 0; rank < PAGE; rank++) {
            int i = OUTWARD[rank];
            WaterNode node = lattice.coarseNode(firstColumn + i % SIDE, firstRow + i / SIDE);
            if (mayCatchUp(node, tick) || rank < MIDDLE_NODES) {
                show(i, node, tick, field, rules);
            } else {
                borrow(i, inward(i));
            }
        }
        int farColumn = Math.floorDiv(firstColumn + HALF, FAR_STRIDE) - HALF;
        int farRow = Math.floorDiv(firstRow + HALF, FAR_STRIDE) - HALF;
        for (int i : OUTWARD) {
            int column = farColumn + i % SIDE;
            int row = farRow + i / SIDE;
            WaterNode node = far ? lattice.coarseNode(column * FAR_STRIDE, row * FAR_STRIDE) : null;
            if (node != null && mayCatchUp(node, tick)) {
                show(PAGE + i, node, tick, field, rules);
            } else {
                borrow(
                        PAGE + i,
                        nearest(row * FAR_STRIDE - firstRow) * SIDE + nearest(column * FAR_STRIDE - firstColumn));
            }
        }
        current = true;
    }

    private boolean mayCatchUp(WaterNode node, long tick) {
        boolean allowed = node.isNearly(tick, high) || lattice.replaysLeft-- > 0;
        waiting |= !allowed;
        return allowed;
    }

    private void show(int index, WaterNode node, long tick, WeatherField field, WaterRules rules) {
        node.catchUp(tick, field, rules);
        below[index] = node.onSide(false, field, rules);
        above[index] = high ? node.onSide(true, field, rules) : below[index];
        bare &= below[index].isBare() && above[index].isBare();
    }

    private void borrow(int index, int from) {
        below[index] = below[from];
        above[index] = above[from];
    }

    boolean isBare() {
        return bare && tiles.isBare();
    }

    WaterNode node(int index, boolean aboveSnowLine) {
        return aboveSnowLine ? above[index] : below[index];
    }

    private static int offCentre(int index) {
        return Math.abs(2 * index - (SIDE - 1));
    }

    private static int inward(int index) {
        int column = index % SIDE;
        int row = index / SIDE;
        return offCentre(column) > offCentre(row)
                ? index + (column > HALF ? -1 : 1)
                : index + (row > HALF ? -SIDE : SIDE);
    }

    private static int nearest(int index) {
        return Math.max(0, Math.min(SIDE - 1, index));
    }
}
