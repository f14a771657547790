package dev.petrichor.jme;

import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import dev.petrichor.internal.Require;
import dev.petrichor.jme.internal.sky.BorrowedLights;
import dev.petrichor.jme.internal.sky.SkyView;
import dev.petrichor.sky.Daylight;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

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
    private static final double HOUR_AT_CLOCK_ZERO = 9;

    private final WeatherWorld world;
    private final WeatherSettings settings;
    private final BorrowedLights lights = new BorrowedLights();

    /** The view of the first viewport, which the queries go by. */
    final SkyView first;

    private @Nullable SkyStyle style;
    private boolean fogged = true;
    private boolean flashing = true;
    private double heldHour = Double.NaN;

    WeatherSky(WeatherWorld world, WeatherSettings settings) {
        this.world = world;
        this.settings = settings;
        first = newView();
        first.daylight.set(timeOfDay(), new WeatherReading(), 0);
    }

    /** Draws the sky behind the scene, and its fog over it. The game should then have no sky of its own. */
    public void show(SkyStyle value) {
        style = Objects.requireNonNull(value, "style");
    }

    /** Stops drawing the sky and its fog. */
    public void hide() {
        style = null;
    }

    /** Says whether a shown sky fogs the scene, as it does by default. The fog is a post-processing filter. */
    public void setFog(boolean value) {
        fogged = value;
    }

    /**
     * Says whether lightning flashes, as it does by default. Switch it off for photosensitive players: a bolt is then a
     * faint line that swells and fades, and lights nothing. Strikes, their events and their thunder stay the same.
     */
    public void setFlashes(boolean value) {
        flashing = value;
    }

    /** Holds the day at an hour from 0 to 24. It may be called in every frame, by a game that has its own clock. */
    public void setTimeOfDay(double hour) {
        heldHour = Require.within("the time of day", hour, 0, 24);
    }

    /** Lets the day run with the weather clock, as it does by default: 9 at 0, and round in the climate's day. */
    public void followClock() {
        heldHour = Double.NaN;
    }

    /** Returns the hour, from 0 to 24. */
    public double timeOfDay() {
        double days = HOUR_AT_CLOCK_ZERO / 24
                + world.clock().time() / world.field().climate().get(ClimateSetting.DAY_SECONDS);
        return Double.isNaN(heldHour) ? 24 * (days - Math.floor(days)) : heldHour;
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
        return first.daylight;
    }

    /** Returns how brightly lightning lights the viewer's surroundings now, from 0 to 1; 0 if flashes are off. */
    public float flash() {
        return flashing ? first.flash() : 0;
    }

    /**
     * Lets a material whose shader imports {@code Petrichor/SkyFrame.glsllib} draw the fog itself. Once is enough.
     *
     * @throws IllegalArgumentException unless its definition declares the textures {@code CloudMap} and {@code
     *     CloudShapes} and the {@code Vector4Array} {@code Sky}
     */
    public void bind(Material material) {
        first.bind(material);
    }

    SkyView newView() {
        int cloudSteps =
                switch (settings.quality) {
                    case LOW -> 8;
                    case MEDIUM -> 14;
                    case HIGH -> 24;
                };
        return new SkyView(world, settings.unitsPerMetre, cloudSteps);
    }

    /** Readies one viewer's frame, and sets the lent lights by the weather there. */
    void beginFrame(SkyView view, WeatherReading weather, boolean drawn) {
        view.daylight.set(timeOfDay(), weather, flashing ? view.flash() : 0);
        view.dimming = weather.light();
        lights.take(view.daylight, style != null, view.dimming);
        if (drawn) {
            view.drawAir(style != null, flashing);
        }
        if (drawn && style != null) {
            view.drawDome(style == SkyStyle.BLOCKY, fogged);
        } else {
            view.hideDome();
        }
    }

    /** Sets the lent lights for the viewport that is about to be drawn, if another's weather has set them. */
    void relight(SkyView view) {
        if (lights.isTakenForAnother(view.daylight)) {
            lights.take(view.daylight, style != null, view.dimming);
        }
    }

    void mirror(SkyView view, ColorRGBA zenith, ColorRGBA horizon) {
        view.mirror(style != null, zenith, horizon);
    }

    void endFrame() {
        lights.giveBack();
    }
}
