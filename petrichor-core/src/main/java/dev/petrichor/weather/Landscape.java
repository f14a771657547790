package dev.petrichor.weather;

import dev.petrichor.internal.Require;
import java.util.Objects;

/**
 * What the game tells the weather about its ground, in metres. Answers should be quick, allocate nothing, and be the
 * same on every client whatever it has loaded: take them from the world's generator. Any thread that
 * asks about the weather may call it. Columns up to 4.2 km from the
 * viewer are asked for, and up to 13 km where the sky is shown.
 */
public interface Landscape {
    /**
     * What stands for a game that gives no landscape: plains at a height of 48 m. Since nothing is known of its heights,
     * height makes no snow unless the climate sets a snow line.
     */
    Landscape PLAINS = uniform("plains", 48);

    /** Returns the name of a column's biome. One that the {@link Climate} does not know gets the default biome. */
    String biomeAt(double x, double z);

    /** Returns the height of a column's surface in metres, by which the snow line goes. */
    double heightAt(double x, double z);

    /** Returns level land of one biome, at a height in metres. */
    static Landscape uniform(String biome, double height) {
        Objects.requireNonNull(biome, "biome");
        Require.within("the height", height, -Require.FARTHEST, Require.FARTHEST);
        return new Landscape() {
            @Override
            public String biomeAt(double x, double z) {
                return biome;
            }

            @Override
            public double heightAt(double x, double z) {
                return height;
            }
        };
    }
}
