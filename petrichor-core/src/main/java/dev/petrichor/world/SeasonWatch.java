package dev.petrichor.world;

import dev.petrichor.weather.Season;
import java.util.function.Consumer;

/** Tells a listener the season, and then each new one. After a jump of the clock it tells only the one that it lands in. */
public final class SeasonWatch extends Watch {
    private final Consumer<Season> listener;
    private Season reported = Season.NONE;

    SeasonWatch(Consumer<Season> listener) {
        this.listener = listener;
    }

    void update(Season season) {
        if (season != reported && !isCancelled()) {
            reported = season;
            listener.accept(season);
        }
    }
}
