package dev.petrichor.weather;

import dev.petrichor.art.ArtControl;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.internal.PropertyLines;
import dev.petrichor.internal.Require;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A preset, a timeline or a look, or the lack of one, as a save holds it. {@code SaveEnvelope} gives the layout. */
final class PresetBytes {
    private static final List<WeatherType> TYPES = List.of(WeatherType.CLEAR, WeatherType.RAIN, WeatherType.SNOW);

    private PresetBytes() {}

    static void write(@Nullable Preset preset, DataOutput out) throws IOException {
        out.writeBoolean(preset != null);
        if (preset == null) {
            return;
        }
        out.writeUTF(preset.name());
        out.writeByte(TYPES.indexOf(preset.type()));
        out.writeDouble(preset.intensity());
        out.writeDouble(preset.cloudCover());
        out.writeBoolean(preset.hasLightning());
        for (double value : new double[] {preset.windSpeed(), preset.windX(), preset.windZ(), preset.fog()}) {
            out.writeDouble(value);
        }
        boolean plain = preset.equals(preset.withLightning(preset.hasLightning())
                .withTemperature(Double.NaN)
                .withHour(Double.NaN)
                .withArt(ArtDirection.STANDARD));
        out.writeBoolean(!plain);
        if (plain) {
            return;
        }
        out.writeDouble(preset.lightning());
        out.writeDouble(preset.temperature());
        out.writeDouble(preset.hour());
        for (ArtControl control : ArtControl.values()) {
            if (preset.art().get(control) != ArtDirection.STANDARD.get(control)) {
                out.writeUTF(control.key());
                out.writeDouble(preset.art().get(control));
            }
        }
        out.writeUTF("");
    }

    /** Throws {@link IllegalArgumentException} for a value out of range. */
    static @Nullable Preset read(int version, DataInput in) throws IOException {
        if (!in.readBoolean()) {
            return null;
        }
        Preset preset = new Preset(
                in.readUTF(),
                TYPES.get((int) Require.within("a preset's type", in.readByte(), 0, TYPES.size() - 1)),
                in.readDouble(),
                in.readDouble(),
                in.readBoolean() ? 1 : 0,
                in.readDouble(),
                in.readDouble(),
                in.readDouble(),
                version > 2 ? in.readDouble() : 0,
                Double.NaN,
                Double.NaN,
                ArtDirection.STANDARD);
        if (version < 5 || !in.readBoolean()) {
            return preset;
        }
        preset = preset.withLightning(in.readDouble())
                .withTemperature(in.readDouble())
                .withHour(in.readDouble());
        ArtDirection art = ArtDirection.STANDARD;
        for (String key = in.readUTF(); !key.isEmpty(); key = in.readUTF()) {
            art = art.with(controlOf(key), in.readDouble());
        }
        return preset.withArt(art);
    }

    private static ArtControl controlOf(String key) {
        for (ArtControl control : ArtControl.values()) {
            if (control.key().equals(key)) {
                return control;
            }
        }
        throw new IllegalArgumentException("a preset has the unknown control " + PropertyLines.quote(key));
    }

    static void writeTimeline(@Nullable Timeline timeline, DataOutput out) throws IOException {
        out.writeBoolean(timeline != null);
        if (timeline != null) {
            out.writeBoolean(timeline.loops());
            out.writeShort(timeline.steps().size());
            for (Timeline.Step step : timeline.steps()) {
                write(step.preset(), out);
                out.writeDouble(step.seconds());
                out.writeDouble(step.blendSeconds());
            }
        }
    }

    static @Nullable Timeline readTimeline(int version, DataInput in) throws IOException {
        if (!in.readBoolean()) {
            return null;
        }
        boolean loops = in.readBoolean();
        List<Timeline.Step> steps = new ArrayList<>();
        for (int left = in.readUnsignedShort(); left > 0; left--) {
            steps.add(new Timeline.Step(read(version, in), in.readDouble(), in.readDouble()));
        }
        return new Timeline(steps, loops);
    }

    static void writeLook(Look look, DataOutput out) throws IOException {
        out.writeBoolean(!look.equals(Look.UNTOUCHED));
        if (look.equals(Look.UNTOUCHED)) {
            return;
        }
        out.writeDouble(look.hour());
        for (ArtControl control : ArtControl.values()) {
            if (look.touches(control)) {
                out.writeUTF(control.key());
                out.writeDouble(look.low().get(control));
                out.writeDouble(look.high().get(control));
            }
        }
        out.writeUTF("");
    }

    static Look readLook(DataInput in) throws IOException {
        if (!in.readBoolean()) {
            return Look.UNTOUCHED;
        }
        Look look = Look.UNTOUCHED.withHour(in.readDouble());
        for (String key = in.readUTF(); !key.isEmpty(); key = in.readUTF()) {
            look = look.with(controlOf(key), in.readDouble(), in.readDouble());
        }
        return look;
    }
}
