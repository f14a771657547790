package dev.petrichor.render.internal.scene;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.WeakHashMap;

/** The game's objects that wait for a frame, which may never come. Each is in it once, and none is kept alive. */
public final class WeakQueue<T> {
    private final Map<T, Long> places = new WeakHashMap<>();
    private long added;

    public void add(T object) {
        if (places.putIfAbsent(object, added) == null) {
            added++;
        }
    }

    /** Returns whether nothing has been added since it was last emptied. */
    public boolean isEmpty() {
        return added == 0;
    }

    /** Returns how many have been added since it was last emptied, those that have been collected included. */
    public long added() {
        return added;
    }

    /** Empties it, and returns those that are still alive, oldest first. It allocates nothing if there are none. */
    public List<T> drain() {
        if (isEmpty()) {
            return List.of();
        }
        Map<Long, T> alive = new TreeMap<>();
        places.forEach((object, place) -> alive.put(place, object));
        places.clear();
        added = 0;
        return List.copyOf(alive.values());
    }
}
