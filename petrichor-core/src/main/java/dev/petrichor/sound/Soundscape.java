package dev.petrichor.sound;

import static dev.petrichor.internal.Curves.lerp;
import static dev.petrichor.internal.Curves.ramp;

import dev.petrichor.shelter.Cover;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.StrikeWatch;
import dev.petrichor.world.WeatherWorld;
import java.util.ArrayList;
import java.util.List;

/**
 * What one listener hears of a world's weather, as the gains of a fixed list of voices. An engine plays those, or a
 * {@link Recorder} does. With the built-in clips their sum never reaches full scale. Use it from the world's thread.
 */
public final class Soundscape implements AutoCloseable {
    /** The share of full scale that the loops together may reach. Thunder has the rest. */
    private static final double HEADROOM = 0.5;

    /** The time constant in seconds of every change, such as a step through a door. */
    private static final double EASING = 0.25;

    private static final double INAUDIBLE = 1e-4;
    private static final List<Sound> LOOPS =
            List.of(Sound.LIGHT_RAIN, Sound.HEAVY_RAIN, Sound.ROOF_RAIN, Sound.BREEZE, Sound.GALE);

    /** The shares that are heard as they are, through walls, and from the roof. */
    private record Acoustics(double clear, double muffled, double roof) {}

    private static final Acoustics OUTDOORS = new Acoustics(1, 0, 0);
    private static final Acoustics PORCH = new Acoustics(0.6, 0.25, 0.8);
    private static final Acoustics ROOM = new Acoustics(0.03, 0.55, 0.65);

    // Metres of building or rock overhead between which the weather recedes.
    private static final double SHALLOW = 8;
    private static final double DEEP = 35;

    private final WeatherWorld world;
    private final List<Voice> voices;
    private final Thunder thunder;
    private final StrikeWatch watch;
    private final WeatherReading weather = new WeatherReading();
    private final double[] wanted = new double[2 * LOOPS.size()];
    private double clear;
    private double muffled;
    private boolean begun;

    /** Starts listening for a world's lightning, until it is closed. */
    public Soundscape(WeatherWorld world) {
        this.world = world;
        List<Voice> all = new ArrayList<>();
        for (Sound loop : LOOPS) {
            all.add(new Voice(loop, false));
            all.add(new Voice(loop, true));
        }
        thunder = new Thunder(all);
        voices = List.copyOf(all);
        // Sound keeps the game's own time, however fast the weather's clock runs.
        watch = world.watchStrikes(strike -> thunder.expect(
                strike,
                (world.clock().time() - strike.time())
                        / Math.max(1, world.clock().scale())));
    }

    /** Returns the voices, which are the same ones for good. */
    public List<Voice> voices() {
        return voices;
    }

    /**
     * Follows the weather at a point in metres. Call it after each step of the world, with that step's seconds of the
     * game. The first call sets the gains at once, and later ones ease them. It allocates nothing but for thunder.
     */
    public void update(double x, double y, double z, double seconds) {
        double passed = seconds > 0 && Double.isFinite(seconds) ? seconds : 0;
        double step = begun ? 1 - Math.exp(-passed / EASING) : 1;
        begun = true;
        watch.moveTo(x, z);
        world.sample(x, y, z, weather);
        Cover cover = world.coverAt(x, y, z);
        Acoustics here =
                switch (cover) {
                    case OPEN -> OUTDOORS;
                    case OVERHANG -> PORCH;
                    case INTERIOR -> ROOM;
                };
        double buried = cover == Cover.OPEN ? 0 : ramp(SHALLOW, DEEP, world.surfaceHeightAt(x, z) - y);
        double open = here.clear * (cover == Cover.INTERIOR ? 1 - buried : 1);
        double walled = here.muffled * (1 - 0.85 * buried);
        chooseGains(open, walled, here.roof * (1 - buried));
        for (int i = 0; i < wanted.length; i++) {
            Voice voice = voices.get(i);
            voice.gain = lerp(voice.gain, wanted[i], step);
            voice.gain = wanted[i] == 0 && voice.gain < INAUDIBLE ? 0 : voice.gain;
        }
        clear = lerp(clear, open, step);
        muffled = lerp(muffled, walled, step);
        thunder.update(x, z, clear, muffled, passed);
    }

    private void chooseGains(double open, double walled, double roof) {
        // Cross-fades keep the power, because the loops are unrelated noises.
        double rain = 0.26 * Math.sqrt(weather.rain());
        double heavy = ramp(0.2, 0.9, weather.rain());
        want(Sound.LIGHT_RAIN, rain * Math.sqrt(1 - heavy), open, walled);
        want(Sound.HEAVY_RAIN, rain * Math.sqrt(heavy), open, walled);
        want(Sound.ROOF_RAIN, rain * lerp(0.5, 0.8, heavy), roof, 0);
        double speed = Math.sqrt(weather.windX() * weather.windX() + weather.windZ() * weather.windZ());
        double wind = 0.3 * ramp(1, 20, speed);
        double gale = ramp(7, 16, speed);
        want(Sound.BREEZE, wind * Math.sqrt(1 - gale), open, walled);
        want(Sound.GALE, wind * Math.sqrt(gale), open, walled);
        double sum = 0;
        for (double gain : wanted) {
            sum += gain;
        }
        for (int i = 0; sum > HEADROOM && i < wanted.length; i++) {
            wanted[i] *= HEADROOM / sum;
        }
    }

    private void want(Sound loop, double gain, double open, double walled) {
        int index = 2 * LOOPS.indexOf(loop);
        wanted[index] = gain * open;
        wanted[index + 1] = gain * walled;
    }

    /** Stops listening for lightning. */
    @Override
    public void close() {
        watch.cancel();
    }
}
