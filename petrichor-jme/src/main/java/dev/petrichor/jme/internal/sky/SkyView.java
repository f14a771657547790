package dev.petrichor.jme.internal.sky;

import com.jme3.app.Application;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.ViewPort;
import dev.petrichor.jme.internal.filters.GameFilters;
import dev.petrichor.jme.internal.filters.RainFog;
import dev.petrichor.sky.Daylight;
import dev.petrichor.sky.Rgb;
import dev.petrichor.world.WeatherWorld;
import org.jspecify.annotations.Nullable;

/** The sky, its fog and its lightning as one viewer sees them, in one viewport. */
public final class SkyView {
    // Cloud looks darker overhead than the light that it sheds. Tuned by eye.
    private static final float SEEN_OVERCAST = 0.7f;

    public final Daylight daylight = new Daylight();

    /** The share of the light that the weather lets through. */
    public float dimming = 1;

    private final Viewpoint viewer;
    private final WeatherWorld world;
    private final int cloudSteps;
    private double unseenSeconds;
    private @Nullable SkyFrame frame;
    private @Nullable SkyDome dome;
    private @Nullable RainFog fog;
    private @Nullable Attachment attachment;

    private record Attachment(Application app, ViewPort viewPort, GameFilters filters, Thunderbolts bolts) {}

    public SkyView(WeatherWorld world, float unitsPerMetre, int cloudSteps) {
        this.world = world;
        this.cloudSteps = cloudSteps;
        viewer = new Viewpoint(unitsPerMetre);
    }

    public void attach(Application app, ViewPort viewPort) {
        Thunderbolts bolts = new Thunderbolts(app.getAssetManager(), world, viewer);
        attachment = new Attachment(app, viewPort, new GameFilters(viewPort), bolts);
    }

    /** Takes the viewer's place in the scene, and then in metres. */
    public void moveTo(Vector3f place, double x, double y, double z) {
        viewer.set(place, x, y, z);
        if (attachment != null) {
            attachment.bolts.followViewer();
        }
    }

    public void bind(Material material) {
        frame().bind(material);
    }

    private SkyFrame frame() {
        if (frame == null) {
            frame = new SkyFrame();
        }
        return frame;
    }

    /** Returns how brightly lightning lights the surroundings, from 0 to 1. */
    public float flash() {
        return attachment == null ? 0 : (float) attachment.bolts.flash();
    }

    public void advance(float seconds) {
        double passed = seconds > 0 && Float.isFinite(seconds) ? seconds : 0;
        unseenSeconds += passed;
        if (attachment != null) {
            attachment.bolts.advance(passed);
        }
    }

    /** Queues this frame's bolt, and readies the uniforms if the sky is shown or a material is bound to it. */
    public void drawAir(boolean shown, boolean flashing) {
        if (attachment == null) {
            return;
        }
        attachment.bolts.queue(attachment.viewPort, flashing);
        if (shown || frame != null) {
            frame().follow(world, viewer.x, viewer.z, unseenSeconds);
            frame().light(daylight, attachment.bolts.toTop(), viewer.unitsPerMetre);
        }
        unseenSeconds = 0;
    }

    public void drawDome(boolean blocky, boolean fogged) {
        if (attachment == null) {
            return;
        }
        if (dome == null) {
            dome = new SkyDome(attachment.app.getAssetManager(), frame(), cloudSteps);
        }
        dome.queue(attachment.viewPort, blocky);
        dome.showInMirror(attachment.filters.waterReflection());
        if (fogged) {
            if (fog == null) {
                fog = new RainFog(attachment.app, attachment.viewPort, this::bind);
            }
            fog.join();
        } else if (fog != null) {
            fog.leave();
        }
    }

    /** Undoes what lasts from frame to frame. */
    public void hideDome() {
        if (dome != null) {
            dome.showInMirror(null);
        }
        if (fog != null) {
            fog.leave();
        }
    }

    /** Turns the colours that the game gave, or that its lights suggest, into those that wet ground mirrors. */
    public void mirror(boolean shown, ColorRGBA zenith, ColorRGBA horizon) {
        if (shown) {
            add(zenith.set(0, 0, 0, 1), daylight.zenith(), 1 - (1 - SEEN_OVERCAST) * daylight.overcast());
            add(horizon.set(0, 0, 0, 1), daylight.horizon(), 1);
        } else {
            add(zenith, daylight.flashLight(), 1);
            add(horizon, daylight.flashLight(), 0.5f);
        }
    }

    private static void add(ColorRGBA sum, Rgb colour, float times) {
        sum.set(sum.r + colour.red() * times, sum.g + colour.green() * times, sum.b + colour.blue() * times, 1);
    }

    public void detach() {
        hideDome();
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
