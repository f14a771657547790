package dev.petrichor.world;

import dev.petrichor.internal.Backports;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UTFDataFormatException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;

/**
 * The tag, version, length and checksum around a save or a sync message. This is the whole layout of version 5. Numbers are
 * big-endian, as {@code DataOutput} writes them. A flag is one byte, and every varint is zigzag.
 *
 * <pre>
 * Header     "PTRW" for a save or "PTRS" for a message; int version; int length of the body
 * Clock      double time, double scale, flag paused
 * Seed       long
 * Archive    flag whether one follows, which it does only with seasons; double seconds of a step of the snowpack, long first
 *            step that is not archived, int count of archived tracks, int length, and that many bytes of zlib, which hold
 *            those tracks, the winning one first. One whose step is not the climate's is passed over.
 * World      a track
 * Regions    int count; for each, its first disc, UTF name, flag whether it has moved, if so the disc as last given and
 *            as it is now, and a track
 * Soil       in a save only: int count, and the plots
 * Checksum   int CRC-32 of all before it
 * </pre>
 *
 * <p>Those parts are made of these items:
 *
 * <pre>
 * Disc       doubles x, z, radius and fade
 * Track      flag whether a history follows; int count, and the overrides
 * Override   double start, double seconds; flag whether a preset follows (with none, it is a release); for the whole world,
 *            flag whether a timeline follows, and flag whether the look that it starts from does; flag whether the 16
 *            doubles of the Mix that it starts from follow; for the whole world, four doubles that place the gusts:
 *            offset x, z and lag x, z
 * Preset     UTF name, byte type (0 clear, 1 rain, 2 snow), doubles intensity and cloud cover, flag lightning, doubles wind
 *            speed, wind x, wind z and fog; flag whether more follows: doubles lightning, temperature and hour, NaN for
 *            none, and a UTF key and a double for each art control that is not standard, up to an empty key
 * Look       double hour, NaN for the clock's; for each art control that is not left to the game, a UTF key and two
 *            doubles: its value if the game's own is the least, and the most; an empty key
 * Timeline   flag loops, uint16 count; for each step, flag whether a preset follows, doubles seconds and blend
 * History    double seconds between samples, double end, int count, int length, and that many bytes of zlib. They hold
 *            count + 1 samples, of which the last is at the end, by columns: the 16 of a RoundedMix, and for a region a
 *            double unit and the 4 of a disc.
 * Column     changes from sample to sample, as varints. A disc's, also in the archive, are in units and doubled; 1 means
 *            that a double follows with the whole value.
 * Archived   flag whether it is a region's; if so its first disc, as changes in metres from that of the track before or
 *   track    from 0, 0, 0, 1, and UTF name; varint count, and the spells
 * Spell      varints: its first step, less the end of the spell before or else of the archive; its length in steps; count
 *            of the legs that make up each of those steps; and the legs
 * Leg        for a region, the discs at its start and end, each as changes from the one before, in the unit() of the first
 *            disc; varint ticks; uint16 square roots of its natural share, rain and snow, in 4096ths; uint16 cloud cover,
 *            in 128ths; varints: the share that sets a temperature, in 128ths, and that share times the temperature, in
 *            eighths of a degree
 * Plot       doubles x, y, z, moisture, growth and parched days; flags germinated and withered; double snow cover; long
 *            steps of 5 s lived up to; double share of rain past its roof, or -1 if unknown; flags whether the shelter has
 *            had its ground, and whether it comes from version 1
 * </pre>
 *
 * <p>Older versions still open:
 *
 * <ul>
 *   <li>Versions 1 to 4 have no timeline and no look, nor their flags. A preset ends at its fog, and a leg and a mix lack their
 *       last two values.
 *   <li>The archive of version 3 counts and holds steps in place of tracks. Each is a uint16 count and, for each track that
 *       showed, the winning one first, a flag whether a disc follows and the four uint16 of a leg.
 *   <li>Versions 1 and 2 have no archive, and no fog in a preset or as the last value of a mix.
 *   <li>Version 1 also has no names, moves, histories or mixes, nor their flags. Its soil is an int count of patches, each with
 *       a double snow cover, an int count, and plots that end after "withered".
 * </ul>
 */
enum SaveEnvelope {
    SAVE("PTRW", "weather save"),
    SYNC("PTRS", "weather sync message");

    private static final int VERSION = 5;
    private static final int HEADER = 12;
    private static final int CHECKSUM = 4;

    private final String tag;
    private final String noun;

    SaveEnvelope(String tag, String noun) {
        this.tag = tag;
        this.noun = noun;
    }

    @FunctionalInterface
    interface Writing {
        void writeTo(DataOutput out) throws IOException;
    }

    @FunctionalInterface
    interface Reading {
        void readFrom(int version, DataInputStream in) throws IOException;
    }

    byte[] seal(Writing content) {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        try {
            content.writeTo(new DataOutputStream(body));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ByteBuffer whole = ByteBuffer.allocate(HEADER + body.size() + CHECKSUM);
        whole.put(tagBytes()).putInt(VERSION).putInt(body.size()).put(body.toByteArray());
        return whole.putInt(checksum(whole.array())).array();
    }

    void open(byte[] bytes, Reading content) throws IOException {
        int compared = Math.min(bytes.length, tag.length());
        if (!Backports.same(bytes, 0, tagBytes(), 0, compared)) {
            throw new IOException("this is not a " + noun + ", which begins with " + tag);
        }
        if (bytes.length < HEADER + CHECKSUM) {
            throw damaged("it is cut short at " + bytes.length + " bytes");
        }
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        int version = buffer.getInt(4);
        if (version < 1 || version > VERSION) {
            throw new IOException(
                    "the " + noun + " has version " + version + ", and this Petrichor reads versions 1 to " + VERSION
                            + "; use the release that wrote it, or a newer one");
        }
        long length = HEADER + Integer.toUnsignedLong(buffer.getInt(8)) + CHECKSUM;
        if (bytes.length != length) {
            throw damaged((bytes.length < length ? "it is cut short at " : "it has ") + bytes.length
                    + " bytes, where its header says " + length);
        }
        if (buffer.getInt(bytes.length - CHECKSUM) != checksum(bytes)) {
            throw damaged("its checksum is wrong");
        }
        try {
            content.readFrom(
                    version,
                    new DataInputStream(new ByteArrayInputStream(bytes, HEADER, bytes.length - HEADER - CHECKSUM)));
        } catch (IOException | IllegalArgumentException e) {
            String cause = e instanceof UTFDataFormatException ? "a preset's name is not text" : e.getMessage();
            IOException failure = damaged(cause == null ? "its contents end early" : cause);
            failure.initCause(e);
            throw failure;
        }
    }

    private IOException damaged(String cause) {
        return new IOException("the " + noun + " is damaged: " + cause + "; use another copy");
    }

    private byte[] tagBytes() {
        return tag.getBytes(StandardCharsets.US_ASCII);
    }

    private static int checksum(byte[] whole) {
        CRC32 crc = new CRC32();
        crc.update(whole, 0, whole.length - CHECKSUM);
        return (int) crc.getValue();
    }
}
