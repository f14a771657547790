package dev.petrichor.weather;

import dev.petrichor.internal.Require;
import dev.petrichor.weather.ScriptArchive.Entry;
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
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** A {@link ScriptArchive} as a save holds it. The layout is in docs/formats.md. */
final class ArchiveBytes {
    /** The pack's memory, and the half hour before it at the shortest tick. */
    private static final int MOST_STEPS = 20_000;

    /** More than any entry takes, or any step with none. */
    private static final int MOST_BYTES_OF_AN_ENTRY = 48;

    private ArchiveBytes() {}

    static void write(ScriptArchive archive, SnowSchedule schedule, DataOutput out) throws IOException {
        out.writeBoolean(!archive.isUnused());
        if (archive.isUnused()) {
            return;
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DataOutputStream steps =
                new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(packed)))) {
            for (List<Entry> entries : archive.steps) {
                steps.writeShort(entries.size());
                for (Entry entry : entries) {
                    writeEntry(entry, steps);
                }
            }
        }
        out.writeDouble(schedule.timeOf(1));
        out.writeLong(archive.end);
        out.writeInt(archive.steps.size());
        out.writeInt(packed.size());
        out.write(packed.toByteArray());
    }

    /**
     * Throws {@link IllegalArgumentException} for a value out of range. One from a climate whose pack has other steps is
     * passed over.
     */
    static ScriptArchive read(SnowSchedule schedule, DataInput in) throws IOException {
        if (!in.readBoolean()) {
            return new ScriptArchive();
        }
        double seconds = Require.within("the archive's step", in.readDouble(), 0.1, 300);
        double latest = 2 * Require.LATEST / seconds;
        long end = (long) Require.within("the archive's end", (double) in.readLong(), -latest, latest);
        int count = (int) Require.within("the archive's length", in.readInt(), 0, MOST_STEPS);
        int most = MOST_BYTES_OF_AN_ENTRY * (ScriptArchive.MOST_ENTRIES + MOST_STEPS);
        byte[] packed = new byte[(int) Require.within("the archive's size", in.readInt(), 0, most)];
        in.readFully(packed);
        List<List<Entry>> steps = new ArrayList<>();
        int room = ScriptArchive.MOST_ENTRIES;
        try (DataInputStream bytes = new DataInputStream(
                new BufferedInputStream(new InflaterInputStream(new ByteArrayInputStream(packed))))) {
            while (steps.size() < count) {
                List<Entry> entries = new ArrayList<>();
                for (int left = upTo("the number of archived tracks", room, bytes); left > 0; left--) {
                    entries.add(readEntry(bytes));
                }
                room -= entries.size();
                steps.add(entries);
            }
        }
        boolean fits = schedule.memorySeconds() > 0 && seconds == schedule.timeOf(1);
        return fits ? new ScriptArchive(end, steps) : new ScriptArchive();
    }

    private static void writeEntry(Entry entry, DataOutput out) throws IOException {
        Region disc = entry.disc();
        out.writeBoolean(disc != null);
        if (disc != null) {
            ScriptBytes.writeDisc(disc, out);
        }
        out.writeShort(entry.natural());
        out.writeShort(entry.rain());
        out.writeShort(entry.snow());
        out.writeShort(entry.cloudCover());
    }

    private static Entry readEntry(DataInput in) throws IOException {
        return new Entry(
                in.readBoolean() ? ScriptBytes.readDisc(in) : null,
                upTo("an archived natural share", RoundedMix.ROOT_STEPS, in),
                upTo("archived rain", RoundedMix.ROOT_STEPS, in),
                upTo("archived snow", RoundedMix.ROOT_STEPS, in),
                upTo("archived cloud", RoundedMix.SHARE_STEPS, in));
    }

    private static int upTo(String name, int most, DataInput in) throws IOException {
        return (int) Require.within(name, in.readUnsignedShort(), 0, most);
    }
}
