package dev.petrichor.render.internal.surface;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Guesses the porosity of ground that the game has said nothing about. The figures are tuned by eye. */
public final class GroundGuess {
    private static final float GRASS = 0.95f;
    private static final float SOIL = 0.85f;
    private static final float STONE = 0.25f;

    private static final Set<String> GRASS_WORDS = Set.of("grass", "lawn", "meadow", "moss", "turf");
    private static final Set<String> SOIL_WORDS = Set.of("dirt", "earth", "mud", "sand", "soil");
    private static final Set<String> STONE_WORDS = Set.of(
            "asphalt",
            "brick",
            "bricks",
            "cobble",
            "cobbles",
            "cobblestone",
            "concrete",
            "rock",
            "rocks",
            "stone",
            "stones",
            "tarmac");
    /** These are stone unless the name says what else: a dirt road is dirt. */
    private static final Set<String> PLACE_WORDS = Set.of("cliff", "pavement", "paving", "road", "tile", "tiles");

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");

    private final Map<String, Float> ofMaterials = new WeakHashMap<>();

    /**
     * Returns the porosity of a material or a texture whose name says grass or soil and nothing harder, or else NaN. It
     * allocates nothing for a name that it has met before.
     */
    public float ofMaterial(@Nullable String name) {
        return name == null ? Float.NaN : ofMaterials.computeIfAbsent(name, GroundGuess::ofSoftWords);
    }

    private static float ofSoftWords(String name) {
        float named = ofWords(name);
        return named == STONE || says(name, STONE_WORDS) ? Float.NaN : named;
    }

    /** Returns the porosity of a terrain's layer, by its texture's name or else by its mean colour, encoded as sRGB. */
    public static float ofLayer(@Nullable String name, float red, float green, float blue) {
        float named = name == null ? Float.NaN : ofWords(name);
        if (!Float.isNaN(named)) {
            return named;
        }
        // Only what is plainly grey is stone, so a doubt ends in matte.
        float most = Math.max(red, Math.max(green, blue));
        boolean grey = most - Math.min(red, Math.min(green, blue)) < 0.15f * most;
        return grey ? STONE : green >= red ? GRASS : SOIL;
    }

    private static float ofWords(String name) {
        return says(name, GRASS_WORDS)
                ? GRASS
                : says(name, SOIL_WORDS)
                        ? SOIL
                        : says(name, STONE_WORDS) || says(name, PLACE_WORDS) ? STONE : Float.NaN;
    }

    /** The folders of a path do not count. */
    private static boolean says(String name, Set<String> words) {
        return Arrays.stream(BETWEEN_WORDS.split(name.substring(name.lastIndexOf('/') + 1)))
                .anyMatch(word -> words.contains(word.toLowerCase(Locale.ROOT)));
    }
}
