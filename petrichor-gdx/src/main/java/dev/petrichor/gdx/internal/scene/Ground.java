package dev.petrichor.gdx.internal.scene;

import dev.petrichor.render.internal.snow.RisesUnderSnow;
import dev.petrichor.mesh.TriangleMesh;

/** The user data of a terrain's chunk, which shelters by its full heights whatever detail is drawn. */
public interface Ground extends RisesUnderSnow {
    long revision();

    TriangleMesh copySurface();

    /** Returns the porosity of most of the terrain. */
    float porosity();
}
