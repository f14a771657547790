package dev.petrichor.workshop.view;

import com.jme3.math.Vector3f;
import dev.petrichor.sound.Clip;
import dev.petrichor.sound.Recorder;
import dev.petrichor.sound.Sound;
import dev.petrichor.sound.Soundscape;
import dev.petrichor.workshop.io.OutputFile;
import dev.petrichor.world.WeatherWorld;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** What a listener hears over some seconds, at its true level. */
public final class SoundTrack {
    private static final int STEPS_A_SECOND = 100;
    private static final int STEP_FRAMES = Clip.RATE / STEPS_A_SECOND;

    private final short[] samples;

    /** Listens at a point in the world, and lets the seconds pass there. */
    SoundTrack(WeatherWorld world, Vector3f ear, double seconds) {
        int steps = (int) Math.round(seconds * STEPS_A_SECOND);
        samples = new short[2 * steps * STEP_FRAMES];
        try (Soundscape soundscape = new Soundscape(world)) {
            Recorder recorder = new Recorder(soundscape, Sound::synthesize);
            for (int step = 0; step < steps; step++) {
                soundscape.update(ear.x, ear.y, ear.z, 1.0 / STEPS_A_SECOND);
                recorder.record(STEP_FRAMES, samples, step * STEP_FRAMES);
                world.advance(1.0 / STEPS_A_SECOND);
            }
        }
    }

    /** Writes a WAV file of 16-bit stereo. */
    public void write(Path file) {
        ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * samples.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asShortBuffer().put(samples);
        AudioFormat format = new AudioFormat(Clip.RATE, Short.SIZE, 2, true, false);
        OutputFile.write(
                file,
                out -> AudioSystem.write(
                        new AudioInputStream(new ByteArrayInputStream(bytes.array()), format, samples.length / 2),
                        AudioFileFormat.Type.WAVE,
                        out));
    }
}
