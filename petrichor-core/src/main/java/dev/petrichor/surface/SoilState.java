package dev.petrichor.surface;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Require;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** All that is known of one plot: its water, its plant and its roof. */
final class SoilState {
    private static final double PARCHED = 0.05;
    private static final double SPROUTING = 0.3;
    private static final double THRIVING = 0.5;

    /** Degrees from which cold no longer slows growth. Tuned by eye. */
    private static final double FULL_WARMTH = 12;

    /** Metres above a plot at which the sky is looked for, so that the ground it lies in does not count as a roof. */
    private static final double HEADROOM = 0.5;

    /** Metres below that within which the map has the plot's ground, if it is loaded. */
    private static final double GROUND_REACH = 2.5;

    /** The value of {@link #roof} until the plot has been told. */
    private static final double UNKNOWN = -1;

    final double x;
    final double y;
    final double z;

    double moisture;
    double snow;
    double growth;
    boolean germinated;
    boolean withered;

    /** The step of the clock that it has reached, which never goes back. */
    long step;

    /** Whether its patch is taking it through the present steps. */
    boolean advancing;

    /** The share of the rain that gets past all shelter, as of the last check. */
    double exposure;

    /** The share that gets past the map, as last seen. */
    private double roof = UNKNOWN;

    /** Whether the map has had its ground. When that goes, the place has been unloaded, and its roof has not fallen in. */
    private boolean grounded;

    /** Whether it comes from a save that did not say, so that it may lie in land that is not loaded. */
    private boolean unseen;

    private double parchedDays;

    SoilState(double x, double y, double z, long step) {
        Require.point(x, y, z);
        this.x = x;
        this.y = y;
        this.z = z;
        this.step = step;
    }

    /** Learns what is overhead, and returns whether it now knows. */
    boolean checkRoof(Roofs roofs) {
        double above = y + HEADROOM;
        if (roofs.isKnown() || (roof == UNKNOWN && !unseen && !roofs.isExpected())) {
            double seen = roofs.pastMap(x, above, z);
            boolean onGround = roofs.hasGround(x, above, z, GROUND_REACH);
            boolean unloaded = !onGround && seen == 1 && roofs.hasMap() && (grounded || (unseen && roofs.hasBlocks()));
            if (!unloaded) {
                roof = seen;
                grounded = onGround || (grounded && roofs.hasMap());
                unseen = false;
            }
        }
        exposure = roof == UNKNOWN ? 0 : roof * roofs.pastMoving(x, above, z);
        return roof != UNKNOWN;
    }

    /** Returns the factor on growth at a temperature, with seasons. At 0 the soil is frozen, and its plant lies dormant. */
    static double warmth(double temperature) {
        return Curves.smooth(Curves.ramp(0, FULL_WARMTH, temperature));
    }

    double growthRate() {
        return Curves.smooth(Curves.clamp((moisture - PARCHED) * (1 / (THRIVING - PARCHED))));
    }

    void sow() {
        growth = 0;
        parchedDays = 0;
        germinated = false;
        withered = false;
    }

    /** Advances by some game days, in which its moisture changes by this much, at a {@link #warmth}. */
    void advance(double days, double change, double droughtDays, double warmth) {
        moisture = Curves.clamp(moisture + change);
        if (warmth == 0) {
            return;
        }
        germinated |= moisture >= SPROUTING;
        if (germinated && !withered) {
            growth += growthRate() * days * warmth;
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
        out.writeDouble(snow);
        out.writeLong(step);
        out.writeDouble(roof);
        out.writeBoolean(grounded);
        out.writeBoolean(unseen);
    }

    static SoilState read(DataInput in) throws IOException {
        SoilState plot = readVersion1(in, 0, 0);
        plot.snow = Require.within("snow cover", in.readDouble(), 0, 1);
        plot.step = (long) Require.within("a plot's step", (double) in.readLong(), -Require.LATEST, Require.LATEST);
        double share = in.readDouble();
        plot.roof = share == UNKNOWN ? UNKNOWN : Require.within("a plot's exposure", share, 0, 1);
        plot.grounded = in.readBoolean();
        plot.unseen = in.readBoolean();
        return plot;
    }

    /** Version 1 has the snow for a whole patch, and nothing of the roof. */
    static SoilState readVersion1(DataInput in, double snow, long step) throws IOException {
        SoilState plot = new SoilState(in.readDouble(), in.readDouble(), in.readDouble(), step);
        plot.moisture = Require.within("moisture", in.readDouble(), 0, 1);
        plot.growth = Require.within("growth", in.readDouble(), 0, Double.MAX_VALUE);
        plot.parchedDays = Require.within("parched days", in.readDouble(), 0, Double.MAX_VALUE);
        plot.germinated = in.readBoolean();
        plot.withered = in.readBoolean();
        plot.snow = Require.within("snow cover", snow, 0, 1);
        plot.unseen = true;
        return plot;
    }
}
