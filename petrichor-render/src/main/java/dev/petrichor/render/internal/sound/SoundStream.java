package dev.petrichor.render.internal.sound;

import dev.petrichor.sound.Clip;
import dev.petrichor.sound.Recorder;
import dev.petrichor.sound.Sound;
import dev.petrichor.sound.Soundscape;
import dev.petrichor.world.WeatherWorld;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;

/** Mixes a soundscape on a thread of its own, for an engine that takes a stream of samples. */
public final class SoundStream {
    private static final int FRAMES = 512;
    private static final long BLOCK_NANOS = 1_000_000_000L * FRAMES / Clip.RATE;
    // An engine with no device takes samples at once, and the thread would spin.
    private static final long MOST_AHEAD_NANOS = 500_000_000;
    // A game that has stopped updating the weather, as for a menu, hears it fade after this long.
    private static final long HUSH_NANOS = 1_000_000_000;
    private static final float FADE_PER_BLOCK = 0.03f;

    private final Soundscape soundscape;
    private final Consumer<short[]> output;
    private final Runnable release;
    // The recorder reads the voices that an update writes.
    private final ReentrantLock voices = new ReentrantLock();
    private final Thread thread = new Thread(this::run, "Petrichor sound");
    private volatile float volume;
    private volatile long updatedAt;
    private volatile boolean closed;
    private float secondsDue;

    /** The output takes stereo at {@link Clip#RATE}, and may block. It and then the release run on the thread. */
    public SoundStream(WeatherWorld world, Consumer<short[]> output, Runnable release) {
        soundscape = new Soundscape(world);
        this.output = output;
        this.release = release;
        thread.setDaemon(true);
        thread.start();
    }

    /** Plays what is heard at a point in metres. It never waits for the mixer. */
    public void update(double x, double y, double z, float seconds, float gain) {
        volume = gain;
        updatedAt = System.nanoTime();
        secondsDue += seconds;
        if (voices.tryLock()) {
            try {
                soundscape.update(x, y, z, secondsDue);
                secondsDue = 0;
            } finally {
                voices.unlock();
            }
        }
    }

    private void run() {
        try {
            Map<Sound, Clip> clips = new EnumMap<>(Sound.class);
            for (Sound sound : Sound.values()) {
                if (!closed) {
                    clips.put(sound, sound.synthesize());
                }
            }
            play(new Recorder(soundscape, sound -> Objects.requireNonNull(clips.get(sound))));
        } finally {
            release.run();
        }
    }

    private void play(Recorder recorder) {
        short[] block = new short[2 * FRAMES];
        long playedUntil = System.nanoTime();
        float gain = 0;
        while (!closed) {
            long now = System.nanoTime();
            playedUntil = (playedUntil - now < 0 ? now : playedUntil) + BLOCK_NANOS;
            LockSupport.parkNanos(playedUntil - now - MOST_AHEAD_NANOS);
            float wanted = now - updatedAt < HUSH_NANOS ? volume : 0;
            float next = Math.max(gain - FADE_PER_BLOCK, Math.min(gain + FADE_PER_BLOCK, wanted));
            voices.lock();
            try {
                recorder.record(FRAMES, block, 0);
            } finally {
                voices.unlock();
            }
            for (int i = 0; i < block.length; i++) {
                float scaled = block[i] * (gain + (next - gain) * i / block.length);
                block[i] = (short) Math.max(-Short.MAX_VALUE, Math.min(Short.MAX_VALUE, scaled));
            }
            gain = next;
            output.accept(block);
        }
    }

    /** Waits for the thread, since an engine may shut its audio down straight afterwards. */
    public void close() {
        closed = true;
        soundscape.close();
        try {
            thread.join(2000);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
