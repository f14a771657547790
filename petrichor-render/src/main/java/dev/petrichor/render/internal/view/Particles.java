package dev.petrichor.render.internal.view;

/** The draws that follow the solid scene, in their order. */
public enum Particles {
    DROPS,
    SPLASHES,
    FLAKES,
    DRIPS,
    SPRAY
}
