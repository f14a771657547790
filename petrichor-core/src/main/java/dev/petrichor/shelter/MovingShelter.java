package dev.petrichor.shelter;

import dev.petrichor.internal.Affine;
import dev.petrichor.internal.Require;
import dev.petrichor.internal.trace.Coordinates;
import dev.petrichor.internal.trace.Obstacles;
import dev.petrichor.internal.trace.Ray;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.geometry.Occluder;
import dev.petrichor.shelter.geometry.TriangleSink;
import dev.petrichor.shelter.internal.exposure.Exposure;
import java.util.Collection;
import java.util.Objects;

/**
 * A cabin, a bus or an umbrella: triangles that are indexed once, in their own space, and then moved and turned freely.
 * It keeps rain off what rides in it and what lies in its shadow.
 *
 * <p>Between two changes of its pose, any number of threads may ask it. None may while {@code setPose} runs. Moving it and
 * asking it allocate nothing, but for the voxels of a new place inside it.
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public final class MovingShelter {
    /** From its own space to the world's. */
    private final double[] pose = Affine.IDENTITY.clone();

    /** Around it in the world. */
    private final double[] box = new double[6];

    /** Around it in its own space. */
    private final double[] ownBox;

    private final Obstacles obstacles = new Posed();

    private final ShelterMap map;
    private final Exposure exposure;
    private final double[] toOwn = Affine.IDENTITY.clone();
    private final double[] scratch = new double[Affine.LENGTH];
    private boolean flat;

    private MovingShelter(ShelterMap map) {
        this.map = map;
        ownBox = Objects.requireNonNull(map.level.meshes.box());
        exposure = new Exposure(obstacles, map.level.stored);
        setPose(Affine.IDENTITY);
    }

    /**
     * Indexes meshes that are given in the shelter's own space, in which it starts.
     *
     * @param unitsPerMetre how many of the meshes' units make a metre, from 1e-6 to 1e6
     * @throws IllegalArgumentException if the meshes have no extent
     */
    public static MovingShelter of(Collection<TriangleMesh> meshes, float unitsPerMetre) {
        ShelterSettings settings = ShelterSettings.forUnits(unitsPerMetre).withThreads(1);
        if (TriangleMesh.boundsOf(meshes).longestSide() == 0) {
            throw new IllegalArgumentException("a moving shelter needs a surface, and this has none");
        }
        return new MovingShelter(ShelterMap.bake(meshes, settings));
    }

    /**
     * Puts its own origin at a point, in the units of its meshes, and turns it by a quaternion of any length.
     *
     * @throws IllegalArgumentException if a value is not finite, or the quaternion is zero
     */
    public void setPose(double x, double y, double z, double turnX, double turnY, double turnZ, double turnW) {
        double squared = turnX * turnX + turnY * turnY + turnZ * turnZ + turnW * turnW;
        double twice = 2 / Require.within("the quaternion's squared length", squared, 1e-12, 1e12);
        double[] m = scratch;
        m[0] = 1 - twice * (turnY * turnY + turnZ * turnZ);
        m[1] = twice * (turnX * turnY - turnZ * turnW);
        m[2] = twice * (turnX * turnZ + turnY * turnW);
        m[3] = x;
        m[4] = twice * (turnX * turnY + turnZ * turnW);
        m[5] = 1 - twice * (turnX * turnX + turnZ * turnZ);
        m[6] = twice * (turnY * turnZ - turnX * turnW);
        m[7] = y;
        m[8] = twice * (turnX * turnZ - turnY * turnW);
        m[9] = twice * (turnY * turnZ + turnX * turnW);
        m[10] = 1 - twice * (turnX * turnX + turnY * turnY);
        m[11] = z;
        setPose(m);
    }

    /**
     * Moves, turns and scales it by a matrix as in {@link TriangleMesh#placed}, which is copied. While that flattens it,
     * it shelters nothing.
     *
     * @throws IllegalArgumentException if there are not twelve numbers, or one is NaN or beyond 1e10
     */
    public void setPose(double[] matrix) {
        Require.within("the length of the matrix", matrix.length, Affine.LENGTH, Affine.LENGTH);
        Require.point(matrix[3], matrix[7], matrix[11]);
        for (double entry : matrix) {
            Require.within("an entry of the matrix", entry, -Require.FARTHEST, Require.FARTHEST);
        }
        System.arraycopy(matrix, 0, pose, 0, Affine.LENGTH);
        flat = Affine.invert(pose, toOwn) == null;
        Affine.boxAround(pose, ownBox, box);
    }

    /**
     * Returns the share of the rain from a direction that gets past it to a surface, on the side that the normal faces: 0
     * or 1, but for cutouts. A zero normal is a point in the air.
     */
    public float exposureAt(
            RainDirection direction, double x, double y, double z, double normalX, double normalY, double normalZ) {
        Coordinates.checkSurface(x, y, z, normalX, normalY, normalZ);
        // Most questions are about somewhere else. A ray starts less than this from its point, also along the rain.
        double margin = 0.15 * map.settings().unitsPerMetre();
        boolean near = y - margin < box[4]
                && isUnder(0, x, y, direction.slopeX(), margin)
                && isUnder(2, z, y, direction.slopeZ(), margin);
        return near
                ? exposure.at(direction.slopeX(), direction.slopeZ(), x, y, z, normalX, normalY, normalZ, false)
                : 1;
    }

    private boolean isUnder(int axis, double at, double y, double slope, double margin) {
        double atBottom = at - slope * (box[1] - y);
        double atTop = at - slope * (box[4] - y);
        return Math.max(atBottom, atTop) > box[axis] - margin && Math.min(atBottom, atTop) < box[3 + axis] + margin;
    }

    /** Returns how it encloses a point in the world, in the units of its meshes. */
    public Cover coverAt(double x, double y, double z) {
        Coordinates.checkPoint(x, y, z);
        if (exposure.isOpenOverhead(x, y, z, 0, 0, 0)) {
            return Cover.OPEN;
        }
        double ownX = Affine.point(toOwn, 0, x, y, z);
        double ownY = Affine.point(toOwn, 1, x, y, z);
        double ownZ = Affine.point(toOwn, 2, x, y, z);
        boolean within = Affine.contains(ownBox, ownX, ownY, ownZ);
        return within && map.coverAt(ownX, ownY, ownZ) == Cover.INTERIOR ? Cover.INTERIOR : Cover.OVERHANG;
    }

    /**
     * Returns its triangles, for a renderer. They follow its pose.
     * @hidden
     */
    public Occluder occluder() {
        return obstacles;
    }

    /**
     * Writes the box around it in the world, as the least X, Y and Z and then the greatest, and returns {@code out}.
     * @hidden
     */
    public double[] box(double[] out) {
        System.arraycopy(box, 0, out, 0, box.length);
        return out;
    }

    /**
     * Writes where four corners of its own box now are, which fix its pose, and returns {@code out}. They are the least
     * corner and its neighbours along X, Y and Z, as twelve coordinates.
     * @hidden
     */
    public double[] corners(double[] out) {
        for (int i = 0; i < 12; i++) {
            int corner = i / 3;
            out[i] = Affine.point(
                    pose, i % 3, ownBox[corner == 1 ? 3 : 0], ownBox[corner == 2 ? 4 : 1], ownBox[corner == 3 ? 5 : 2]);
        }
        return out;
    }

    /** Its triangles where they now are. */
    private final class Posed implements Obstacles {
        @Override
        public double cast(Ray ray, double far) {
            return flat || !ray.meets(box, far)
                    ? ray.query.nothing()
                    : map.level.meshes.cast(ray.transformed(toOwn), far);
        }

        @Override
        public void gather(TriangleSink sink) {
            if (!flat) {
                sink.pushTransform(pose);
                map.level.meshes.gather(sink);
                sink.popTransform();
            }
        }
    }
}
