package dev.petrichor.jme.internal.scene;

import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.light.LightList;
import com.jme3.light.LightProbe;
import com.jme3.light.PointLight;
import com.jme3.light.SpotLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import dev.petrichor.render.internal.frame.Lights;
import dev.petrichor.render.internal.scene.WeakQueue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The scene's lights. Those of its roots, where a light must be to shine on everything, are read in each frame. The survey meets the rest. */
public final class SceneLights {

    private List<Light> known = new ArrayList<>();
    private List<Light> found = new ArrayList<>();
    private final Set<Light> met = Collections.newSetFromMap(new IdentityHashMap<>());
    private final WeakQueue<Light> paused = new WeakQueue<>();
    private final ColorRGBA ambient = new ColorRGBA();
    private final ColorRGBA sun = new ColorRGBA();
    private final ColorRGBA probe = new ColorRGBA();
    private final Set<Light> gathered = Collections.newSetFromMap(new IdentityHashMap<>());
    private final LightingModel model = new LightingModel();
    private List<Spatial> scenes = List.of();
    private float @Nullable [] givenSky;

    /** Takes a live list. */
    void setScenes(List<Spatial> roots) {
        scenes = roots;
    }

    /** Holds the lights weakly until {@link #resume}. */
    void pause() {
        known.forEach(paused::add);
        known.clear();
        beginRound();
    }

    void resume() {
        if (!paused.isEmpty()) {
            known.addAll(paused.drain());
        }
    }

    void beginRound() {
        found.clear();
        met.clear();
        model.beginRound();
    }

    void meet(Spatial spatial) {
        if (spatial instanceof Geometry geometry && geometry.getMaterial() != null) {
            model.meet(geometry.getMaterial());
        }
        LightList lights = spatial.getLocalLightList();
        for (int i = 0; i < lights.size() && !scenes.contains(spatial); i++) {
            // One light may be added to many spatials.
            if (met.add(lights.get(i))) {
                found.add(lights.get(i));
            }
        }
    }

    void endRound() {
        model.endRound();
        List<Light> spare = known;
        known = found;
        found = spare;
        beginRound();
    }

    public void clear() {
        scenes = List.of();
        known.clear();
        paused.drain();
        beginRound();
    }

    /** Takes the colours of the game's own sky. */
    public void setSky(ColorRGBA zenith, ColorRGBA horizon) {
        float[] sky = givenSky != null ? givenSky : new float[6];
        write(zenith, sky, 0);
        write(horizon, sky, 3);
        givenSky = sky;
    }

    private static void write(ColorRGBA color, float[] out, int first) {
        out[first] = color.r;
        out[first + 1] = color.g;
        out[first + 2] = color.b;
    }

    /** Returns the colour that a sun needs to make one of this scene's white surfaces white. */
    public float white() {
        return model.white();
    }

    /** Tells the renderer of them as they are now. */
    public void write(Lights out) {
        out.clearLamps();
        out.inverseSquare = model.hasInverseSquare();
        ambient.set(0, 0, 0, 0);
        sun.set(0, 0, 0, 0);
        probe.set(0, 0, 0, 0);
        for (int i = 0; i < known.size(); i++) {
            gather(known.get(i), out);
        }
        for (int i = 0; i < scenes.size(); i++) {
            // A scene that is a branch of a larger graph is lit from there too.
            for (Spatial root = scenes.get(i); root != null; root = root.getParent()) {
                for (int light = 0; light < root.getLocalLightList().size(); light++) {
                    gather(root.getLocalLightList().get(light), out);
                }
            }
        }
        gathered.clear();
        // As in the engine's PBR, ambient light scales a probe where there is one.
        ColorRGBA fill = probe.a == 0 ? ambient : probe;
        if (probe.a > 0 && ambient.a > 0) {
            probe.set(probe.r * ambient.r, probe.g * ambient.g, probe.b * ambient.b, 1);
        }
        write(fill, out.ambient, 0);
        write(sun, out.sun, 0);
        if (givenSky != null) {
            out.setSky(givenSky);
        }
    }

    private void gather(Light light, Lights out) {
        if (!light.isEnabled() || !gathered.add(light)) {
            return;
        }
        ColorRGBA color = light.getColor();
        float share = 1 / model.white();
        if (light instanceof AmbientLight) {
            keepBrighter(ambient, color, 1);
        } else if (light instanceof DirectionalLight directional) {
            keepBrighter(sun, color, share * Lights.risen(-directional.getDirection().y));
        } else if (light instanceof PointLight point) {
            Vector3f at = point.getPosition();
            out.addLamp(at.x, at.y, at.z, point.getInvRadius(), share * color.r, share * color.g, share * color.b);
        } else if (light instanceof SpotLight spot) {
            Vector3f at = spot.getPosition();
            Vector3f axis = spot.getDirection();
            out.addLamp(at.x, at.y, at.z, spot.getInvSpotRange(), share * color.r, share * color.g, share * color.b)
                    .narrow(axis.x, axis.y, axis.z, spot.getSpotInnerAngle(), spot.getSpotOuterAngle());
        } else if (light instanceof LightProbe baked && baked.isReady() && baked.getShCoeffs() != null) {
            // The engine's spherical harmonics, straight up.
            Vector3f[] sh = baked.getShCoeffs();
            probe.set(
                    Math.max(probe.r, sh[0].x + sh[1].x - sh[6].x - sh[8].x),
                    Math.max(probe.g, sh[0].y + sh[1].y - sh[6].y - sh[8].y),
                    Math.max(probe.b, sh[0].z + sh[1].z - sh[6].z - sh[8].z),
                    1);
        }
    }

    // Not their sum: where each model brings lights of its own, the sky is no brighter for it.
    private static void keepBrighter(ColorRGBA kept, ColorRGBA color, float share) {
        kept.set(
                Math.max(kept.r, share * color.r),
                Math.max(kept.g, share * color.g),
                Math.max(kept.b, share * color.b),
                1);
    }
}
