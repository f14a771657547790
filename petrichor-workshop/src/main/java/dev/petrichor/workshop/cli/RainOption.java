package dev.petrichor.workshop.cli;

import dev.petrichor.shelter.RainDirection;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The direction of the rain, as a picocli mixin. */
final class RainOption {
    @Option(
            names = "--rain-direction",
            paramLabel = "X,Y,Z",
            converter = Parser.class,
            description = "The way the rain travels, within 60 degrees of straight down. Default: 0,-1,0.")
    private RainDirection direction = RainDirection.DOWN;

    RainDirection direction() {
        return direction;
    }

    static final class Parser implements ITypeConverter<RainDirection> {
        @Override
        public RainDirection convert(String text) {
            float[] vector = NumberLists.parse(text, "X,Y,Z");
            try {
                return RainDirection.of(vector[0], vector[1], vector[2]);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException("'" + text + "' is not within 60 degrees of straight down (0,-1,0)");
            }
        }
    }
}
