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
import com.jme3.math.Vector4f;
import com.jme3.scene.Spatial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** The scene's lights, from which the rain takes its colour: a game at night gets dark rain with no setting. */
public final class SceneLights {
    /** The number of lamps that light drops. */
    public static final int LAMPS = 4;

    // How bright a sky is beside the sun that a game lights it with. Tuned by eye.
    private static final float SKY_PER_SUN = 0.45f;

    private List<Light> known = new ArrayList<>();
    private List<Light> found = new ArrayList<>();
    private final Set<Light> met = Collections.newSetFromMap(new IdentityHashMap<>());
    private final WeakQueue<Light> paused = new WeakQueue<>();
    private final ColorRGBA ambient = new ColorRGBA();
    private final ColorRGBA sun = new ColorRGBA();
    private final ColorRGBA probe = new ColorRGBA();
    private final float[] lampRanges = new float[LAMPS];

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
    }

    void meet(Spatial spatial) {
        LightList lights = spatial.getLocalLightList();
        for (int i = 0; i < lights.size(); i++) {
            // One light may be added to many spatials.
            if (met.add(lights.get(i))) {
                found.add(lights.get(i));
            }
        }
    }

    void endRound() {
        List<Light> spare = known;
        known = found;
        found = spare;
        beginRound();
    }

    /** Guesses the sky that goes with the lights: blue when clear, and grey under cloud. */
    public void estimateSky(float cloudCover, ColorRGBA zenith, ColorRGBA horizon) {
        ambient.set(0, 0, 0, 0);
        sun.set(0, 0, 0, 0);
        probe.set(0, 0, 0, 0);
        for (int i = 0; i < known.size(); i++) {
            gather(known.get(i));
        }
        // As in the engine's PBR, ambient light scales a probe where there is one.
        ColorRGBA fill = probe.a == 0 ? ambient : probe;
        if (probe.a > 0 && ambient.a > 0) {
            probe.set(probe.r * ambient.r, probe.g * ambient.g, probe.b * ambient.b, 1);
        }
        float r = Math.max(fill.r, SKY_PER_SUN * sun.r);
        float g = Math.max(fill.g, SKY_PER_SUN * sun.g);
        float b = Math.max(fill.b, SKY_PER_SUN * sun.b);
        float clear = 1 - cloudCover;
        zenith.set(r * (0.95f - 0.5f * clear), g * (1 - 0.3f * clear), b * (1.08f + 0.2f * clear), 1);
        horizon.set(r * 0.94f, g, b * 1.08f, 1);
    }

    private void gather(Light light) {
        if (!light.isEnabled()) {
            return;
        }
        ColorRGBA color = light.getColor();
        if (light instanceof AmbientLight) {
            keepBrighter(ambient, color, 1);
        } else if (light instanceof DirectionalLight directional) {
            // Full from 15 degrees up, and nothing from under the horizon.
            float risen = Math.max(0, Math.min(1, -4 * directional.getDirection().y));
            keepBrighter(sun, color, risen);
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

    /** Writes two vectors for each of the nearest lamps: its position and inverse radius, then its colour. */
    public void nearestLamps(Vector3f viewer, Vector4f[] out, int first) {
        Arrays.fill(lampRanges, Float.POSITIVE_INFINITY);
        for (int i = first; i < first + 2 * LAMPS; i++) {
            out[i].set(0, 0, 0, 0);
        }
        float nearestLeftOut = Float.POSITIVE_INFINITY;
        for (int i = 0; i < known.size(); i++) {
            Light light = known.get(i);
            float leftOut = Float.POSITIVE_INFINITY;
            if (light.isEnabled() && light instanceof PointLight point) {
                leftOut = offer(point.getPosition(), point.getInvRadius(), light.getColor(), viewer, out, first);
            } else if (light.isEnabled() && light instanceof SpotLight spot) {
                leftOut = offer(spot.getPosition(), spot.getInvSpotRange(), light.getColor(), viewer, out, first);
            }
            nearestLeftOut = Math.min(nearestLeftOut, leftOut);
        }
        // A lamp has faded out by the time that another takes its place.
        for (int lamp = 0; lamp < LAMPS && Float.isFinite(nearestLeftOut) && nearestLeftOut > 0; lamp++) {
            out[first + 2 * lamp + 1].multLocal(Math.min(1, 5 * (1 - lampRanges[lamp] / nearestLeftOut)));
        }
    }

    /** Keeps the lamp if it is nearer than one kept so far, and returns the range of whichever is left out. */
    private float offer(Vector3f at, float inverseRadius, ColorRGBA color, Vector3f viewer, Vector4f[] out, int first) {
        int farthest = 0;
        for (int lamp = 1; lamp < LAMPS; lamp++) {
            farthest = lampRanges[lamp] > lampRanges[farthest] ? lamp : farthest;
        }
        float range = at.distance(viewer);
        float replaced = lampRanges[farthest];
        if (Float.isNaN(range)) {
            return Float.POSITIVE_INFINITY;
        }
        if (range >= replaced) {
            return range;
        }
        lampRanges[farthest] = range;
        out[first + 2 * farthest].set(at.x, at.y, at.z, inverseRadius);
        out[first + 2 * farthest + 1].set(color.r, color.g, color.b, 0);
        return replaced;
    }
}
