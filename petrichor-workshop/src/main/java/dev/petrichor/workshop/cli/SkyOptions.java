package dev.petrichor.workshop.cli;

import dev.petrichor.jme.SkyStyle;
import dev.petrichor.workshop.view.SkyChoice;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what sky to show, as a picocli mixin. */
final class SkyOptions {
    @Option(
            names = "--time",
            paramLabel = "HH:MM",
            description =
                    "The time of day, as 21:30 or 21.5, or clock for a day that runs with --clock. Default: the weather's, or 10:45.")
    private @Nullable OptionalDouble hour;

    @Option(
            names = "--clouds",
            paramLabel = "smooth|blocky",
            description = "Default: blocky for sample:blocks, and otherwise smooth.")
    private @Nullable SkyStyle style;

    @Option(names = "--strike", description = "Move the clock on to the next strike of lightning ahead of the camera.")
    private boolean strike;

    @Option(names = "--no-flashes", description = "Lightning without its flash, for photosensitive viewers.")
    private boolean calm;

    SkyChoice choice(boolean weatherSetsHour) {
        OptionalDouble usual = weatherSetsHour ? OptionalDouble.empty() : OptionalDouble.of(SkyChoice.USUAL_HOUR);
        return new SkyChoice(Objects.requireNonNullElse(hour, usual), Optional.ofNullable(style), !calm, strike);
    }
}
