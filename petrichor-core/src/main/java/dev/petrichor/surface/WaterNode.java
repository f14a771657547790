package dev.petrichor.surface;

import dev.petrichor.weather.WeatherField;
import dev.petrichor.weather.internal.RainGauge;
import org.jspecify.annotations.Nullable;

/**
 * The water at one point of the lattice, at the last tick and the next. The next follows from the weather at the last,
 * so nothing that the director does from now on can change what has been shown.
 */
final class WaterNode {
    private static final long NEVER = Long.MIN_VALUE / 2;

    /** Ticks between bookmarks, and between looks at the landscape, which the game may have changed. */
    private static final int BOOKMARK_TICKS = 64;

    /** Catching up by no more than this is not a replay. It covers a return to the older bookmark. */
    private static final int NEARLY_TICKS = 3 * BOOKMARK_TICKS;

    final WaterReading before = new WaterReading();
    final WaterReading after = new WaterReading();
    int column;
    int row;

    /** When a cache last handed it out. */
    long lastUsed;

    private final RainGauge gauge;
    private long tick = NEVER;
    private boolean stale = true;

    // Two recent states to go back to, so that an override that arrives late over a network costs no full replay.
    private final WaterReading newer = new WaterReading();
    private final WaterReading older = new WaterReading();
    private long newerTick = NEVER;
    private long olderTick = NEVER;

    // The same place wholly below and wholly above the snow line, where this is not that already and someone has asked.
    private @Nullable WaterNode below;
    private @Nullable WaterNode above;
    private final Height height;

    private enum Height {
        GROUND,
        BELOW_SNOW_LINE,
        ABOVE_SNOW_LINE
    }

    WaterNode(WeatherField field, int column, int row) {
        this(field, column, row, Height.GROUND);
    }

    private WaterNode(WeatherField field, int column, int row, Height height) {
        this.height = height;
        this.column = column;
        this.row = row;
        gauge = RainGauge.at(field, column * RegionalWater.SPACING, row * RegionalWater.SPACING);
    }

    /** Returns this place on one side of the snow line, caught up. This node must be caught up already. */
    WaterNode onSide(boolean high, WeatherField field, WaterRules rules) {
        if (gauge.isAsIf(high)) {
            return this;
        }
        WaterNode twin = high ? above : below;
        if (twin == null) {
            twin = new WaterNode(field, column, row, high ? Height.ABOVE_SNOW_LINE : Height.BELOW_SNOW_LINE);
            above = high ? twin : above;
            below = high ? below : twin;
        }
        if (!twin.isAt(column, row)) {
            twin.moveTo(column, row);
        }
        twin.catchUp(tick, field, rules);
        return twin;
    }

    /** Returns whether it needs no replay to reach a tick: below the snow line, and above it too if asked. */
    boolean isNearly(long now, boolean alsoHigh) {
        if (tick > now) {
            forgetAfter(now);
        }
        return now - tick <= NEARLY_TICKS
                && isNearlyOnSide(false, below, now)
                && (!alsoHigh || isNearlyOnSide(true, above, now));
    }

    private boolean isNearlyOnSide(boolean high, @Nullable WaterNode twin, long now) {
        return gauge.isAsIf(high) || (twin != null && twin.isAt(column, row) && now - twin.tick <= NEARLY_TICKS);
    }

    boolean isBare() {
        return before.isEmpty() && after.isEmpty();
    }

    boolean isAt(int otherColumn, int otherRow) {
        return column == otherColumn && row == otherRow;
    }

    void moveTo(int newColumn, int newRow) {
        column = newColumn;
        row = newRow;
        forgetAfter(NEVER);
    }

    /** Gives up every state later than a tick, and whatever the gauge has cached. */
    void forgetAfter(long lastGood) {
        if (below != null) {
            below.forgetAfter(lastGood);
        }
        if (above != null) {
            above.forgetAfter(lastGood);
        }
        stale = true;
        if (tick <= lastGood) {
            return;
        }
        if (newerTick > lastGood) {
            newer.set(older);
            newerTick = olderTick <= lastGood ? olderTick : NEVER;
            olderTick = NEVER;
        }
        before.set(newer);
        tick = newerTick;
    }

    void catchUp(long now, WeatherField field, WaterRules rules) {
        if (tick == now && !stale) {
            return;
        }
        if (tick > now) {
            forgetAfter(now);
        }
        long earliest = now - (long) Math.ceil(RainGauge.MEMORY_SECONDS / rules.tick);
        // Each node has its own moment for this, which spreads the landscape's cost over the frames.
        long stagger = column + 7L * row;
        if (stale || Math.floorDiv(now + stagger, BOOKMARK_TICKS) != Math.floorDiv(tick + stagger, BOOKMARK_TICKS)) {
            gauge.stand(field, column * RegionalWater.SPACING, row * RegionalWater.SPACING);
            if (height != Height.GROUND) {
                gauge.lift(height == Height.ABOVE_SNOW_LINE);
            }
        }
        if (tick < earliest) {
            before.clear();
            before.snow = gauge.lastingSnow();
            tick = earliest;
        } else if (!stale) {
            before.set(after);
            tick++;
        }
        if (now - tick > BOOKMARK_TICKS) {
            runTo(now - BOOKMARK_TICKS, rules);
            bookmark();
        }
        runTo(now, rules);
        if (now - newerTick >= BOOKMARK_TICKS) {
            bookmark();
        }
        after.set(before);
        gauge.read(now * rules.tick);
        rules.step(after, gauge);
        stale = false;
    }

    private void runTo(long end, WaterRules rules) {
        long at = tick;
        while (at < end) {
            gauge.read(at * rules.tick);
            boolean changed = rules.step(before, gauge);
            at++;
            if (!changed && gauge.steadyUntil() > at * rules.tick) {
                // At rest under steady weather, the ticks until it changes would all do nothing.
                at = Math.max(at, (long) Math.min((double) end, Math.floor(gauge.steadyUntil() / rules.tick)));
            }
        }
        tick = end;
    }

    private void bookmark() {
        older.set(newer);
        olderTick = newerTick;
        newer.set(before);
        newerTick = tick;
    }
}
