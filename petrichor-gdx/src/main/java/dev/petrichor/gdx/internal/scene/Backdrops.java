package dev.petrichor.gdx.internal.scene;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.math.Vector3;
import dev.petrichor.render.internal.scene.ShellForm;

/** Tells a sky that is an ordinary model: a large ball, dome or cube that is seen from inside. */
public final class Backdrops {
    // A libGDX camera sees only 100 units unless told otherwise, so skies are small. A cube so small may be a hall.
    private static final float LEAST_ROUND_METRES = 30;
    private static final float LEAST_CUBE_METRES = 100;

    private final MeshCopies meshes;
    private final float unitsPerMetre;
    private final Vector3 eye = new Vector3();

    public Backdrops(MeshCopies meshes, float unitsPerMetre) {
        this.meshes = meshes;
        this.unitsPerMetre = unitsPerMetre;
    }

    public void follow(Camera camera) {
        eye.set(camera.position);
    }

    private float radiusOf(Part part) {
        return Math.min(part.halfSize(0), part.halfSize(2)) / unitsPerMetre;
    }

    /** It reads a mesh once, and only if its size fits. */
    public boolean isSky(Part part) {
        float radius = radiusOf(part);
        if (part.ground != null || !(radius >= LEAST_ROUND_METRES) || part.halfSize(1) < unitsPerMetre) {
            return false;
        }
        ShellForm form;
        try {
            form = meshes.of(part.meshPart).form();
        } catch (IllegalArgumentException e) {
            return false;
        }
        int culled = Materials.culledFace(part.material);
        // A mirroring scale turns it inside out, which is how many games see a ball from within.
        boolean facesIn = form.facesIn() != (part.world.det3x3() < 0);
        return form.isSkyAt(part.world.getScaleX(), part.world.getScaleY(), part.world.getScaleZ())
                && (form.isCurved() || radius >= LEAST_CUBE_METRES)
                && (culled == GL20.GL_BACK ? facesIn : culled != GL20.GL_FRONT || !facesIn);
    }

    /** Something large that stays centred on the camera is its sky too. */
    boolean followsTheCamera(Part part) {
        float apart = Math.abs(part.world(0, 3) - eye.x) + Math.abs(part.world(2, 3) - eye.z);
        return radiusOf(part) >= LEAST_ROUND_METRES && apart < 0.02f * radiusOf(part) * unitsPerMetre;
    }
}
