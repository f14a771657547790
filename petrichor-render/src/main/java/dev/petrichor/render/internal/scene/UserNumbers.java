package dev.petrichor.render.internal.scene;

import dev.petrichor.internal.Decimals;
import java.util.Locale;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Reads numbers from user data. Modelling tools export a tick box as a number as often as not, and a number as text. */
public final class UserNumbers {
    private static final Logger LOG = Logger.getLogger(UserNumbers.class.getName());

    private final Map<String, Float> parsed = new WeakHashMap<>();

    /** Returns NaN for no choice. It allocates nothing for a value that it has met before. */
    public float of(@Nullable Object value) {
        if (value instanceof String text) {
            return parsed.computeIfAbsent(text, UserNumbers::parse);
        }
        if (value instanceof Boolean flag) {
            return flag ? 1 : 0;
        }
        return value instanceof Number number ? number.floatValue() : Float.NaN;
    }

    private static float parse(String text) {
        float number =
                switch (text.strip().toLowerCase(Locale.ROOT)) {
                    case "true" -> 1;
                    case "false" -> 0;
                    default -> (float) Decimals.parse(text.strip());
                };
        if (Float.isNaN(number)) {
            LOG.log(Level.WARNING, "the user data \"{0}\" is not a number from 0 to 1, and is passed over", text);
        }
        return number;
    }
}
