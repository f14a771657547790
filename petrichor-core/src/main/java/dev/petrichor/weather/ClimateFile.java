package dev.petrichor.weather;

import static dev.petrichor.internal.PropertyLines.quote;

import dev.petrichor.internal.PropertyLines;
import dev.petrichor.internal.PropertyLines.Line;
import dev.petrichor.internal.Require;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes {@code climate.properties}, which holds changes to {@link Climate#STANDARD}. A file that cannot be
 * read rightly is refused with an {@link IOException} whose message is one line: the file, the line and the cause.
 */
public final class ClimateFile {

    private static final String KIND = "a climate file";
    private static final String BIOME = "biome.";
    private static final String SUSCEPTIBILITY = "susceptibility";
    private static final String FREEZES = "freezes";
    private static final String DRYNESS = "dryness";
    private static final String LASTING_SNOW = "lasting_snow";
    private static final String TEMPERATURE = "temperature";
    private static final String SEASONAL_SWING = "seasonal_swing";
    private static final List<String> TRAITS =
            List.of(SUSCEPTIBILITY, FREEZES, DRYNESS, LASTING_SNOW, TEMPERATURE, SEASONAL_SWING);
    private static final List<String> SETTINGS =
            Arrays.stream(ClimateSetting.values()).map(ClimateSetting::key).toList();

    private final Map<String, Line> settings = new HashMap<>();
    private final Map<String, Map<String, Line>> biomes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private ClimateFile() {}

    /**
     * Reads a file of up to 4 MiB.
     *
     * @throws IOException if it is missing, unreadable or wrong
     */
    public static Climate read(Path file) throws IOException {
        try (InputStream in = PropertyLines.open(file, KIND)) {
            return read(in, file.toString());
        }
    }

    /**
     * Reads up to 4 MiB from a stream, which stays open.
     *
     * @param source what messages call the stream
     * @throws IOException if it is unreadable or wrong
     */
    public static Climate read(InputStream in, String source) throws IOException {
        ClimateFile file = new ClimateFile();
        for (Line line : PropertyLines.read(in, source, 4, KIND)) {
            file.sort(line);
        }
        return file.climate();
    }

    /** Returns the text, all ASCII, of a file that reads back as an equal climate. */
    public static String format(Climate climate) {
        StringBuilder text = new StringBuilder("# A Petrichor climate. What is left out keeps its standard value.\n");
        for (ClimateSetting setting : ClimateSetting.values()) {
            // Setting the snow line means more than leaving it at the standard height.
            text.append(setting == ClimateSetting.SNOW_LINE && !climate.isSnowLineSet() ? "# " : "");
            append(text, setting.key(), Require.plain(climate.get(setting)));
        }
        for (Biome biome : climate.biomes()) {
            String prefix = BIOME + PropertyLines.escape(biome.name()) + ".";
            text.append('\n');
            append(text, prefix + SUSCEPTIBILITY, Require.plain(biome.susceptibility()));
            append(text, prefix + FREEZES, String.valueOf(biome.freezes()));
            if (biome.dryness() != 1 - biome.susceptibility()) {
                append(text, prefix + DRYNESS, Require.plain(biome.dryness()));
            }
            append(text, prefix + LASTING_SNOW, Require.plain(biome.lastingSnow()));
            append(text, prefix + TEMPERATURE, Require.plain(biome.temperature()));
            append(text, prefix + SEASONAL_SWING, Require.plain(biome.seasonalSwing()));
        }
        return text.toString();
    }

    private static void append(StringBuilder text, String key, String value) {
        text.append(key).append(" = ").append(value).append('\n');
    }

    private void sort(Line line) throws IOException {
        String key = line.key();
        int lastDot = key.lastIndexOf('.');
        Line earlier;
        if (key.regionMatches(true, 0, BIOME, 0, BIOME.length()) && lastDot >= BIOME.length()) {
            String trait = known(key.substring(lastDot + 1), TRAITS, line, "a biome has ");
            earlier = biomes.computeIfAbsent(
                            key.substring(BIOME.length(), lastDot).strip(), name -> new HashMap<>())
                    .put(trait, line);
        } else {
            earlier = settings.put(known(key, SETTINGS, line, "the keys are biome.NAME.susceptibility and "), line);
        }
        if (earlier != null && !earlier.value().equalsIgnoreCase(line.value())) {
            throw line.contradicts(earlier);
        }
    }

    private static String known(String word, List<String> keys, Line line, String hint) throws IOException {
        return line.choose(word, keys, key -> key, hint + String.join(", ", keys));
    }

    private Climate climate() throws IOException {
        Climate climate = Climate.STANDARD;
        for (ClimateSetting setting : ClimateSetting.values()) {
            Line line = settings.get(setting.key());
            if (line != null) {
                try {
                    climate = climate.with(setting, PropertyLines.number(line, setting.least(), setting.most()));
                } catch (IllegalArgumentException e) {
                    throw line.refusal(String.valueOf(e.getMessage()));
                }
            }
        }
        List<Biome> all = new ArrayList<>();
        for (Map.Entry<String, Map<String, Line>> entry : biomes.entrySet()) {
            all.add(biome(entry.getKey(), entry.getValue()));
        }
        return climate.with(all.toArray(Biome[]::new));
    }

    private static Biome biome(String name, Map<String, Line> traits) throws IOException {
        Line any = traits.values().iterator().next();
        Biome base = Climate.STANDARD.biomeOrDefault(name);
        boolean builtIn = base.name().equalsIgnoreCase(name);
        if (!builtIn && !traits.containsKey(SUSCEPTIBILITY)) {
            List<String> known =
                    Climate.STANDARD.biomes().stream().map(Biome::name).toList();
            throw any.refusal("the new biome " + quote(name) + " has no susceptibility; give it one, or name one of "
                    + String.join(", ", known));
        }
        double susceptibility = share(traits, SUSCEPTIBILITY, base.susceptibility());
        Line freezes = traits.get(FREEZES);
        try {
            return new Biome(
                    builtIn ? base.name() : name,
                    susceptibility,
                    freezes == null ? base.freezes() : PropertyLines.truth(freezes),
                    share(traits, DRYNESS, 1 - susceptibility),
                    share(traits, LASTING_SNOW, base.lastingSnow()),
                    number(
                            traits.get(TEMPERATURE),
                            -Biome.MOST_TEMPERATURE,
                            Biome.MOST_TEMPERATURE,
                            base.temperature()),
                    number(traits.get(SEASONAL_SWING), 0, Biome.MOST_SWING, base.seasonalSwing()));
        } catch (IllegalArgumentException e) {
            throw any.refusal(String.valueOf(e.getMessage()));
        }
    }

    private static double share(Map<String, Line> traits, String trait, double otherwise) throws IOException {
        return number(traits.get(trait), 0, 1, otherwise);
    }

    private static double number(@Nullable Line line, double least, double most, double otherwise) throws IOException {
        return line == null ? otherwise : PropertyLines.number(line, least, most);
    }
}
