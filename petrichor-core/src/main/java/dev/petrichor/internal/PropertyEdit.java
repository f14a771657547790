package dev.petrichor.internal;

import dev.petrichor.internal.PropertyLines.Line;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Changes the values in a settings file, and keeps its comments, order, spelling, encoding and line ends. */
public final class PropertyEdit {
    private static final Pattern LINE_STARTS = Pattern.compile("(?<=\n)|(?<=\r)(?!\n)");
    private static final Pattern LINE_END = Pattern.compile("\r\n|\n|\r");
    private static final int MOST_MEBIBYTES = 16;

    /** One kind of file. */
    public interface Syntax {
        /** Reads a file, and returns the text that its writer gives for what it holds. */
        String rewritten(byte[] file) throws IOException;

        /** Returns what the name between a key's first and last dot counts as. */
        String name(String spelled);
    }

    private final String source;
    private final Syntax syntax;
    private final Charset charset;
    private final String mark;
    private final List<String> texts;
    private final List<Line> lines;
    private final String lineEnd;

    private PropertyEdit(byte[] file, String source, Syntax syntax) throws IOException {
        this.source = source;
        this.syntax = syntax;
        lines = linesOf(file);
        charset = TextFile.charsetOf(file);
        String text = new String(file, charset);
        mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
        texts = Arrays.asList(LINE_STARTS.split(text.substring(mark.length())));
        Matcher end = LINE_END.matcher(text);
        lineEnd = end.find() ? end.group() : "\n";
    }

    /**
     * Returns a file with the fewest changes that make it say what a writer's text does.
     *
     * @throws IOException if the file has a line that is neither a setting nor a comment
     */
    public static byte[] update(byte[] file, String source, String wanted, Syntax syntax) throws IOException {
        PropertyEdit edit = new PropertyEdit(file, source, syntax);
        Map<String, Line> after = edit.byKey(wanted);
        try {
            byte[] least = edit.apply(edit.byKey(syntax.rewritten(file)), after);
            if (syntax.rewritten(least).equals(wanted)) {
                return least;
            }
        } catch (IOException wrongValue) {
            // Stating every value mends it.
        }
        // A line that the writer leaves out may have come to matter, as one that states a default does when that
        // changes.
        return edit.apply(null, after);
    }

    /** With nothing known of what the file said before, it states every value and drops every other key. */
    private byte[] apply(@Nullable Map<String, Line> before, Map<String, Line> after) {
        List<String> edited = new ArrayList<>(texts);
        Set<String> present = new HashSet<>();
        Map<String, Integer> groupEnds = new HashMap<>();
        for (Line line : lines) {
            String key = keyOf(line);
            present.add(key);
            Line wanted = after.get(key);
            int first = line.number() - 1;
            int last = lastOf(first);
            groupEnds.put(groupOf(key), last);
            if (before == null || differ(before.get(key), wanted)) {
                StringBuilder joined = new StringBuilder();
                for (int i = first; i <= last; i++) {
                    String part = (i == first ? texts.get(i) : texts.get(i).stripLeading()).stripTrailing();
                    joined.append(part, 0, part.length() - (i < last ? 1 : 0));
                    edited.set(i, "");
                }
                edited.set(first, changed(joined.toString(), wanted));
            }
        }
        Map<Integer, StringBuilder> added = new HashMap<>();
        after.forEach((key, line) -> {
            if (!present.contains(key) && (before == null || differ(before.get(key), line))) {
                int at = groupEnds.getOrDefault(groupOf(key), texts.size() - 1);
                added.computeIfAbsent(at, place -> new StringBuilder())
                        .append(PropertyLines.escape(line.key()) + " = " + line.written() + lineEnd);
            }
        });
        added.forEach((at, more) -> {
            String text = edited.get(at);
            edited.set(at, text + (text.isEmpty() || LINE_END.matcher(text).find() ? "" : lineEnd) + more);
        });
        return (mark + String.join("", edited)).getBytes(charset);
    }

    /** Returns a line with another value, or with nothing but its comment. */
    private String changed(String text, @Nullable Line wanted) {
        int indent = text.length() - text.stripLeading().length();
        int start = indent + PropertyLines.separator(text.substring(indent).replace('\u00a0', ' ')) + 1;
        while (start < text.length() && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        String comment = text.substring(
                start + PropertyLines.withoutComment(text.substring(start)).length());
        if (wanted == null) {
            return comment.isEmpty() ? "" : comment.strip() + lineEnd;
        }
        return text.substring(0, start) + wanted.written() + (comment.startsWith("#") ? " " : "") + comment + lineEnd;
    }

    private int lastOf(int first) {
        int last = first;
        while (last + 1 < texts.size()
                && PropertyLines.endsInEscape(texts.get(last).strip())) {
            last++;
        }
        return last;
    }

    private static boolean differ(@Nullable Line one, @Nullable Line other) {
        return (one == null || other == null)
                ? (one == null) != (other == null)
                : !one.written().equals(other.written());
    }

    private Map<String, Line> byKey(String text) throws IOException {
        Map<String, Line> found = new LinkedHashMap<>();
        linesOf(text.getBytes(StandardCharsets.UTF_8)).forEach(line -> found.put(keyOf(line), line));
        return found;
    }

    private List<Line> linesOf(byte[] file) throws IOException {
        return PropertyLines.read(new ByteArrayInputStream(file), source, MOST_MEBIBYTES, "a settings file");
    }

    private String keyOf(Line line) {
        // "Step 3.blend" is "step.3.blend".
        String key = line.key().replaceFirst("^(\\p{Alpha}+)[ _-]*(?=\\d+ *\\.)", "$1.");
        int first = key.indexOf('.');
        int last = key.lastIndexOf('.');
        return first == last
                ? PropertyLines.letters(key)
                : PropertyLines.letters(key.substring(0, first + 1))
                        + syntax.name(key.substring(first + 1, last))
                        + PropertyLines.letters(key.substring(last));
    }

    /** A new key goes after those of the same biome, material or step. */
    private static String groupOf(String key) {
        return key.substring(0, key.lastIndexOf('.') + 1);
    }
}
