package dev.petrichor.surface;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Require;
import org.jspecify.annotations.Nullable;

/**
 * A square metre of {@link Soil} and the life of what was last sown in it. Once it is sown or watered it is kept and saved,
 * and keeps count while nobody looks, so a farm that was left for hours has grown or withered as if it had been watched. It
 * stands for its place, also after a load, and is equal to any other plot of that place.
 */
public final class SoilPlot {
    private final Soil soil;
    final SoilCell cell;

    /** What holds while the soil keeps nothing for the cell. */
    SoilState own;

    /** The loads that the soil had been through when that began. It belongs to no game that is loaded later. */
    int loads;

    SoilPlot(Soil soil, SoilCell cell, SoilState own, int loads) {
        this.soil = soil;
        this.cell = cell;
        this.own = own;
        this.loads = loads;
    }

    /** Returns the moisture, 0 to 1. The film on the surface has no part in it. */
    public double moisture() {
        return soil.current(this).moisture;
    }

    /** Returns how fast plants grow now: 0 at a moisture of 0.05 or less, and 1 from 0.5. With seasons, cold slows them. */
    public double growthRate() {
        SoilState state = soil.current(this);
        return state.growthRate() * soil.warmth(state);
    }

    /** Returns whether it is at 0 degrees or below in a climate with seasons. Nothing then sprouts, grows or withers. */
    public boolean isFrozen() {
        return soil.warmth(soil.current(this)) == 0;
    }

    /** Returns whether the moisture has reached 0.3 since the sowing. */
    public boolean hasGerminated() {
        return soil.current(this).germinated;
    }

    /** Returns the growth between germination and any withering, in game days at the full rate. */
    public double growth() {
        return soil.current(this).growth;
    }

    /** Returns whether a drought has struck since germination. Later rain does not undo it. */
    public boolean hasWithered() {
        return soil.current(this).withered;
    }

    /** Starts a new plant's life, and keeps the plot. */
    public void sow() {
        soil.kept(this).sow();
    }

    /** Adds moisture, 0 to 1, as from a watering can, and keeps the plot. */
    public void water(double amount) {
        Require.within("the amount of water", amount, 0, 1);
        SoilState state = soil.kept(this);
        state.moisture = Curves.clamp(state.moisture + amount);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SoilPlot that && soil.equals(that.soil) && cell.equals(that.cell);
    }

    @Override
    public int hashCode() {
        return cell.hashCode();
    }
}
