package dev.petrichor.shelter;

import dev.petrichor.internal.trace.Cast;
import dev.petrichor.internal.trace.MeshLevel;
import dev.petrichor.internal.trace.Obstacles;
import dev.petrichor.internal.trace.Slabs;
import dev.petrichor.internal.trace.TriangleSink;
import dev.petrichor.mesh.Bounds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All of a map that stops rain: its meshes within the settings' bounds, and its stored voxels. It is immutable. */
final class Level implements Obstacles {
    /** The length of a ray that has no end. Infinity would turn a zero component of its direction into NaN. */
    static final double ENDLESS = 1e30;

    final MeshLevel meshes;
    final StoredVoxels stored;
    private final ShelterSettings settings;
    private final double @Nullable [] clip;

    Level(MeshLevel meshes, StoredVoxels stored, ShelterSettings settings) {
        this.meshes = meshes;
        this.stored = stored;
        this.settings = settings;
        Bounds box = settings.bounds();
        // A floor that lies in a face of the bounds is within them.
        double slack = 1e-3 * settings.unitsPerMetre();
        clip = box.equals(Bounds.EVERYWHERE)
                ? null
                : new double[] {
                    box.minX() - slack,
                    box.minY() - slack,
                    box.minZ() - slack,
                    box.maxX() + slack,
                    box.maxY() + slack,
                    box.maxZ() + slack
                };
    }

    @Override
    public double cast(
            Cast cast, double x, double y, double z, double alongX, double alongY, double alongZ, double far) {
        double answer = clip == null
                ? meshes.cast(cast, x, y, z, alongX, alongY, alongZ, far)
                : castWithin(clip, cast, x, y, z, alongX, alongY, alongZ, far);
        double left = cast.remaining(answer, far);
        return left < 0 || stored.isEmpty()
                ? answer
                : cast.combine(answer, stored.cast(cast, x, y, z, alongX, alongY, alongZ, left));
    }

    private double castWithin(
            double[] box,
            Cast cast,
            double x,
            double y,
            double z,
            double alongX,
            double alongY,
            double alongZ,
            double far) {
        double perX = Slabs.inverse(alongX);
        double perY = Slabs.inverse(alongY);
        double perZ = Slabs.inverse(alongZ);
        double from = Slabs.entry(box, x, y, z, perX, perY, perZ);
        double to = Math.min(far, Slabs.exit(box, x, y, z, perX, perY, perZ));
        if (!(from <= to)) {
            return cast.nothing();
        }
        double answer = meshes.cast(
                cast, x + from * alongX, y + from * alongY, z + from * alongZ, alongX, alongY, alongZ, to - from);
        return cast == Cast.FIRST_SOLID ? from + answer : answer;
    }

    @Override
    public void gather(TriangleSink sink) {
        sink.setBounds(clip);
        meshes.gather(sink);
        sink.setBounds(null);
        stored.gather(sink);
    }

    /** Returns a height that nothing is above. */
    double top() {
        double[] box = meshes.box();
        return Math.max(box == null ? 0 : box[4], stored.top());
    }

    Bounds bounds() {
        Bounds ofMeshes = Bounds.around(meshes.meshes()).intersection(settings.bounds());
        return (ofMeshes.isEmpty() ? Bounds.EMPTY : ofMeshes).union(stored.bounds());
    }

    /** Returns boxes around all that differs from an older level, or null if there are more than this. */
    @Nullable
    List<double[]> changesSince(Level older, int most) {
        boolean comparable =
                settings.sharesGridWith(older.settings) && settings.bounds().equals(older.settings.bounds());
        List<double[]> changes = comparable ? meshes.changesSince(older.meshes, most) : null;
        return changes != null && stored.addChangesSince(older.stored, most, changes) ? changes : null;
    }
}
