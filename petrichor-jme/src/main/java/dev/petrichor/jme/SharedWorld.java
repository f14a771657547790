package dev.petrichor.jme;

import dev.petrichor.world.WeatherWorld;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Chooses one driver among the states that show the same world, as those of two levels do. The driver advances the
 * clock, gives the world its viewer and its shelter, and plays its sound.
 */
final class SharedWorld {
    // Weak values too, since a driver holds its world.
    private static final Map<WeatherWorld, WeakReference<SharedWorld>> OF_WORLD = new WeakHashMap<>();

    private @Nullable WeatherState driver;

    private SharedWorld() {}

    static synchronized SharedWorld of(WeatherWorld world) {
        WeakReference<SharedWorld> known = OF_WORLD.get(world);
        SharedWorld shared = known == null ? null : known.get();
        if (shared == null) {
            shared = new SharedWorld();
            OF_WORLD.put(world, new WeakReference<>(shared));
        }
        return shared;
    }

    boolean hasDriver() {
        return driver != null;
    }

    /** Makes a state the driver, unless another is and is running. Returns whether this one then is. */
    boolean claim(WeatherState state) {
        if (driver == null || (!state.equals(driver) && state.isRunning() && !driver.isRunning())) {
            if (driver != null) {
                driver.setDriving(false);
            }
            driver = state;
            state.setDriving(true);
        }
        return state.equals(driver);
    }

    void release(WeatherState state) {
        if (state.equals(driver)) {
            driver = null;
            state.setDriving(false);
        }
    }
}
