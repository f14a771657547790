package dev.petrichor.jme.internal.material;

import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.light.LightList;
import com.jme3.light.PointLight;
import com.jme3.light.SpotLight;
import com.jme3.material.TechniqueDef;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import dev.petrichor.render.internal.frame.DrawOrigin;
import dev.petrichor.render.internal.surface.LightUniforms;

/** Reads the lights of one draw. */
final class DrawLights {
    private DrawLights() {}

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

    /** Takes the first few, which the engine has sorted to be the sun and the nearest lamps. */
    static void write(LightList lights, DrawOrigin origin, LightUniforms out) {
        out.clear();
        for (int i = 0; i < lights.size(); i++) {
            Light light = lights.get(i);
            if (light instanceof AmbientLight) {
                out.addAmbient(light.getColor().r, light.getColor().g, light.getColor().b);
            } else if (!out.isFull()) {
                add(light, origin, out);
            }
        }
    }

    private static void add(Light light, DrawOrigin origin, LightUniforms out) {
        ColorRGBA color = light.getColor();
        if (light instanceof DirectionalLight sun) {
            Vector3f way = sun.getDirection();
            out.add(false, color.r, color.g, color.b, -way.x, -way.y, -way.z, 0);
        } else if (light instanceof PointLight lamp) {
            Vector3f at = lamp.getPosition();
            out.add(true, color.r, color.g, color.b, origin.x(at.x), at.y, origin.z(at.z), lamp.getInvRadius());
        } else if (light instanceof SpotLight spot) {
            Vector3f at = spot.getPosition();
            out.add(true, color.r, color.g, color.b, origin.x(at.x), at.y, origin.z(at.z), spot.getInvSpotRange());
            out.narrowLast(
                    spot.getDirection().x, spot.getDirection().y, spot.getDirection().z, spot.getSpotOuterAngle());
        }
    }
}
