package dev.petrichor.jme;

import com.jme3.app.Application;
import com.jme3.material.MaterialDef;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.Camera;
import com.jme3.renderer.Caps;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Spatial;
import com.jme3.system.NullRenderer;
import dev.petrichor.jme.internal.frame.SceneOrigin;
import dev.petrichor.jme.internal.material.Sway;
import dev.petrichor.jme.internal.scene.SceneLights;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.surface.RegionalWater;
import dev.petrichor.surface.internal.SurfaceAccess;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws one weather for each of its viewers. They share the world, the shelter and the plants. */
final class Vantages {
    /** The one that the world, the sound and the queries without a point go by. */
    final Vantage first;

    /** Live, with the first in front. */
    final List<Vantage> all = new ArrayList<>();

    /** Their cameras, as of the last {@link #locate}. */
    final List<Camera> cameras = new ArrayList<>();

    private final WeatherWorld world;
    private final WeatherSettings settings;
    private final SurfaceChoices choices;
    private final SceneOrigin origin;
    private final Shelters shelters;
    private final WeatherSky sky;
    private final ColorRGBA zenith = new ColorRGBA();
    private final ColorRGBA horizon = new ColorRGBA();
    private final ColorRGBA givenZenith = new ColorRGBA();
    private final ColorRGBA givenHorizon = new ColorRGBA();
    private boolean skyGiven;
    private WeatherView view = WeatherView.BEAUTY;
    private @Nullable Attachment attachment;

    private record Attachment(Application app, SceneLights lights, Sway sway) {}

    Vantages(
            WeatherWorld world,
            WeatherSettings settings,
            SurfaceChoices choices,
            SceneOrigin origin,
            Shelters shelters,
            WeatherSky sky) {
        this.world = world;
        this.settings = settings;
        this.choices = choices;
        this.origin = origin;
        this.shelters = shelters;
        this.sky = sky;
        first = new Vantage(world, origin, settings.unitsPerMetre, world.water(), sky, sky.first);
        first.viewPort = settings.viewPort;
        all.add(first);
    }

    static boolean canDraw(Renderer renderer) {
        return !isHeadless(renderer)
                && (renderer.getCaps().contains(Caps.GLSL150)
                        || renderer.getCaps().contains(Caps.GLSL300));
    }

    // A server's renderer claims every capability, and would have the atlas kept up for nobody.
    static boolean isHeadless(Renderer renderer) {
        return renderer instanceof NullRenderer;
    }

    boolean isAttached() {
        return attachment != null;
    }

    private boolean canDraw() {
        return attachment != null && canDraw(attachment.app.getRenderer());
    }

    @Nullable
    Vantage of(ViewPort viewPort) {
        return all.stream()
                .filter(vantage -> viewPort.equals(vantage.viewPort))
                .findFirst()
                .orElse(null);
    }

    boolean isFollowed(Spatial spatial) {
        for (int i = 0; i < all.size(); i++) {
            if (spatial.equals(all.get(i).player())) {
                return true;
            }
        }
        return false;
    }

    void add(ViewPort viewPort) {
        all.forEach(other -> requireOwnCamera(viewPort, other));
        // The water is a function of place and time, so a grid of its own agrees with the world's.
        RegionalWater water = SurfaceAccess.get().newWater(world::field, world.clock()::time);
        Vantage added = new Vantage(world, origin, settings.unitsPerMetre, water, sky, sky.newView());
        added.viewPort = viewPort;
        all.add(added);
        if (attachment != null) {
            open(added, attachment.app);
        }
    }

    // The camera is all that the engine tells a material of where it is being drawn.
    private static void requireOwnCamera(ViewPort viewPort, Vantage other) {
        if (other.viewPort != null && other.viewPort.getCamera().equals(viewPort.getCamera())) {
            throw new IllegalArgumentException("the viewport " + viewPort.getName() + " has the camera of "
                    + other.viewPort.getName() + ", but each with weather needs its own");
        }
    }

    void remove(Vantage vantage) {
        all.remove(vantage);
        close(vantage);
    }

    /** Settles which viewport is the first, and returns it. */
    ViewPort chooseFirst(Application app) {
        ViewPort chosen = settings.viewPort != null ? settings.viewPort : app.getViewPort();
        // The game may have named the main viewport before this state could know it.
        Vantage named = of(chosen);
        if (named != null && !named.equals(first)) {
            first.follow(named.player() != null ? named.player() : first.player());
            all.remove(named);
        }
        all.subList(1, all.size()).forEach(other -> requireOwnCamera(chosen, other));
        first.viewPort = chosen;
        return chosen;
    }

    void attach(Application app, SceneLights lights, Sway sway) {
        attachment = new Attachment(app, lights, sway);
        all.forEach(vantage -> open(vantage, app));
    }

    private void open(Vantage vantage, Application app) {

        vantage.sky.attach(app, vantage.viewPort());
        if (canDraw()) {
            pictureOf(vantage);
        }
    }

    /** Makes it if need be. A server has none, unless it is asked why something is dry. */
    WeatherPicture pictureOf(Vantage vantage) {
        Attachment attached = Objects.requireNonNull(attachment, "the weather is not attached");
        if (vantage.picture == null) {
            vantage.picture =
                    new WeatherPicture(attached.app, vantage, attached.lights, settings, choices, origin, shelters);
            vantage.picture.setView(view);
            vantage.picture.draws.setSway(attached.sway);
        }
        return vantage.picture;
    }

    void meet(MaterialDef definition) {
        for (int i = 0; i < all.size(); i++) {
            WeatherPicture picture = all.get(i).picture;
            if (picture != null) {
                picture.hook.meet(definition);
            }
        }
    }

    void setSkyColors(ColorRGBA atZenith, ColorRGBA atHorizon) {
        givenZenith.set(atZenith);
        givenHorizon.set(atHorizon);
        skyGiven = true;
    }

    void setView(WeatherView value) {
        view = value;
        for (Vantage vantage : all) {
            if (vantage.picture != null) {
                vantage.picture.setView(value);
            }
        }
    }

    void advance(float seconds) {
        // The clock's rate and not its change, so that setting it does not fling the drops.
        double rate = world.clock().isPaused() ? 0 : world.clock().scale();
        for (int i = 0; i < all.size(); i++) {
            Vantage vantage = all.get(i);
            if (vantage.picture != null) {
                vantage.picture.advance(seconds, seconds * rate);
            }
            vantage.sky.advance(seconds);
        }
    }

    void locate() {

        cameras.clear();
        for (int i = 0; i < all.size(); i++) {
            cameras.add(all.get(i).viewPort().getCamera());
            all.get(i).locate();
        }
    }

    /** Makes the next frame of each complete. */
    void catchUp() {
        for (Vantage vantage : all) {
            if (shelters.inUse() != null && canDraw()) {
                pictureOf(vantage).catchUp(shadowAt(vantage));
            }
        }
    }

    private RainShadow shadowAt(Vantage vantage) {
        return world.rainShadowAt(vantage.metresX(), vantage.metresZ());
    }

    /** Readies a frame. The first comes last, and so leaves the lent lights as they are in its weather. */
    void show(WeatherWind wind) {
        for (int i = all.size() - 1; i >= 0; i--) {
            Vantage vantage = all.get(i);
            WeatherReading now = vantage.reading();
            boolean seen = canDraw() && vantage.isSeen();
            vantage.renewQueue(seen);
            sky.beginFrame(vantage.sky, now, seen && view == WeatherView.BEAUTY);
            if (seen && shelters.inUse() != null) {
                show(vantage, pictureOf(vantage), now, wind);
            } else if (vantage.picture != null) {
                vantage.picture.hide();
            }
        }
    }

    private void show(Vantage vantage, WeatherPicture picture, WeatherReading now, WeatherWind wind) {
        if (skyGiven) {
            zenith.set(givenZenith);
            horizon.set(givenHorizon);
        } else {
            picture.lights.estimateSky(now.cloudCover(), zenith, horizon);
        }
        sky.mirror(vantage.sky, zenith, horizon);
        wind.drip(vantage.place, picture.water.drips);
        picture.setSky(zenith, horizon, now.cloudCover());
        picture.show(now, world, shadowAt(vantage), vantage.place, shelters.isUrgent());
    }

    void hide() {
        for (Vantage vantage : all) {
            if (vantage.picture != null) {
                vantage.picture.hide();
            }
            vantage.sky.hideDome();
        }
    }

    void detach() {
        all.forEach(Vantages::close);
        attachment = null;
    }

    private static void close(Vantage vantage) {
        vantage.renewQueue(false);
        if (vantage.picture != null) {
            vantage.picture.close();
            vantage.picture = null;
        }
        vantage.sky.detach();
    }
}
