package dev.petrichor.benchmarks.engine;

import com.jme3.light.DirectionalLight;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.weather.Preset;

/** From a scene's triangles to its first complete frame in a downpour, with a stub for the renderer. */
public final class FirstWetFrame {
    private final StubGame game = new StubGame();
    private final float unitsPerMetre;

    /** Takes a level, and the place of the camera in it. */
    public FirstWetFrame(Node level, float unitsPerMetre, Vector3f eye) {
        this.unitsPerMetre = unitsPerMetre;
        // Or sound would be synthesized on the same cores.
        game.unplugSpeakers();
        game.root.attachChild(level);
        game.root.addLight(new DirectionalLight(new Vector3f(-0.4f, -1, -0.5f).normalize()));
        game.getCamera().setFrustumPerspective(50, 1280 / 720f, 0.1f * unitsPerMetre, 1000 * unitsPerMetre);
        game.getCamera().setLocation(eye);
        game.frame();
    }

    /** Attaches a new weather, draws that frame, and detaches it again. */
    public WeatherState run() {
        WeatherState weather = new WeatherState(1, WeatherSettings.defaults().withUnitsPerMetre(unitsPerMetre));
        weather.director().settle(Preset.DOWNPOUR);

        game.getStateManager().attach(weather);
        game.getStateManager().update(0);
        weather.awaitShelter();
        game.frame();
        game.getStateManager().detach(weather);
        game.getStateManager().update(0);
        return weather;
    }
}
