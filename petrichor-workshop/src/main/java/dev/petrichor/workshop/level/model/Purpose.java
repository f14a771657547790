package dev.petrichor.workshop.level.model;

/** Why a level is loaded. Either way it has the same triangles. */
public enum Purpose {
    /** To be drawn, with everything. */
    DRAW,
    /** To be counted or baked: no time goes on normals, tangents, or any texture but a cutout's. */
    MEASURE
}
