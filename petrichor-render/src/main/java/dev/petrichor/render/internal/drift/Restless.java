package dev.petrichor.render.internal.drift;

import dev.petrichor.internal.Affine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;

/** The things that have lost their snow by moving, and move still. Or a car that passes a ledge would have its plot made again and again. */
public final class Restless<T> {
    private final BiConsumer<T, double[]> writePose;
    private final List<T> things = new ArrayList<>();
    private final List<double[]> poses = new ArrayList<>();
    private final double[] now = new double[Affine.LENGTH];

    public Restless(BiConsumer<T, double[]> writePose) {
        this.writePose = writePose;
    }

    public void add(T thing) {
        if (!contains(thing)) {
            things.add(thing);
            writePose.accept(thing, now);
            poses.add(now.clone());
        }
    }

    public boolean contains(T thing) {
        return things.contains(thing);
    }

    /** Forgets those that have not moved since the last call. */
    public void update() {
        for (int i = things.size() - 1; i >= 0; i--) {
            writePose.accept(things.get(i), now);
            if (Arrays.equals(now, poses.get(i))) {
                things.remove(i);
                poses.remove(i);
            } else {
                System.arraycopy(now, 0, poses.get(i), 0, now.length);
            }
        }
    }
}
