package dev.petrichor.weather;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Numbers that are mostly small changes from others, in as few bytes as they need. */
final class Deltas {
    /** Stands before a value that is no whole number of units from the one before. Changes are written doubled. */
    private static final int WHOLE_VALUE = 1;

    private Deltas() {}

    /** Seven bits to a byte, lowest first, with the sign as the lowest bit of all. */
    static void writeSigned(long value, DataOutput out) throws IOException {
        long left = (value << 1) ^ (value >> 63);
        for (; left >>> 7 != 0; left >>>= 7) {
            out.writeByte((int) left | 0x80);
        }
        out.writeByte((int) left);
    }

    static long readSigned(DataInput in) throws IOException {
        long bits = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int part = in.readUnsignedByte();
            bits |= (part & 0x7FL) << shift;
            if (part < 0x80) {
                return (bits >>> 1) ^ -(bits & 1);
            }
        }
        throw new IllegalArgumentException("a packed number has no end");
    }

    /** Writes any value exactly, as its change from another if that is a whole number of units. */
    static void writeChange(double before, double value, double unit, DataOutput out) throws IOException {
        long units = Math.round((value - before) / unit);
        if (before + units * unit == value) {
            writeSigned(2 * units, out);
        } else {
            writeSigned(WHOLE_VALUE, out);
            out.writeDouble(value);
        }
    }

    static double readChange(double before, double unit, DataInput in) throws IOException {
        long change = readSigned(in);
        return change == WHOLE_VALUE ? in.readDouble() : before + (change >> 1) * unit;
    }
}
