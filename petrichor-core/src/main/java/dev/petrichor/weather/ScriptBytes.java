package dev.petrichor.weather;

import dev.petrichor.internal.Require;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A script as a save holds it. The layout is in docs/formats.md. */
final class ScriptBytes {
    private static final List<WeatherType> TYPES = List.of(WeatherType.CLEAR, WeatherType.RAIN, WeatherType.SNOW);

    private ScriptBytes() {}

    static void write(Script script, DataOutput out) throws IOException {
        writeCues(script.everywhere(), out);
        out.writeInt(script.regional().size());
        for (Track track : script.regional()) {
            Region region = Objects.requireNonNull(track.region());
            writeAll(out, region.x(), region.z(), region.radius(), region.fade());
            writeCues(track, out);
        }
    }

    /** Throws {@link IllegalArgumentException} for a value out of range. */
    static Script read(DataInput in) throws IOException {
        Track everywhere = readCues(null, Script.MOST_CUES, in);
        int room = Script.MOST_CUES - everywhere.cues().size();
        List<Track> regional = new ArrayList<>();
        Set<Region> seen = new HashSet<>();
        for (int left = count("the number of regions", room, in); left > 0; left--) {
            Region region = new Region(in.readDouble(), in.readDouble(), in.readDouble(), in.readDouble());
            if (!seen.add(region)) {
                throw new IllegalArgumentException("a region is listed twice");
            }
            Track track = readCues(region, room, in);
            room -= track.cues().size();
            regional.add(track);
        }
        return new Script(everywhere, regional);
    }

    private static void writeCues(Track track, DataOutput out) throws IOException {
        out.writeInt(track.cues().size());
        for (Cue cue : track.cues()) {
            writeAll(out, cue.start(), cue.seconds());
            Preset preset = cue.preset();
            out.writeBoolean(preset != null);
            if (preset != null) {
                out.writeUTF(preset.name());
                out.writeByte(TYPES.indexOf(preset.type()));
                writeAll(out, preset.intensity(), preset.cloudCover());
                out.writeBoolean(preset.hasLightning());
                writeAll(out, preset.windSpeed(), preset.windX(), preset.windZ());
            }
            if (track.region() == null) {
                GustDrift drift = cue.drift();
                writeAll(out, drift.offsetX(), drift.offsetZ(), drift.lagX(), drift.lagZ());
            }
        }
    }

    private static Track readCues(@Nullable Region region, int room, DataInput in) throws IOException {
        List<Cue> cues = new ArrayList<>();
        double previous = Double.NEGATIVE_INFINITY;
        for (int left = count("the number of overrides", room, in); left > 0; left--) {
            double start = in.readDouble();
            double seconds = in.readDouble();
            Preset preset = in.readBoolean() ? readPreset(in) : null;
            GustDrift drift = region == null
                    ? new GustDrift(in.readDouble(), in.readDouble(), in.readDouble(), in.readDouble())
                    : GustDrift.NONE;
            if (start < previous) {
                throw new IllegalArgumentException("the overrides are out of order");
            }
            previous = start;
            cues.add(new Cue(start, seconds, preset, drift));
        }
        return new Track(region, cues);
    }

    private static Preset readPreset(DataInput in) throws IOException {
        return new Preset(
                in.readUTF(),
                TYPES.get((int) Require.within("a preset's type", in.readByte(), 0, TYPES.size() - 1)),
                in.readDouble(),
                in.readDouble(),
                in.readBoolean(),
                in.readDouble(),
                in.readDouble(),
                in.readDouble());
    }

    private static int count(String name, int most, DataInput in) throws IOException {
        return (int) Require.within(name, in.readInt(), 0, most);
    }

    private static void writeAll(DataOutput out, double... values) throws IOException {
        for (double value : values) {
            out.writeDouble(value);
        }
    }
}
