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

    private enum Form {
        OTHER,
        FACING_IN,
        FACING_OUT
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
        Vector3f scale = geometry.getWorldScale();
        // Games also turn a ball inside out by a negative scale.
        boolean facesIn = (form == Form.FACING_IN) == (scale.x * scale.y * scale.z > 0);
        return form != Form.OTHER && (culled == FaceCullMode.Off || facesIn == (culled == FaceCullMode.Back));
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
        for (int i = 0; i < indices.length; i += 3) {
            Vector3f first = points[indices[i]].subtract(centre);
            volume += first.dot(
                    points[indices[i + 1]].subtract(centre).crossLocal(points[indices[i + 2]].subtract(centre)));
        }
        return volume < 0 ? Form.FACING_IN : Form.FACING_OUT;
    }
}
