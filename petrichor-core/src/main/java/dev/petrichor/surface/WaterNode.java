package dev.petrichor.surface;

import dev.petrichor.weather.RainGauge;
import dev.petrichor.weather.WeatherField;
import org.jspecify.annotations.Nullable;

/**
 * The water at one point of the lattice, at the last tick and the next. The next follows from the weather at the last,
 * so nothing that the director does from now on can change what has been shown.
 */
final class WaterNode {
    /** In metres. */
    static final int WIDEST_SPACING = 64;

    private static final long NEVER = Long.MIN_VALUE / 2;

    /** Ticks between bookmarks, and between looks at the landscape, which the game may have changed. */
    private static final int BOOKMARK_TICKS = 64;

    /** Catching up by no more than this is not a replay. It covers a return to the older bookmark. */
    private static final int NEARLY_TICKS = 3 * BOOKMARK_TICKS;

    final WaterReading before = new WaterReading();
    final WaterReading after = new WaterReading();

    // Its place, in metres.
    long x;
    long z;

    @Nullable
    WaterNode nextInBucket;

    /** When a cache last handed it out. */
    long lastUsed;

    private final RainGauge gauge;
    private final RecentSnow recentSnow = new RecentSnow();
    private long tick = NEVER;
    private boolean stale = true;

    // Two recent states to go back to, so that an override that arrives late over a network costs no full replay.
    private final WaterReading newer = new WaterReading();
    private final WaterReading older = new WaterReading();
    private long newerTick = NEVER;
    private long olderTick = NEVER;

    /** Up to here the weather was right when it last went back. A client's next message starts later, so it is a bookmark. */
    private long rightUntil = NEVER;

    // The same place wholly below and wholly above the snow line, where this is not that already and someone has asked.
    private @Nullable WaterNode below;
    private @Nullable WaterNode above;
    private final Height height;

    private enum Height {
        GROUND,
        BELOW_SNOW_LINE,
        ABOVE_SNOW_LINE
    }

    WaterNode(WeatherField field, long x, long z) {
        this(field, x, z, Height.GROUND);
    }

    private WaterNode(WeatherField field, long x, long z, Height height) {
        this.height = height;
        this.x = x;
        this.z = z;
        gauge = new RainGauge(field, (double) x, (double) z);
    }

    /** Returns this place on one side of the snow line, caught up to a tick. */
    WaterNode onSide(boolean high, long now, WeatherField field, NodeRules rules) {
        if (stale || Math.abs(now - tick) > BOOKMARK_TICKS) {
            survey(field);
        }
        if (gauge.readsAsOnSide(high)) {
            catchUp(now, field, rules);
            return this;
        }
        WaterNode side = high ? above : below;
        if (side == null) {
            side = new WaterNode(field, x, z, high ? Height.ABOVE_SNOW_LINE : Height.BELOW_SNOW_LINE);
            above = high ? side : above;
            below = high ? below : side;
        }
        if (!side.isAt(x, z)) {
            side.moveTo(x, z);
        }
        side.catchUp(now, field, rules);
        return side;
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

    private boolean isNearlyOnSide(boolean high, @Nullable WaterNode side, long now) {
        return gauge.readsAsOnSide(high) || (side != null && side.isAt(x, z) && now - side.tick <= NEARLY_TICKS);
    }

    boolean isBare() {
        return before.isEmpty() && after.isEmpty();
    }

    boolean isAt(long otherX, long otherZ) {
        return x == otherX && z == otherZ;
    }

    void moveTo(long newX, long newZ) {
        x = newX;
        z = newZ;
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
        recentSnow.forgetAfter(lastGood);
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
        rightUntil = lastGood;
    }

    void catchUp(long now, WeatherField field, NodeRules rules) {
        if (tick == now && !stale) {
            return;
        }
        gauge.share(rules.pressures);
        if (tick > now) {
            forgetAfter(now);
        }
        long earliest = now - (long) Math.ceil(RainGauge.MEMORY_SECONDS / rules.tick);
        // Each node has its own moment for this, which spreads the landscape's cost over the frames.
        long stagger = (x + 7 * z) / WIDEST_SPACING + x + 7 * z;
        if (stale || Math.floorDiv(now + stagger, BOOKMARK_TICKS) != Math.floorDiv(tick + stagger, BOOKMARK_TICKS)) {
            survey(field);
        }
        if (tick < earliest) {
            before.clear();
            before.fallenSnow = gauge.lastingSnow();
            tick = rules.beginReplay(before, earliest, now, 2 * BOOKMARK_TICKS, gauge, field);
        } else if (!stale) {
            before.set(after);
            tick++;
        }
        if (now - tick > BOOKMARK_TICKS) {
            runTo(now - BOOKMARK_TICKS, field, rules);
            bookmark();
        }
        if (tick < rightUntil && rightUntil <= now) {
            runTo(rightUntil, field, rules);
            if (tick - olderTick >= 2 * BOOKMARK_TICKS) {
                bookmark();
            }
            newer.set(before);
            newerTick = tick;
        }
        runTo(now, field, rules);
        if (now - newerTick >= BOOKMARK_TICKS) {
            bookmark();
        }
        after.set(before);
        rules.water.step(after, now, gauge, field);
        if (!rules.seasonal) {
            recentSnow.measure(this, now, stagger, gauge, field, rules.recentSnow);
        }
        stale = false;
    }

    private void survey(WeatherField field) {
        gauge.moveTo(field, (double) x, (double) z);
        if (height != Height.GROUND) {
            gauge.setSide(height == Height.ABOVE_SNOW_LINE);
        }
    }

    private void runTo(long end, WeatherField field, NodeRules rules) {
        long at = tick;
        while (at < end) {
            boolean changed = rules.water.step(before, at, gauge, field);
            at++;
            if (!changed && gauge.steadyUntil() > at * rules.tick) {
                // At rest under steady weather, the ticks until it changes would all do nothing.
                at = Math.max(at, (long) Math.min((double) end, rules.water.restingUntil(at, gauge)));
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
