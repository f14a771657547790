package dev.petrichor.jme;

import com.jme3.app.Application;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.ViewPort;
import dev.petrichor.internal.Require;
import dev.petrichor.jme.internal.sky.BorrowedLights;
import dev.petrichor.jme.internal.sky.RainFog;
import dev.petrichor.jme.internal.sky.SkyDome;
import dev.petrichor.jme.internal.sky.SkyFrame;
import dev.petrichor.jme.internal.sky.Thunderbolts;
import dev.petrichor.jme.internal.sky.Viewpoint;
import dev.petrichor.sky.Daylight;
import dev.petrichor.sky.Rgb;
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

    // Cloud looks darker overhead than the light that it sheds. Tuned by eye.
    private static final float SEEN_OVERCAST = 0.7f;

    private final WeatherWorld world;
    private final WeatherSettings settings;
    private final Daylight daylight = new Daylight();
    private final BorrowedLights lights = new BorrowedLights();
    private final Viewpoint viewer;
    private @Nullable SkyStyle style;
    private boolean fogged = true;
    private boolean flashing = true;
    private double heldHour = Double.NaN;
    private double unseenSeconds;
    private @Nullable SkyFrame frame;
    private @Nullable SkyDome dome;
    private @Nullable RainFog fog;
    private @Nullable Attachment attachment;

    private record Attachment(Application app, ViewPort viewPort, Thunderbolts bolts) {}

    WeatherSky(WeatherWorld world, WeatherSettings settings) {
        this.world = world;
        this.settings = settings;
        viewer = new Viewpoint(settings.unitsPerMetre);
        daylight.set(timeOfDay(), new WeatherReading(), 0);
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
        return daylight;
    }

    /** Returns how brightly lightning lights the viewer's surroundings now, from 0 to 1; 0 if flashes are off. */
    public float flash() {
        return flashing && attachment != null ? (float) attachment.bolts.flash() : 0;
    }

    /** Lets a material whose shader imports {@code Petrichor/SkyFrame.glsllib} draw the fog itself. Once is enough. */
    public void bind(Material material) {
        frame().bind(material);
    }

    private SkyFrame frame() {
        if (frame == null) {
            frame = new SkyFrame();
        }
        return frame;
    }

    void attach(Application app, ViewPort viewPort) {
        attachment = new Attachment(app, viewPort, new Thunderbolts(app.getAssetManager(), world, viewer));
    }

    void advance(float seconds) {
        double passed = seconds > 0 && Float.isFinite(seconds) ? seconds : 0;
        unseenSeconds += passed;
        if (attachment != null) {
            attachment.bolts.advance(passed);
        }
    }

    /** Readies one frame for a viewer who is given in world units and then in metres. */
    void beginFrame(WeatherReading weather, Vector3f place, double x, double y, double z, boolean drawn) {
        viewer.set(place, x, y, z);
        daylight.set(timeOfDay(), weather, flash());
        lights.take(daylight, style != null, weather.light());
        // A viewport that is switched off never empties its queue.
        if (attachment == null || !drawn || !attachment.viewPort.isEnabled()) {
            stopFog();
            return;
        }
        attachment.bolts.queue(attachment.app.getRenderManager(), attachment.viewPort, flashing);
        if (style != null || frame != null) {
            frame().follow(world, x, z, unseenSeconds);
            frame().light(daylight, attachment.bolts.toTop(), settings.unitsPerMetre);
        }
        unseenSeconds = 0;
        if (style != null) {
            if (dome == null) {
                dome = new SkyDome(attachment.app.getAssetManager(), frame(), cloudSteps());
            }
            dome.queue(attachment.viewPort, style == SkyStyle.BLOCKY);
        }
        if (style == null || !fogged) {
            stopFog();
        } else {
            if (fog == null) {
                fog = new RainFog(attachment.app, attachment.viewPort, frame());
            }
            fog.join();
        }
    }

    private int cloudSteps() {
        return switch (settings.quality) {
            case LOW -> 8;
            case MEDIUM -> 14;
            case HIGH -> 24;
        };
    }

    /** Turns the colours that the game gave, or that its lights suggest, into those that wet ground mirrors. */
    void mirror(ColorRGBA zenith, ColorRGBA horizon) {
        if (style == null) {
            add(zenith, daylight.flashLight(), 1);
            add(horizon, daylight.flashLight(), 0.5f);
        } else {
            add(zenith.set(0, 0, 0, 1), daylight.zenith(), 1 - (1 - SEEN_OVERCAST) * daylight.overcast());
            add(horizon.set(0, 0, 0, 1), daylight.horizon(), 1);
        }
    }

    private static void add(ColorRGBA sum, Rgb colour, float times) {
        sum.set(sum.r + colour.red() * times, sum.g + colour.green() * times, sum.b + colour.blue() * times, 1);
    }

    void endFrame() {
        lights.giveBack();
    }

    /** Undoes what lasts from frame to frame. */
    void stop() {
        lights.giveBack();
        stopFog();
    }

    private void stopFog() {
        if (fog != null) {
            fog.leave();
        }
    }

    void detach() {
        stop();
        if (attachment != null) {
            attachment.bolts.dispose();
        }
        if (dome != null) {
            dome.dispose();
        }
        if (frame != null) {
            frame.dispose();
        }
        attachment = null;
        dome = null;
        fog = null;
    }
}
