package dev.petrichor.surface.internal;

import static dev.petrichor.surface.internal.SurfaceSheet.keyOf;

import dev.petrichor.internal.PropertyLines;
import dev.petrichor.internal.PropertyLines.Line;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.surface.internal.SurfaceSheet.Scope;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Reads and writes {@code surfaces.properties}. A file that cannot be read rightly is refused with an {@link IOException}
 * whose message is one line: the file, the line and the cause.
 */
public final class SurfaceFile {

    private static final String VERSION = "surfaces_version";

    private static final List<SurfaceSetting> SETTINGS = List.of(SurfaceSetting.values());
    private static final String HINT = "write material.NAME. or spatial.NAME. and one of "
            + SETTINGS.stream().map(SurfaceSheet::keyOf).collect(Collectors.joining(", "));

    private final Map<String, Map<SurfaceSetting, Float>> materials = new HashMap<>();
    private final Map<String, Map<SurfaceSetting, Float>> spatials = new HashMap<>();

    private SurfaceFile() {}

    /** Reads up to 16 MiB from a stream, which it leaves open. Messages call it {@code source}. */
    public static SurfaceSheet read(InputStream in, String source) throws IOException {
        SurfaceFile file = new SurfaceFile();
        List<Line> lines = PropertyLines.read(in, source, 16, "a file of surface settings");
        for (Line line : PropertyLines.ofVersionOne(lines, VERSION)) {
            file.take(line);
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

    private void take(Line line) throws IOException {
        String key = line.key();
        int firstDot = key.indexOf('.');
        int lastDot = key.lastIndexOf('.');
        if (lastDot <= firstDot + 1) {
            throw line.unknownKey(HINT);
        }
        Scope scope = line.choose(key.substring(0, firstDot), List.of(Scope.values()), Scope::name, HINT);
        SurfaceSetting setting = line.choose(key.substring(lastDot + 1), SETTINGS, SurfaceSetting::name, HINT);
        float value = (float) PropertyLines.number(line, 0, 1) + 0f;
        Float earlier = (scope == Scope.MATERIAL ? materials : spatials)
                .computeIfAbsent(key.substring(firstDot + 1, lastDot), name -> new EnumMap<>(SurfaceSetting.class))
                .put(setting, value);
        if (earlier != null && earlier != value) {
            throw line.refusal(PropertyLines.quote(key) + " has another value on an earlier line; keep one of them");
        }
    }
}
