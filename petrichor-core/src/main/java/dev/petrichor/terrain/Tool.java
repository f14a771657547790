package dev.petrichor.terrain;

import dev.petrichor.internal.Require;

/**
 * What a stroke of a {@link TerrainEditor} does. It is immutable. Layers count from 0, and are checked as a stroke
 * begins.
 */
public final class Tool {
    enum Kind {
        PAINT,
        ERASE,
        SMOOTH_WEIGHTS,
        RAISE,
        LOWER,
        FLATTEN,
        SMOOTH_HEIGHTS
    }

    final Kind kind;
    final int layer;
    final float height;

    private Tool(Kind kind, int layer, float height) {
        this.kind = kind;
        this.layer = layer;
        this.height = height;
    }

    /** Adds a layer, and thins the others in proportion. However long a stroke lasts, its edge stays soft. */
    public static Tool paint(int layer) {
        return new Tool(Kind.PAINT, layer, 0);
    }

    /** Takes a layer away. The others there grow in proportion, or layer 0 where there are none. */
    public static Tool erase(int layer) {
        return new Tool(Kind.ERASE, layer, 0);
    }

    /** Blurs the weights, which softens the edges between layers. */
    public static Tool smoothWeights() {
        return new Tool(Kind.SMOOTH_WEIGHTS, 0, 0);
    }

    /** Raises the ground, by a twentieth of the radius for each dab at full strength. */
    public static Tool raise() {
        return new Tool(Kind.RAISE, 0, 0);
    }

    /** Lowers the ground, as fast as {@link #raise} raises it. */
    public static Tool lower() {
        return new Tool(Kind.LOWER, 0, 0);
    }

    /** Draws the ground toward a height within {@link Terrain#HIGHEST} of 0, such as that where the stroke begins. */
    public static Tool flatten(double height) {
        return new Tool(
                Kind.FLATTEN, 0, (float) Require.within("the height", height, -Terrain.HIGHEST, Terrain.HIGHEST));
    }

    /** Blurs the heights, which wears down ridges and steps. */
    public static Tool smoothHeights() {
        return new Tool(Kind.SMOOTH_HEIGHTS, 0, 0);
    }

    boolean sculpts() {
        return kind != Kind.PAINT && kind != Kind.ERASE && kind != Kind.SMOOTH_WEIGHTS;
    }
}
