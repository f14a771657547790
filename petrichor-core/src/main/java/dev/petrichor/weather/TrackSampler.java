package dev.petrichor.weather;

import dev.petrichor.internal.Curves;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Turns tracks into the spells that the snowpack reads. The whole world's is read at the start of a step, like natural weather.
 * A region may be brief or on the move, so it is read at each tick of the step before, and its path is cut into straight legs.
 */
final class TrackSampler {
    /** The shortest mean length of a step's legs, in seconds. A blizzard lays less than a millimetre in it. */
    private static final double SHORTEST_LEGS = 2.5;

    // How far a leg may stray from the path: a share of the fade, and at least some metres.
    private static final double STRAY_OF_THE_FADE = 1 / 16.0;
    private static final double LEAST_STRAY = 0.25;

    /** The seconds of full rain or snow that a leg may move along the path, by taking the mean. */
    private static final double SMEARED_SECONDS = 2;

    private static final int SHARES = Leg.SHARES;

    /** Some ticks of the step, and the one after which to cut them. An error of up to 1 needs no cut. */
    private record Piece(int first, int last, int worst, double error) {}

    private final SnowSchedule schedule;
    private final Blend blend = new Blend(false);

    // For each tick of the step in hand.
    private final Region[] discs;
    private final double[][] shares;

    /** The time until which the track stays as it was all through that step. */
    private double steadyUntil;

    TrackSampler(SnowSchedule schedule) {
        this.schedule = schedule;
        discs = new Region[(int) schedule.ticksOfAStep()];
        shares = new double[discs.length][SHARES];
    }

    /** Returns whether a script asks for the same in every step from one on. */
    static boolean isAtRest(Script script, SnowSchedule schedule, long step) {
        double time = schedule.timeOf(step - 1);
        Blend blend = new Blend(false);
        blend.reset();
        for (int i = 0; i < script.trackCount(); i++) {
            if (script.track(i).hasChangeAfter(time)) {
                return false;
            }
            script.track(i).addTo(blend, Double.NaN, Double.NaN, time);
        }
        return blend.steadyUntil == Double.POSITIVE_INFINITY;
    }

    /** Returns the spells of a track from a step up to another. */
    List<Spell> spellsOf(Track track, long first, long end) {
        List<Spell> spells = new ArrayList<>();
        for (long step = first; step < end; ) {
            List<Leg> legs = track.place() == null ? legOfTheWorld(track, step) : legsOfARegion(track, step);
            long next = steadyUntil == Double.POSITIVE_INFINITY ? end : schedule.stepAt(steadyUntil);
            Spell spell = new Spell(step, Math.max(step + 1, Math.min(next, end)), legs);
            if (spell.shows()) {
                spells.add(spell);
            }
            step = spell.end;
        }
        return spells;
    }

    private List<Leg> legOfTheWorld(Track track, long step) {
        read(track, schedule.timeOf(step), 0);
        steadyUntil = blend.steadyUntil;
        return List.of(Leg.of(null, 1, shares[0]));
    }

    private List<Leg> legsOfARegion(Track track, long step) {
        int ticks = discs.length;
        long firstTick = (step - 1) * ticks + 1;
        read(track, firstTick * schedule.tick, 0);
        steadyUntil = blend.steadyUntil;
        if (steadyUntil > schedule.timeOf(step)) {
            return List.of(Leg.of(new Sweep(discs[0], discs[0]), ticks, shares[0]));
        }
        for (int i = 1; i < ticks; i++) {
            read(track, (firstTick + i) * schedule.tick, i);
        }
        List<Piece> pieces = cut();
        List<Leg> legs = new ArrayList<>();
        for (Piece piece : pieces) {
            double[] mean = mean(piece.first, piece.last);
            Sweep sweep = new Sweep(discs[piece.first], discs[piece.last]);
            if (pieces.size() == 1 && sweep.isStill() && mean[Mix.SNOW] == 0) {
                // What lies beneath is read at the last tick, and its snow must not get into a region that has none.
                mean[Mix.NATURAL] = Math.min(mean[Mix.NATURAL], shares[ticks - 1][Mix.NATURAL]);
            }
            legs.add(Leg.of(sweep, piece.last - piece.first + 1, mean));
        }
        return legs;
    }

    private void read(Track track, double time, int index) {
        blend.reset();
        track.addTo(blend, Double.NaN, Double.NaN, time);
        System.arraycopy(blend.sums, 0, shares[index], 0, blend.sums.length);
        shares[index][Leg.HELD_SHARE] = blend.heldShare;
        shares[index][Leg.HELD_DEGREES] = blend.heldDegrees;
        shares[index][Mix.NATURAL] = blend.natural;
        if (track.place() != null) {
            discs[index] = Objects.requireNonNull(track.discAt(time));
        }
    }

    /** Cuts the worst piece in two, as Douglas and Peucker do, until all are good or there are too many. */
    private List<Piece> cut() {
        List<Piece> pieces = new ArrayList<>(List.of(piece(0, discs.length - 1)));
        // A jump takes two cuts, however short the step.
        double most = Math.max(3, schedule.timeOf(1) / SHORTEST_LEGS);
        while (pieces.size() < most) {
            int at = 0;
            for (int i = 1; i < pieces.size(); i++) {
                at = pieces.get(i).error > pieces.get(at).error ? i : at;
            }
            Piece whole = pieces.get(at);
            if (whole.error <= 1) {
                break;
            }
            pieces.set(at, piece(whole.first, whole.worst));
            pieces.add(at + 1, piece(whole.worst + 1, whole.last));
        }
        return pieces;
    }

    private Piece piece(int first, int last) {
        if (Arrays.stream(discs, first, last + 1).allMatch(discs[first]::equals)) {
            return new Piece(first, last, first, 0);
        }
        double[] mean = mean(first, last);
        double[] ahead = new double[SHARES];
        int worst = first;
        double most = 0;
        for (int i = first; i < last; i++) {
            double error = stray(discs[i], discs[first], discs[last], (i - first) / (double) (last - first));
            for (int column = Mix.NATURAL; column <= Mix.SNOW; column++) {
                ahead[column] += (shares[i][column] - mean[column]) * schedule.tick;
                error = Math.max(error, Math.abs(ahead[column]) / SMEARED_SECONDS);
            }
            if (error > most) {
                most = error;
                worst = i;
            }
        }
        return new Piece(first, last, worst, most);
    }

    /** Returns how far a disc is from one that has come a share of the way between two, beside how far it may be. */
    private static double stray(Region disc, Region from, Region to, double share) {
        double offX = disc.x() - Curves.lerp(from.x(), to.x(), share);
        double offZ = disc.z() - Curves.lerp(from.z(), to.z(), share);
        double metres = Math.sqrt(offX * offX + offZ * offZ)
                + Math.abs(disc.radius() - Curves.lerp(from.radius(), to.radius(), share))
                + Math.abs(disc.fade() - Curves.lerp(from.fade(), to.fade(), share));
        return metres / Math.max(LEAST_STRAY, STRAY_OF_THE_FADE * disc.fade());
    }

    private double[] mean(int first, int last) {
        double[] mean = new double[SHARES];
        for (int column = 0; column < SHARES; column++) {
            for (int i = first; i <= last; i++) {
                mean[column] += shares[i][column];
            }
            mean[column] /= last - first + 1;
        }
        return mean;
    }
}
