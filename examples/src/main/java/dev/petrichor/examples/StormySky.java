package dev.petrichor.examples;

import com.jme3.light.Light;
import com.jme3.math.Vector3f;
import dev.petrichor.jme.SkyStyle;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.weather.Preset;

/** The first example under Petrichor's own sky, in a thunderstorm late in the day. */
public class StormySky extends RainInAGame {
    public static void main(String[] arguments) {
        Launcher.start(new StormySky());
    }

    @Override
    public void simpleInitApp() {
        super.simpleInitApp();
        WeatherState weather = stateManager.getState(WeatherState.class);
        Light sun = rootNode.getLocalLightList().get(0);

        weather.sky().show(SkyStyle.SMOOTH);
        weather.sky().addLight(sun);
        weather.sky().setTimeOfDay(16.5);
        weather.director().blendTo(Preset.STORM, 30);
        cam.lookAt(new Vector3f(0, 3, 0), Vector3f.UNIT_Y);
    }
}
