package dev.petrichor.weather;

import dev.petrichor.internal.Require;
import dev.petrichor.weather.History.Sample;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * A history as a save holds it: each value's changes from sample to sample, deflated. {@code SaveEnvelope} gives the layout.
 */
final class HistoryBytes {
    private static final int DISC_VALUES = 4;

    /** More than any sample takes. */
    private static final int MOST_BYTES_OF_A_SAMPLE = 200;

    private HistoryBytes() {}

    static void write(History history, DataOutput out) throws IOException {
        List<Sample> samples = new ArrayList<>(history.between(history.firstTick, history.endTick()));
        out.writeDouble(history.step);
        out.writeDouble(history.until);
        out.writeInt(samples.size());
        samples.add(history.last);

        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DataOutputStream columns =
                new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(packed)))) {
            for (int column = 0; column < Mix.SIZE; column++) {
                long before = 0;
                for (Sample sample : samples) {
                    long steps = sample.mix().steps(column);
                    Deltas.writeSigned(steps - before, columns);
                    before = steps;
                }
            }
            Region disc = history.last.disc();
            if (disc != null) {
                writeDiscs(samples, disc.unit(), columns);
            }
        }
        out.writeInt(packed.size());
        out.write(packed.toByteArray());
    }

    /** Throws {@link IllegalArgumentException} for a value out of range, or for more samples than there is room for. */
    static History read(int version, boolean regional, long room, DataInput in) throws IOException {
        ClimateSetting tick = ClimateSetting.WATER_TICK;
        double step = Require.within("a history's step", in.readDouble(), tick.least(), tick.most());
        double until = Require.time(in.readDouble());
        double most = Math.min((double) room, History.KEPT_SECONDS / step + 3);
        int count = (int) Require.within("a history's length", in.readInt(), 0, most);
        byte[] packed = new byte
                [(int) Require.within("a history's size", in.readInt(), 0, MOST_BYTES_OF_A_SAMPLE * (count + 1))];
        in.readFully(packed);

        int[][] steps = new int[count + 1][Mix.SIZE];
        double[][] discs = new double[count + 1][DISC_VALUES];
        try (DataInputStream columns = new DataInputStream(
                new BufferedInputStream(new InflaterInputStream(new ByteArrayInputStream(packed))))) {
            for (int column = 0; column < Mix.sizeIn(version); column++) {
                int value = 0;
                for (int[] row : steps) {
                    value += (int) Deltas.readSigned(columns);
                    row[column] = value;
                }
            }
            if (regional) {
                readDiscs(discs, columns);
            }
        }
        List<Sample> samples = new ArrayList<>();
        for (int i = 0; i <= count; i++) {
            double[] disc = discs[i];
            Sample sample = new Sample(
                    new RoundedMix(steps[i]), regional ? new Region(disc[0], disc[1], disc[2], disc[3], "") : null);
            sample.mix().value().checked();
            samples.add(i == 0 ? sample : sample.sharing(samples.get(i - 1)));
        }
        return new History(
                step, History.tickFrom(until, step) - count, samples.subList(0, count), until, samples.get(count));
    }

    private static void writeDiscs(List<Sample> samples, double unit, DataOutput out) throws IOException {
        out.writeDouble(unit);
        for (int column = 0; column < DISC_VALUES; column++) {
            double before = 0;
            for (Sample sample : samples) {
                Region disc = Objects.requireNonNull(sample.disc());
                double value = new double[] {disc.x(), disc.z(), disc.radius(), disc.fade()}[column];
                Deltas.writeChange(before, value, unit, out);
                before = value;
            }
        }
    }

    private static void readDiscs(double[][] discs, DataInput in) throws IOException {
        double unit = in.readDouble();
        for (int column = 0; column < DISC_VALUES; column++) {
            double value = 0;
            for (double[] disc : discs) {
                value = Deltas.readChange(value, unit, in);
                disc[column] = value;
            }
        }
    }
}
