package dev.petrichor.workshop.cli;

import dev.petrichor.jme.SkyStyle;
import dev.petrichor.workshop.stage.SkyChoice;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that say what sky to show, as a picocli mixin. */
final class SkyOptions {
    @Option(
            names = "--time",
            paramLabel = "HH:MM",
            converter = HourConverter.class,
            description =
                    "The time of day, as 21:30 or 21.5, or clock for a day that runs with --clock. Default: 10:45.")
    private OptionalDouble hour = OptionalDouble.of(SkyChoice.USUAL_HOUR);

    @Option(
            names = "--clouds",
            paramLabel = "smooth|blocky",
            description = "Default: blocky for sample:blocks, and otherwise smooth.")
    private @Nullable SkyStyle style;

    @Option(names = "--strike", description = "Move the clock on to the next strike of lightning ahead of the camera.")
    private boolean strike;

    @Option(names = "--no-flashes", description = "Lightning without its flash, for photosensitive viewers.")
    private boolean calm;

    SkyChoice choice() {
        return new SkyChoice(hour, Optional.ofNullable(style), !calm, strike);
    }

    static final class HourConverter implements ITypeConverter<OptionalDouble> {
        private static final Pattern TIME = Pattern.compile("(\\d{1,2}(?:\\.\\d+)?)|(\\d{1,2}):([0-5]\\d)");

        @Override
        public OptionalDouble convert(String text) {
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
}
