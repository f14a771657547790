package dev.petrichor.workshop.stage.light;

import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;

/** The colours of the day for a given weather, in linear light. All the numbers are tuned by eye. */
public final class Sky {
    /** High enough to reach into a street, and off every axis so that no two walls of a box look alike. */
    static final Vector3f TO_SUN = new Vector3f(0.32f, 0.7f, 0.64f).normalizeLocal();

    final ColorRGBA zenith = new ColorRGBA();
    final ColorRGBA horizon = new ColorRGBA();
    /** Added on the sun's side. It stays under cloud, where it is all that tells one wall from the next. */
    final ColorRGBA glow = new ColorRGBA();

    final ColorRGBA sun = new ColorRGBA();
    /** How far the clouds have moved, in their own widths. */
    final Vector2f drift = new Vector2f();

    private final ColorRGBA seenZenith = new ColorRGBA();
    private final ColorRGBA ground = new ColorRGBA();
    private float cover;
    private float light;
    private float rain;
    private float overcast;
    private int revision;

    Sky() {
        set(0, 1, 0);
    }

    /** Follows the weather. Each value is from 0 to 1. */
    public void set(float cloudCover, float daylight, float rainIntensity) {
        if (cloudCover == cover && daylight == light && rainIntensity == rain) {
            return;
        }
        cover = cloudCover;
        light = daylight;
        rain = rainIntensity;
        float t = FastMath.saturate((cover - 0.25f) / 0.5f);
        overcast = t * t * (3 - 2 * t);
        blend(zenith, 0.13f, 0.3f, 0.72f, 0.72f, 0.83f, 1);
        blend(horizon, 0.6f, 0.74f, 0.92f, 0.46f, 0.54f, 0.64f);
        blend(glow, 0.22f, 0.22f, 0.2f, 0.75f, 0.75f, 0.72f);
        blend(ground, 0.52f, 0.45f, 0.35f, 0.27f, 0.28f, 0.29f);
        // Clouds.frag draws a heavy sky darker than it lights the ground, for the mood.
        seenZenith.set(zenith).multLocal(1 - 0.3f * overcast);
        float sunshine = overcast > 0.97f ? 0 : 2.5f * (1 - overcast) * light;
        sun.set(sunshine, 0.88f * sunshine, 0.7f * sunshine, 1);
        revision++;
    }

    /** Moves the clouds to where they are at this time, in seconds. */
    public void setClock(double seconds) {
        // Round a wide circle, so that a large clock loses no precision.
        double angle = seconds / 8000;
        drift.set((float) (60 * Math.sin(angle)), (float) (60 * Math.cos(angle)));
    }

    /** The colour overhead as it is seen, clouds included. */
    public ColorRGBA zenith() {
        return seenZenith;
    }

    public ColorRGBA horizon() {
        return horizon;
    }

    private void blend(ColorRGBA colour, float r, float g, float b, float greyR, float greyG, float greyB) {
        float clear = (1 - overcast) * light;
        float grey = overcast * light;
        colour.set(r * clear + greyR * grey, g * clear + greyG * grey, b * clear + greyB * grey, 1);
    }

    /** The light that comes from a direction, the ground's included. Sky.glsllib does the same above the horizon. */
    ColorRGBA radiance(Vector3f direction, ColorRGBA result) {
        float low = 1 - Math.max(direction.y, 0);
        float sunward = 0.5f + 0.5f * direction.dot(TO_SUN);
        float lobe = sunward * sunward * sunward;
        result.interpolateLocal(zenith, horizon, low * low * low * low);
        result.set(result.r + glow.r * lobe, result.g + glow.g * lobe, result.b + glow.b * lobe, 1);
        return result.interpolateLocal(ground, FastMath.saturate(-4 * direction.y));
    }

    /** Sets what Sky.glsllib reads. The material shares the colours, so once is enough. */
    void bind(Material material) {
        material.setColor("Zenith", zenith);
        material.setColor("Horizon", horizon);
        material.setColor("Glow", glow);
        material.setVector3("ToSun", TO_SUN);
    }

    float cover() {
        return cover;
    }

    float rain() {
        return rain;
    }

    boolean hasSun() {
        return sun.r > 0;
    }

    /** The share of light that the air scatters, for each metre. */
    float haze() {
        return 0.0012f + 0.002f * overcast + 0.011f * rain;
    }

    /** The mean luminance that a picture should have: lower in foul weather, for its mood. */
    float key() {
        return 0.095f + 0.03f * light * light;
    }

    /** Lamps pale in sunshine, which is many times brighter than the picture can show. */
    float lampStrength() {
        return 0.35f + 0.65f * overcast;
    }

    /** Changes whenever the colours do. */
    int revision() {
        return revision;
    }
}
