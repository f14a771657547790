package dev.petrichor.jme.internal.material;

import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.light.LightList;
import com.jme3.light.PointLight;
import com.jme3.light.SpotLight;
import com.jme3.material.TechniqueDef;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.RenderManager;
import dev.petrichor.jme.internal.frame.Vectors;

/** The lights of one draw, for shaders in which the weather lights its own coat. {@code Coat.glsllib} unpacks them. */
final class DrawLights {
    private static final int MOST = 4;

    private final Vector4f[] values = Vectors.zeros(1 + 3 * MOST);

    /** Returns the passes in which the engine draws a geometry under these lights. */
    static int passes(RenderManager renderManager, TechniqueDef.LightMode mode, LightList lights) {
        int direct = 0;
        for (int i = 0; i < lights.size(); i++) {
            Light.Type type = lights.get(i).getType();
            direct += type == Light.Type.Probe || type == Light.Type.Ambient ? 0 : 1;
        }
        int batch =
                switch (mode) {
                    case MultiPass -> 1;
                    case SinglePass, SinglePassAndImageBased -> renderManager.getSinglePassLightBatchSize();
                    default -> Math.max(1, direct);
                };
        return Math.max(1, (direct + batch - 1) / batch);
    }

    /** Takes the first four, which the engine has sorted to be the sun and the nearest lamps, from an origin. */
    Vector4f[] pack(LightList lights, Vector3f origin) {
        values[0].set(0, 0, 0, 0);
        int count = 0;
        for (int i = 0; i < lights.size(); i++) {
            Light light = lights.get(i);
            ColorRGBA color = light.getColor();
            if (light instanceof AmbientLight) {
                values[0].addLocal(color.r, color.g, color.b, 0);
            } else if (count < MOST && place(light, origin, values[2 + 3 * count], values[3 + 3 * count])) {
                values[1 + 3 * count++].set(color.r, color.g, color.b, light instanceof DirectionalLight ? 0 : 1);
            }
        }
        values[0].w = count;
        return values;
    }

    private static boolean place(Light light, Vector3f origin, Vector4f place, Vector4f cone) {
        // No direction lies outside this cone.
        cone.set(0, 0, 0, -1);
        if (light instanceof DirectionalLight sun) {
            place.set(-sun.getDirection().x, -sun.getDirection().y, -sun.getDirection().z, 0);
        } else if (light instanceof PointLight lamp) {
            place.set(lamp.getPosition().x, lamp.getPosition().y, lamp.getPosition().z, lamp.getInvRadius());
            place.subtractLocal(origin.x, origin.y, origin.z, 0);
        } else if (light instanceof SpotLight spot) {
            place.set(spot.getPosition().x, spot.getPosition().y, spot.getPosition().z, spot.getInvSpotRange());
            place.subtractLocal(origin.x, origin.y, origin.z, 0);
            Vector3f axis = spot.getDirection();
            cone.set(axis.x, axis.y, axis.z, FastMath.cos(spot.getSpotOuterAngle()));
        } else {
            return false;
        }
        return true;
    }
}
