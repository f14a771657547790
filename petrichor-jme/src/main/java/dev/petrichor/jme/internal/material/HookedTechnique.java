package dev.petrichor.jme.internal.material;

import com.jme3.asset.AssetManager;
import com.jme3.light.LightList;
import com.jme3.material.TechniqueDef;
import com.jme3.renderer.Caps;
import com.jme3.renderer.RenderManager;
import com.jme3.shader.DefineList;
import com.jme3.shader.Shader;
import com.jme3.shader.UniformBinding;
import com.jme3.shader.VarType;
import dev.petrichor.jme.internal.device.GpuCopies;
import java.util.Collections;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A copy of a technique that has the hooked shaders. */
final class HookedTechnique {
    private static final List<UniformBinding> NEEDED = List.of(
            UniformBinding.WorldMatrix,
            UniformBinding.WorldNormalMatrix,
            UniformBinding.ViewMatrix,
            UniformBinding.ViewProjectionMatrix);

    final TechniqueDef technique;
    final Verdict verdict;

    private final Set<Shader> made = Collections.newSetFromMap(new IdentityHashMap<>());
    // It has more defines than the original, and so needs a longer list than the material's.
    private final DefineList ofMaterial;
    private final DefineList defines;
    private final int hookedDefine;
    private final int swayDefine;
    private final int perVertexDefine;
    private final int foliageDefine;
    private final int vertexHookedDefine;
    private final int viewDefine;
    private final int tierDefine;
    private final int riseDefine;

    /** Takes over a clone of the technique. */
    HookedTechnique(TechniqueDef technique, Verdict verdict) {
        this.technique = technique;
        this.verdict = verdict;
        String vertex = technique.getVertexShaderName();
        technique.setShaderFile(
                verdict.vertexHooked() ? HookedShaderLocator.vertexName(verdict.kind(), vertex) : vertex,
                HookedShaderLocator.fragmentName(verdict.kind(), technique.getFragmentShaderName()),
                technique.getVertexShaderLanguage(),
                technique.getFragmentShaderLanguage());
        NEEDED.stream()
                .filter(binding -> !technique.getWorldBindings().contains(binding))
                .forEach(binding -> technique.addWorldParam(binding.name()));
        hookedDefine = technique.addShaderUnmappedDefine("PETRICHOR_HOOKED", VarType.Boolean);
        swayDefine = technique.addShaderUnmappedDefine("PETRICHOR_SWAY", VarType.Int);
        perVertexDefine = technique.addShaderUnmappedDefine("PETRICHOR_PER_VERTEX", VarType.Boolean);
        foliageDefine = technique.addShaderUnmappedDefine("PETRICHOR_FOLIAGE", VarType.Boolean);
        vertexHookedDefine = technique.addShaderUnmappedDefine("PETRICHOR_VERTEX_HOOKED", VarType.Boolean);
        viewDefine = technique.addShaderUnmappedDefine("PETRICHOR_VIEW", VarType.Int);
        tierDefine = technique.addShaderUnmappedDefine("PETRICHOR_TIER", VarType.Int);
        riseDefine = technique.addShaderUnmappedDefine("PETRICHOR_RISE", VarType.Boolean);
        ofMaterial = technique.createDefineList();
        defines = technique.createDefineList();
    }

    /** Call it before the original's logic adds its light defines, for which this has slots of its own. */
    void takeDefines(DefineList material) {
        ofMaterial.clear();
        ofMaterial.setAll(material);
    }

    /** Starts on the defines of a dry variant. */
    void choose(int sway, boolean rises) {
        defines.clear();
        defines.setAll(ofMaterial);
        defines.set(riseDefine, rises);
        if (sway != 0) {
            defines.set(swayDefine, sway);
        }
    }

    void makeWet(int view, int tier, boolean perVertex, boolean foliage) {
        defines.set(hookedDefine, true);
        defines.set(vertexHookedDefine, verdict.vertexHooked());
        defines.set(perVertexDefine, perVertex);
        defines.set(foliageDefine, foliage && !perVertex);
        defines.set(viewDefine, view);
        defines.set(tierDefine, tier);
    }

    Shader shader(AssetManager assets, RenderManager renderManager, EnumSet<Caps> caps, @Nullable LightList lights) {
        Shader shader = technique.getLogic().makeCurrent(assets, renderManager, caps, lights, defines);
        made.add(shader);
        return shader;
    }

    void dispose() {
        made.forEach(GpuCopies::free);
    }
}
