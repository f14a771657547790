package dev.petrichor.weather;

import dev.petrichor.internal.Require;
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
import java.util.Arrays;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** A {@link ScriptArchive} as a save holds it. {@code SaveEnvelope} gives the layout. */
final class ArchiveBytes {
    /** More than a step has, at the shortest tick. */
    private static final int MOST_TICKS = 4096;

    // What version 3 held at most.
    private static final int MOST_STEPS_OF_VERSION_3 = 20_000;
    private static final int MOST_LEGS_OF_VERSION_3 = 200_000;

    /** From this the first track's rank is written as a change. */
    private static final Region ORIGIN = new Region(0, 0, 0, 1, "");

    /** A history is rounded, which can take a temperature just out of its range. */
    private static final double MOST_DEGREE_STEPS = 2 * Preset.MOST_DEGREES * RoundedMix.SPEED_STEPS;

    private final int version;
    private final DataInput in;
    private final long end;
    private final double latest;
    private int legsLeft = ScriptArchive.MOST_LEGS_OF_A_SAVE;

    private ArchiveBytes(int version, DataInput in, long end, double latest) {
        this.version = version;
        this.in = in;
        this.end = end;
        this.latest = latest;
    }

    static void write(ScriptArchive archive, SnowSchedule schedule, DataOutput out) throws IOException {
        out.writeBoolean(!archive.isUnused());
        if (archive.isUnused()) {
            return;
        }
        byte[] known = archive.written;
        byte[] packed = known == null ? pack(archive) : known;
        archive.written = packed;
        out.writeDouble(schedule.timeOf(1));
        out.writeLong(archive.end);
        out.writeInt(archive.tracks.length);
        out.writeInt(packed.length);
        out.write(packed);
    }

    private static byte[] pack(ScriptArchive archive) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DataOutputStream tracks =
                new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(packed)))) {
            Region before = ORIGIN;
            for (ArchivedTrack track : archive.tracks) {
                Region rank = track.rank;
                tracks.writeBoolean(rank != null);
                if (rank != null) {
                    before = writeDisc(before, rank, 1, tracks);
                    tracks.writeUTF(rank.name());
                }
                writeSpells(track, archive.end, tracks);
            }
        }
        return packed.toByteArray();
    }

    /**
     * Throws {@link IllegalArgumentException} for a value out of range. One from a climate whose pack has other steps is
     * passed over.
     *
     * @param field gives the climate, and its archive comes back if the bytes are those that it was read from
     */
    static ScriptArchive read(int version, WeatherField field, DataInputStream in) throws IOException {
        if (!in.readBoolean()) {
            return ScriptArchive.UNUSED;
        }
        double seconds = Require.within("the archive's step", in.readDouble(), 0.1, 300);
        // The longest year is as long as the clock goes, and the archive holds up to three.
        double latest = 5 * Require.LATEST / seconds;
        long end = (long) Require.within("the archive's end", (double) in.readLong(), -latest, latest);
        int most = version == 3 ? MOST_STEPS_OF_VERSION_3 : ScriptArchive.MOST_LEGS_OF_A_SAVE;
        int count = (int) Require.within("the archive's length", in.readInt(), 0, most);
        byte[] packed = new byte[(int) Require.within("the archive's size", in.readInt(), 0, in.available())];
        in.readFully(packed);
        SnowSchedule schedule = field.climate().snowSchedule;
        boolean fits = field.climate().hasSeasons() && seconds == schedule.timeOf(1);
        ScriptArchive known = field.archive;
        if (version > 4
                && fits
                && end == known.end
                && count == known.tracks.length
                && Arrays.equals(packed, known.received)) {
            return known;
        }
        try (DataInputStream bytes = new DataInputStream(
                new BufferedInputStream(new InflaterInputStream(new ByteArrayInputStream(packed))))) {
            ArchiveBytes reader = new ArchiveBytes(version, bytes, end, latest);
            List<ArchivedTrack> tracks = version == 3 ? reader.readVersion3(count) : reader.readTracks(count);
            if (!fits) {
                return ScriptArchive.UNUSED;
            }
            ScriptArchive archive = new ScriptArchive(end, tracks, schedule);
            archive.received = version > 4 ? packed : null;
            return archive;
        }
    }

    private static void writeSpells(ArchivedTrack track, long end, DataOutput out) throws IOException {
        Region disc = track.rank == null ? ORIGIN : track.rank;
        double unit = disc.unit();
        long step = end;
        Deltas.writeSigned(track.spells.length, out);
        for (Spell spell : track.spells) {
            Deltas.writeSigned(spell.first - step, out);
            Deltas.writeSigned(spell.end - spell.first, out);
            step = spell.end;
            Deltas.writeSigned(spell.legs.length, out);
            for (Leg leg : spell.legs) {
                Sweep sweep = leg.sweep();
                if (sweep != null) {
                    disc = writeDisc(writeDisc(disc, sweep.from(), unit, out), sweep.to(), unit, out);
                }
                Deltas.writeSigned(leg.ticks(), out);
                out.writeShort(leg.natural());
                out.writeShort(leg.rain());
                out.writeShort(leg.snow());
                out.writeShort(leg.cloudCover());
                Deltas.writeSigned(leg.heldShare(), out);
                Deltas.writeSigned(leg.heldDegrees(), out);
            }
        }
    }

    /** Returns the disc, from which the next is written. */
    private static Region writeDisc(Region before, Region disc, double unit, DataOutput out) throws IOException {
        Deltas.writeChange(before.x(), disc.x(), unit, out);
        Deltas.writeChange(before.z(), disc.z(), unit, out);
        Deltas.writeChange(before.radius(), disc.radius(), unit, out);
        Deltas.writeChange(before.fade(), disc.fade(), unit, out);
        return disc;
    }

    private List<ArchivedTrack> readTracks(int count) throws IOException {
        List<ArchivedTrack> tracks = new ArrayList<>();
        Region before = ORIGIN;
        while (tracks.size() < count) {
            Region rank = null;
            if (in.readBoolean()) {
                before = readDisc(before, 1);
                String name = in.readUTF();
                rank = name.isEmpty() ? before : before.named(name);
            }
            if (!tracks.isEmpty()) {
                Region winner = tracks.get(tracks.size() - 1).rank;
                if (winner == null || ScriptArchive.WINNER_FIRST.compare(winner, rank) > 0) {
                    throw new IllegalArgumentException("the archive's tracks are out of order");
                }
            }
            tracks.add(new ArchivedTrack(rank, readSpells(rank)));
        }
        return tracks;
    }

    private List<Spell> readSpells(@Nullable Region rank) throws IOException {
        Region disc = rank == null ? ORIGIN : rank;
        double unit = disc.unit();
        List<Spell> spells = new ArrayList<>();
        long step = end;
        for (long left = number("the number of a track's spells", 1, legsLeft); left > 0; left--) {
            long first = step
                    + number("the gap before a spell", spells.isEmpty() ? -latest - (double) end : 0, (double)
                            (end - step));
            step = first + number("a spell's length", 1, (double) (end - first));
            List<Leg> legs = new ArrayList<>();
            for (long more = number("the number of a spell's legs", 1, Math.min(MOST_TICKS, legsLeft));
                    more > 0;
                    more--) {
                Sweep sweep = null;
                if (rank != null) {
                    Region from = readDisc(disc, unit);
                    disc = readDisc(from, unit);
                    sweep = new Sweep(from, disc);
                }
                legs.add(readLeg(sweep, (int) number("a leg's ticks", 1, MOST_TICKS)));
            }
            legsLeft -= legs.size();
            spells.add(new Spell(first, step, legs));
        }
        return spells;
    }

    /** It lists what showed in each step, the winner first, and has no tracks. So each place in those lists becomes one. */
    private List<ArchivedTrack> readVersion3(int steps) throws IOException {
        List<List<Spell>> regional = new ArrayList<>();
        List<Spell> everywhere = new ArrayList<>();
        int room = MOST_LEGS_OF_VERSION_3;
        for (long step = end - steps; step < end; step++) {
            int count = upTo("the number of archived tracks", room);
            room -= count;
            for (int i = 0; i < count; i++) {
                Region disc = in.readBoolean() ? ScriptBytes.readDisc(in) : null;
                if (disc == null && i < count - 1) {
                    throw new IllegalArgumentException("the archive's tracks are out of order");
                }
                if (disc != null && i == regional.size()) {
                    regional.add(new ArrayList<>());
                }
                Leg leg = readLeg(disc == null ? null : new Sweep(disc, disc), 1);
                (disc == null ? everywhere : regional.get(i)).add(new Spell(step, step + 1, List.of(leg)));
            }
        }
        List<ArchivedTrack> tracks = new ArrayList<>();
        for (List<Spell> spells : regional) {
            tracks.add(new ArchivedTrack(new Region(tracks.size(), 0, 0, 1, ""), spells));
        }
        tracks.add(new ArchivedTrack(null, everywhere));
        return tracks;
    }

    private Region readDisc(Region before, double unit) throws IOException {
        Region disc = new Region(
                Deltas.readChange(before.x(), unit, in),
                Deltas.readChange(before.z(), unit, in),
                Deltas.readChange(before.radius(), unit, in),
                Deltas.readChange(before.fade(), unit, in),
                "");
        return disc.equals(before) ? before : disc;
    }

    private Leg readLeg(@Nullable Sweep sweep, int ticks) throws IOException {
        return new Leg(
                sweep,
                ticks,
                upTo("an archived natural share", RoundedMix.ROOT_STEPS),
                upTo("archived rain", RoundedMix.ROOT_STEPS),
                upTo("archived snow", RoundedMix.ROOT_STEPS),
                upTo("archived cloud", RoundedMix.SHARE_STEPS),
                version < 5 ? 0 : (int) number("an archived share with a temperature", 0, RoundedMix.SHARE_STEPS),
                version < 5 ? 0 : (int) number("an archived temperature", -MOST_DEGREE_STEPS, MOST_DEGREE_STEPS));
    }

    private long number(String name, double least, double most) throws IOException {
        return (long) Require.within(name, (double) Deltas.readSigned(in), least, most);
    }

    private int upTo(String name, int most) throws IOException {
        return (int) Require.within(name, in.readUnsignedShort(), 0, most);
    }
}
