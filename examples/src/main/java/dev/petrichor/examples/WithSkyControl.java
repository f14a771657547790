package dev.petrichor.examples;

import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.math.ColorRGBA;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.weather.WeatherReading;
import jme3utilities.sky.SkyControl;
import jme3utilities.sky.StarsOption;

/**
 * A game that keeps its own sky. SkyControl owns the lights and sets them in each update; the weather gives it the clouds,
 * and dims the lights only while a frame is drawn.
 */
public class WithSkyControl extends RainInAGame {
    private final ColorRGBA zenith = new ColorRGBA();
    private final ColorRGBA horizon = new ColorRGBA();

    public static void main(String[] arguments) {
        Launcher.start(new WithSkyControl());
    }

    @Override
    public void simpleInitApp() {
        super.simpleInitApp();
        DirectionalLight sun = (DirectionalLight) rootNode.getLocalLightList().get(0);
        AmbientLight ambient = new AmbientLight();
        rootNode.addLight(ambient);

        SkyControl sky = new SkyControl(assetManager, cam, 0.8f, StarsOption.TopDome, true);
        rootNode.addControl(sky);
        sky.getSunAndStars().setHour(11);
        sky.getUpdater().setMainLight(sun);
        sky.getUpdater().setAmbientLight(ambient);
        sky.getUpdater().addViewPort(viewPort);
        sky.setEnabled(true);

        WeatherState weather = stateManager.getState(WeatherState.class);
        weather.sky().addLight(sun);
        weather.sky().addLight(ambient);
    }

    @Override
    public void simpleUpdate(float seconds) {
        WeatherState weather = stateManager.getState(WeatherState.class);
        if (weather == null) {
            return;
        }
        SkyControl sky = rootNode.getControl(SkyControl.class);
        WeatherReading now = weather.reading();
        sky.setCloudiness(now.cloudCover());
        sky.setCloudsRate((float) Math.hypot(now.steadyWindX(), now.steadyWindZ()) / 2);
        // Its clouds never close up, so the blue between them turns grey.
        zenith.set(0.13f, 0.3f, 0.9f, 1)
                .interpolateLocal(ColorRGBA.Gray, weather.sky().daylight().overcast());
        sky.setColorDay(zenith.multLocal(now.light()));
        weather.setSkyColors(zenith, horizon.set(viewPort.getBackgroundColor()).multLocal(now.light()));
    }
}
