package dev.petrichor.render.internal.view;

import dev.petrichor.render.internal.glsl.InGlsl;

/** What surfaces and particles show.  */
public enum DebugView {
    @InGlsl
    BEAUTY,
    @InGlsl
    WETNESS,
    @InGlsl
    PRECIPITATION,
    @InGlsl
    SHELTER,
    @InGlsl
    PUDDLES,
    @InGlsl
    SNOW,
    @InGlsl
    COVER;

    /** Returns the value of PETRICHOR_VIEW. */
    @SuppressWarnings("EnumOrdinal") // The GLSL is generated from the same.
    public int define() {
        return ordinal();
    }
}
