package dev.petrichor.jme.internal.material;

import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetManager;
import com.jme3.material.MaterialDef;
import com.jme3.material.TechniqueDef;
import com.jme3.system.JmeVersion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Hooks each PBR material definition that the scene uses, and takes the hooks out again. */
public final class MaterialHook {
    private static final Logger LOG = Logger.getLogger(MaterialHook.class.getName());
    private static final String STOCK_PBR = "Common/MatDefs/Light/PBRLighting.j3md";
    // Integer hashes and texelFetch need these; the engine also lists a technique for GLSL 110.
    private static final Set<String> TOO_OLD = Set.of("GLSL100", "GLSL110", "GLSL120");
    // Unregistering a locator removes all of its class, so the last hook on an asset manager does it.
    private static final Map<AssetManager, Integer> LOCATOR_USERS = Collections.synchronizedMap(new WeakHashMap<>());

    private final WetDraws draws;
    private final Set<MaterialDef> met = Collections.newSetFromMap(new WeakHashMap<>());
    private final Set<AssetManager> assetManagers = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<WetLogic> installed = new ArrayList<>();

    /** Hooks the stock definition at once, so that a model which is added later is wet in its first frame. */
    public MaterialHook(AssetManager assets, WetDraws draws) {
        this.draws = draws;
        meet(assets.loadAsset(new AssetKey<MaterialDef>(STOCK_PBR)));
    }

    /** Hooks a definition if it is new and PBR. A cleared asset cache, for one, makes new ones. */
    public void meet(MaterialDef definition) {
        if (met.contains(definition)) {
            return;
        }
        met.add(definition);
        List<TechniqueDef> techniques = definition.getTechniqueDefs(TechniqueDef.DEFAULT_TECHNIQUE_NAME);
        if (techniques == null) {
            return;
        }
        for (TechniqueDef technique : techniques) {
            if (technique.getLightMode() == TechniqueDef.LightMode.SinglePassAndImageBased
                    && !technique.isUsingShaderNodes()
                    && !TOO_OLD.contains(technique.getFragmentShaderLanguage())
                    && !hook(definition, technique)) {
                return;
            }
        }
    }

    private boolean hook(MaterialDef definition, TechniqueDef technique) {
        if (!WetLogic.canInstall(technique)) {
            LOG.log(
                    Level.WARNING,
                    "PETRICHOR CANNOT WET {0}, AND ITS MATERIALS STAY DRY: its logic is the game''s own."
                            + " Make that class public, with a public constructor that takes a TechniqueDef.",
                    definition.getAssetName());
            return false;
        }
        AssetManager assets = definition.getAssetManager();
        Optional<String> missing = PbrShaderCheck.findMissing(assets, technique.getFragmentShaderName());
        // The engine's terrain has the same functions, but leaves fields unset that the hook reads.
        if (missing.isEmpty() && technique.getFragmentShaderName().startsWith("Common/MatDefs/Terrain/")) {
            missing = Optional.of("a fully initialized surface");
        }
        if (missing.isPresent()) {
            LOG.log(
                    Level.WARNING,
                    "PETRICHOR CANNOT WET {0}, AND ITS MATERIALS STAY DRY: in {1}, {2} lacks {3}."
                            + " Petrichor matches the PBR shaders of jMonkeyEngine 3.8.1 and 3.9.0.",
                    new Object[] {
                        definition.getAssetName(),
                        JmeVersion.FULL_NAME,
                        technique.getFragmentShaderName(),
                        missing.get()
                    });
            return false;
        }
        if (assetManagers.add(assets) && LOCATOR_USERS.merge(assets, 1, Integer::sum) == 1) {
            assets.registerLocator("/", HookedShaderLocator.class);
        }
        installed.add(WetLogic.install(technique, draws));
        return true;
    }

    public void undo() {
        installed.forEach(WetLogic::uninstall);
        installed.clear();
        for (AssetManager assets : assetManagers) {
            if (LOCATOR_USERS.merge(assets, -1, Integer::sum) == 0) {
                assets.unregisterLocator("/", HookedShaderLocator.class);
            }
        }
        assetManagers.clear();
    }
}
