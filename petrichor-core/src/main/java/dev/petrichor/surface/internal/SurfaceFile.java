package dev.petrichor.surface.internal;

import dev.petrichor.internal.Decimals;
import dev.petrichor.internal.PropertyLines;
import dev.petrichor.internal.PropertyLines.Line;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.surface.internal.SurfaceSheet.Scope;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Reads and writes {@code surfaces.properties}. A file that cannot be read rightly is refused with an {@link IOException}
 * whose message is one line: the file, the line and the cause.
 */
public final class SurfaceFile {
    private static final int LARGEST = 16 << 20;
    private static final String VERSION = "surfaces_version";

    private final String source;
    private final Map<String, Map<SurfaceSetting, Float>> materials = new HashMap<>();
    private final Map<String, Map<SurfaceSetting, Float>> spatials = new HashMap<>();

    private SurfaceFile(String source) {
        this.source = source;
    }

    /** Reads up to 16 MiB from a stream, which it leaves open. Messages call it {@code source}. */
    public static SurfaceSheet read(InputStream in, String source) throws IOException {
        byte[] bytes = in.readNBytes(LARGEST + 1);
        if (bytes.length > LARGEST) {
            throw new IOException(source + ": it is larger than 16 MiB; check that it is a file of surface settings");
        }
        SurfaceFile file = new SurfaceFile(source);
        List<Line> lines = PropertyLines.parse(bytes, source);
        // A newer file's unknown keys must not hide that it is newer.
        for (Line line : lines) {
            if (isVersion(line) && Decimals.parse(line.value()) != 1) {
                throw file.refusal(
                        line,
                        "the version is " + PropertyLines.quote(line.value())
                                + ", and this Petrichor reads version 1; use a newer one");
            }
        }
        for (Line line : lines) {
            if (!isVersion(line)) {
                file.take(line);
            }
        }
        return new SurfaceSheet(file.materials, file.spatials);
    }

    /** Returns the text, all ASCII, of a file that reads back as an equal sheet. */
    public static String format(SurfaceSheet sheet) {
        StringBuilder text =
                new StringBuilder("# Petrichor surface settings, each from 0 to 1.\n" + VERSION + " = 1\n");
        for (Scope scope : Scope.values()) {
            for (String name : sheet.names(scope)) {
                text.append('\n');
                for (SurfaceSetting setting : SurfaceSetting.values()) {
                    float value = sheet.get(scope, name, setting);
                    if (!Float.isNaN(value)) {
                        String plain = new BigDecimal(Float.toString(value))
                                .stripTrailingZeros()
                                .toPlainString();
                        text.append(String.join(".", keyOf(scope), PropertyLines.escape(name), keyOf(setting)));
                        text.append(" = ").append(plain).append('\n');
                    }
                }
            }
        }
        return text.toString();
    }

    static String keyOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static boolean isVersion(Line line) {
        return PropertyLines.letters(line.key()).equals(PropertyLines.letters(VERSION));
    }

    private void take(Line line) throws IOException {
        String key = line.key();
        int firstDot = key.indexOf('.');
        int lastDot = key.lastIndexOf('.');
        if (lastDot <= firstDot + 1) {
            throw unknown(line);
        }
        Scope scope = known(key.substring(0, firstDot), Scope.values(), line);
        SurfaceSetting setting = known(key.substring(lastDot + 1), SurfaceSetting.values(), line);
        float value = (float) PropertyLines.number(line, 0, 1, source) + 0f;
        Float earlier = (scope == Scope.MATERIAL ? materials : spatials)
                .computeIfAbsent(key.substring(firstDot + 1, lastDot), name -> new EnumMap<>(SurfaceSetting.class))
                .put(setting, value);
        if (earlier != null && earlier != value) {
            throw refusal(line, PropertyLines.quote(key) + " has another value on an earlier line; keep one of them");
        }
    }

    private <T extends Enum<T>> T known(String word, T[] choices, Line line) throws IOException {
        for (T choice : choices) {
            if (PropertyLines.letters(choice.name()).equals(PropertyLines.letters(word))) {
                return choice;
            }
        }
        throw unknown(line);
    }

    private IOException unknown(Line line) {
        return refusal(
                line,
                "unknown key " + PropertyLines.quote(line.key()) + "; write material.NAME. or spatial.NAME. and one of "
                        + Arrays.stream(SurfaceSetting.values())
                                .map(SurfaceFile::keyOf)
                                .collect(Collectors.joining(", ")));
    }

    private IOException refusal(Line line, String cause) {
        return new IOException(source + ", line " + line.number() + ": " + cause);
    }
}
