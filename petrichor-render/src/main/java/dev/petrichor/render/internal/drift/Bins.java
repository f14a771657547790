package dev.petrichor.render.internal.drift;

import java.util.ArrayList;
import java.util.List;

/** Things by the squares of a plot that they reach into. */
final class Bins<T> {
    private static final double METRES = 0.5;
    private static final int SIDE = (int) ((Plot.SIDE + 2 * Plot.MARGIN) / METRES);

    private final List<List<T>> bins = new ArrayList<>(SIDE * SIDE);

    Bins() {
        for (int i = 0; i < SIDE * SIDE; i++) {
            bins.add(new ArrayList<>(0));
        }
    }

    private static int index(double metres) {
        return Math.max(0, Math.min(SIDE - 1, (int) ((metres + Plot.MARGIN) / METRES)));
    }

    void add(T thing, double minX, double minZ, double maxX, double maxZ) {
        for (int row = index(minZ); row <= index(maxZ); row++) {
            for (int column = index(minX); column <= index(maxX); column++) {
                bins.get(row * SIDE + column).add(thing);
            }
        }
    }

    List<T> at(double x, double z) {
        return bins.get(index(z) * SIDE + index(x));
    }

    boolean hasAnyUnder(Face face) {
        for (int row = index(face.minZ()); row <= index(face.maxZ()); row++) {
            for (int column = index(face.minX()); column <= index(face.maxX()); column++) {
                if (!bins.get(row * SIDE + column).isEmpty()) {
                    return true;
                }
            }
        }
        return false;
    }
}
