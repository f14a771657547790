package dev.petrichor.weather;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tells when a game gives the whole world's weather over and over, as a dial does. Such calls are one instruction, so only
 * the first ends every region. The later ones end a region that was itself being repeated, and no longer is. Times are the
 * game's, in seconds.
 */
final class RepeatedCalls {
    /** The longest wait for the world's second call. After that, any wait is a slow frame. */
    private static final double MOMENT = 1;

    // The longest wait between repeats of a region, the silence after which they have stopped, and how long one is
    // kept.
    private static final double A_FEW_FRAMES = 0.15;
    private static final double SILENCE = 0.3;
    private static final double KEPT = 5;

    private record Given(double at, boolean repeated) {}

    /** Oldest first. */
    private final Map<Region, Given> regions = new LinkedHashMap<>();

    private @Nullable String worldName;
    private double worldAt;
    private boolean repeating;

    /** Starts over. A loaded world's weather counts as just given, since the game may go on with it. */
    void restart(@Nullable Cue loaded, double time) {
        regions.clear();
        worldName = loaded == null ? null : nameOf(loaded.preset());
        worldAt = Math.nextDown(time);
        repeating = false;
    }

    /** Takes a call for the whole world. Returns the regions that it ends, or null if that is all of them. */
    @Nullable
    List<Region> noteWorld(@Nullable Preset preset, double time) {
        double before = worldAt;
        repeating = nameOf(preset).equals(worldName) && (repeating || (time > before && time - before <= MOMENT));
        worldName = nameOf(preset);
        worldAt = time;
        if (!repeating) {
            return null;
        }
        // By the call before this one, since this frame's regions may be yet to come.
        return regions.isEmpty() ? List.of() : forgetBefore(before - SILENCE);
    }

    void noteRegion(Region region, double time) {
        Given last = regions.remove(region);
        boolean repeated = last != null && (last.repeated || (time > last.at && time - last.at <= A_FEW_FRAMES));
        regions.put(region, new Given(time, repeated));
        forgetBefore(time - KEPT);
    }

    /** Returns those of them that were being repeated. */
    private List<Region> forgetBefore(double time) {
        List<Region> stopped = new ArrayList<>();
        for (Iterator<Map.Entry<Region, Given>> oldest = regions.entrySet().iterator(); oldest.hasNext(); ) {
            Map.Entry<Region, Given> entry = oldest.next();
            if (entry.getValue().at >= time) {
                break;
            }
            if (entry.getValue().repeated) {
                stopped.add(entry.getKey());
            }
            oldest.remove();
        }
        return stopped;
    }

    private static String nameOf(@Nullable Preset preset) {
        return preset == null ? "" : preset.name();
    }
}
