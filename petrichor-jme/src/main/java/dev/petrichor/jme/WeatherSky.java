package dev.petrichor.jme;

import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.material.Material;
import dev.petrichor.jme.internal.view.BorrowedLights;
import dev.petrichor.jme.internal.view.Shared;
import dev.petrichor.jme.internal.view.ViewSky;
import dev.petrichor.render.internal.sky.SkyOptions;
import dev.petrichor.sky.Daylight;
import dev.petrichor.world.WeatherWorld;
import java.util.Objects;

/**
 * The sky of a {@link WeatherState}: clouds, sun, moon, fog and lightning. Until {@link #show} is called only bolts are
 * drawn, and no light is touched unless it is given to {@link #addLight}.
 *
 * <pre>{@code
 * weather.sky().show(SkyStyle.SMOOTH);
 * weather.sky().addLight(sun);
 * }</pre>
 */
public final class WeatherSky {
    private final WeatherWorld world;
    private final SkyOptions options;
    private final BorrowedLights lights;
    // The sky of the first viewport, which the queries go by.
    private final ViewSky first;

    WeatherSky(Shared shared, ViewSky first) {
        world = shared.world();
        options = shared.sky();
        lights = shared.lentLights();
        this.first = first;
    }

    /** Draws the sky behind the scene, and its fog over it. The game should then have no sky of its own. */
    public void show(SkyStyle value) {
        options.blocky = Objects.requireNonNull(value, "style") == SkyStyle.BLOCKY;
        options.shown = true;
    }

    /** Stops drawing the sky and its fog. */
    public void hide() {
        options.shown = false;
    }

    /** Says whether a shown sky fogs the scene, as it does by default. The fog is a post-processing filter. */
    public void setFog(boolean value) {
        options.fogged = value;
    }

    /**
     * Says whether lightning flashes, as it does by default. Switch it off for photosensitive players: a bolt is then a
     * faint line that swells and fades, and lights nothing. Strikes, their events and their thunder stay the same.
     */
    public void setFlashes(boolean value) {
        options.flashing = value;
    }

    /** Holds the day at an hour from 0 to 24. It may be called in every frame, by a game that has its own clock. */
    public void setTimeOfDay(double hour) {
        options.holdHour(hour);
    }

    /** Lets the day run with the weather clock, as it does by default: 9 at 0, and round in the climate's day. */
    public void followClock() {
        options.followClock();
    }

    /** Returns the hour, from 0 to 24. */
    public double timeOfDay() {
        return options.hour(world);
    }

    /**
     * Lends a directional or an ambient light, which the weather then dims and lightning brightens. While the sky is
     * shown the light also follows the hour, with its own colour as that of a clear noon, and a directional one is the
     * sun and the moon. It is changed only while a frame is drawn: game code always sees, and may set, its own values.
     */
    public void addLight(Light light) {
        if (!(light instanceof DirectionalLight || light instanceof AmbientLight)) {
            throw new IllegalArgumentException("the light is " + light + ", but must be directional or ambient");
        }
        lights.add(light);
    }

    /** Takes back a light. One that was not lent is ignored. */
    public void removeLight(Light light) {
        lights.remove(light);
    }

    /** Returns the colours, the sun and the fog of the last frame, whether or not the sky is shown. It is a live view. */
    public Daylight daylight() {
        return first.daylight();
    }

    /** Returns how brightly lightning lights the viewer's surroundings now, from 0 to 1; 0 if flashes are off. */
    public float flash() {
        return first.flash();
    }

    /**
     * Lets a material whose shader imports {@code Petrichor/SkyFrame.glsllib} or {@code Petrichor/OutdoorFog.glsllib} draw the fog itself. Once is enough.
     *
     * @throws IllegalArgumentException unless its definition declares the textures {@code CloudMap} and {@code
     *     CloudShapes} and the {@code Vector4Array} {@code Sky}
     */
    public void bind(Material material) {
        first.bind(material);
    }
}
