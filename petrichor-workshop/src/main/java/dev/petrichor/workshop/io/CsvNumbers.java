package dev.petrichor.workshop.io;

import dev.petrichor.internal.Decimals;
import java.util.Arrays;
import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file's numbers, with a decimal point or a decimal comma. One such as 1,234 could be either a fraction or over a
 * thousand, so it waits for the rest of the file to show which mark is the decimal one.
 */
final class CsvNumbers {
    private static final int LONGEST = 400;
    private static final Pattern PLAIN = Pattern.compile("[+-]?(?=[.,]?\\d)\\d*([.,])?\\d*([eE][+-]?\\d+)?");
    private static final Pattern EITHER = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern GROUPED =
            Pattern.compile("[+-]?[1-9]\\d{0,2}([., '’])\\d{3}(?:\\1\\d{3})*(?:(?!\\1)([.,])\\d+)?");

    /** What the file has shown of one mark. */
    private static final class Mark {
        final BitSet undecided = new BitSet();
        boolean isDecimal;

        @Nullable
        String firstUndecided;
    }

    private final Mark point = new Mark();
    private final Mark comma = new Mark();
    private double[] values = new double[1024];
    private int count;

    /** Adds the number, or returns false if the text is not a finite one. */
    boolean add(String cell, long line) {
        String text = cell.replace('\u2212', '-');
        if (text.length() > LONGEST) {
            return false;
        }
        Matcher plain = PLAIN.matcher(text);
        if (plain.matches()) {
            if (plain.group(1) != null) {
                Mark mark = mark(plain.group(1));
                if (EITHER.matcher(text).matches()) {
                    mark.undecided.set(count);
                    if (mark.firstUndecided == null) {
                        mark.firstUndecided = "on line " + line + ", \"" + cell + "\"";
                    }
                } else {
                    mark.isDecimal = true;
                }
            }
            return add(Decimals.parse(text));
        }
        Matcher grouped = GROUPED.matcher(text);
        if (!grouped.matches()) {
            return false;
        }
        if (grouped.group(2) != null) {
            mark(grouped.group(2)).isDecimal = true;
        } else if (".,".contains(grouped.group(1))) {
            (grouped.group(1).equals(".") ? comma : point).isDecimal = true;
        }
        return add(Decimals.parse(text.replace(grouped.group(1), "")));
    }

    private Mark mark(String sign) {
        return sign.equals(".") ? point : comma;
    }

    private boolean add(double value) {
        if (count == values.length) {
            values = Arrays.copyOf(values, 2 * count);
        }
        values[count++] = value;
        return Double.isFinite(value);
    }

    /** Returns every number added. Where the file shows nothing, a semicolon between cells means decimal commas. */
    double[] finish(char separator) {
        settle(point, comma, separator != ';');
        settle(comma, point, separator == ';');
        return Arrays.copyOf(values, count);
    }

    private void settle(Mark mark, Mark other, boolean isUsualDecimal) {
        if (mark.undecided.isEmpty() || (!other.isDecimal && (mark.isDecimal || isUsualDecimal))) {
            return;
        }
        // The mark that is usually the decimal one is never taken for a thousands mark without asking.
        if (mark.isDecimal || !other.isDecimal || isUsualDecimal) {
            throw new Failure(mark.firstUndecided + " could have a decimal mark or a thousands mark;"
                    + " save the numbers without thousands marks, with four decimals and one decimal mark throughout");
        }
        mark.undecided.stream().forEach(at -> values[at] = Math.rint(1000 * values[at]));
    }
}
