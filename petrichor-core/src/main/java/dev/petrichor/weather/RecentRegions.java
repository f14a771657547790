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
    // The longest wait for the next step, in seconds; the fastest that a region is taken to go, in m/s; and the seconds
    // that a step is allowed where the time of the last is not known.
    private static final double MOMENT = 1;
    private static final double FASTEST = 100;
    private static final double A_FRAME = 0.05;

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
        Track nearest = null;
        double least = region.radius() + 1;
        for (Track track : script.regional()) {
            Region earlier = Script.placeOf(track).given();
            if (earlier.name().isEmpty() && earlier.radius() == region.radius() && earlier.fade() == region.fade()) {
                double distance = region.distanceTo(earlier);
                double waited = distance < least ? waited(track, preset, now, gameTime) : 0;
                if (waited > 0 && distance < 1 + FASTEST * waited) {
                    least = distance;
                    nearest = track;
                }
            }
        }
        return nearest;
    }

    /** Returns the seconds since a track's last step, or 0 if it takes no more. Regions of one frame lie side by side. */
    private double waited(Track track, Preset preset, double now, double gameTime) {
        List<Cue> cues = track.cues().list();
        int last = cues.size() - 1;
        boolean justReleased =
                last > 0 && cues.get(last).preset() == null && cues.get(last).start() == now;
        Preset had = last < 0 ? null : cues.get(justReleased ? last - 1 : last).preset();
        if (had == null || !had.name().equals(preset.name())) {
            return 0;
        }
        Double givenAt = given.get(Script.placeOf(track).given());
        if (givenAt != null && gameTime - givenAt <= MOMENT) {
            return gameTime - givenAt;
        }
        return justReleased ? A_FRAME : 0;
    }
}
