package dev.petrichor.examples;

import com.jme3.app.SimpleApplication;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.jme.mesh.Trail;
import dev.petrichor.weather.Preset;

/** A slow tracer round that the wind carries off course, and the trail that it leaves. */
public class BulletTrails extends SimpleApplication {
    private static final float DRAG = 0.5f;

    private final WeatherState weather = new WeatherState(42);
    private final Vector3f bullet = new Vector3f(0, -1, 0);
    private final Vector3f velocity = new Vector3f();
    private final Vector3f scratch = new Vector3f();

    @SuppressWarnings("NullAway.Init") // The engine calls simpleInitApp first.
    private Trail trail;

    public static void main(String[] arguments) {
        Launcher.start(new BulletTrails());
    }

    @Override
    public void simpleInitApp() {
        stateManager.attach(weather);
        weather.director().settle(Preset.CLEAR.withWind(12, 0));
        trail = new Trail(assetManager, ColorRGBA.Orange, 0.05f, 0.6f);
        rootNode.attachChild(trail);
        cam.setLocation(new Vector3f(2, 2, 5));
    }

    @Override
    public void simpleUpdate(float seconds) {
        if (bullet.y >= 0) {
            Vector3f air = weather.wind().at(bullet, scratch).subtractLocal(velocity);
            velocity.addLocal(air.multLocal(DRAG).addLocal(0, -9.81f, 0).multLocal(seconds));
            trail.extendTo(bullet.addLocal(scratch.set(velocity).multLocal(seconds)));
        } else if (trail.isEmpty()) {
            bullet.set(0, 1.5f, 0);
            velocity.set(0, 9, -30);
        }
    }
}
