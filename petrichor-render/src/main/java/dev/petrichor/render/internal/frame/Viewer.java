package dev.petrichor.render.internal.frame;

import dev.petrichor.render.internal.SceneOrigin;

/** The point that a view's weather is centred on: its camera, or a player. */
public final class Viewer {
    public final SceneOrigin origin;

    private float x;
    private float y;
    private float z;

    public Viewer(SceneOrigin origin) {
        this.origin = origin;
    }

    /** Takes a place in the scene, and stays behind while that is out of the world. */
    public void moveTo(float sceneX, float sceneY, float sceneZ) {
        if (origin.isInWorld(sceneX, sceneY, sceneZ)) {
            x = sceneX;
            y = sceneY;
            z = sceneZ;
        }
    }

    public float x() {
        return x;
    }

    public float y() {
        return y;
    }

    public float z() {
        return z;
    }

    public double metresX() {
        return origin.metresX(x);
    }

    public double metresY() {
        return y / (double) origin.unitsPerMetre();
    }

    public double metresZ() {
        return origin.metresZ(z);
    }
}
