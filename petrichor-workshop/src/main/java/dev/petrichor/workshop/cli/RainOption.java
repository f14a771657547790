package dev.petrichor.workshop.cli;

import dev.petrichor.shelter.RainDirection;
import picocli.CommandLine.Option;

/** The direction of the rain, as a picocli mixin. */
final class RainOption {
    @Option(
            names = "--rain-direction",
            paramLabel = "X,Y,Z",
            description = "The way the rain travels, within 60 degrees of straight down. Default: 0,-1,0.")
    private RainDirection direction = RainDirection.DOWN;

    RainDirection direction() {
        return direction;
    }
}
