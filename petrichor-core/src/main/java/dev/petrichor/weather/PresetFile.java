package dev.petrichor.weather;

import dev.petrichor.art.ArtControl;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.internal.PropertyLines;
import dev.petrichor.internal.PropertyLines.Line;
import dev.petrichor.internal.Require;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads and writes a {@code .weather} file, which holds one {@link Preset}. A file that cannot be read rightly is refused
 * with an {@link IOException} whose message is one line: the file, the line and the cause.
 */
public final class PresetFile {
    private static final String KIND = "a weather file";
    private static final String VERSION = "weather_version";
    private static final int LONGEST_NAME = 200;
    private static final Pattern CLOCK_TIME = Pattern.compile("(\\d{1,2}):([0-5]\\d)(?::([0-5]\\d))?");
    private static final List<String> KEYS = Stream.concat(
                    Stream.of(
                            "type",
                            "intensity",
                            "cloud_cover",
                            "wind",
                            "wind_x",
                            "wind_z",
                            "fog",
                            "lightning",
                            "temperature",
                            "hour"),
                    Arrays.stream(ArtControl.values()).map(ArtControl::key))
            .collect(Collectors.toList());

    private final Map<String, Line> given = new HashMap<>();

    private PresetFile() {}

    /**
     * Reads a file of up to 1 MiB. The preset has the file's name, without its extension.
     *
     * @throws IOException if it is missing, unreadable or wrong
     */
    public static Preset read(Path file) throws IOException {
        try (InputStream in = PropertyLines.open(file, KIND)) {
            return read(in, file.toString());
        }
    }

    /**
     * Reads up to 1 MiB from a stream, which stays open.
     *
     * @param source the file's path, for messages and for the preset's name
     * @throws IOException if it is unreadable or wrong
     */
    public static Preset read(InputStream in, String source) throws IOException {
        PresetFile file = new PresetFile();
        for (Line line : PropertyLines.ofVersionOne(PropertyLines.read(in, source, 1, KIND), VERSION)) {
            String key = line.choose(line.key(), KEYS, name -> name, "the keys are " + String.join(", ", KEYS));
            Line earlier = file.given.put(key, line);
            if (earlier != null && !earlier.saysTheSameAs(line)) {
                throw line.contradicts(earlier);
            }
        }
        if (file.given.isEmpty()) {
            throw new IOException(source + ": it has no settings; write lines such as type = rain");
        }
        return file.preset(nameOf(source));
    }

    /** Returns the text, all ASCII, of a file that reads back as an equal preset, but for the name. */
    public static String format(Preset preset) {
        StringBuilder text =
                new StringBuilder("# A Petrichor weather. Its name is that of this file.\n" + VERSION + " = 1\n\n");
        text.append("type = " + preset.type().name().toLowerCase(Locale.ROOT) + "  # clear, rain or snow\n");
        append(text, "intensity", preset.intensity(), "0 to 1");
        append(text, "cloud_cover", preset.cloudCover(), "0 to 1");
        if (preset.windX() == 0 && preset.windZ() == 0) {
            append(text, "wind", preset.windSpeed(), "m/s, the prevailing way");
        } else {
            append(text, "wind_x", preset.windX(), "m/s");
            append(text, "wind_z", preset.windZ(), "m/s");
        }
        append(text, "fog", preset.fog(), "0 to 1");
        append(text, "lightning", preset.lightning(), "0 to 1");
        text.append(
                "\n# A temperature, an hour or an art director's control that is left out stays as the game has it.\n");
        append(text, "temperature", preset.temperature(), "degrees Celsius");
        append(text, "hour", preset.hour(), "0 to 24");
        for (ArtControl control : ArtControl.values()) {
            if (preset.art().get(control) != ArtDirection.STANDARD.get(control)) {
                append(
                        text,
                        control.key(),
                        preset.art().get(control),
                        Require.plain(control.least()) + " to " + Require.plain(control.most()));
            }
        }
        return text.toString();
    }

    private static void append(StringBuilder text, String key, double value, String unit) {
        if (!Double.isNaN(value)) {
            text.append(key + " = " + Require.plain(value) + "  # " + unit + "\n");
        }
    }

    private static String nameOf(String source) {
        String file = source.substring(Math.max(source.lastIndexOf('/'), source.lastIndexOf('\\')) + 1);
        int end = file.lastIndexOf('.') < 0 ? file.length() : file.lastIndexOf('.');
        String name = file.substring(0, Math.min(end, LONGEST_NAME)).strip();
        return name.isEmpty() ? "weather" : name;
    }

    private Preset preset(String name) throws IOException {
        WeatherType type = type();
        boolean clear = type == WeatherType.CLEAR;
        double intensity = number("intensity", 0, 1, clear ? 0 : Preset.RAIN.intensity());
        if (clear && intensity > 0) {
            throw line("intensity")
                    .refusal("the type is clear, so the intensity must be 0; make the type rain or snow");
        }
        boolean fixedWind = given.containsKey("wind_x") || given.containsKey("wind_z");
        if (fixedWind && given.containsKey("wind")) {
            throw line("wind")
                    .refusal(
                            "'wind' blows the prevailing way, and wind_x and wind_z fix another; keep one or the other");
        }
        Preset usual = clear ? Preset.CLEAR : type == WeatherType.RAIN ? Preset.RAIN : Preset.SNOW;
        ArtDirection art = ArtDirection.STANDARD;
        for (ArtControl control : ArtControl.values()) {
            art = art.with(control, number(control.key(), control.least(), control.most(), art.get(control)));
        }
        return new Preset(
                name,
                type,
                intensity,
                number("cloud_cover", 0, 1, usual.cloudCover()),
                lightning(),
                number("wind", 0, Preset.FASTEST_WIND, fixedWind ? 0 : usual.windSpeed()),
                number("wind_x", -Preset.FASTEST_WIND, Preset.FASTEST_WIND, 0),
                number("wind_z", -Preset.FASTEST_WIND, Preset.FASTEST_WIND, 0),
                number("fog", 0, 1, 0),
                number("temperature", -Preset.MOST_DEGREES, Preset.MOST_DEGREES, Double.NaN),
                hour(),
                art);
    }

    private WeatherType type() throws IOException {
        Line line = given.get("type");
        if (line == null) {
            return number("intensity", 0, 1, 0) > 0 ? WeatherType.RAIN : WeatherType.CLEAR;
        }
        for (WeatherType type : WeatherType.values()) {
            if (type.name().equalsIgnoreCase(line.value())) {
                return type;
            }
        }
        throw line.refusal("the type is " + PropertyLines.quote(line.value()) + "; write clear, rain or snow");
    }

    private double lightning() throws IOException {
        Line line = given.get("lightning");
        if (line != null && line.value().matches("\\p{Alpha}+")) {
            return PropertyLines.truth(line) ? 1 : 0;
        }
        return number("lightning", 0, 1, 0);
    }

    private double hour() throws IOException {
        Matcher time =
                CLOCK_TIME.matcher(given.containsKey("hour") ? line("hour").value() : "");
        if (!time.matches()) {
            return number("hour", 0, 24, Double.NaN);
        }
        int seconds = time.group(3) == null ? 0 : Integer.parseInt(time.group(3));
        double hour = Integer.parseInt(time.group(1)) + (Integer.parseInt(time.group(2)) + seconds / 60.0) / 60;
        if (hour > 24) {
            throw line("hour").refusal("the hour is " + time.group() + "; it must be from 0:00 to 24:00");
        }
        return hour;
    }

    private Line line(String key) {
        return Objects.requireNonNull(given.get(key));
    }

    private double number(String key, double least, double most, double otherwise) throws IOException {
        return given.containsKey(key) ? PropertyLines.number(line(key), least, most) : otherwise;
    }
}
