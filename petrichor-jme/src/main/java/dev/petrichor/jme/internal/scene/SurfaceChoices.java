package dev.petrichor.jme.internal.scene;

import com.jme3.effect.ParticleEmitter;
import com.jme3.font.BitmapText;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.control.BillboardControl;
import com.jme3.texture.Texture;
import dev.petrichor.render.internal.scene.UserNumbers;
import dev.petrichor.render.internal.surface.GroundGuess;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.surface.WetLook;
import dev.petrichor.surface.internal.SurfaceSheet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What the game has chosen for its spatials and materials, and the defaults for the rest. The nearest spatial that
 * says something wins, then the material.
 */
public final class SurfaceChoices {
    public static final String SHELTERS = "petrichor.shelters";
    public static final String PER_VERTEX = "petrichor.perVertex";
    /** The porosity that is taken from the roughness. */
    public static final float BY_ROUGHNESS = -1;

    private static final List<String> COLOR_MAPS = List.of("BaseColorMap", "DiffuseMap", "ColorMap");
    private static final Set<Mesh.Mode> NO_FACES =
            EnumSet.of(Mesh.Mode.Points, Mesh.Mode.Lines, Mesh.Mode.LineStrip, Mesh.Mode.LineLoop);
    // These brighten or tint what is behind them, which is wet already. A blob shadow would darken its whole square.
    private static final Set<RenderState.BlendMode> LIGHT_OR_SHADE = EnumSet.of(
            RenderState.BlendMode.Additive,
            RenderState.BlendMode.AlphaAdditive,
            RenderState.BlendMode.Color,
            RenderState.BlendMode.Screen,
            RenderState.BlendMode.Exclusion,
            RenderState.BlendMode.Modulate,
            RenderState.BlendMode.ModulateX2);

    public final PlantChoices plants = new PlantChoices();
    public final SplatLayers layers = new SplatLayers();
    public final MaterialChoices<Boolean> shelters = new MaterialChoices<>();
    public final Set<SurfaceEffect> effects = EnumSet.allOf(SurfaceEffect.class);

    /** The spatials that the game has made moving shelters of. */
    public final Set<Spatial> carriers = Collections.newSetFromMap(new WeakHashMap<>());

    /** Tells a spatial that the weather follows. */
    public Predicate<Spatial> followed = spatial -> false;

    public SurfaceSheet sheet = SurfaceSheet.EMPTY;
    public WetLook look = WetLook.STANDARD;
    public boolean depthPass = true;

    private final MaterialChoices<Map<SurfaceSetting, Float>> settings = new MaterialChoices<>();
    private final SkyShells skies;
    private final GroundGuess ground = new GroundGuess();
    private final UserNumbers numbers = new UserNumbers();

    public SurfaceChoices(float unitsPerMetre) {
        skies = new SkyShells(unitsPerMetre);
    }

    /** Returns whether a spatial is followed, or is part of one that is. The search ends below {@code top}. */
    boolean isPlayer(Spatial spatial, @Nullable Spatial top) {
        for (Spatial at = spatial; at != null && !at.equals(top); at = at.getParent()) {
            if (followed.test(at)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a spatial is a carrier, or is attached to one. */
    public boolean isCarried(Spatial spatial) {
        for (Spatial at = spatial; at != null && !carriers.isEmpty(); at = at.getParent()) {
            if (carriers.contains(at)) {
                return true;
            }
        }
        return false;
    }

    /** Null gives the setting back to its default. */
    public void set(Material material, SurfaceSetting setting, @Nullable Float value) {
        Map<SurfaceSetting, Float> changed = new EnumMap<>(SurfaceSetting.class);
        changed.putAll(Objects.requireNonNullElse(settings.get(material), Map.of()));
        changed.compute(setting, (same, old) -> value);
        settings.put(material, changed);
    }

    /** Returns a setting from 0 to 1, or {@link #BY_ROUGHNESS}. */
    public float get(Geometry geometry, SurfaceSetting setting) {
        float chosen = Float.NaN;
        for (Spatial at = geometry; at != null && Float.isNaN(chosen); at = at.getParent()) {
            chosen = numbers.of(at.getUserData(setting.key()));
            if (Float.isNaN(chosen)) {
                chosen = sheet.get(SurfaceSheet.Scope.SPATIAL, at.getName(), setting);
            }
        }
        Map<SurfaceSetting, Float> ofMaterial = settings.get(geometry.getMaterial());
        if (Float.isNaN(chosen) && ofMaterial != null) {
            chosen = numbers.of(ofMaterial.get(setting));
        }
        if (Float.isNaN(chosen) && geometry.getMaterial() != null) {
            chosen = sheet.get(
                    SurfaceSheet.Scope.MATERIAL, geometry.getMaterial().getName(), setting);
        }
        if (!Float.isNaN(chosen)) {
            return Math.max(0, Math.min(1, chosen));
        }
        return switch (setting) {
            case WET_RESPONSE, SNOW_RESPONSE -> 1;
            case POROSITY -> porosityByName(geometry.getMaterial());
            case FOLIAGE -> CutoutMaterial.textureOf(geometry.getMaterial()) != null ? 1 : 0;
        };
    }

    /** A terrain's layers each have their own. */
    private float porosityByName(@Nullable Material material) {
        if (material == null || SplatLayers.hasLayers(material)) {
            return BY_ROUGHNESS;
        }
        float named = ground.ofMaterial(material.getName());
        for (int i = 0; i < COLOR_MAPS.size() && Float.isNaN(named); i++) {
            named = material.getParamValue(COLOR_MAPS.get(i)) instanceof Texture map
                    ? ground.ofMaterial(map.getName())
                    : named;
        }
        return Float.isNaN(named) ? BY_ROUGHNESS : named;
    }

    /** Returns whether a geometry brings its settings in its vertices. */
    public boolean isPerVertex(Geometry geometry) {
        return geometry.getMesh().getBuffer(VertexBuffer.Type.TexCoord8) != null
                && numbers.of(inherited(geometry, PER_VERTEX)) > 0;
    }

    /** Returns whether a geometry is something that water could lie on, and not the sky, a line, a label or a flame. */
    public static boolean isSurface(Geometry geometry) {
        return !isBackdrop(geometry)
                && !NO_FACES.contains(geometry.getMesh().getMode())
                && !(geometry.getParent() instanceof BitmapText)
                && !LIGHT_OR_SHADE.contains(
                        EngineFields.stateOf(geometry.getMaterial()).getBlendMode());
    }

    /** Returns whether a geometry is like glass, so that the water on its far side shows. */
    public static boolean isSeenThrough(Geometry geometry) {
        // Exporters mark whole models as blended, but only a colour with little alpha makes one a pane.
        return opacityOf(geometry.getMaterial()) < 0.9f;
    }

    /** Returns the most that a material's colour lets it hide of what lies behind it, from 0 to 1. */
    public static float opacityOf(Material material) {
        boolean blends = EngineFields.stateOf(material).getBlendMode() == RenderState.BlendMode.Alpha;
        return blends ? Math.min(alphaOf(material, "BaseColor"), alphaOf(material, "Diffuse")) : 1;
    }

    private static float alphaOf(Material material, String parameter) {
        return material.getParamValue(parameter) instanceof ColorRGBA color ? color.a : 1;
    }

    /**
     * Returns whether a geometry keeps rain off.
     *
     * @param byDefault false if only the game's own word can make it
     */
    public boolean shelters(Geometry geometry, boolean byDefault) {
        float chosen = sheltersByChoice(geometry);
        return GeometryTriangles.hasOwn(geometry)
                && (Float.isNaN(chosen) ? byDefault && looksSolid(geometry) : chosen != 0);
    }

    /** Returns whether the game says that a geometry shelters, which it then does whatever its alpha cuts out. */
    public boolean isSolidByChoice(Geometry geometry) {
        return sheltersByChoice(geometry) > 0;
    }

    private float sheltersByChoice(Geometry geometry) {
        float chosen = numbers.of(inherited(geometry, SHELTERS));
        return Float.isNaN(chosen) ? numbers.of(shelters.get(geometry.getMaterial())) : chosen;
    }

    private boolean looksSolid(Geometry geometry) {
        return (geometry.getMaterial() == null ? !isBackdrop(geometry) : isSurface(geometry))
                && geometry.getCullHint() != Spatial.CullHint.Always
                && !(geometry instanceof ParticleEmitter)
                && !geometry.getMesh().isAnimated()
                && !facesTheCamera(geometry)
                // Grass keeps no rain off, and would calm the blades beneath it.
                && !plants.isGrass(geometry)
                && !skies.isSky(geometry);
    }

    // What turns to each player's camera would shelter something else for each.
    private static boolean facesTheCamera(Spatial spatial) {
        for (Spatial at = spatial; at != null; at = at.getParent()) {
            for (int i = 0; i < at.getNumControls(); i++) {
                if (at.getControl(i) instanceof BillboardControl) {
                    return true;
                }
            }
        }
        return false;
    }

    private static @Nullable Object inherited(Spatial spatial, String key) {
        for (Spatial at = spatial; at != null; at = at.getParent()) {
            Object value = at.getUserData(key);
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    private static boolean isBackdrop(Geometry geometry) {
        Bucket bucket = geometry.getQueueBucket();
        return bucket == Bucket.Sky || bucket == Bucket.Gui;
    }
}
