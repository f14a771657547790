package dev.petrichor.render.internal.scene;

/** A reusable box in the scene's units, as its centre and half its sides. */
public final class SceneBox {
    public float x;
    public float y;
    public float z;
    public float halfX;
    public float halfY;
    public float halfZ;

    public SceneBox set(float centreX, float centreY, float centreZ, float alongX, float alongY, float alongZ) {
        x = centreX;
        y = centreY;
        z = centreZ;
        halfX = alongX;
        halfY = alongY;
        halfZ = alongZ;
        return this;
    }
}
