package dev.petrichor.jme.internal.snow;

import com.jme3.light.LightList;
import com.jme3.material.MatParamOverride;
import com.jme3.renderer.queue.RenderQueue.ShadowMode;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.util.SafeArrayList;

/** Snow on one of the game's geometries. It is in the weather's scene, and is placed, lit and shadowed as that one is. */
public final class DriftGeometry extends Geometry {
    final Geometry source;

    final StandingGeometry standing;
    /** The frames that it has been followed for. */
    int age;

    DriftGeometry(StandingGeometry standing, Mesh mesh) {
        super("Petrichor snow on " + standing.geometry.getName(), mesh);
        this.standing = standing;
        source = standing.geometry;
        follow();
    }

    /** Returns what a geometry of snow lies on, or any other itself. */
    public static Geometry sourceOf(Geometry drawn) {
        return drawn instanceof DriftGeometry drift ? drift.source : drawn;
    }

    void follow() {
        // The scene's origin may have been shifted.
        if (!standing.pose().equals(getLocalTransform())) {
            setLocalTransform(standing.pose());
        }
        material = source.getMaterial();
        setQueueBucket(source.getQueueBucket());
        setCullHint(standing.isHidden() ? CullHint.Always : CullHint.Dynamic);
        // The source casts nearly the same shadow.
        ShadowMode mode = source.getShadowMode();
        setShadowMode(
                mode == ShadowMode.Receive || mode == ShadowMode.CastAndReceive ? ShadowMode.Receive : ShadowMode.Off);
        age++;
    }

    @Override
    public LightList getWorldLightList() {
        return source.getWorldLightList();
    }

    @Override
    public SafeArrayList<MatParamOverride> getWorldMatParamOverrides() {
        return source.getWorldMatParamOverrides();
    }
}
