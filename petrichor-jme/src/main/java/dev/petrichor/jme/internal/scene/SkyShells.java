package dev.petrichor.jme.internal.scene;

import com.jme3.material.Material;
import com.jme3.material.RenderState.FaceCullMode;
import com.jme3.material.TechniqueDef;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import dev.petrichor.render.internal.scene.SceneBox;
import dev.petrichor.render.internal.scene.ShellForm;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Tells a sky that is an ordinary geometry: a large ball, dome or cube that takes no light and is seen from inside. A level
 * in one unlit mesh is no such shape, since its vertices lie at many distances from its middle.
 */
final class SkyShells {
    private static final float LEAST_RADIUS_METRES = 100;

    private final Map<Mesh, ShellForm> forms = new WeakHashMap<>();
    private final SceneBox box = new SceneBox();
    private final float leastRadius;

    SkyShells(float unitsPerMetre) {
        leastRadius = LEAST_RADIUS_METRES * unitsPerMetre;
    }

    /** It reads a mesh once, and only if its size and material fit. */
    boolean isSky(Geometry geometry) {
        Material material = geometry.getMaterial();
        Extents.boxOf(geometry, box);
        boolean wide = Math.min(box.halfX, box.halfZ) >= leastRadius;
        if (material == null || !wide || !isUnlit(material) || GeometryTriangles.isTerrain(geometry)) {
            return false;
        }
        Vector3f scale = geometry.getWorldScale();
        ShellForm form = forms.computeIfAbsent(geometry.getMesh(), SkyShells::formOf);
        FaceCullMode culled = EngineFields.stateOf(material).getFaceCullMode();
        // The engine culls the other side of what is mirrored, so a negative scale turns nothing inside out.
        return form.isSkyAt(scale.x, scale.y, scale.z)
                && (culled == FaceCullMode.Off || form.facesIn() == (culled == FaceCullMode.Back));
    }

    private static boolean isUnlit(Material material) {
        List<TechniqueDef> techniques = material.getMaterialDef().getTechniqueDefs(TechniqueDef.DEFAULT_TECHNIQUE_NAME);
        return techniques != null && techniques.get(0).getLightMode() == TechniqueDef.LightMode.Disable;
    }

    private static ShellForm formOf(Mesh mesh) {
        float[] positions = GeometryTriangles.floats(GeometryTriangles.positionsOf(mesh), 3);
        return positions == null ? ShellForm.OTHER : ShellForm.of(positions, () -> GeometryTriangles.indices(mesh));
    }
}
