package dev.petrichor.workshop.level;

import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.jme.WeatherState;
import java.util.Optional;

/** A level that streams in around the viewer and can be built in. It is a control of the level's scene. */
public interface StreamedLevel {
    /** Returns what runs a level. One that has been scaled or turned is only a still of itself. */
    static Optional<StreamedLevel> of(Level level) {
        Node scene = level.scene();
        for (int i = 0; i < scene.getNumControls(); i++) {
            if (scene.getControl(i) instanceof StreamedLevel live) {
                boolean unmoved = scene.getLocalScale().equals(Vector3f.UNIT_XYZ)
                        && scene.getLocalRotation().isIdentity();
                return unmoved ? Optional.of(live) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    /** Makes the level's weather, which it keeps told of its changes from then on. */
    WeatherState makeWeather(long seed, WeatherSettings settings);

    /**
     * Loads and unloads around an eye in the scene, and returns whether the scene has changed since the last call.
     *
     * @param complete whether to load all that is missing, and not one frame's share
     */
    boolean follow(Vector3f eye, boolean complete);

    /** Returns how far along a unit direction the first solid lies, or infinity. */
    float cast(float x, float y, float z, float towardX, float towardY, float towardZ);

    /** Breaks what an eye looks at, if that is within reach. */
    void breakBlock(Vector3f eye, Vector3f direction);

    /** Builds against what an eye looks at, if that is within reach. */
    void build(Vector3f eye, Vector3f direction);

    /** Takes the next thing to build with. */
    void chooseNext();

    /** Returns a line for the viewer's window. */
    String describe();
}
