package dev.petrichor.weather;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The spells of one track, in order of time. It is immutable. */
final class ArchivedTrack {
    /** The spells that one reading looks ahead, for the next that comes near its place. */
    private static final int LOOK_AHEAD = 32;

    /** The region as it was first given, which ranks it as it does in the script. It is null for the whole world. */
    final @Nullable Region rank;

    final Spell[] spells;
    final Extent extent;
    final double neededSpacing;
    final int legCount;

    /** Joins spells that follow each other and ask for the same. */
    ArchivedTrack(@Nullable Region rank, List<Spell> spells) {
        this.rank = rank;
        List<Spell> joined = new ArrayList<>();
        Extent all = Extent.NOWHERE;
        double least = Double.POSITIVE_INFINITY;
        int legs = 0;
        for (Spell spell : spells) {
            Spell before = joined.isEmpty() ? null : joined.get(joined.size() - 1);
            if (before != null && before.end == spell.first && before.asksTheSameAs(spell)) {
                joined.set(joined.size() - 1, before.through(before.first, spell.end));
            } else {
                joined.add(spell);
                all = all.with(spell.extent);
                least = Math.min(least, spell.neededSpacing);
                legs += spell.legs.length;
            }
        }
        this.spells = joined.toArray(new Spell[0]);
        extent = all;
        neededSpacing = least;
        legCount = legs;
    }

    /** Returns the first step that it has, if it has any. */
    long first() {
        return spells[0].first;
    }

    /** Returns the step after the last that it has, if it has any. */
    long end() {
        return spells[spells.length - 1].end;
    }

    /** Returns what it has from a step up to another, which may be nothing. */
    ArchivedTrack between(long from, long to) {
        if (from <= first() && end() <= to) {
            return this;
        }
        List<Spell> kept = new ArrayList<>();
        for (int i = indexFrom(from); from < to && i < spells.length && spells[i].first < to; i++) {
            kept.add(spells[i].through(Math.max(from, spells[i].first), Math.min(to, spells[i].end)));
        }
        return new ArchivedTrack(rank, kept);
    }

    ArchivedTrack plus(List<Spell> later) {
        if (later.isEmpty()) {
            return this;
        }
        List<Spell> all = new ArrayList<>(Arrays.asList(spells));
        all.addAll(later);
        return new ArchivedTrack(rank, all);
    }

    /** Lays a step beneath what a blend holds for a place, and returns a later step before which it would lay the same. */
    long addTo(Blend blend, double x, double z, long step) {
        if (extent.misses(x, z, 0)) {
            return Long.MAX_VALUE;
        }
        int at = indexFrom(step);
        for (int left = LOOK_AHEAD; left > 0 && at < spells.length && spells[at].extent.misses(x, z, 0); left--) {
            at++;
        }
        if (at == spells.length || spells[at].first > step) {
            return at == spells.length ? Long.MAX_VALUE : spells[at].first;
        }
        spells[at].addTo(blend, x, z);
        return spells[at].end;
    }

    /** See {@link WeatherField#hasEdgeIn}. It looks from a step up to another. */
    boolean hasEdgeIn(double x, double z, double side, double spacing, long from, long to) {
        if (neededSpacing >= spacing || extent.misses(x, z, side)) {
            return false;
        }
        for (int i = indexFrom(from); i < spells.length && spells[i].first < to; i++) {
            if (spells[i].hasEdgeIn(x, z, side, spacing)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the first step in which two differ, or {@link Long#MAX_VALUE}. */
    long firstDifference(ArchivedTrack other) {
        int shared = Math.min(spells.length, other.spells.length);
        for (int i = 0; i < shared && spells != other.spells; i++) {
            Spell mine = spells[i];
            Spell theirs = other.spells[i];
            if (mine.first != theirs.first || !mine.asksTheSameAs(theirs)) {
                return Math.min(mine.first, theirs.first);
            }
            if (mine.end != theirs.end) {
                return Math.min(mine.end, theirs.end);
            }
        }
        Spell[] longer = spells.length > shared ? spells : other.spells;
        return longer.length > shared ? longer[shared].first : Long.MAX_VALUE;
    }

    /** Returns the index of the first spell that has not ended by a step. */
    private int indexFrom(long step) {
        int low = 0;
        int high = spells.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (spells[middle].end <= step) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
