package dev.petrichor.workshop.cli;

import picocli.CommandLine.TypeConversionException;

/** Reads option values that are numbers with commas between. */
final class NumberLists {
    private NumberLists() {}

    /** Reads as many finite numbers as the form, such as "X,Y,Z", has names. */
    static float[] parse(String text, String form) {
        String[] parts = text.split(",", -1);
        float[] numbers = new float[form.split(",", -1).length];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = parts.length == numbers.length ? number(parts[i]) : Float.NaN;
            if (!Float.isFinite(numbers[i])) {
                throw new TypeConversionException(
                        "'" + text + "' is not " + form + ": give finite numbers, with decimal points");
            }
        }
        return numbers;
    }

    private static float number(String text) {
        try {
            return Float.parseFloat(text);
        } catch (NumberFormatException e) {
            return Float.NaN;
        }
    }
}
