package dev.petrichor.jme;

import com.jme3.material.Material;
import com.jme3.scene.Geometry;

/** How much of the weather a material shows, as {@link Surfaces#report} found it. It prints all that it holds. */
public final class MaterialSupport {
    /** How much of the weather a material shows. */
    public enum Extent {
        /** Every effect. */
        FULL,
        /** It darkens and takes snow, but lacks what the reason names. */
        PARTIAL,
        /** It draws as it would with no weather. */
        SKIPPED
    }

    private final Material material;
    private final Geometry geometry;
    private final Extent extent;
    private final String reason;

    MaterialSupport(Material material, Geometry geometry, Extent extent, String reason) {
        this.material = material;
        this.geometry = geometry;
        this.extent = extent;
        this.reason = reason;
    }

    /** Returns the game's own material, and not a copy. */
    public Material material() {
        return material;
    }

    /** Returns the geometry that it was judged on, since lights and buckets have a say. */
    public Geometry geometry() {
        return geometry;
    }

    /** Returns whether it shows all of the weather, some or none. */
    public Extent extent() {
        return extent;
    }

    /** Returns why it does not show all, for people to read, or an empty string if it does. */
    public String reason() {
        return reason;
    }

    @Override
    public String toString() {
        return "MaterialSupport[material=" + material + ", geometry=" + geometry + ", extent=" + extent + ", reason="
                + reason + "]";
    }
}
