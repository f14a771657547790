package dev.petrichor.shelter;

import dev.petrichor.internal.Curves;
import java.util.Arrays;
import java.util.stream.DoubleStream;

/**
 * The shadow of a moving shelter: for each ray of rain near its centre, the height at which the ray stops. Moving costs
 * nothing, and a turn projects its few thousand voxels again. {@code petrichor_movingExposure} is the twin in GLSL.
 */
final class MovingShadow {
    static final int SIDE = 128;

    private static final int MIDDLE = SIDE / 2;
    private static final double RAYS_PER_VOXEL = 1.5;
    // The nearest of four rays has at least a quarter of the say, and in a shadow it is always stopped.
    private static final double DRY_UP_TO = 0.76;
    // A turn that moves no voxel by about this share of its size is not worth a new shadow.
    private static final double STILL = 0.05;

    /** By rows, as unsigned bytes: 0 where nothing stops the ray, and 128 at the centre's height. */
    final byte[] stops = new byte[SIDE * SIDE];

    /** Counts the casts. */
    int version;

    double raysPerUnit;
    double levelsPerUnit;
    /** The rays from the centre, along X and Z, beyond which none is stopped. */
    double reachU;

    double reachV;
    /** How far from a wall, in world units, a point is clear of the wall's own shadow. */
    double clearance;

    private final double voxelSize;
    private final double[] half;
    // X, Y and Z of each solid voxel, from the centre.
    private final double[] voxels;
    private final double[] castTurn = new double[9];
    // By rows: from the shelter's own space to the ray along X, the height, and the ray along Z.
    private final double[] shear = new double[9];
    private RainDirection direction = RainDirection.DOWN;

    MovingShadow(ShelterMap map, double[] pivot, double[] half) {
        this.half = half;
        voxelSize = map.settings().voxelSize();
        DoubleStream.Builder found = DoubleStream.builder();
        for (SolidTile tile : map.tiles()) {
            for (int at = 0; at < SolidTile.COLUMNS * tile.words; at++) {
                int column = at / tile.words;
                int word = tile.firstWord + at % tile.words;
                for (long solid = tile.word(column, word); solid != 0; solid &= solid - 1) {
                    int x = tile.tileX * SolidTile.SIDE + column % SolidTile.SIDE;
                    int z = tile.tileZ * SolidTile.SIDE + column / SolidTile.SIDE;
                    found.add(x * voxelSize - pivot[0]);
                    found.add((word * Long.SIZE + Long.numberOfTrailingZeros(solid)) * voxelSize - pivot[1]);
                    found.add(z * voxelSize - pivot[2]);
                }
            }
        }
        voxels = found.build().toArray();
    }

    void aim(double[] turn, RainDirection rain) {
        double moved = 0;
        for (int i = 0; i < turn.length; i++) {
            moved = Math.max(moved, Math.abs(turn[i] - castTurn[i]) * half[i % 3]);
        }
        if (moved <= STILL * voxelSize && rain.equals(direction)) {
            return;
        }
        direction = rain;
        System.arraycopy(turn, 0, castTurn, 0, turn.length);
        for (int axis = 0; axis < 3; axis++) {
            shear[axis] = turn[axis] + rain.slopeX() * turn[3 + axis];
            shear[3 + axis] = turn[3 + axis];
            shear[6 + axis] = turn[6 + axis] + rain.slopeZ() * turn[3 + axis];
        }
        double widthU = extent(0, half[0], half[1], half[2]);
        double widthV = extent(2, half[0], half[1], half[2]);
        raysPerUnit = Math.min(RAYS_PER_VOXEL / voxelSize, (MIDDLE - 4) / Math.max(widthU, widthV));
        reachU = widthU * raysPerUnit + 2;
        reachV = widthV * raysPerUnit + 2;
        levelsPerUnit = 126 / extent(1, half[0], half[1], half[2]);
        // A wall lies within its voxels, whose shadows widen as they turn and as the rain slants.
        double slope = Math.sqrt(rain.slopeX() * rain.slopeX() + rain.slopeZ() * rain.slopeZ());
        clearance = voxelSize * (1.4 + 1.2 * slope) + 1.8 / raysPerUnit;
        cast();
    }

    /** Returns how far a box of these half sides reaches along one row of the shear. */
    private double extent(int row, double x, double y, double z) {
        return Math.abs(shear[3 * row]) * x + Math.abs(shear[3 * row + 1]) * y + Math.abs(shear[3 * row + 2]) * z;
    }

    private void cast() {
        Arrays.fill(stops, (byte) 0);
        double voxel = voxelSize / 2;
        // Half a ray more, so that the ray nearest to any point of a voxel is stopped.
        double spreadU = extent(0, voxel, voxel, voxel) * raysPerUnit + 0.5;
        double spreadV = extent(2, voxel, voxel, voxel) * raysPerUnit + 0.5;
        double rise = extent(1, voxel, voxel, voxel);
        for (int i = 0; i < voxels.length; i += 3) {
            double u = MIDDLE + project(0, i) * raysPerUnit;
            double v = MIDDLE + project(2, i) * raysPerUnit;
            int level = Math.min(255, (int) (129 + (project(1, i) + rise) * levelsPerUnit));
            int firstU = (int) (u - spreadU) + 1;
            int lastU = (int) (u + spreadU);
            for (int row = (int) (v - spreadV) + 1; row <= (int) (v + spreadV); row++) {
                for (int at = row * SIDE + firstU; at <= row * SIDE + lastU; at++) {
                    stops[at] = (byte) Math.max(stops[at] & 0xFF, level);
                }
            }
        }
        version++;
    }

    private double project(int row, int voxel) {
        return shear[3 * row] * voxels[voxel]
                + shear[3 * row + 1] * voxels[voxel + 1]
                + shear[3 * row + 2] * voxels[voxel + 2];
    }

    /** Takes a point from the centre. */
    float inAir(double x, double y, double z) {
        return openShare(x, y, z) > DRY_UP_TO ? 1 : 0;
    }

    /** Takes a point from the centre, and a unit normal. */
    float onSurface(double x, double y, double z, double normalX, double normalY, double normalZ) {
        double step = clearance * (0.7 * Math.abs(normalY) + Math.sqrt(normalX * normalX + normalZ * normalZ));
        double share = openShare(x + normalX * step, y + normalY * step, z + normalZ * step);
        return (float) Curves.smooth(Curves.ramp(DRY_UP_TO, 1, share));
    }

    private double openShare(double x, double y, double z) {
        double u = (x + direction.slopeX() * y) * raysPerUnit;
        double v = (z + direction.slopeZ() * y) * raysPerUnit;
        if (!(Math.abs(u) < reachU && Math.abs(v) < reachV)) {
            return 1;
        }
        double level = Math.max(0.5, 128 + y * levelsPerUnit);
        int at = ((int) (MIDDLE + v)) * SIDE + ((int) (MIDDLE + u));
        return Curves.bilinear(
                passes(at, level),
                passes(at + 1, level),
                passes(at + SIDE, level),
                passes(at + SIDE + 1, level),
                u - Math.floor(u),
                v - Math.floor(v));
    }

    private int passes(int ray, double level) {
        return (stops[ray] & 0xFF) < level ? 1 : 0;
    }
}
