package dev.petrichor.terrain;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Require;

/** Where a fill goes. Immutable: start from {@link #EVERYWHERE} and narrow it. */
public final class FillRule {
    private static final Band ANY = new Band(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, 0);

    /** Covers the whole terrain. */
    public static final FillRule EVERYWHERE = new FillRule(ANY, ANY);

    private record Band(double least, double most, double fade) {
        double share(double value) {
            double outside = Math.max(least - value, value - most);
            return outside <= 0 ? 1 : Curves.smooth(Curves.clamp(1 - outside / fade));
        }
    }

    private final Band slopes;
    private final Band heights;

    private FillRule(Band slopes, Band heights) {
        this.slopes = slopes;
        this.heights = heights;
    }

    /**
     * Returns a copy that covers only a range of slopes, in degrees from level.
     *
     * @param least from 0 to 90
     * @param most from {@code least} to 90
     * @param fade the degrees beyond either end over which the paint thins to nothing, from 0 to 90
     */
    public FillRule withSlopes(double least, double most, double fade) {
        Require.within("the least slope", least, 0, 90);
        Require.within("the most slope", most, least, 90);
        return new FillRule(new Band(least, most, Require.within("the slope's fade", fade, 0, 90)), heights);
    }

    /**
     * Returns a copy that covers only a range of heights, in terrain units.
     *
     * @param least may be negative infinity
     * @param most from {@code least} up to positive infinity
     * @param fade the distance beyond either end over which the paint thins to nothing, from 0 to a million
     */
    public FillRule withHeights(double least, double most, double fade) {
        Require.within("the most height", most, least, Double.POSITIVE_INFINITY);
        Require.within("the height's fade", fade, 0, Terrain.HIGHEST);
        return new FillRule(slopes, new Band(least, most, fade));
    }

    double share(Terrain terrain, int column, int row) {
        double share = heights.share(terrain.height(column, row));
        return share == 0 || slopes.equals(ANY) ? share : share * slopes.share(terrain.slope(column, row));
    }
}
