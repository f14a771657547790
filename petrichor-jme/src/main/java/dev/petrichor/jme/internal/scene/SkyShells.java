package dev.petrichor.jme.internal.scene;

import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.bounding.BoundingVolume;
import com.jme3.material.Material;
import com.jme3.material.RenderState.FaceCullMode;
import com.jme3.material.TechniqueDef;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Tells a sky that is an ordinary geometry: a large ball, dome or cube that takes no light and is seen from inside. A level
 * in one unlit mesh is no such shape, since its vertices lie at many distances from its middle.
 */
final class SkyShells {
    private static final float LEAST_RADIUS_METRES = 100;
    // Of a shell's radius, by which its vertices may differ.
    private static final float ROUNDNESS = 0.1f;

    // Of a shell's radius, which the middle of each triangle of a ball or a dome reaches, and that of a cube's does
    // not.
    private static final float CURVED = 0.8f;

    private record Form(boolean isShell, boolean facesIn, boolean isCurved) {
        static final Form OTHER = new Form(false, false, false);
    }

    private final Map<Mesh, Form> forms = new WeakHashMap<>();
    private final float leastRadius;

    SkyShells(float unitsPerMetre) {
        leastRadius = LEAST_RADIUS_METRES * unitsPerMetre;
    }

    /** It reads a mesh once, and only if its size and material fit. */
    boolean isSky(Geometry geometry) {
        Material material = geometry.getMaterial();
        if (material == null || !isWide(geometry) || !isUnlit(material) || GeometryTriangles.isTerrain(geometry)) {
            return false;
        }
        Form form = forms.computeIfAbsent(geometry.getMesh(), SkyShells::formOf);
        FaceCullMode culled = EngineFields.stateOf(material).getFaceCullMode();
        // The engine culls the other side of what is mirrored, so a negative scale turns nothing inside out.
        return form.isShell
                && (form.isCurved || isEven(geometry.getWorldScale()))
                && (culled == FaceCullMode.Off || form.facesIn == (culled == FaceCullMode.Back));
    }

    /** Games flatten a sky dome, but a cube that is scaled unevenly is a slab or a hall. */
    private static boolean isEven(Vector3f scale) {
        float x = Math.abs(scale.x);
        float y = Math.abs(scale.y);
        float z = Math.abs(scale.z);
        return Math.min(x, Math.min(y, z)) > (1 - 2 * ROUNDNESS) * Math.max(x, Math.max(y, z));
    }

    private boolean isWide(Geometry geometry) {
        BoundingVolume bound = geometry.getWorldBound();
        return bound instanceof BoundingBox box
                ? Math.min(box.getXExtent(), box.getZExtent()) >= leastRadius
                : bound instanceof BoundingSphere ball && ball.getRadius() >= leastRadius;
    }

    private static boolean isUnlit(Material material) {
        List<TechniqueDef> techniques = material.getMaterialDef().getTechniqueDefs(TechniqueDef.DEFAULT_TECHNIQUE_NAME);
        return techniques != null && techniques.get(0).getLightMode() == TechniqueDef.LightMode.Disable;
    }

    private static Form formOf(Mesh mesh) {
        float[] values = GeometryTriangles.floats(GeometryTriangles.positionsOf(mesh), 3);
        if (values == null) {
            return Form.OTHER;
        }
        Vector3f[] points = new Vector3f[values.length / 3];
        Vector3f least = Vector3f.POSITIVE_INFINITY.clone();
        Vector3f most = Vector3f.NEGATIVE_INFINITY.clone();
        for (int i = 0; i < points.length; i++) {
            points[i] = new Vector3f(values[3 * i], values[3 * i + 1], values[3 * i + 2]);
            least.minLocal(points[i]);
            most.maxLocal(points[i]);
        }
        Vector3f half = most.subtract(least).divideLocal(2);
        int shortest = half.x < Math.min(half.y, half.z) ? 0 : half.z < half.y ? 2 : 1;
        float radius = Math.max(half.x, Math.max(half.y, half.z));
        // A dome's centre is off the middle of its box, to one side or the other. A flat thing is a ceiling.
        for (int side = -1; side <= 1 && half.get(shortest) > 0.4f * radius; side += 2) {
            Vector3f centre = least.add(half);
            centre.set(shortest, centre.get(shortest) + side * (radius - half.get(shortest)));
            if (isRound(points, centre)) {
                return facing(points, GeometryTriangles.indices(mesh), centre);
            }
        }
        return Form.OTHER;
    }

    private static boolean isRound(Vector3f[] points, Vector3f centre) {
        float nearest = Float.POSITIVE_INFINITY;
        float farthest = 0;
        for (Vector3f point : points) {
            nearest = Math.min(nearest, point.distance(centre));
            farthest = Math.max(farthest, point.distance(centre));
        }
        return nearest > (1 - ROUNDNESS) * farthest;
    }

    /** Goes by the sign of the volume that its triangles enclose. */
    private static Form facing(Vector3f[] points, int[] indices, Vector3f centre) {
        if (Arrays.stream(indices).anyMatch(index -> index < 0 || index >= points.length)) {
            return Form.OTHER;
        }
        double volume = 0;
        boolean curved = true;
        for (int i = 0; i < indices.length; i += 3) {
            Vector3f first = points[indices[i]].subtract(centre);
            Vector3f second = points[indices[i + 1]].subtract(centre);
            Vector3f third = points[indices[i + 2]].subtract(centre);
            volume += first.dot(second.cross(third));
            curved &= second.addLocal(third).addLocal(first).length() / 3 > CURVED * first.length();
        }
        return new Form(true, volume < 0, curved);
    }
}
