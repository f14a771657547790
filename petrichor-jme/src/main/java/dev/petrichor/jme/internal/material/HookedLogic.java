package dev.petrichor.jme.internal.material;

import com.jme3.asset.AssetManager;
import com.jme3.light.LightList;
import com.jme3.material.Material.BindUnits;
import com.jme3.material.TechniqueDef;
import com.jme3.material.logic.DefaultTechniqueDefLogic;
import com.jme3.material.logic.MultiPassLightingLogic;
import com.jme3.material.logic.SinglePassAndImageBasedLightingLogic;
import com.jme3.material.logic.SinglePassLightingLogic;
import com.jme3.material.logic.StaticPassLightingLogic;
import com.jme3.material.logic.TechniqueDefLogic;
import com.jme3.renderer.Caps;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Geometry;
import com.jme3.shader.DefineList;
import com.jme3.shader.Shader;
import dev.petrichor.render.internal.snow.RisesUnderSnow;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for a technique's logic, and sends draws that are wet or that sway to a hooked copy of the technique. The game's
 * materials, and its references to them, stay as they are.
 */
public final class HookedLogic implements TechniqueDefLogic {
    private final TechniqueDef technique;
    private TechniqueDefLogic previous;
    private @Nullable Hook hook;
    private boolean drawingCopy;
    private boolean drawingWet;
    private boolean drawingRisen;
    private int drawingSway;

    private record Hook(HookedTechnique copy, WetDraws draws, Set<Shader> warmedFor) {}

    /** The engine calls this to clone a hooked technique. The clone is unhooked until the weather meets it. */
    public HookedLogic(TechniqueDef technique) {
        this.technique = technique;
        previous = switch (technique.getLightMode()) {
            case SinglePassAndImageBased -> new SinglePassAndImageBasedLightingLogic(technique);
            case SinglePass -> new SinglePassLightingLogic(technique);
            case MultiPass -> new MultiPassLightingLogic(technique);
            case StaticPass -> new StaticPassLightingLogic(technique);
            default -> new DefaultTechniqueDefLogic(technique);
        };
    }

    private HookedLogic(TechniqueDef technique, Hook hook) {
        this.technique = technique;
        this.hook = hook;
        previous = technique.getLogic();
    }

    static HookedLogic install(TechniqueDef technique, Verdict verdict, WetDraws draws) {
        HookedTechnique copy = new HookedTechnique(cloneUnhooked(technique), verdict);
        HookedLogic logic =
                new HookedLogic(technique, new Hook(copy, draws, Collections.newSetFromMap(new IdentityHashMap<>())));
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
        while (innermost instanceof HookedLogic outer) {
            innermost = outer.previous;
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
        for (TechniqueDefLogic at = technique.getLogic(); at instanceof HookedLogic outer; at = outer.previous) {
            outer.previous = equals(outer.previous) ? previous : outer.previous;
        }
        if (hook != null) {
            hook.copy.dispose();
            hook = null;
        }
    }

    @Override
    public Shader makeCurrent(
            AssetManager assets,
            RenderManager renderManager,
            EnumSet<Caps> caps,
            @Nullable LightList lights,
            DefineList defines) {
        drawingCopy = false;
        if (hook == null || isAnothers(hook, renderManager)) {
            return previous.makeCurrent(assets, renderManager, caps, lights, defines);
        }
        HookedTechnique copy = hook.copy;
        WetDraws draws = hook.draws;
        ShaderKind kind = copy.verdict.kind();
        Geometry geometry = draws.current.take();
        boolean ours = kind != ShaderKind.NONE && draws.isOurs(renderManager);
        decide(hook, ours, geometry, lights);
        drawingRisen = kind == ShaderKind.NONE && draws.lifts(renderManager, geometry);
        drawingCopy |= drawingRisen;
        if (ours || drawingCopy) {
            copy.takeDefines(defines);
            copy.choose(drawingSway, drawingRisen);
        }
        if (drawingWet) {
            return wetShader(hook, geometry, assets, renderManager, caps, lights);
        }
        Shader dry = drawingCopy
                ? copy.shader(assets, renderManager, caps, lights)
                : previous.makeCurrent(assets, renderManager, caps, lights, defines);
        // Until the first bake ends no draw can warm it up, but the wet variant can be linked while the game loads.
        if (ours && geometry != null && hook.warmedFor.add(dry) && draws.wets(geometry, kind, lights)) {
            renderManager.getRenderer().setShader(wetShader(hook, geometry, assets, renderManager, caps, lights));
        }
        return dry;
    }

    /** On a split screen each weather draws its own viewport. Any other would sway a plant there, and leave it dry. */
    private boolean isAnothers(Hook own, RenderManager renderManager) {
        for (TechniqueDefLogic at = previous; at instanceof HookedLogic inner; at = inner.previous) {
            if (inner.hook != null && inner.hook.draws.isOurs(renderManager)) {
                return !own.draws.isOurs(renderManager);
            }
        }
        return false;
    }

    private void decide(Hook hooked, boolean ours, @Nullable Geometry geometry, @Nullable LightList lights) {
        WetDraws draws = hooked.draws;
        Verdict verdict = hooked.copy.verdict;
        drawingWet = ours && draws.isWetOrWarmsUp(geometry) && draws.wets(geometry, verdict.kind(), lights);
        drawingSway = geometry != null && verdict.canSway() ? draws.sway.variant(geometry) : 0;
        // The engine's terrain needs the hook's repairs even when it is dry.
        drawingCopy = drawingWet || drawingSway != 0 || (ours && verdict.kind() == ShaderKind.PBR_TERRAIN);
    }

    private Shader wetShader(
            Hook hook,
            @Nullable Geometry geometry,
            AssetManager assets,
            RenderManager renderManager,
            EnumSet<Caps> caps,
            @Nullable LightList lights) {
        WetDraws draws = hook.draws;
        // A terrain that may rise has one wet variant, with snow or without.
        hook.copy.choose(drawingSway, geometry instanceof RisesUnderSnow);
        hook.copy.makeWet(
                draws.view(),
                draws.tier(),
                geometry != null && draws.isPerVertex(geometry),
                geometry != null && draws.isFoliage());
        return hook.copy.shader(assets, renderManager, caps, lights);
    }

    @Override
    public void render(
            RenderManager renderManager, Shader shader, Geometry geometry, LightList lights, BindUnits units) {
        if (hook == null || !drawingCopy) {
            previous.render(renderManager, shader, geometry, lights, units);
            return;
        }
        Geometry drawn = drawingSway == 0 ? geometry : hook.draws.sway.bind(shader, geometry);
        if (drawingWet) {
            units.textureUnit = hook.draws.bind(
                    renderManager, hook.copy, shader, geometry, lights, units.textureUnit, drawingSway != 0);
        } else if (drawingRisen) {
            units.textureUnit = hook.draws.bindRisen(renderManager, shader, geometry, units.textureUnit);
        }
        hook.copy.technique.getLogic().render(renderManager, shader, drawn, lights, units);
    }
}
