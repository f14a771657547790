package dev.petrichor.workshop.level.assimp;

import dev.petrichor.internal.Decimals;
import dev.petrichor.workshop.level.model.Shape;
import dev.petrichor.workshop.level.model.Tone;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The options before a texture's name in an OBJ material library.
 *
 * @param ignored those that would change the picture, and that are not followed
 */
record TextureOptions(Mapping mapping, boolean clamped, float bumpScale, Tone tone, List<String> ignored, String path) {
    /** Where a texture lies: {@code -s} and {@code -o}. */
    record Mapping(float scaleU, float scaleV, float offsetU, float offsetV) {
        static final Mapping NONE = new Mapping(1, 1, 0, 0);

        Shape apply(Shape shape) {
            float[] uv = shape.uv();
            if (uv == null || equals(NONE)) {
                return shape;
            }
            float[] mapped = new float[uv.length];
            for (int at = 0; at < uv.length; at += 2) {
                mapped[at] = uv[at] * scaleU + offsetU;
                mapped[at + 1] = uv[at + 1] * scaleV + offsetV;
            }
            return shape.withUv(mapped, shape.occlusionUv());
        }
    }

    static final TextureOptions NONE = parse(List.of("none"));

    /** Takes the words after the keyword. An option is a word with a dash, one argument of any kind, and perhaps more numbers. */
    static TextureOptions parse(List<String> words) {
        Map<String, List<String>> given = new HashMap<>();
        int at = 0;
        while (at + 2 < words.size() && words.get(at).startsWith("-")) {
            int option = at;
            at += 2;
            while (at + 1 < words.size() && ObjStatements.isNumber(words.get(at))) {
                at++;
            }
            given.put(words.get(option).toLowerCase(Locale.ROOT), words.subList(option + 1, at));
        }
        boolean turbulent = number(given, "-t", 0, 0) != 0 || number(given, "-t", 1, 0) != 0;
        return new TextureOptions(
                new Mapping(
                        number(given, "-s", 0, 1),
                        number(given, "-s", 1, 1),
                        number(given, "-o", 0, 0),
                        number(given, "-o", 1, 0)),
                word(given, "-clamp").equals("on"),
                number(given, "-bm", 0, 1),
                new Tone(
                        List.of("r", "g", "b", "m").indexOf(word(given, "-imfchan")),
                        number(given, "-mm", 0, 0),
                        number(given, "-mm", 1, 1)),
                turbulent ? List.of("-t") : List.of(),
                ObjStatements.name(words.subList(at, words.size())));
    }

    private static String word(Map<String, List<String>> given, String option) {
        return given.getOrDefault(option, List.of("")).get(0).toLowerCase(Locale.ROOT);
    }

    private static float number(Map<String, List<String>> given, String option, int place, float otherwise) {
        List<String> values = given.getOrDefault(option, List.of());
        return place < values.size() && ObjStatements.isNumber(values.get(place))
                ? (float) Decimals.parse(values.get(place))
                : otherwise;
    }
}
