package dev.petrichor.gdx.internal.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g3d.Attribute;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.DirectionalLightsAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.PointLightsAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.SpotLightsAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.g3d.environment.PointLight;
import com.badlogic.gdx.graphics.g3d.environment.SpotLight;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.render.internal.frame.Lights;
import dev.petrichor.render.internal.surface.LightUniforms;
import org.jspecify.annotations.Nullable;

/**
 * Reads an environment's lights. The stock shader multiplies encoded colours by them, so their squares stand for linear
 * light. gdx-gltf's takes them as linear, and divides all but the ambient light by pi.
 */
final class GameLights {
    private static final Array<DirectionalLight> NO_SUNS = new Array<>(0);
    private static final Array<PointLight> NO_POINTS = new Array<>(0);
    private static final Array<SpotLight> NO_SPOTS = new Array<>(0);
    private static final Color BLACK = new Color(0, 0, 0, 1);
    // About what the sky of an outdoor map sheds on level ground.
    private static final float USUAL_MAP_LIGHT = 0.35f;
    private static final int MOST_IN_A_COAT = 4;

    /** Whether the game's shaders are gdx-gltf's. */
    boolean physical;

    private final Lights lamps = new Lights();

    static Color ambientOf(Environment environment) {
        return environment.get(ColorAttribute.AmbientLight) instanceof ColorAttribute ambient ? ambient.color : BLACK;
    }

    static Array<DirectionalLight> sunsOf(Environment environment) {
        return environment.get(DirectionalLightsAttribute.Type) instanceof DirectionalLightsAttribute suns
                ? suns.lights
                : NO_SUNS;
    }

    private static Array<PointLight> pointsOf(Environment environment) {
        return environment.get(PointLightsAttribute.Type) instanceof PointLightsAttribute points
                ? points.lights
                : NO_POINTS;
    }

    /** Returns the light that an ambient light of 1 gives in gdx-gltf, where it scales an environment map; or 0 with none. */
    static float mapLightOf(Environment environment) {
        long map = Attribute.getAttributeType("DiffuseEnvSampler");
        return map != 0 && environment.has(map) ? USUAL_MAP_LIGHT : 0;
    }

    static float channel(Color color, int index) {
        return index == 0 ? color.r : index == 1 ? color.g : color.b;
    }

    /** Writes the lights that drops shine with. With no environment all is drawn at full brightness. */
    void writeForDrops(@Nullable Environment environment, Lights out) {
        out.clearLamps();
        Array<DirectionalLight> suns = environment == null ? NO_SUNS : sunsOf(environment);
        float mapLight = environment == null ? 0 : mapLightOf(environment);
        for (int i = 0; i < 3; i++) {
            float ambient = environment == null ? 0.7f : channel(ambientOf(environment), i);
            float sun = 0;
            for (int light = 0; light < suns.size; light++) {
                sun = Math.max(sun, channel(suns.get(light).color, i) * Lights.risen(-suns.get(light).direction.y));
            }
            out.ambient[i] = physical ? ambient * (mapLight > 0 ? mapLight : 1) : ambient * ambient;
            out.sun[i] = physical ? sun / (float) Math.PI : sun * (2 * ambient + sun);
        }
        Array<PointLight> points = environment == null ? NO_POINTS : pointsOf(environment);
        for (int i = 0; i < points.size; i++) {
            addLamp(points.get(i).position, points.get(i).color, points.get(i).intensity, out);
        }
        Array<SpotLight> spots =
                environment != null && environment.get(SpotLightsAttribute.Type) instanceof SpotLightsAttribute given
                        ? given.lights
                        : NO_SPOTS;
        for (int i = 0; i < spots.size; i++) {
            addSpot(spots.get(i), out);
        }
    }

    /** A lamp fades with the square of the distance, and has no range. These figures match that from 1 to 5 units away. */
    private Lights.Lamp addLamp(Vector3 at, Color color, float intensity, Lights out) {
        float strength = Math.max(1e-6f, physical ? intensity / (float) Math.PI : intensity);
        float bright = Math.min(strength / 4, 2.5f);
        float inverseRange = 1 / (3 * (float) Math.sqrt(strength));
        return physical
                ? out.addLamp(at.x, at.y, at.z, inverseRange, bright * color.r, bright * color.g, bright * color.b)
                : out.addLamp(
                        at.x,
                        at.y,
                        at.z,
                        inverseRange,
                        bright * color.r * color.r,
                        bright * color.g * color.g,
                        bright * color.b * color.b);
    }

    /** gdx-gltf keeps a scale and an offset of the cosine in place of the exponent and the angle in degrees. */
    private void addSpot(SpotLight spot, Lights out) {
        boolean scaled = spot.cutoffAngle <= 0 && spot.exponent > 0;
        double outer =
                scaled ? Math.acos(Math.min(1, -spot.cutoffAngle / spot.exponent)) : Math.toRadians(spot.cutoffAngle);
        double inner = scaled ? Math.acos(Math.min(1, (1 - spot.cutoffAngle) / spot.exponent)) : 0.7 * outer;
        addLamp(spot.position, spot.color, spot.intensity, out)
                .narrow(spot.direction.x, spot.direction.y, spot.direction.z, inner, outer);
    }

    /** Writes the game's own values, which {@code Coat.glsl} turns into linear light: the suns, and the nearest lamps. */
    void writeForCoat(@Nullable Environment environment, Frame frame, LightUniforms out) {
        out.clear();
        if (environment == null) {
            out.addAmbient(1, 1, 1);
            return;
        }
        Color ambient = ambientOf(environment);
        out.addAmbient(ambient.r, ambient.g, ambient.b);
        Array<DirectionalLight> suns = sunsOf(environment);
        for (int i = 0; i < suns.size && !out.isFull(); i++) {
            Color color = suns.get(i).color;
            Vector3 way = suns.get(i).direction;
            out.add(false, color.r, color.g, color.b, -way.x, -way.y, -way.z, 0);
        }
        lamps.clearLamps();
        Array<PointLight> points = pointsOf(environment);
        for (int i = 0; i < points.size; i++) {
            PointLight point = points.get(i);
            float times = point.intensity;
            Vector3 at = point.position;
            lamps.addLamp(at.x, at.y, at.z, 0, times * point.color.r, times * point.color.g, times * point.color.b);
        }
        int chosen = lamps.chooseLamps(frame.viewer, Math.max(0, MOST_IN_A_COAT - suns.size));
        for (int i = 0; i < chosen; i++) {
            Lights.Lamp lamp = lamps.lamp(i);
            float fade = lamps.fade(i, chosen);
            float x = frame.drawOrigin.x(lamp.x);
            out.add(
                    true,
                    fade * lamp.red,
                    fade * lamp.green,
                    fade * lamp.blue,
                    x,
                    lamp.y,
                    frame.drawOrigin.z(lamp.z),
                    0);
        }
    }
}
