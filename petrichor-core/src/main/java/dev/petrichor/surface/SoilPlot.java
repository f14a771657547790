package dev.petrichor.surface;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Require;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * A square metre of {@link Soil} and the life of what was last sown in it. It keeps count while nobody looks, so a
 * farm that was left for hours has grown or withered as if it had been watched.
 */
public final class SoilPlot {
    private static final double PARCHED = 0.05;
    private static final double SPROUTING = 0.3;
    private static final double THRIVING = 0.5;

    final double x;
    final double y;
    final double z;

    /** The share of the rain that gets past the shelter. */
    double exposure = 1;

    private double moisture;
    private double growth;
    private double parchedDays;
    private boolean germinated;
    private boolean withered;

    SoilPlot(double x, double y, double z, double moisture) {
        Require.place(x, z);
        this.x = x;
        this.y = Require.within("y", y, -Require.FARTHEST, Require.FARTHEST);
        this.z = z;
        this.moisture = Require.within("moisture", moisture, 0, 1);
    }

    /** Returns the moisture, 0 to 1. The film on the surface has no part in it. */
    public double moisture() {
        return moisture;
    }

    /** Returns how fast plants grow now: 0 at a moisture of 0.05 or less, and 1 from 0.5. */
    public double growthRate() {
        return Curves.smooth(Curves.clamp((moisture - PARCHED) * (1 / (THRIVING - PARCHED))));
    }

    /** Returns whether the moisture has reached 0.3 since the sowing. */
    public boolean hasGerminated() {
        return germinated;
    }

    /** Returns the growth between germination and any withering, in game days at the full rate. */
    public double growth() {
        return growth;
    }

    /** Returns whether a drought has struck since germination. Later rain does not undo it. */
    public boolean hasWithered() {
        return withered;
    }

    /** Starts a new plant's life. A new plot is already sown. */
    public void sow() {
        growth = 0;
        parchedDays = 0;
        germinated = false;
        withered = false;
    }

    /** Adds moisture, 0 to 1, as from a watering can. */
    public void water(double amount) {
        moisture = Curves.clamp(moisture + Require.within("the amount of water", amount, 0, 1));
    }

    /** Lives through some game days, in which open ground gains and covered ground loses this much moisture. */
    void live(double days, double change, double loss, double droughtDays) {
        moisture = Curves.clamp(moisture + Curves.lerp(-loss, change, exposure));
        germinated |= moisture >= SPROUTING;
        if (germinated && !withered) {
            growth += growthRate() * days;
            parchedDays = moisture < PARCHED ? parchedDays + days : 0;
            withered = parchedDays >= droughtDays;
        }
    }

    void write(DataOutput out) throws IOException {
        for (double value : new double[] {x, y, z, moisture, growth, parchedDays}) {
            out.writeDouble(value);
        }
        out.writeBoolean(germinated);
        out.writeBoolean(withered);
    }

    static SoilPlot read(DataInput in) throws IOException {
        SoilPlot plot = new SoilPlot(in.readDouble(), in.readDouble(), in.readDouble(), in.readDouble());
        plot.growth = Require.within("growth", in.readDouble(), 0, Double.MAX_VALUE);
        plot.parchedDays = Require.within("parched days", in.readDouble(), 0, Double.MAX_VALUE);
        plot.germinated = in.readBoolean();
        plot.withered = in.readBoolean();
        return plot;
    }
}
