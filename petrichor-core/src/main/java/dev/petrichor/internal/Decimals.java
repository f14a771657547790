package dev.petrichor.internal;

/** Reads numbers as people and their tools write them, with a decimal point or a decimal comma. */
public final class Decimals {
    private static final String SYMBOLS = "0123456789.,+-\u2212eE";

    private Decimals() {}

    /** Returns NaN for text that is not a plain number, and an infinity for a number that is too large. */
    public static double parse(String text) {
        // Java would also take hexadecimal, "Infinity", and a suffix as in "2d".
        for (int i = 0; i < text.length(); i++) {
            if (SYMBOLS.indexOf(text.charAt(i)) < 0) {
                return Double.NaN;
            }
        }
        try {
            // Adding zero turns -0, which would not read back as itself, into 0.
            return Double.parseDouble(text.replace(',', '.').replace('\u2212', '-')) + 0.0;
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }
}
