package dev.petrichor.examples.manual;

import com.jme3.asset.AssetManager;
import com.jme3.light.Light;
import dev.petrichor.jme.SkyStyle;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.sound.Recorder;
import dev.petrichor.sound.Sound;
import dev.petrichor.sound.Soundscape;
import dev.petrichor.sound.Voice;
import dev.petrichor.weather.Strike;
import dev.petrichor.world.WeatherWorld;
import java.util.List;
import java.util.function.Consumer;

/** The sky, lightning and sound. */
final class SkySnippets {
    private SkySnippets() {}

    static void sky(WeatherState weather, Light sun, Light ambient) {
        // snippet: sky
        weather.sky().show(SkyStyle.SMOOTH); // or BLOCKY
        weather.sky().addLight(sun);
        weather.sky().addLight(ambient);
        // end snippet
    }

    static List<Strike> lightning(
            WeatherWorld world, Consumer<double[]> ignite, double x, double z, double radius, double now) {
        // snippet: lightning
        double[] point = new double[3];
        // Within 4 km of the viewer, or of where the watch is moved.
        world.watchStrikes(strike -> {
            world.strikePoint(strike, point); // the highest surface within 60 m
            ignite.accept(point);
        });
        List<Strike> coming = world.field().strikesBetween(x, z, radius, now, now + 60);
        // end snippet
        return coming;
    }

    static void sound(WeatherState weather, AssetManager assetManager) {
        // snippet: sound
        weather.sound().setVolume(0.5f); // 0 is off
        weather.sound().replace(Sound.HEAVY_RAIN, assetManager.loadAudio("Sounds/monsoon.ogg"));
        // end snippet
    }

    static void soundscape(
            WeatherWorld world,
            Consumer<Voice> play,
            double x,
            double y,
            double z,
            double seconds,
            int frames,
            short[] samples) {
        // snippet: soundscape
        Soundscape soundscape = new Soundscape(world);
        soundscape.update(x, y, z, seconds); // after each world.advance
        soundscape.voices().forEach(play); // each has sound(), isMuffled(), gain(), pitch() and take()
        new Recorder(soundscape, Sound::synthesize).record(frames, samples, 0); // or have it mixed
        // end snippet
    }
}
