package dev.petrichor.weather;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tells when a region with no name is one that was given a moment ago, a step further on. A game that centres a storm on
 * a character in each frame means one storm. It goes by the game's time, which runs on while the clock is paused.
 */
final class RecentRegions {
    // In seconds: the longest wait for a first step, and a frame.
    private static final double MOMENT = 1;
    private static final double A_FRAME = 0.05;

    // The fastest that a first step is taken to go, in m/s: within a frame, and over a longer wait.
    private static final double FASTEST_IN_A_FRAME = 1000;
    private static final double FASTEST = 100;

    /** The share of its radius, beyond a metre, within which a region is at nearly the same place. */
    private static final double NEARLY = 0.1;

    /** The game's time at which each was last given, oldest first. */
    private final Map<Region, Double> given = new LinkedHashMap<>();

    void note(Region region, double gameTime) {
        given.remove(region);
        given.put(region, gameTime);
        for (Iterator<Double> oldest = given.values().iterator(); gameTime - oldest.next() > MOMENT; ) {
            oldest.remove();
        }
    }

    /** Takes the regions of a loaded script that were on the move, so that the game's next frame finds them. */
    void restart(Script script, double now, double gameTime) {
        given.clear();
        for (Track track : script.regional()) {
            History history = track.history();
            if (history != null && Math.abs(now - history.until) <= MOMENT) {
                given.put(Script.placeOf(track).given(), gameTime - A_FRAME);
            }
        }
    }

    /** Returns the track of which a new region is the next step, if there is one. */
    @Nullable
    Track continuedBy(Region region, Preset preset, Script script, double now, double gameTime) {
        Track likeliest = null;
        double least = Double.POSITIVE_INFINITY;
        for (Track track : script.regional()) {
            Region earlier = Script.placeOf(track).given();
            if (earlier.name().isEmpty() && earlier.radius() == region.radius() && earlier.fade() == region.fade()) {
                double cost = cost(track, region.distanceTo(earlier), preset, now, gameTime);
                if (cost < least) {
                    least = cost;
                    likeliest = track;
                }
            }
        }
        return likeliest;
    }

    /** Ranks a track as the one that has taken a step of this length: the less the likelier, and infinity if it has not. */
    private double cost(Track track, double distance, Preset preset, double now, double gameTime) {
        Track.Place place = Script.placeOf(track);
        double covered = place.given().radius() + 1;
        Preset had = distance < covered ? presetOf(track, now) : null;
        if (had == null) {
            return Double.POSITIVE_INFINITY;
        }
        Double givenAt = given.get(place.given());
        boolean thisFrame = givenAt != null && givenAt == gameTime;
        boolean alike = had.name().equals(preset.name());
        boolean hasMoved = !place.given().equals(place.first());
        // Regions of one frame lie side by side.
        if (alike && !thisFrame && (hasMoved || distance < firstStep(track, givenAt, now, gameTime))) {
            return distance;
        }
        // One that is on its way may also change its weather, or take several short steps in a frame.
        boolean nearly = distance < 1 + NEARLY * place.given().radius();
        return hasMoved && nearly && (alike || !thisFrame) ? covered + distance : Double.POSITIVE_INFINITY;
    }

    /** Returns the metres within which a track that has never moved may start to. */
    private static double firstStep(Track track, @Nullable Double givenAt, double now, double gameTime) {
        boolean recent = givenAt != null && gameTime - givenAt <= MOMENT;
        if (!recent && !isJustReleased(track, now)) {
            return 0;
        }
        double waited = givenAt != null && recent ? gameTime - givenAt : A_FRAME;
        return 1 + Math.max(FASTEST * waited, FASTEST_IN_A_FRAME * Math.min(waited, A_FRAME));
    }

    /** Returns the preset that a track was last given, or null if it was released before now. */
    private static @Nullable Preset presetOf(Track track, double now) {
        List<Cue> cues = track.cues().list();
        return cues.isEmpty()
                ? null
                : cues.get(cues.size() - (isJustReleased(track, now) ? 2 : 1)).preset();
    }

    private static boolean isJustReleased(Track track, double now) {
        List<Cue> cues = track.cues().list();
        int last = cues.size() - 1;
        return last > 0 && cues.get(last).preset() == null && cues.get(last).start() == now;
    }

    /** Returns whether a track was released before now, and has been given nothing since. */
    static boolean isOver(Track track, double now) {
        return presetOf(track, now) == null;
    }
}
