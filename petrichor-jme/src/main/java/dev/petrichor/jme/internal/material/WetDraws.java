package dev.petrichor.jme.internal.material;

import com.jme3.light.Light;
import com.jme3.light.LightList;
import com.jme3.material.Material;
import com.jme3.math.Vector2f;
import com.jme3.renderer.RenderContext;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.TextureUnitException;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.shader.Shader;
import com.jme3.shader.VarType;
import dev.petrichor.jme.internal.frame.WeatherFrame;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Decides which draws are wet, and gives each its uniforms and its texture. */
public final class WetDraws {
    private static final Logger LOG = Logger.getLogger(WetDraws.class.getName());
    private static final int MOST_PROBES = 3;

    final int skySteps;

    private final ViewPort viewPort;
    private final WeatherFrame frame;
    private final SurfaceChoices choices;
    private final Vector2f perDraw = new Vector2f();
    private final Set<Material> reported = Collections.newSetFromMap(new WeakHashMap<>());
    private boolean wet;
    private int view;

    public WetDraws(ViewPort viewPort, WeatherFrame frame, SurfaceChoices choices, int skySteps) {
        this.viewPort = viewPort;
        this.frame = frame;
        this.choices = choices;
        this.skySteps = skySteps;
    }

    /** While nothing is wet, draws go to the engine's own shaders and cost what they did before. */
    public void setWet(boolean value) {
        wet = value;
    }

    /** Sets the value of PETRICHOR_VIEW. */
    public void setView(int value) {
        view = value;
    }

    int view() {
        return view;
    }

    boolean isWet() {
        return wet;
    }

    /** A hook covers every use of a definition, but the GUI, previews and probe bakes have cameras of their own. */
    boolean isOurs(RenderManager renderManager) {
        return viewPort.getCamera().equals(renderManager.getCurrentCamera());
    }

    /** Prepares a hooked shader, and returns the next free texture unit. */
    int bind(RenderManager renderManager, Shader shader, Geometry geometry, LightList lights, int freeUnit) {
        int probes = 0;
        int direct = 0;
        for (int i = 0; i < lights.size(); i++) {
            Light.Type type = lights.get(i).getType();
            probes += type == Light.Type.Probe ? 1 : 0;
            direct += type == Light.Type.Probe || type == Light.Type.Ambient ? 0 : 1;
        }
        int batch = renderManager.getSinglePassLightBatchSize();
        int passes = Math.max(1, (direct + batch - 1) / batch);
        boolean fits = freeUnit + Math.min(probes, MOST_PROBES) < RenderContext.maxTextureUnits;

        perDraw.set(fits ? choices.wetResponse(geometry) : 0, 1f / passes);
        shader.getUniform("g_PetrichorDraw").setValue(VarType.Vector2, perDraw);
        shader.getUniform("g_PetrichorFrame").setValue(VarType.Vector4Array, frame.uniforms());
        shader.getUniform("g_PetrichorAtlas").setValue(VarType.Int, fits ? freeUnit : 0);
        if (!fits) {
            if (reported.add(geometry.getMaterial())) {
                LOG.log(Level.WARNING, "{0} stays dry: its material leaves no texture unit free", geometry.getName());
            }
            return freeUnit;
        }
        try {
            renderManager.getRenderer().setTexture(freeUnit, frame.atlas());
        } catch (TextureUnitException e) {
            throw new IllegalStateException("the engine refused texture unit " + freeUnit, e);
        }
        return freeUnit + 1;
    }
}
