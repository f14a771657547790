package dev.petrichor.fuzz;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import java.util.zip.CRC32;

/** Damage to binary data: extreme numbers where numbers seem to be, flipped bits, cuts and splices. */
public final class ByteDamage {
    private static final int[] LIMITS = {0, 1, 4, 255, 1024, 8192, 1 << 16, 1 << 17, 1 << 18, 1 << 23, Integer.MAX_VALUE
    };
    private static final double[] REALS = {
        0,
        1e-6,
        0.001,
        0.5,
        1,
        200,
        1e4,
        1e6,
        1e10,
        1e20,
        Float.MIN_VALUE,
        Float.MAX_VALUE,
        Double.MIN_VALUE,
        Double.MAX_VALUE,
        Double.POSITIVE_INFINITY,
        Double.NaN
    };

    private final RandomGenerator random;
    private final ByteOrder order;

    public ByteDamage(RandomGenerator random, ByteOrder order) {
        this.random = random;
        this.order = order;
    }

    /** Returns a count, offset or index on or beside a limit that readers tend to have. */
    public int extremeInt() {
        return (LIMITS[random.nextInt(LIMITS.length)] + random.nextInt(-1, 2)) * (random.nextInt(4) == 0 ? -1 : 1);
    }

    public double extremeReal() {
        return REALS[random.nextInt(REALS.length)] * (random.nextInt(3) == 0 ? -1 : 1);
    }

    /** Returns a copy with any damage, which may change its length. */
    public byte[] any(byte[] bytes) {
        int from = random.nextInt(bytes.length + 1);
        int to = Math.min(bytes.length, from + random.nextInt(1 << random.nextInt(10)) + 1);
        int at = random.nextInt(bytes.length + 1);
        byte[] head = Arrays.copyOf(bytes, from);
        return switch (random.nextInt(16)) {
            case 0 -> head;
            case 1 -> join(head, Arrays.copyOfRange(bytes, to, bytes.length));
            case 2 -> join(Arrays.copyOf(bytes, to), Arrays.copyOfRange(bytes, from, bytes.length));
            case 3 -> join(head, Arrays.copyOfRange(bytes, at, bytes.length));
            default -> overwritten(bytes);
        };
    }

    /** Returns a copy of the same length. */
    public byte[] overwritten(byte[] bytes) {
        ByteBuffer copy = ByteBuffer.wrap(bytes.clone()).order(order);
        int kind = random.nextInt(6);
        if (kind < 2 && bytes.length >= Integer.BYTES) {
            int at = find(bytes.length - Integer.BYTES, i -> Math.abs(copy.getInt(i)) < 256 && copy.getInt(i) != 0);
            copy.putInt(at, kind == 0 ? extremeInt() : copy.getInt(at) + random.nextInt(-4, 5));
        } else if (kind == 2 && bytes.length >= Float.BYTES) {
            copy.putFloat(find(bytes.length - Float.BYTES, i -> isUsual(copy.getFloat(i))), (float) extremeReal());
        } else if (kind < 5 && bytes.length >= Double.BYTES && random.nextBoolean()) {
            copy.putDouble(find(bytes.length - Double.BYTES, i -> isUsual(copy.getDouble(i))), extremeReal());
        } else if (bytes.length > 0) {
            int at = random.nextInt(bytes.length);
            copy.put(at, (byte) (random.nextBoolean() ? bytes[at] ^ (1 << random.nextInt(8)) : extremeInt()));
        }
        return copy.array();
    }

    /** Drops, repeats or swaps whole records of a file. */
    public <T> void rearrange(List<T> records) {
        if (records.isEmpty()) {
            return;
        }
        int one = random.nextInt(records.size());
        int other = random.nextInt(records.size());
        switch (random.nextInt(3)) {
            case 0 -> records.remove(one);
            case 1 -> records.add(other, records.get(one));
            default -> Collections.swap(records, one, other);
        }
    }

    /** Fields are not aligned, so a place is sought whose bytes already read as such a number. */
    private int find(int last, IntPredicate likely) {
        int at = random.nextInt(last + 1);
        for (int tries = 0; tries < 30 && !likely.test(at); tries++) {
            at = random.nextInt(last + 1);
        }
        return at;
    }

    private static boolean isUsual(double value) {
        return Math.abs(value) > 1e-3 && Math.abs(value) < 1e6;
    }

    public byte[] ints(int... values) {
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * values.length).order(order);
        bytes.asIntBuffer().put(values);
        return bytes.array();
    }

    /** Joins the parts and appends their CRC-32, so that the damage gets past it. */
    public byte[] sealed(byte[]... parts) {
        byte[] all = join(parts);
        CRC32 checksum = new CRC32();
        checksum.update(all);
        return join(all, ints((int) checksum.getValue()));
    }

    /** Damages one finished file in ten, for the checks of its envelope. */
    public byte[] seldom(byte[] file) {
        return random.nextInt(10) == 0 ? any(file) : file;
    }

    public static byte[] join(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }
}
