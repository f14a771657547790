package dev.petrichor.examples;

import com.jme3.app.SimpleApplication;
import com.jme3.system.AppSettings;
import dev.petrichor.jme.WeatherSound;

/** Starts an example, in silence on a machine with no audio device, where the engine alone would fail. */
final class Launcher {
    private Launcher() {}

    static void start(SimpleApplication game) {
        AppSettings settings = new AppSettings(true);
        settings.setTitle(game.getClass().getSimpleName());
        settings.setResolution(960, 540);
        WeatherSound.muteIfNoDevice(settings);
        game.setSettings(settings);
        game.setDisplayStatView(false);
        game.start();
    }
}
