package dev.petrichor.gdx.internal.scene;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.render.internal.snow.RisesUnderSnow;

/** The user data of a terrain's chunk, which shelters by its full heights whatever detail is drawn. */
public interface Ground extends RisesUnderSnow {
    long revision();

    TriangleMesh copySurface();

    /** Returns the porosity of most of the terrain. */
    float porosity();
}
