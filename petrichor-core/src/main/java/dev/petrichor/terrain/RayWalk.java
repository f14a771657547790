package dev.petrichor.terrain;

/**
 * Follows a ray over a terrain from one triangle's edge to the next. Its height above the ground is linear in between,
 * so a change of sign is a hit, and no ray slips through a seam.
 */
final class RayWalk {
    private static final double MISS = Double.POSITIVE_INFINITY;

    private RayWalk() {}

    /** X and Z are in samples. */
    static double cast(Terrain terrain, double x, double y, double z, double dx, double dy, double dz) {
        double top = Terrain.HIGHEST + 1.0;
        double enter = Math.max(enter(x, dx, 0, terrain.columns - 1), enter(z, dz, 0, terrain.rows - 1));
        double leave = Math.min(leave(x, dx, 0, terrain.columns - 1), leave(z, dz, 0, terrain.rows - 1));
        enter = Math.max(0, Math.max(enter, enter(y, dy, -top, top)));
        leave = Math.min(leave, leave(y, dy, -top, top));
        if (!(enter <= leave && leave < MISS)) {
            return MISS;
        }
        // From where it enters, so that the steps of a ray from far away are not lost in rounding.
        return enter + walk(terrain, x + enter * dx, y + enter * dy, z + enter * dz, dx, dy, dz, leave - enter);
    }

    private static double walk(
            Terrain terrain, double x, double y, double z, double dx, double dy, double dz, double end) {
        double nextX = firstLine(x, dx);
        double nextZ = firstLine(z, dz);
        double nextDiagonal = firstLine(x - z, dx - dz);
        double at = 0;
        double above = y - terrain.surface(x, z);
        while (above != 0) {
            if (!(at < end)) {
                return MISS;
            }
            double next = Math.min(Math.min(nextX, nextZ), Math.min(nextDiagonal, end));
            double nextAbove = y + next * dy - terrain.surface(x + next * dx, z + next * dz);
            if ((above > 0) != (nextAbove > 0)) {
                return at + (next - at) * above / (above - nextAbove);
            }
            nextX += next == nextX ? 1 / Math.abs(dx) : 0;
            nextZ += next == nextZ ? 1 / Math.abs(dz) : 0;
            nextDiagonal += next == nextDiagonal ? 1 / Math.abs(dx - dz) : 0;
            at = next;
            above = nextAbove;
        }
        return at;
    }

    private static double firstLine(double from, double step) {
        return step == 0 ? MISS : ((step > 0 ? Math.floor(from) + 1 : Math.ceil(from) - 1) - from) / step;
    }

    private static double enter(double from, double step, double least, double most) {
        return step == 0 ? (from >= least && from <= most ? 0 : MISS) : ((step > 0 ? least : most) - from) / step;
    }

    private static double leave(double from, double step, double least, double most) {
        return step == 0 ? MISS : ((step > 0 ? most : least) - from) / step;
    }
}
