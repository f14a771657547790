package dev.petrichor.sound;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Require;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Plays a {@link Soundscape} into samples, for a file or for an engine that takes a stream. Use it on the soundscape's
 * thread.
 */
public final class Recorder {
    private final List<Voice> voices;
    private final Function<Sound, Clip> source;
    private final Map<Sound, Clip> clear = new EnumMap<>(Sound.class);
    private final Map<Sound, Clip> muffled = new EnumMap<>(Sound.class);
    private final double[] positions;
    private final double[] gains;
    private final int[] takes;
    private float[] mix = new float[0];

    /** Plays the clips that {@code source} gives, such as {@code Sound::synthesize}. It asks once for each that is heard. */
    public Recorder(Soundscape soundscape, Function<Sound, Clip> source) {
        this.source = source;
        voices = soundscape.voices();
        positions = new double[voices.size()];
        gains = new double[voices.size()];
        takes = new int[voices.size()];
    }

    /**
     * Writes the next frames, in stereo at {@link Clip#RATE}. Over them each gain slides to that of the soundscape's
     * last update, so about a hundredth of a second for each call suits.
     *
     * @param frames from 0 to as many as {@code out} has room for
     * @param out takes two samples for each frame, the left first
     * @param firstFrame the frame of {@code out} at which to begin
     */
    public void record(int frames, short[] out, int firstFrame) {
        Require.within("the first frame", firstFrame, 0, out.length / 2.0);
        Require.within("the number of frames", frames, 0, out.length / 2.0 - firstFrame);
        if (mix.length < 2 * frames) {
            mix = new float[2 * frames];
        }
        for (int i = 0; i < voices.size(); i++) {
            play(i, frames);
        }
        for (int i = 0; i < 2 * frames; i++) {
            out[2 * firstFrame + i] = (short) Math.max(-Short.MAX_VALUE, Math.min(Short.MAX_VALUE, Math.round(mix[i])));
            mix[i] = 0;
        }
    }

    private void play(int index, int frames) {
        Voice voice = voices.get(index);
        if (voice.take != takes[index]) {
            takes[index] = voice.take;
            positions[index] = 0;
            gains[index] = 0;
        }
        double from = gains[index];
        double start = positions[index];
        gains[index] = voice.gain;
        positions[index] += frames * voice.pitch / Clip.RATE;
        if (from == 0 && voice.gain == 0) {
            return;
        }
        Clip clip = clipOf(voice);
        boolean loops = voice.sound.loops();
        for (int frame = 0; frame < frames; frame++) {
            double position = (start + frame * voice.pitch / Clip.RATE) * clip.rate();
            if (!loops && position >= clip.frames() - 1) {
                return;
            }
            int before = (int) ((long) position % clip.frames());
            int after = (before + 1) % clip.frames();
            double between = position - Math.floor(position);
            double gain = from + (voice.gain - from) * frame / frames;
            for (int side = 0; side < 2; side++) {
                mix[2 * frame + side] +=
                        (float) (gain * Curves.lerp(clip.at(before, side), clip.at(after, side), between));
            }
        }
    }

    private Clip clipOf(Voice voice) {
        Clip whole = clear.computeIfAbsent(voice.sound, source);
        return voice.isMuffled() ? muffled.computeIfAbsent(voice.sound, sound -> whole.muffled(sound.loops())) : whole;
    }
}
