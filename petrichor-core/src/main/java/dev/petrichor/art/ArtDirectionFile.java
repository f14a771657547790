package dev.petrichor.art;

import static dev.petrichor.internal.Require.plain;

import dev.petrichor.internal.PropertyLines;
import dev.petrichor.internal.PropertyLines.Line;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Reads and writes {@code art.properties}, which holds changes to {@link ArtDirection#STANDARD}. A file that cannot be
 * read rightly is refused with an {@link IOException} whose message is one line: the file, the line and the cause.
 */
public final class ArtDirectionFile {
    private static final String KIND = "an art direction file";
    private static final String VERSION = "art_version";
    private static final List<ArtControl> CONTROLS = List.of(ArtControl.values());
    private static final String HINT =
            "the keys are " + CONTROLS.stream().map(ArtControl::key).collect(Collectors.joining(", "));

    private ArtDirectionFile() {}

    /**
     * Reads a file of up to 1 MiB.
     *
     * @throws IOException if it is missing, unreadable or wrong
     */
    public static ArtDirection read(Path file) throws IOException {
        try (InputStream in = PropertyLines.open(file, KIND)) {
            return read(in, file.toString());
        }
    }

    /**
     * Reads up to 1 MiB from a stream, which stays open.
     *
     * @param source what messages call the stream
     * @throws IOException if it is unreadable or wrong
     */
    public static ArtDirection read(InputStream in, String source) throws IOException {
        ArtDirection art = ArtDirection.STANDARD;
        Map<ArtControl, Line> given = new EnumMap<>(ArtControl.class);
        for (Line line : PropertyLines.ofVersionOne(PropertyLines.read(in, source, 1, KIND), VERSION)) {
            ArtControl control = line.choose(line.key(), CONTROLS, ArtControl::key, HINT);
            double value = PropertyLines.number(line, control.least(), control.most());
            Line earlier = given.put(control, line);
            if (earlier != null && value != art.get(control)) {
                throw line.contradicts(earlier);
            }
            art = art.with(control, value);
        }
        return art;
    }

    /** Returns the text, all ASCII, of a file that lists every control with its range, and reads back as an equal value. */
    public static String format(ArtDirection art) {
        StringBuilder text =
                new StringBuilder("# Petrichor art direction. What is left out keeps its standard value.\n");
        text.append(VERSION).append(" = 1\n");
        for (ArtControl control : CONTROLS) {
            text.append("\n# From " + plain(control.least()) + " to " + plain(control.most()) + ".\n");
            text.append(control.key() + " = " + plain(art.get(control)) + "\n");
        }
        return text.toString();
    }
}
