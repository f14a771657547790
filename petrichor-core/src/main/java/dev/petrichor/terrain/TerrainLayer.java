package dev.petrichor.terrain;

import dev.petrichor.internal.Require;
import java.util.List;

/**
 * One of a terrain's layers. It refers to a shared material, and never holds a copy. It is immutable: start from {@link
 * #of} or a built-in one.
 *
 * @param material an asset path, such as {@code Materials/Moss.j3m}, or the name of a built-in material
 * @param repeat the length of ground that the material's textures cover once, in terrain units
 * @param porosity how it takes water: from 0, which shines when wet, to 1, which soaks and darkens
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public record TerrainLayer(String material, float repeat, float porosity) {
    private static final int LONGEST_PATH = 1000;

    /** Built-in meadow grass. */
    public static final TerrainLayer GRASS = new TerrainLayer("builtin:grass", 2.5f, 0.85f);

    /** Built-in trodden earth with stones in it. */
    public static final TerrainLayer DIRT = new TerrainLayer("builtin:dirt", 3, 0.6f);

    /** Built-in weathered rock. */
    public static final TerrainLayer ROCK = new TerrainLayer("builtin:rock", 6, 0.15f);

    /** Built-in sand. */
    public static final TerrainLayer SAND = new TerrainLayer("builtin:sand", 3, 1);

    /** The built-in layers, which need no asset files: grass, dirt, rock and sand. */
    public static final List<TerrainLayer> BUILT_IN = List.of(GRASS, DIRT, ROCK, SAND);

    /**
     * Checks that each value is in its range.
     * @hidden
     */
    public TerrainLayer {
        if (material.isBlank()
                || material.length() > LONGEST_PATH
                || material.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException(
                    "a layer's material must be a path of 1 to " + LONGEST_PATH + " printable characters");
        }
        Require.within("a layer's repeat", repeat, 0.001, 1e5);
        Require.within("a layer's porosity", porosity, 0, 1);
    }

    /**
     * Returns the built-in layer of that name, or else a layer that repeats every 4 units, with porosity 0.5.
     *
     * @param material an asset path of 1 to 1,000 printable characters; whether it exists is for a renderer to find out
     */
    public static TerrainLayer of(String material) {
        return BUILT_IN.stream()
                .filter(layer -> layer.material.equals(material))
                .findFirst()
                .orElseGet(() -> new TerrainLayer(material, 4, 0.5f));
    }

    /** Returns a copy whose textures cover this length of ground once, from 0.001 to 100,000 terrain units. */
    public TerrainLayer withRepeat(float length) {
        return new TerrainLayer(material, length, porosity);
    }

    /** Returns a copy with another porosity: from 0, which shines when wet, to 1, which soaks and darkens. */
    public TerrainLayer withPorosity(float value) {
        return new TerrainLayer(material, repeat, value);
    }
}
