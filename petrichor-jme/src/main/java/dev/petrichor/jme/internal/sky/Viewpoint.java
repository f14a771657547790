package dev.petrichor.jme.internal.sky;

import com.jme3.math.Vector3f;

/** Where the viewer is, both in the weather's metres and in the scene's units. */
public final class Viewpoint {
    final float unitsPerMetre;
    double x;
    double y;
    double z;

    private final Vector3f inScene = new Vector3f();

    public Viewpoint(float unitsPerMetre) {
        this.unitsPerMetre = unitsPerMetre;
    }

    public void set(Vector3f units, double metresX, double metresY, double metresZ) {
        inScene.set(units);
        x = metresX;
        y = metresY;
        z = metresZ;
    }

    void toWorld(double metresX, double metresY, double metresZ, Vector3f out) {
        out.set((float) (metresX - x), (float) (metresY - y), (float) (metresZ - z))
                .multLocal(unitsPerMetre)
                .addLocal(inScene);
    }
}
