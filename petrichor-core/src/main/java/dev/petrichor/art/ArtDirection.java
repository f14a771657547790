package dev.petrichor.art;

import dev.petrichor.internal.Require;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A value for each {@link ArtControl}. It is immutable: start from {@link #STANDARD}.
 *
 * <pre>{@code
 * ArtDirection noir = ArtDirection.STANDARD.with(ArtControl.DROP_BRIGHTNESS, 2).with(ArtControl.GLOSS, 1.5);
 * }</pre>
 */
public final class ArtDirection {
    /** The picture as it is with no control touched. */
    public static final ArtDirection STANDARD = new ArtDirection(
            Arrays.stream(ArtControl.values()).mapToDouble(ArtControl::standard).toArray());

    private final double[] values;

    private ArtDirection(double[] values) {
        this.values = values;
    }

    /** Returns one control's value. It allocates nothing. */
    @SuppressWarnings("EnumOrdinal") // The order is never stored.
    public double get(ArtControl control) {
        return values[control.ordinal()];
    }

    /** Returns a copy in which one control has another value, within that control's range. */
    @SuppressWarnings("EnumOrdinal")
    public ArtDirection with(ArtControl control, double value) {
        double[] changed = values.clone();
        // Adding 0 turns -0 into 0, so that equal pictures have equal values.
        changed[control.ordinal()] = Require.within(control.key(), value, control.least(), control.most()) + 0.0;
        return new ArtDirection(changed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ArtDirection art && Arrays.equals(values, art.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return Arrays.stream(ArtControl.values())
                .map(control -> control.key() + "=" + Require.plain(get(control)))
                .collect(Collectors.joining(", ", "ArtDirection[", "]"));
    }
}
