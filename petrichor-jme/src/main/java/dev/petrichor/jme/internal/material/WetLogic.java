package dev.petrichor.jme.internal.material;

import com.jme3.asset.AssetManager;
import com.jme3.light.LightList;
import com.jme3.material.Material.BindUnits;
import com.jme3.material.TechniqueDef;
import com.jme3.material.logic.SinglePassAndImageBasedLightingLogic;
import com.jme3.material.logic.TechniqueDefLogic;
import com.jme3.renderer.Caps;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Geometry;
import com.jme3.shader.DefineList;
import com.jme3.shader.Shader;
import com.jme3.shader.VarType;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for a technique's logic, and sends wet draws to a twin of the technique that has the hooked shader. The
 * game's materials, and its references to them, stay as they are.
 */
public final class WetLogic implements TechniqueDefLogic {
    private final TechniqueDef technique;
    private TechniqueDefLogic previous;
    private @Nullable Twin twin;
    private boolean drawingWet;

    /** The engine calls this to clone a hooked technique. The clone is unhooked until the weather meets it. */
    public WetLogic(TechniqueDef technique) {
        this.technique = technique;
        previous = new SinglePassAndImageBasedLightingLogic(technique);
    }

    private WetLogic(TechniqueDef technique, Twin twin) {
        this.technique = technique;
        this.twin = twin;
        previous = technique.getLogic();
    }

    static WetLogic install(TechniqueDef technique, WetDraws draws) {
        WetLogic logic = new WetLogic(technique, new Twin(cloneUnhooked(technique), draws));
        technique.setLogic(logic);
        return logic;
    }

    /** The engine clones a logic through a public constructor, and where there is none leaves the clone without. */
    static boolean canInstall(TechniqueDef technique) {
        Class<?> logic = unhookedLogic(technique).getClass();
        return Modifier.isPublic(logic.getModifiers())
                && Arrays.stream(logic.getConstructors())
                        .anyMatch(made -> List.of(made.getParameterTypes()).equals(List.of(TechniqueDef.class)));
    }

    // Another viewport's weather may have hooked the technique first.
    private static TechniqueDefLogic unhookedLogic(TechniqueDef technique) {
        TechniqueDefLogic innermost = technique.getLogic();
        while (innermost instanceof WetLogic hook) {
            innermost = hook.previous;
        }
        return innermost;
    }

    private static TechniqueDef cloneUnhooked(TechniqueDef technique) {
        TechniqueDefLogic outermost = technique.getLogic();
        technique.setLogic(unhookedLogic(technique));
        try {
            return technique.clone();
        } catch (CloneNotSupportedException e) {
            throw new IllegalStateException("the engine could not clone " + technique, e);
        } finally {
            technique.setLogic(outermost);
        }
    }

    /** Takes this hook out, wherever it is in a chain of them, and frees its shaders. */
    void uninstall() {
        if (equals(technique.getLogic())) {
            technique.setLogic(previous);
        }
        for (TechniqueDefLogic at = technique.getLogic(); at instanceof WetLogic outer; at = outer.previous) {
            outer.previous = equals(outer.previous) ? previous : outer.previous;
        }
        if (twin != null) {
            twin.made.forEach(Shader::dispose);
            twin = null;
        }
    }

    @Override
    public Shader makeCurrent(
            AssetManager assets,
            RenderManager renderManager,
            EnumSet<Caps> caps,
            @Nullable LightList lights,
            DefineList defines) {
        boolean ours = twin != null && twin.draws.isOurs(renderManager);
        drawingWet = twin != null && ours && twin.draws.isWet();
        if (twin != null && ours) {
            // Before the previous logic adds its light defines, for which the twin has slots of its own.
            twin.takeDefines(defines);
        }
        if (twin != null && drawingWet) {
            return twin.shader(assets, renderManager, caps, lights);
        }
        Shader dry = previous.makeCurrent(assets, renderManager, caps, lights, defines);
        // Compiling the wet variant beside the dry one keeps the first rain from hitching.
        if (twin != null && ours && twin.warmedFor.add(dry)) {
            renderManager.getRenderer().setShader(twin.shader(assets, renderManager, caps, lights));
        }
        return dry;
    }

    @Override
    public void render(
            RenderManager renderManager, Shader shader, Geometry geometry, LightList lights, BindUnits units) {
        if (twin != null && drawingWet) {
            units.textureUnit = twin.draws.bind(renderManager, shader, geometry, lights, units.textureUnit);
            twin.technique.getLogic().render(renderManager, shader, geometry, lights, units);
        } else {
            previous.render(renderManager, shader, geometry, lights, units);
        }
    }

    private static final class Twin {
        final TechniqueDef technique;
        final WetDraws draws;
        final Set<Shader> warmedFor = Collections.newSetFromMap(new IdentityHashMap<>());
        final Set<Shader> made = Collections.newSetFromMap(new IdentityHashMap<>());
        // The twin has more defines than the original, and so needs a longer list than the material's.
        private final DefineList defines;
        private final int viewDefine;
        private final int skyStepsDefine;

        Twin(TechniqueDef technique, WetDraws draws) {
            this.technique = technique;
            this.draws = draws;
            technique.setShaderFile(
                    technique.getVertexShaderName(),
                    HookedShaderLocator.PREFIX + technique.getFragmentShaderName(),
                    technique.getVertexShaderLanguage(),
                    technique.getFragmentShaderLanguage());
            viewDefine = technique.addShaderUnmappedDefine("PETRICHOR_VIEW", VarType.Int);
            skyStepsDefine = technique.addShaderUnmappedDefine("PETRICHOR_SKY_STEPS", VarType.Int);
            defines = technique.createDefineList();
        }

        void takeDefines(DefineList ofMaterial) {
            defines.clear();
            defines.setAll(ofMaterial);
            defines.set(viewDefine, draws.view());
            defines.set(skyStepsDefine, draws.skySteps);
        }

        Shader shader(
                AssetManager assets, RenderManager renderManager, EnumSet<Caps> caps, @Nullable LightList lights) {
            Shader shader = technique.getLogic().makeCurrent(assets, renderManager, caps, lights, defines);
            made.add(shader);
            return shader;
        }
    }
}
