package dev.petrichor.surface;

import dev.petrichor.internal.Hash;
import dev.petrichor.weather.WeatherField;
import org.jspecify.annotations.Nullable;

/** The nodes that have been asked for lately. Losing one costs only its replay, so memory has a fixed bound. */
final class WaterNodes {
    /** Wider than the grid, so that a viewer who turns back finds the rows that were just left. */
    private static final int NEAR_SIDE = 40;

    private static final int FAR_SETS = 4096;
    private static final int FAR_WAYS = 8;

    /** Wraps around in both directions, so that no node of the grid can push out another. */
    private final @Nullable WaterNode[] near = new WaterNode[NEAR_SIDE * NEAR_SIDE];

    private final @Nullable WaterNode[] far = new WaterNode[FAR_SETS * FAR_WAYS];
    private long uses;

    /** The far grid, which wraps in the same way. */
    private final @Nullable WaterNode[] coarse = new WaterNode[NEAR_SIDE * NEAR_SIDE];

    /** Returns a node of the viewer's grid. */
    WaterNode near(int column, int row, WeatherField field) {
        return claim(near, nearSlot(column, row), column, row, field);
    }

    /** Returns a node of the far grid, by that grid's own column and row. */
    WaterNode coarse(int column, int row, WeatherField field) {
        int stride = RegionalWater.FAR_STRIDE;
        return claim(coarse, nearSlot(column, row), column * stride, row * stride, field);
    }

    /** Returns any node, and the grid's own if it has it. */
    WaterNode anywhere(int column, int row, WeatherField field) {
        WaterNode shown = near[nearSlot(column, row)];
        if (shown != null && shown.isAt(column, row)) {
            return shown;
        }
        int first = (Hash.of(0, column, row) & (FAR_SETS - 1)) * FAR_WAYS;
        int chosen = first;
        long oldest = Long.MAX_VALUE;
        for (int slot = first; slot < first + FAR_WAYS; slot++) {
            WaterNode node = far[slot];
            if (node == null || node.isAt(column, row)) {
                chosen = slot;
                break;
            }
            if (node.lastUsed < oldest) {
                oldest = node.lastUsed;
                chosen = slot;
            }
        }
        WaterNode node = claim(far, chosen, column, row, field);
        node.lastUsed = ++uses;
        return node;
    }

    void forgetAfter(long tick) {
        forgetAfter(tick, near);
        forgetAfter(tick, far);
        forgetAfter(tick, coarse);
    }

    private static void forgetAfter(long tick, @Nullable WaterNode[] nodes) {
        for (WaterNode node : nodes) {
            if (node != null) {
                node.forgetAfter(tick);
            }
        }
    }

    private static int nearSlot(int column, int row) {
        return Math.floorMod(row, NEAR_SIDE) * NEAR_SIDE + Math.floorMod(column, NEAR_SIDE);
    }

    private static WaterNode claim(@Nullable WaterNode[] nodes, int slot, int column, int row, WeatherField field) {
        WaterNode node = nodes[slot];
        if (node == null) {
            node = new WaterNode(field, column, row);
            nodes[slot] = node;
        } else if (!node.isAt(column, row)) {
            node.moveTo(column, row);
        }
        return node;
    }
}
