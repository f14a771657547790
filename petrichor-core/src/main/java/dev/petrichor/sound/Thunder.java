package dev.petrichor.sound;

import dev.petrichor.internal.Hash;
import dev.petrichor.weather.Strike;
import dev.petrichor.weather.internal.Lightning;
import java.util.ArrayList;
import java.util.List;

/** The thunder that is on its way to a listener, and that which is sounding. */
final class Thunder {
    private static final int AT_ONCE = 6;
    private static final int MOST_ON_THEIR_WAY = 64;

    /** The share of full scale that all thunder together may reach. */
    private static final double HEADROOM = 0.56;

    private static final double RECOVERY_SECONDS = 1;
    private static final double CRACK_METRES = 700;
    private static final double PEAL_METRES = 1800;

    private static final class Wave {
        final Strike strike;
        double travelled;

        Wave(Strike strike, double travelled) {
            this.strike = strike;
            this.travelled = travelled;
        }
    }

    private static final class Roll {
        final Voice clear = new Voice(Sound.THUNDER_RUMBLE, false);
        final Voice muffled = new Voice(Sound.THUNDER_RUMBLE, true);
        double age = Double.POSITIVE_INFINITY;
        double loudness;
    }

    private final List<Wave> waves = new ArrayList<>();
    private final List<Roll> rolls = new ArrayList<>();
    private double ducking = 1;

    Thunder(List<Voice> voices) {
        for (int i = 0; i < AT_ONCE; i++) {
            Roll roll = new Roll();
            rolls.add(roll);
            voices.add(roll.clear);
            voices.add(roll.muffled);
        }
    }

    /** Takes a strike that came this many of the game's seconds ago. */
    void expect(Strike strike, double age) {
        if (waves.size() < MOST_ON_THEIR_WAY) {
            waves.add(new Wave(strike, age * Lightning.SPEED_OF_SOUND));
        }
    }

    /** Starts the thunder that has reached a place, sets the gains, and lets the seconds until the next update pass. */
    void update(double x, double z, double clear, double muffled, double seconds) {
        for (int i = waves.size() - 1; i >= 0; i--) {
            Wave wave = waves.get(i);
            double distance = wave.strike.distanceFrom(x, z);
            if (wave.travelled > distance + ThunderSounds.SECONDS * Lightning.SPEED_OF_SOUND) {
                // It has rolled and died away within one long frame.
                waves.remove(i);
            } else if (wave.travelled >= distance) {
                start(waves.remove(i).strike, distance);
            } else if (wave.travelled > 2 * Lightning.RANGE) {
                waves.remove(i);
            }
            wave.travelled += seconds * Lightning.SPEED_OF_SOUND;
        }
        double loudest = 0;
        for (int i = 0; i < AT_ONCE; i++) {
            loudest += rolls.get(i).loudness * ThunderSounds.ceiling(rolls.get(i).age);
        }
        // A new clap ducks the old at once, and hides that it does.
        ducking = Math.min(ducking + seconds / RECOVERY_SECONDS, 1 / Math.max(1, loudest));
        for (int i = 0; i < AT_ONCE; i++) {
            Roll roll = rolls.get(i);
            roll.clear.gain = HEADROOM * ducking * roll.loudness * clear;
            roll.muffled.gain = HEADROOM * ducking * roll.loudness * muffled;
            roll.age += seconds * roll.clear.pitch;
        }
    }

    private void start(Strike strike, double distance) {
        Roll oldest = rolls.get(0);
        for (int i = 1; i < AT_ONCE; i++) {
            oldest = rolls.get(i).age > oldest.age ? rolls.get(i) : oldest;
        }
        // Cutting one short would click. Under six others, a seventh is not missed.
        if (oldest.age < ThunderSounds.SECONDS) {
            return;
        }
        oldest.age = 0;
        oldest.loudness = (0.6 + 0.4 * strike.strength()) / (1 + distance * distance / (PEAL_METRES * PEAL_METRES));
        sound(oldest.clear, strike, distance);
        sound(oldest.muffled, strike, distance);
    }

    private static void sound(Voice voice, Strike strike, double distance) {
        voice.sound = distance < CRACK_METRES
                ? Sound.THUNDER_CRACK
                : distance < PEAL_METRES ? Sound.THUNDER_PEAL : Sound.THUNDER_RUMBLE;
        voice.pitch = 1 + 0.2 * Hash.signed(Hash.scramble(strike.seed()));
        voice.take++;
    }
}
