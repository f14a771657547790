package dev.petrichor.render.device;

/** What the renderer reads of the game's picture. */
public enum SceneCopy {
    /** The linear colour of each pixel, filtered. */
    COLOR,
    /** The depth of each pixel, from 0 to 1, in red. */
    DEPTH,
    /** The colour of each sample. A device with no multisampled textures gives that of each pixel. */
    COLOR_SAMPLES,
    /** The depth of each sample, likewise. */
    DEPTH_SAMPLES,
    /** As {@link #COLOR}, but of the target that is in use after all fog and filters, and in a texture of its own. */
    FINISHED_COLOR
}
