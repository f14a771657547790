package dev.petrichor.weather;

import dev.petrichor.internal.Require;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A script as a save holds it. {@code SaveEnvelope} gives the layout. */
final class ScriptBytes {
    private final int version;
    private final DataInput in;
    private int cuesLeft = Script.MOST_CUES;
    private long samplesLeft = Script.MOST_SAMPLES;

    private ScriptBytes(int version, DataInput in) {
        this.version = version;
        this.in = in;
    }

    static void write(Script script, DataOutput out) throws IOException {
        writeTrack(script.everywhere(), out);
        out.writeInt(script.regional().size());
        for (Track track : script.regional()) {
            Track.Place place = Script.placeOf(track);
            writeDisc(place.first(), out);
            out.writeUTF(place.first().name());
            boolean moved = !place.equals(Track.of(place.first()).place());
            out.writeBoolean(moved);
            if (moved) {
                writeDisc(place.given(), out);
                writeDisc(place.disc(), out);
            }
            writeTrack(track, out);
        }
    }

    /** Throws {@link IllegalArgumentException} for a value out of range. */
    static Script read(int version, DataInput in) throws IOException {
        return new ScriptBytes(version, in).readScript();
    }

    private Script readScript() throws IOException {
        Track everywhere = readTrack(null);
        List<Track> regional = new ArrayList<>();
        Set<Object> seen = new HashSet<>();
        for (int left = count("the number of regions", cuesLeft); left > 0; left--) {
            Track.Place place = readPlace();
            if (!seen.add(
                    place.given().name().isEmpty()
                            ? place.given()
                            : place.given().name())) {
                throw new IllegalArgumentException("a region is listed twice");
            }
            regional.add(readTrack(place));
        }
        return new Script(everywhere, regional);
    }

    private Track.Place readPlace() throws IOException {
        Region first = readDisc(in);
        String name = version > 1 ? in.readUTF() : "";
        boolean moved = version > 1 && in.readBoolean();
        Region given = moved ? readDisc(in) : first;
        Region disc = moved ? readDisc(in) : first;
        return name.isEmpty()
                ? new Track.Place(first, given, disc)
                : new Track.Place(first.named(name), given.named(name), disc);
    }

    static void writeDisc(Region disc, DataOutput out) throws IOException {
        writeAll(out, disc.x(), disc.z(), disc.radius(), disc.fade());
    }

    static Region readDisc(DataInput in) throws IOException {
        return new Region(in.readDouble(), in.readDouble(), in.readDouble(), in.readDouble(), "");
    }

    private static void writeTrack(Track track, DataOutput out) throws IOException {
        History history = track.history();
        out.writeBoolean(history != null);
        if (history != null) {
            HistoryBytes.write(history, out);
        }
        out.writeInt(track.cues().list().size());
        for (Cue cue : track.cues().list()) {
            writeAll(out, cue.start(), cue.seconds());
            PresetBytes.write(cue.preset(), out);
            if (track.place() == null) {
                PresetBytes.writeTimeline(cue.timeline(), out);
                PresetBytes.writeLook(cue.look(), out);
            }
            Mix from = cue.from();
            out.writeBoolean(from != null);
            if (from != null) {
                writeAll(out, from.values);
            }
            if (track.place() == null) {
                GustDrift drift = cue.drift();
                writeAll(out, drift.offsetX(), drift.offsetZ(), drift.lagX(), drift.lagZ());
            }
        }
    }

    private Track readTrack(Track.@Nullable Place place) throws IOException {
        History history =
                version > 1 && in.readBoolean() ? HistoryBytes.read(version, place != null, samplesLeft, in) : null;
        samplesLeft -= history == null ? 0 : history.endTick() - history.firstTick;
        List<Cue> cues = new ArrayList<>();
        double previous = Double.NEGATIVE_INFINITY;
        for (int left = count("the number of overrides", cuesLeft); left > 0; left--) {
            double start = in.readDouble();
            double seconds = in.readDouble();
            Preset preset = PresetBytes.read(version, in);
            Timeline timeline = version > 4 && place == null ? PresetBytes.readTimeline(version, in) : null;
            Look look = version > 4 && place == null ? PresetBytes.readLook(in) : Look.UNTOUCHED;
            Mix from = version > 1 && in.readBoolean() ? readMix() : null;
            GustDrift drift = place == null
                    ? new GustDrift(in.readDouble(), in.readDouble(), in.readDouble(), in.readDouble())
                    : GustDrift.NONE;
            if (start < previous) {
                throw new IllegalArgumentException("the overrides are out of order");
            }
            previous = start;
            cues.add(new Cue(start, seconds, preset, drift, from, timeline, look));
        }
        cuesLeft -= cues.size();
        return new Track(place, history, new Cues(cues));
    }

    private Mix readMix() throws IOException {
        double[] values = new double[Mix.SIZE];
        for (int i = 0; i < Mix.sizeIn(version); i++) {
            values[i] = in.readDouble();
        }
        return new Mix(values).checked();
    }

    private int count(String name, int most) throws IOException {
        return (int) Require.within(name, in.readInt(), 0, most);
    }

    private static void writeAll(DataOutput out, double... values) throws IOException {
        for (double value : values) {
            out.writeDouble(value);
        }
    }
}
