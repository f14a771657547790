package dev.petrichor.world;

import dev.petrichor.weather.Season;
import java.util.function.Consumer;

/** Tells a listener the season, and then each new one. After a jump of the clock it tells only the one that it lands in. */
public final class SeasonWatch {
    private final Consumer<Season> listener;
    private Season reported = Season.NONE;
    private boolean cancelled;

    SeasonWatch(Consumer<Season> listener) {
        this.listener = listener;
    }

    /** Ends the calls. A listener may do this to any watch. */
    public void cancel() {
        cancelled = true;
    }

    boolean isCancelled() {
        return cancelled;
    }

    void update(Season season) {
        if (season != reported && !cancelled) {
            reported = season;
            listener.accept(season);
        }
    }
}
