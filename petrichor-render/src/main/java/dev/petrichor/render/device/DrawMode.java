package dev.petrichor.render.device;

/** How a draw meets the colour and the depth that its target has. A depth test passes what is nearer or as near. */
public enum DrawMode {
    /** Replaces the colour, and neither tests nor writes depth. */
    REPLACE,
    /** Replaces the colour and the depth. */
    REPLACE_WITH_DEPTH,
    /** Replaces the colour where it passes the depth test. */
    OPAQUE,
    /** Blends premultiplied alpha where it passes the depth test. */
    BLEND,
    /** Keeps the greater of each colour where it passes the depth test. */
    LIGHTEN
}
