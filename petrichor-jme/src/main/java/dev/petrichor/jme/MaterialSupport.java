package dev.petrichor.jme;

import com.jme3.material.Material;
import com.jme3.scene.Geometry;

/**
 * How much of the weather a material shows.
 *
 * @param material the material
 * @param geometry the geometry that it was judged on, since lights and buckets have a say
 * @param extent all, some or none
 * @param reason why it is not all, or an empty string if it is
 */
public record MaterialSupport(Material material, Geometry geometry, Extent extent, String reason) {
    /** How much of the weather a material shows. */
    public enum Extent {
        /** Every effect. */
        FULL,
        /** It darkens and takes snow, and no more. */
        PARTIAL,
        /** It draws as it would with no weather. */
        SKIPPED
    }
}
