package dev.petrichor.jme;

import com.jme3.material.Material;
import com.jme3.scene.Geometry;

/**
 * How much of the weather a material shows, as {@link Surfaces#report} found it. It prints all that it holds.
 *
 * @param material the game's own material, and not a copy
 * @param geometry the geometry that it was judged on, since lights and buckets have a say
 * @param extent whether it shows all of the weather, some or none
 * @param reason why it does not show all, for people to read, or an empty string if it does
 */
public record MaterialSupport(Material material, Geometry geometry, Extent extent, String reason) {
    /** How much of the weather a material shows. */
    public enum Extent {
        /** Every effect. */
        FULL,
        /** It darkens and takes snow, but lacks what the reason names. */
        PARTIAL,
        /** It draws as it would with no weather. */
        SKIPPED
    }
}
