package dev.petrichor.workshop.view.light;

import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.petrichor.sky.Daylight;
import dev.petrichor.sky.Rgb;

/** How the library's sky lights a scene that has shadows and tone mapping. All the numbers are tuned by eye. */
final class Skylight {
    private static final ColorRGBA SUNNY_GROUND = new ColorRGBA(0.52f, 0.45f, 0.35f, 1);
    private static final ColorRGBA DULL_GROUND = new ColorRGBA(0.27f, 0.28f, 0.29f, 1);
    private static final ColorRGBA SNOWY_GROUND = new ColorRGBA(0.58f, 0.66f, 0.76f, 1);

    /** Sunlight, or by night moonlight. */
    final ColorRGBA sun = new ColorRGBA();

    final Vector3f toSun = new Vector3f();

    private final Daylight daylight;
    private final ColorRGBA zenith = new ColorRGBA();
    private final ColorRGBA horizon = new ColorRGBA();
    private final ColorRGBA ground = new ColorRGBA();
    private final ColorRGBA scratch = new ColorRGBA();
    private float snow;

    Skylight(Daylight daylight) {
        this.daylight = daylight;
    }

    /** Takes up the frame's daylight and the snow cover around, and returns whether the light has changed. */
    boolean follow(float snowCover) {
        boolean changed = !zenith.equals(copy(daylight.zenith(), scratch)) || toSun.x != daylight.toLightX();
        changed |= snow != snowCover;
        snow = snowCover;
        zenith.set(scratch);
        copy(daylight.horizon(), horizon);
        toSun.set(daylight.toLightX(), daylight.toLightY(), daylight.toLightZ());
        float overcast = daylight.overcast();
        float sunshine = overcast > 0.97f ? 0 : 2.5f * (1 - overcast);
        Rgb direct = daylight.direct();
        // A warm sun and a blue sky add up to mauve, which only snow is white enough to show.
        float red = 1 - 0.1f * snow * daylight.day();
        sun.set(red * sunshine * direct.red(), 0.92f * sunshine * direct.green(), 0.8f * sunshine * direct.blue(), 1);
        Rgb ambient = daylight.ambient();
        ground.interpolateLocal(SUNNY_GROUND, DULL_GROUND, overcast).interpolateLocal(SNOWY_GROUND, snow);
        ground.set(ground.r * ambient.red(), ground.g * ambient.green(), ground.b * ambient.blue(), 1);
        return changed;
    }

    private static ColorRGBA copy(Rgb from, ColorRGBA to) {
        return to.set(from.red(), from.green(), from.blue(), 1);
    }

    /** The light that comes from a direction, the ground's included. */
    ColorRGBA radiance(Vector3f direction, ColorRGBA result) {
        float low = 1 - Math.max(direction.y, 0);
        result.interpolateLocal(zenith, horizon, low * low * low * low);
        result.addLocal(
                copy(daylight.glow(), scratch).multLocal(daylight.glowToward(direction.x, direction.y, direction.z)));
        return result.interpolateLocal(ground, FastMath.saturate(-4 * direction.y));
    }

    boolean hasSun() {
        return sun.r > 0;
    }

    /**
     * The mean luminance that a picture should have: lower in foul weather and by night, for its mood, and higher over
     * snow, which a plain meter would turn grey.
     */
    float key() {
        float light = daylight.ambient().green();
        float night = 0.02f + 0.03f * daylight.flashLight().green();
        return FastMath.interpolateLinear(daylight.day(), night, 0.095f + 0.03f * light * light + 0.12f * snow);
    }

    /** A frame that is all snow is exposed by the light that falls on it, as a photographer would. */
    float leastExposure() {
        float falling = zenith.g + sun.g * Math.max(0, toSun.y);
        return Math.max(0.45f, snow * daylight.day() * Math.min(2, 0.85f / falling));
    }

    /** Lamps pale in sunshine and over snow by day, which are many times brighter than the picture can show. */
    float lampStrength() {
        return 1 - Math.max(0.65f * (1 - daylight.overcast()), 0.75f * snow) * daylight.day();
    }
}
