package dev.petrichor.workshop.cli;

import com.jme3.math.Vector3f;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.shelter.RainDirection;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Parses and checks the values of options. */
final class Converters {
    static final String BOX = "minX,minY,minZ,maxX,maxY,maxZ";

    private static final int LONGEST_SIDE = 7680;
    private static final int MOST_PIXELS = 7680 * 4320;

    /** Farther out than this, a float cannot place a camera to the metre. */
    private static final float FARTHEST = 1e7f;

    private static final Pattern SIZE = Pattern.compile("\\s*(\\d{1,9})\\s*[xX\u00d7]\\s*(\\d{1,9})\\s*");
    private static final Pattern TIME = Pattern.compile("(\\d{1,2}(?:\\.\\d+)?)|(\\d{1,2}):([0-5]\\d)");

    record Size(int width, int height) {}

    private Converters() {}

    /** Teaches all commands the types that have one spelling. */
    static void register(CommandLine line) {
        line.registerConverter(Bounds.class, Converters::box)
                .registerConverter(Vector3f.class, Converters::point)
                .registerConverter(Size.class, Converters::size)
                .registerConverter(RainDirection.class, Converters::rain)
                .registerConverter(OptionalDouble.class, Converters::hour);
    }

    /** Reads as many finite numbers as the form, such as "X,Y,Z", has names. */
    static float[] numbers(String text, String form) {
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

    static final class Positive implements ITypeConverter<Float> {
        @Override
        public Float convert(String text) {
            float value = numbers(text, "one number")[0];
            if (value <= 0) {
                throw new TypeConversionException("'" + text + "' is not above 0");
            }
            return value;
        }
    }

    private static Bounds box(String text) {
        float[] n = numbers(text, BOX);
        if (n[0] >= n[3] || n[1] >= n[4] || n[2] >= n[5]) {
            throw new TypeConversionException("'" + text + "' is not " + BOX + ": each min must be below its max");
        }
        return new Bounds(n[0], n[1], n[2], n[3], n[4], n[5]);
    }

    private static Vector3f point(String text) {
        float[] numbers = numbers(text, "X,Y,Z");
        Vector3f point = new Vector3f(numbers[0], numbers[1], numbers[2]);
        if (point.length() > FARTHEST) {
            throw new TypeConversionException("'" + text + "' is more than 1e7 m from the origin");
        }
        return point;
    }

    private static Size size(String text) {
        Matcher form = SIZE.matcher(text);
        if (!form.matches()) {
            throw new TypeConversionException("'" + text + "' is not a width and a height, as in 1280x720");
        }
        int width = Integer.parseInt(form.group(1));
        int height = Integer.parseInt(form.group(2));
        if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE || width * height > MOST_PIXELS) {
            throw new TypeConversionException("'" + text + "' is not from 1x1 to 7680x4320, either way up");
        }
        return new Size(width, height);
    }

    private static RainDirection rain(String text) {
        float[] vector = numbers(text, "X,Y,Z");
        try {
            return RainDirection.of(vector[0], vector[1], vector[2]);
        } catch (IllegalArgumentException e) {
            throw new TypeConversionException("'" + text + "' is not within 60 degrees of straight down (0,-1,0)");
        }
    }

    private static OptionalDouble hour(String text) {
        if (text.strip().equalsIgnoreCase("clock")) {
            return OptionalDouble.empty();
        }
        Matcher time = TIME.matcher(text.strip());
        if (time.matches()) {
            double hour = time.group(1) != null
                    ? Double.parseDouble(time.group(1))
                    : Integer.parseInt(time.group(2)) + Integer.parseInt(time.group(3)) / 60.0;
            if (hour <= 24) {
                return OptionalDouble.of(hour);
            }
        }
        throw new TypeConversionException("'" + text + "' must be a time from 0:00 to 24:00, or clock");
    }
}
