package dev.petrichor.jme.internal.material;

import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.MaterialDef;
import com.jme3.material.Technique;
import com.jme3.material.TechniqueDef;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;

/** Hooks each material definition that the scene uses, and takes the hooks out again. */
public final class MaterialHook {
    private static final Logger LOG = Logger.getLogger(MaterialHook.class.getName());
    static final List<String> STOCK = List.of(
            "Common/MatDefs/Light/PBRLighting.j3md",
            "Common/MatDefs/Light/Lighting.j3md",
            "Common/MatDefs/Misc/Unshaded.j3md");
    // A plant that swayed in the picture alone would leave its shadow and its glow behind.
    private static final List<String> SWAYING_PASSES = List.of("PreShadow", "PostShadow", "PreNormalPass", "Glow");
    // Unregistering a locator removes all of its class, so the last hook on an asset manager does it.
    private static final Map<AssetManager, Integer> LOCATOR_USERS = Collections.synchronizedMap(new WeakHashMap<>());

    private final WetDraws draws;
    private final Map<MaterialDef, Verdict> met = new WeakHashMap<>();
    private final Map<TechniqueDef, Verdict> verdicts = new WeakHashMap<>();
    private final Set<AssetManager> assetManagers = Collections.newSetFromMap(new IdentityHashMap<>());
    // Weak, so that a definition which the game has dropped takes its hooked copies and their shaders with it.
    private final Set<HookedLogic> installed = Collections.newSetFromMap(new WeakHashMap<>());

    /** Hooks the stock definitions at once, so that a model which is added later is wet in its first frame. */
    public MaterialHook(AssetManager assets, WetDraws draws) {
        this.draws = draws;
        STOCK.forEach(name -> meet(assets.loadAsset(new AssetKey<MaterialDef>(name))));
    }

    /** Hooks a definition if it is new. A cleared asset cache, for one, makes new ones. */
    public void meet(MaterialDef definition) {
        if (met.containsKey(definition)) {
            return;
        }
        // A technique is listed once for each version of GLSL, with the same shaders.
        Map<List<Object>, Verdict> judged = new HashMap<>();
        Verdict verdict = hook(definition, TechniqueDef.DEFAULT_TECHNIQUE_NAME, judged);
        SWAYING_PASSES.forEach(pass -> hook(definition, pass, judged));
        met.put(definition, verdict);
        warnIfDry(definition);
    }

    /** Phong has a technique for each light mode, and the game may draw with either. */
    private void warnIfDry(MaterialDef definition) {
        List<TechniqueDef> techniques = definition.getTechniqueDefs(TechniqueDef.DEFAULT_TECHNIQUE_NAME);
        if (techniques == null) {
            return;
        }
        boolean allOld = techniques.stream().allMatch(ShaderCheck::isTooOld);
        String reasons = techniques.stream()
                .filter(technique -> allOld || !ShaderCheck.isTooOld(technique))
                .map(verdicts::get)
                .filter(verdict -> verdict != null && verdict.surprising())
                .map(Verdict::reason)
                .distinct()
                .collect(Collectors.joining(". Also, "));
        if (!reasons.isEmpty()) {
            LOG.log(Level.WARNING, "PETRICHOR CANNOT WET {0}, AND ITS MATERIALS STAY DRY: {1}.", new Object[] {
                definition.getAssetName(), reasons
            });
        }
    }

    /** Returns what the weather can do with a material, in the technique that last drew it. */
    public Verdict verdictOn(Material material) {
        meet(material.getMaterialDef());
        Technique active = material.getActiveTechnique();
        Verdict verdict = active == null ? null : verdicts.get(active.getDef());
        return verdict != null ? verdict : Objects.requireNonNull(met.get(material.getMaterialDef()));
    }

    /** Hooks all techniques of a name, and returns the verdict on the first that is not too old. */
    private Verdict hook(MaterialDef definition, String name, Map<List<Object>, Verdict> judged) {
        List<TechniqueDef> techniques = definition.getTechniqueDefs(name);
        AssetManager assets = definition.getAssetManager();
        boolean lit = name.equals(TechniqueDef.DEFAULT_TECHNIQUE_NAME);
        Verdict first = null;
        for (TechniqueDef technique : techniques == null || assets == null ? List.<TechniqueDef>of() : techniques) {
            boolean old = ShaderCheck.isTooOld(technique);
            Verdict verdict = judged.computeIfAbsent(
                    List.of(name, old, technique.getShaderProgramNames(), technique.getLightMode()),
                    shaders -> ShaderCheck.judge(assets, technique, lit));
            first = first == null && !old ? verdict : first;
            if (lit) {
                verdicts.put(technique, verdict);
            }
            if (verdict.kind() != ShaderKind.NONE || verdict.canSway()) {
                if (assetManagers.add(assets) && LOCATOR_USERS.merge(assets, 1, Integer::sum) == 1) {
                    assets.registerLocator("/", HookedShaderLocator.class);
                }
                installed.add(HookedLogic.install(technique, verdict, draws));
            }
        }
        return first != null ? first : Verdict.dry("it has no default technique for GLSL 150 or newer", false);
    }

    public void undo() {
        draws.current.uninstall();
        draws.depthPass.uninstall();
        installed.forEach(HookedLogic::uninstall);
        installed.clear();
        for (AssetManager assets : assetManagers) {
            if (LOCATOR_USERS.merge(assets, -1, Integer::sum) == 0) {
                assets.unregisterLocator("/", HookedShaderLocator.class);
            }
        }
        assetManagers.clear();
    }
}
