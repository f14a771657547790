package dev.petrichor.fuzz;

import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damage to text: odd numbers, stray punctuation and control characters, shuffled lines and other encodings. */
public final class TextDamage {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
    private static final Pattern WORD = Pattern.compile("\\w+");
    private static final List<String> NUMBERS = List.of(("0 -0 1 -1 0.01 0.1 5 10 20 60 900 1000 100000 1000000"
                    + " 2147483647 -2147483648 4294967296 1e20 3e38 -3e38 1e39 1e308 1e999 1e-45 1e-320 1e-999"
                    + " NaN Infinity -inf 1,5 1,234 1.234 1.234,5 .5 5. +1 --1 1e 1f 0x10 0x1p3 0x1P3 \u22121 \u0663")
            .split(" "));
    private static final List<String> STRAYS = List.of(
            "\\",
            "\\\n",
            "\\u",
            "\\u0000",
            "\\ud800",
            "\\u000a",
            "\\u00a0",
            "\\ ",
            "\"",
            "'",
            "#",
            "=",
            ":",
            ";",
            ",",
            ".",
            "/",
            "-",
            "|",
            " ",
            "\t",
            "\n",
            "\r",
            "\0",
            "\13",
            "\33",
            "\u0085",
            "\u00a0",
            "\u2003",
            "\u2028",
            "\ufeff",
            "\u0130",
            "\u00df",
            "\ud83c\udf27");
    private static final List<String> ENCODINGS =
            List.of("UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "UTF-16BE", "windows-1252", "UTF-32", "Shift_JIS");

    private final RandomGenerator random;
    private final ByteDamage bytes;

    public TextDamage(RandomGenerator random) {
        this.random = random;
        bytes = new ByteDamage(random, ByteOrder.LITTLE_ENDIAN);
    }

    /** Returns the text with one to three changes, as a file. */
    public byte[] file(String text) {
        String damaged = text;
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            damaged = any(damaged);
        }
        return encoded(damaged);
    }

    public byte[] encoded(String text) {
        return bytes.seldom(text.getBytes(Charset.forName(random.nextInt(5) == 0 ? oneOf(ENCODINGS) : "UTF-8")));
    }

    public String any(String text) {
        int at = random.nextInt(text.length() + 1);
        return switch (random.nextInt(12)) {
            case 0, 1, 2 -> text.substring(0, at) + oneOf(STRAYS) + text.substring(at);
            case 3 -> text.substring(0, at) + text.substring(Math.min(text.length(), at + random.nextInt(1, 9)));
            // Long runs overflow fixed buffers, and the stack of a careless regular expression.
            case 4 ->
                text.substring(0, at)
                        + oneOf(List.of("9", "a", " ", ",000", "/", "\u96e8")).repeat(3000)
                        + text.substring(at);
            case 5, 6 -> {
                List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
                bytes.rearrange(lines);
                yield String.join("\n", lines);
            }
            case 7 -> replaced(text, WORD, random.nextBoolean() ? "" : anyWordOf(text));
            default -> replaced(text, NUMBER, oneOf(NUMBERS));
        };
    }

    private String anyWordOf(String text) {
        return oneOf(WORD.matcher(text + " word").results().toList()).group();
    }

    private String replaced(String text, Pattern what, String with) {
        List<MatchResult> found = what.matcher(text).results().toList();
        if (found.isEmpty()) {
            return text + with;
        }
        MatchResult one = oneOf(found);
        return text.substring(0, one.start()) + with + text.substring(one.end());
    }

    public <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
