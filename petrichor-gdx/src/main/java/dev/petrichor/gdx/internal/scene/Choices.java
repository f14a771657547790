package dev.petrichor.gdx.internal.scene;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import com.badlogic.gdx.graphics.g3d.attributes.TextureAttribute;
import dev.petrichor.render.internal.surface.GroundGuess;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.surface.WetLook;
import dev.petrichor.surface.internal.SurfaceSheet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** What the game has chosen, and the defaults for the rest. A provider's word wins, then its model's, then a material's. */
public final class Choices {
    /** The kinds of sway. */
    public static final int STILL = 0;

    public static final int GRASS = 1;
    public static final int TREE = 2;
    /** No choice of the game's: snow moves a terrain's vertices as wind moves a plant's. */
    public static final int RISING = 3;

    /** The porosity that is taken from the roughness. */
    private static final float BY_ROUGHNESS = -1;

    /** What else may be chosen, beside each {@link SurfaceSetting}. A flag is 0 or 1. */
    public enum Key {
        SHELTERS,
        /** A kind of sway. */
        SWAY,
        STIFFNESS
    }

    public final Set<SurfaceEffect> effects = EnumSet.allOf(SurfaceEffect.class);
    public SurfaceSheet sheet = SurfaceSheet.EMPTY;
    public WetLook look = WetLook.STANDARD;
    public boolean depthPass = true;
    public boolean hasPlants;

    private final Map<Object, Map<Enum<?>, Float>> ofObjects = new WeakHashMap<>();
    // An instance copies its model's materials, and only their ids stay the same.
    private final Map<String, Map<Enum<?>, Float>> ofMaterials = new HashMap<>();
    private final Map<Texture, String> files = new WeakHashMap<>();
    private final GroundGuess ground = new GroundGuess();

    /** The owner is a provider, a model, or a material's id. */
    public void set(Object owner, Enum<?> key, float value) {
        Map<Enum<?>, Float> chosen = owner instanceof String id
                ? ofMaterials.computeIfAbsent(id, unknown -> new HashMap<>())
                : ofObjects.computeIfAbsent(owner, unknown -> new HashMap<>());
        chosen.put(key, value);
        hasPlants |= key == Key.SWAY;
    }

    /** Returns NaN if nothing is chosen. */
    public float chosen(@Nullable RenderableProvider provider, Material material, Enum<?> key) {
        float value = chosenForAll(provider, key);
        return Float.isNaN(value) ? in(ofMaterials.get(material.id), key) : value;
    }

    /** Leaves the materials out of it. */
    public float chosenForAll(@Nullable RenderableProvider provider, Enum<?> key) {
        if (provider == null || ofObjects.isEmpty()) {
            return Float.NaN;
        }
        float value = in(ofObjects.get(provider), key);
        return Float.isNaN(value) && provider instanceof ModelInstance instance
                ? in(ofObjects.get(instance.model), key)
                : value;
    }

    public int swayOf(Part part) {
        // NaN becomes 0.
        return hasPlants ? (int) chosen(part.source.provider, part.material, Key.SWAY) : STILL;
    }

    private static float in(@Nullable Map<Enum<?>, Float> chosen, Enum<?> key) {
        Float value = chosen == null ? null : chosen.get(key);
        return value == null ? Float.NaN : value;
    }

    /** Returns a setting from 0 to 1, or {@link #BY_ROUGHNESS}. */
    public float get(@Nullable RenderableProvider provider, Material material, SurfaceSetting setting) {
        float value = chosen(provider, material, setting);
        value = Float.isNaN(value) ? sheet.get(SurfaceSheet.Scope.MATERIAL, material.id, setting) : value;
        if (!Float.isNaN(value)) {
            return value;
        }
        return switch (setting) {
            case WET_RESPONSE, SNOW_RESPONSE -> 1;
            case POROSITY -> porosityByName(material);
            case FOLIAGE -> Materials.leastDrawn(material) > 0 ? 1 : 0;
        };
    }

    private float porosityByName(Material material) {
        float named = ground.ofMaterial(material.id);
        TextureAttribute map = Materials.diffuseMap(material);
        if (Float.isNaN(named) && map != null && map.textureDescription.texture != null) {
            named = ground.ofMaterial(files.computeIfAbsent(map.textureDescription.texture, Materials::fileOf));
        }
        return Float.isNaN(named) ? BY_ROUGHNESS : named;
    }
}
