package dev.petrichor.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The syntax of a properties file as people save it. {@link java.util.Properties} will not do: it tells no line, takes a
 * byte-order mark for part of a key, and lets a repeated key win in silence.
 */
public final class PropertyLines {
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|(.))");
    private static final Pattern ODD_SPACE = Pattern.compile("[\\u00a0\\u2007\\u202f\\u200b\\ufeff]");

    private static final Pattern THOUSANDS_OR_DECIMAL = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");

    /** A comment begins at a hash, unless that is within quotation marks or numbers a name, as in Storm #2.weather. */
    private static final Pattern VALUE =
            Pattern.compile("\"[^\"]*\"|'[^']*'|[^#]*(?:#\\d[^#]*\\.\\p{Alpha}+(?=\\s|$))?");

    /**
     * A key and its value, with the name of their file and the number of the line on which they begin.
     *
     * @param written the value with its quotation marks and escapes, but without a comment
     */
    public record Line(String source, int number, String key, String written) {
        /** Returns the value as a number or a word would be read. */
        public String value() {
            return unquoted(unescape(written).strip());
        }

        /** Returns the value as a file's path, in which a backslash is a slash unless it begins a character's number. */
        public String path() {
            return unquoted(unescape(written.replaceAll("\\\\+(?!u\\p{XDigit}{4})", "/"))
                    .strip());
        }

        /** Returns whether another line has the same word or number. */
        public boolean saysTheSameAs(Line other) {
            return value().equalsIgnoreCase(other.value()) || Decimals.parse(value()) == Decimals.parse(other.value());
        }

        /** Returns an error whose message is one line: the file, the line and the cause. */
        public IOException refusal(String cause) {
            return new IOException(source + ", line " + number + ": " + cause);
        }

        /** Returns the choice whose name a part of the key spells, or refuses the key with a hint. */
        public <T> T choose(String part, List<T> choices, Function<T, String> name, String hint) throws IOException {
            for (T choice : choices) {
                if (letters(name.apply(choice)).equals(letters(part))) {
                    return choice;
                }
            }
            throw unknownKey(hint);
        }

        /** Refuses a key that an earlier line gave another value. */
        public IOException contradicts(Line earlier) {
            return refusal(quote(key) + " has another value on line " + earlier.number + "; keep one of them");
        }

        public IOException unknownKey(String hint) {
            return refusal("unknown key " + quote(key) + "; " + hint);
        }
    }

    private PropertyLines() {}

    /** Opens a file, or says in one line why not. The kind is as for {@link #read}. */
    public static InputStream open(Path file, String kind) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + ": this is a folder; name " + kind);
        }
        try {
            return Files.newInputStream(file);
        } catch (NoSuchFileException e) {
            throw new IOException(file + ": there is no such file; check the path", e);
        } catch (AccessDeniedException e) {
            throw new IOException(file + ": it may not be read; check its permissions", e);
        }
    }

    /** Returns all lines but the version's, which must be 1. It comes first, or unknown keys would hide that a file is newer. */
    public static List<Line> ofVersionOne(List<Line> lines, String versionKey) throws IOException {
        List<Line> others = new ArrayList<>();
        for (Line line : lines) {
            if (!letters(line.key()).equals(letters(versionKey))) {
                others.add(line);
            } else if (Decimals.parse(line.value()) != 1) {
                throw line.refusal("the version is " + quote(line.value())
                        + ", and this Petrichor reads version 1; use a newer one");
            }
        }
        return others;
    }

    /** Reads a stream, which stays open. Messages call it {@code source}, and say what kind of file it should be. */
    public static List<Line> read(InputStream in, String source, int mostMebibytes, String kind) throws IOException {
        byte[] bytes = Backports.readUpTo(in, (mostMebibytes << 20) + 1);
        if (bytes.length > mostMebibytes << 20) {
            throw new IOException(source + ": it is larger than " + mostMebibytes + " MiB; check that it is " + kind);
        }
        List<String> texts = TextFile.open(bytes)
                .lines()
                .map(text -> ODD_SPACE.matcher(text).replaceAll(" "))
                .toList();
        List<Line> lines = new ArrayList<>();
        for (int i = 0; i < texts.size(); i++) {
            int number = i + 1;
            StringBuilder text = new StringBuilder(texts.get(i).strip());
            if (text.length() == 0 || "#!;".indexOf(text.charAt(0)) >= 0) {
                continue;
            }
            while (endsInEscape(text) && i + 1 < texts.size()) {
                text.setLength(text.length() - 1);
                text.append(texts.get(++i).strip());
            }
            int split = separator(text.toString());
            if (split < 0) {
                throw new IOException(source + ", line " + number + ": " + quote(text.toString())
                        + " has no value; write key = value, or begin a comment with #");
            }
            lines.add(new Line(
                    source,
                    number,
                    unescape(text.substring(0, split).strip()),
                    withoutComment(text.substring(split + 1).strip())));
        }
        return lines;
    }

    /** Writes text so that it reads back as part of a key, here and in {@link java.util.Properties}. */
    public static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        text.chars().forEach(letter -> {
            if (letter < ' ' || letter > '~') {
                escaped.append(String.format(Locale.ROOT, "\\u%04x", letter));
            } else {
                escaped.append(" =:#!\\".indexOf(letter) >= 0 ? "\\" : "").append((char) letter);
            }
        });
        return escaped.toString();
    }

    /** Writes a path with forward slashes so that it reads back as {@link Line#path}. */
    public static String escapePath(String path) {
        StringBuilder escaped = new StringBuilder();
        path.chars()
                .forEach(letter -> escaped.append(
                        letter < ' ' || letter > '~' || "#\"'".indexOf(letter) >= 0
                                ? String.format(Locale.ROOT, "\\u%04x", letter)
                                : String.valueOf((char) letter)));
        return escaped.toString();
    }

    /** Reads a value as true or false. */
    public static boolean truth(Line line) throws IOException {
        return switch (line.value().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on", "1" -> true;
            case "false", "no", "off", "0" -> false;
            default -> throw line.refusal(quote(line.key()) + " is " + quote(line.value()) + "; write true or false");
        };
    }

    /** Shows a user's text in a message of one short line. */
    public static String quote(String text) {
        String shown = text.length() > 60 ? text.substring(0, 60) + "..." : text;
        return "'" + shown.replaceAll("\\p{Cntrl}", "?") + "'";
    }

    /** Reads a value as a number in a range, with a decimal point or a decimal comma. */
    public static double number(Line line, double least, double most) throws IOException {
        String text = line.value().replace('\u2212', '-');
        String subject = quote(line.key()) + " is " + quote(line.value());
        String range = "from " + Require.plain(least) + " to " + Require.plain(most);
        double value = Decimals.parse(text);
        if (Double.isNaN(value)) {
            throw line.refusal(subject + "; it must be a plain number " + range + ", with no unit");
        }
        if (THOUSANDS_OR_DECIMAL.matcher(text).matches() && most >= 1000) {
            throw line.refusal(subject + ", which can be read two ways; write " + text.replace(",", "") + " or "
                    + text.replace(',', '.'));
        }
        if (value < least || value > most) {
            throw line.refusal(subject + "; it must be " + range);
        }
        return value;
    }

    /** So that snow_line, snow-line and snowLine are one key. */
    public static String letters(String key) {
        return key.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "").replace(" ", "");
    }

    static boolean endsInEscape(CharSequence text) {
        int slashes = 0;
        while (slashes < text.length() && text.charAt(text.length() - 1 - slashes) == '\\') {
            slashes++;
        }
        return slashes % 2 == 1;
    }

    /** An equals sign comes first, so that a biome's name may hold a bare space or colon. */
    static int separator(String text) {
        for (String signs : List.of("=", ":", " \t")) {
            for (int i = 0; i < text.length(); i++) {
                char letter = text.charAt(i);
                if (letter == '\\') {
                    i++;
                } else if (signs.indexOf(letter) >= 0) {
                    return i;
                } else if (letter == '#' && i > 0 && Character.isWhitespace(text.charAt(i - 1))) {
                    break;
                }
            }
        }
        return -1;
    }

    /** Returns the start of what follows a key, up to its comment and the space before that. */
    static String withoutComment(String rest) {
        Matcher value = VALUE.matcher(rest);
        String after = value.lookingAt() ? rest.substring(value.end()).strip() : "";
        boolean whole = after.isEmpty() || after.startsWith("#");
        return (whole ? value.group() : rest).stripTrailing();
    }

    private static String unquoted(String text) {
        boolean quoted = text.length() >= 2
                && "\"'".indexOf(text.charAt(0)) >= 0
                && text.charAt(text.length() - 1) == text.charAt(0);
        return quoted ? text.substring(1, text.length() - 1).strip() : text;
    }

    private static String unescape(String text) {
        return Backports.replaceAll(
                ESCAPE,
                text,
                match -> match.group(1) != null
                        ? String.valueOf((char) Integer.parseInt(match.group(1), 16))
                        : match.group(2));
    }
}
