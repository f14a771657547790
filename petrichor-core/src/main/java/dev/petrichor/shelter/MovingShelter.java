package dev.petrichor.shelter;

import dev.petrichor.internal.Require;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import java.util.Collection;

/**
 * A cabin, a bus or an umbrella: a small volume that is voxelized once, in its own space, and then moved and turned
 * freely. It keeps rain off what rides in it and what lies in its shadow.
 *
 * <p>Use it from one thread. Moving it and asking it allocate nothing.
 */
public final class MovingShelter {
    // The voxel size gives the box's surface about this many, which bounds the cost of a turn.
    private static final double SURFACE_VOXELS = 9000;
    private static final double MOST_VOXELS_ALONG = 160;

    private final ShelterMap map;
    private final double[] pivot = new double[3];
    private final double[] half = new double[3];
    // By rows, from its own space to the world's.
    private final double[] turn = {1, 0, 0, 0, 1, 0, 0, 0, 1};
    private final double[] centre = new double[3];
    private final MovingShadow shadow;

    private MovingShelter(ShelterMap map, Bounds box) {
        this.map = map;
        float[] min = {box.minX(), box.minY(), box.minZ()};
        float[] max = {box.maxX(), box.maxY(), box.maxZ()};
        for (int axis = 0; axis < 3; axis++) {
            pivot[axis] = ((double) min[axis] + max[axis]) / 2;
            half[axis] = ((double) max[axis] - min[axis]) / 2 + map.settings().voxelSize();
            centre[axis] = pivot[axis];
        }
        shadow = new MovingShadow(map, pivot, half);
    }

    /**
     * Voxelizes meshes that are given in the shelter's own space, in which it starts. The voxels are about a fortieth
     * of its size: 0.1 m for a cabin 4 m across.
     *
     * @param unitsPerMetre how many of the meshes' units make a metre, from 1e-6 to 1e6
     * @throws IllegalArgumentException if the meshes have no extent
     */
    public static MovingShelter of(Collection<TriangleMesh> meshes, float unitsPerMetre) {
        Require.within("units per metre", unitsPerMetre, 1e-6, 1e6);
        Bounds box = Bounds.around(meshes);
        if (box.longestSide() == 0) {
            throw new IllegalArgumentException("a moving shelter needs a surface, and this has none");
        }
        double size = Math.max(
                Math.sqrt(2 * ShelterSettings.boxArea(box) / SURFACE_VOXELS), box.longestSide() / MOST_VOXELS_ALONG);
        return new MovingShelter(
                ShelterMap.bake(
                        meshes, ShelterSettings.of((float) size, unitsPerMetre).withThreads(1)),
                box);
    }

    /**
     * Puts its own origin at a point, in the units of its meshes, and turns it by a quaternion of any length.
     *
     * @throws IllegalArgumentException if a value is not finite, or the quaternion is zero
     */
    public void setPose(double x, double y, double z, double turnX, double turnY, double turnZ, double turnW) {
        Require.place(x, z);
        Require.within("y", y, -Require.FARTHEST, Require.FARTHEST);
        double squared = turnX * turnX + turnY * turnY + turnZ * turnZ + turnW * turnW;
        double twice = 2 / Require.within("the quaternion's squared length", squared, 1e-12, 1e12);
        turn[0] = 1 - twice * (turnY * turnY + turnZ * turnZ);
        turn[1] = twice * (turnX * turnY - turnZ * turnW);
        turn[2] = twice * (turnX * turnZ + turnY * turnW);
        turn[3] = twice * (turnX * turnY + turnZ * turnW);
        turn[4] = 1 - twice * (turnX * turnX + turnZ * turnZ);
        turn[5] = twice * (turnY * turnZ - turnX * turnW);
        turn[6] = twice * (turnX * turnZ - turnY * turnW);
        turn[7] = twice * (turnY * turnZ + turnX * turnW);
        turn[8] = 1 - twice * (turnX * turnX + turnY * turnY);
        for (int axis = 0; axis < 3; axis++) {
            double from = axis == 0 ? x : axis == 1 ? y : z;
            centre[axis] =
                    from + turn[3 * axis] * pivot[0] + turn[3 * axis + 1] * pivot[1] + turn[3 * axis + 2] * pivot[2];
        }
    }

    /**
     * Returns how much of the rain from a direction gets past it to a surface, from 0 to 1, on the side that the normal
     * faces. A zero normal is a point in the air, which gets 0 or 1.
     */
    public float exposureAt(
            RainDirection direction, double x, double y, double z, double normalX, double normalY, double normalZ) {
        double offsetX = x - centre[0];
        double offsetY = y - centre[1];
        double offsetZ = z - centre[2];
        // Most questions are about somewhere else, and must not have the shadow cast for their own rain.
        double reach = 2.5 * (half[0] + half[1] + half[2]);
        if (Math.abs(offsetX + direction.slopeX() * offsetY) > reach
                || Math.abs(offsetZ + direction.slopeZ() * offsetY) > reach) {
            return 1;
        }
        double length = SurfaceExposure.length(normalX, normalY, normalZ);
        return length == 0
                ? shadow(direction).inAir(offsetX, offsetY, offsetZ)
                : shadow(direction)
                        .onSurface(offsetX, offsetY, offsetZ, normalX / length, normalY / length, normalZ / length);
    }

    /** Returns how it encloses a point in the world, in the units of its meshes. It takes its own Y for up. */
    public Cover coverAt(double x, double y, double z) {
        return map.coverAt(own(0, x, y, z), own(1, x, y, z), own(2, x, y, z));
    }

    private double own(int axis, double x, double y, double z) {
        return pivot[axis]
                + turn[axis] * (x - centre[0])
                + turn[3 + axis] * (y - centre[1])
                + turn[6 + axis] * (z - centre[2]);
    }

    /** Returns the shadow around {@link #centre}, cast again if the shelter or the rain has turned. */
    MovingShadow shadow(RainDirection direction) {
        shadow.aim(turn, direction);
        return shadow;
    }

    double centre(int axis) {
        return centre[axis];
    }

    /** Returns about how far a point is from it, which is below 0 inside. */
    double distanceTo(double x, double y, double z) {
        double outside = Math.max(
                Math.abs(own(0, x, y, z) - pivot[0]) - half[0], Math.abs(own(2, x, y, z) - pivot[2]) - half[2]);
        return Math.max(outside, Math.abs(own(1, x, y, z) - pivot[1]) - half[1]);
    }
}
