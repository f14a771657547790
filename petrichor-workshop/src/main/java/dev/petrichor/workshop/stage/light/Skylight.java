package dev.petrichor.workshop.stage.light;

import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.petrichor.sky.Daylight;
import dev.petrichor.sky.Rgb;

/** How the library's sky lights a stage that has shadows and a lens. All the numbers are tuned by eye. */
final class Skylight {
    private static final ColorRGBA SUNNY_GROUND = new ColorRGBA(0.52f, 0.45f, 0.35f, 1);
    private static final ColorRGBA DULL_GROUND = new ColorRGBA(0.27f, 0.28f, 0.29f, 1);

    /** Sunlight, or by night moonlight. */
    final ColorRGBA sun = new ColorRGBA();

    final Vector3f toSun = new Vector3f();

    private final Daylight daylight;
    private final ColorRGBA zenith = new ColorRGBA();
    private final ColorRGBA horizon = new ColorRGBA();
    private final ColorRGBA ground = new ColorRGBA();
    private final ColorRGBA scratch = new ColorRGBA();

    Skylight(Daylight daylight) {
        this.daylight = daylight;
    }

    /** Takes up the frame's daylight, and returns whether it has changed. */
    boolean follow() {
        boolean changed = !zenith.equals(copy(daylight.zenith(), scratch)) || toSun.x != daylight.toLightX();
        zenith.set(scratch);
        copy(daylight.horizon(), horizon);
        toSun.set(daylight.toLightX(), daylight.toLightY(), daylight.toLightZ());
        float overcast = daylight.overcast();
        float sunshine = overcast > 0.97f ? 0 : 2.5f * (1 - overcast);
        Rgb direct = daylight.direct();
        sun.set(sunshine * direct.red(), 0.92f * sunshine * direct.green(), 0.8f * sunshine * direct.blue(), 1);
        Rgb ambient = daylight.ambient();
        ground.interpolateLocal(SUNNY_GROUND, DULL_GROUND, overcast);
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

    /** The mean luminance that a picture should have: lower in foul weather and by night, for its mood. */
    float key() {
        float light = daylight.ambient().green();
        float night = 0.02f + 0.03f * daylight.flashLight().green();
        return FastMath.interpolateLinear(daylight.day(), night, 0.095f + 0.03f * light * light);
    }

    /** Lamps pale in sunshine, which is many times brighter than the picture can show. */
    float lampStrength() {
        return 1 - 0.65f * (1 - daylight.overcast()) * daylight.day();
    }
}
