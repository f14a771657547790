package dev.petrichor.internal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Stands in for calls of Java 9 and later that Android 8 lacks, and that its desugaring does not add. */
public final class Backports {
    private Backports() {}

    /** Reads so many bytes, or fewer if the stream ends. It takes memory only for those that are there. */
    public static byte[] readUpTo(InputStream in, int most) throws IOException {
        byte[] block = new byte[Math.min(most, 8192)];
        ByteArrayOutputStream all = new ByteArrayOutputStream(block.length);
        while (all.size() < most) {
            int count = in.read(block, 0, Math.min(block.length, most - all.size()));
            if (count < 0) {
                break;
            }
            all.write(block, 0, count);
        }
        return all.toByteArray();
    }

    /** Replaces each match with literal text. */
    public static String replaceAll(Pattern pattern, String text, Function<MatchResult, String> replacement) {
        StringBuilder replaced = new StringBuilder();
        int done = 0;
        for (Matcher match = pattern.matcher(text); match.find(); done = match.end()) {
            replaced.append(text.substring(done, match.start())).append(replacement.apply(match));
        }
        return replaced.append(text.substring(done)).toString();
    }

    /** Returns whether so many values are the same, from an index of each array on. */
    public static boolean same(byte[] a, int fromA, byte[] b, int fromB, int count) {
        int i = 0;
        while (i < count && a[fromA + i] == b[fromB + i]) {
            i++;
        }
        return i == count;
    }

    public static boolean same(char[] a, int fromA, char[] b, int fromB, int count) {
        int i = 0;
        while (i < count && a[fromA + i] == b[fromB + i]) {
            i++;
        }
        return i == count;
    }

    public static boolean same(long[] a, int fromA, long[] b, int fromB, int count) {
        int i = 0;
        while (i < count && a[fromA + i] == b[fromB + i]) {
            i++;
        }
        return i == count;
    }

    /** Orders arrays as a dictionary orders words. */
    public static int compareUnsigned(byte[] a, byte[] b) {
        for (int i = 0; i < Math.min(a.length, b.length); i++) {
            if (a[i] != b[i]) {
                return Byte.toUnsignedInt(a[i]) - Byte.toUnsignedInt(b[i]);
            }
        }
        return a.length - b.length;
    }

    public static int compare(double[] a, double[] b) {
        for (int i = 0; i < Math.min(a.length, b.length); i++) {
            if (Double.compare(a[i], b[i]) != 0) {
                return Double.compare(a[i], b[i]);
            }
        }
        return a.length - b.length;
    }
}
