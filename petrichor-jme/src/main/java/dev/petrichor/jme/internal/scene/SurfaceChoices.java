package dev.petrichor.jme.internal.scene;

import com.jme3.effect.ParticleEmitter;
import com.jme3.font.BitmapText;
import com.jme3.material.MatParam;
import com.jme3.material.MatParamTexture;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.texture.Image;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.surface.WetLook;
import dev.petrichor.surface.internal.SurfaceSheet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What the game has chosen for its spatials and materials, and the defaults for the rest. The nearest spatial that
 * says something wins, then the material. Materials have no user data, so their choices are kept here.
 */
public final class SurfaceChoices {
    public static final String SHELTERS = "petrichor.shelters";
    public static final String PER_VERTEX = "petrichor.perVertex";
    /** The porosity that is taken from the roughness. */
    public static final float BY_ROUGHNESS = -1;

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
    // Words in the names of the textures that a material takes its colour, and with it its alpha, from.
    private static final List<String> COLOR_WORDS = List.of("Color", "Diffuse", "Albedo");
    private static final Set<Image.Format> WITHOUT_ALPHA = EnumSet.of(
            Image.Format.RGB8, Image.Format.BGR8, Image.Format.RGB565, Image.Format.Luminance8, Image.Format.DXT1);

    private final Map<Material, Boolean> shelters = new WeakHashMap<>();
    private final Map<Material, Map<SurfaceSetting, Float>> settings = new WeakHashMap<>();
    private final UserNumbers numbers = new UserNumbers();
    private final Set<SurfaceEffect> effects = EnumSet.allOf(SurfaceEffect.class);
    private Predicate<Geometry> grass = geometry -> false;
    private SurfaceSheet sheet = SurfaceSheet.EMPTY;
    private WetLook look = WetLook.STANDARD;
    private boolean depthPass = true;

    /** Says how to tell grass, which keeps no rain off and would calm the blades beneath it. */
    public void setGrass(Predicate<Geometry> test) {
        grass = test;
    }

    public void setShelters(Material material, boolean value) {
        shelters.put(material, value);
    }

    /** Null gives the setting back to its default. */
    public void set(Material material, SurfaceSetting setting, @Nullable Float value) {
        settings.computeIfAbsent(material, unknown -> new EnumMap<>(SurfaceSetting.class))
                .compute(setting, (same, old) -> value);
    }

    public void setSheet(SurfaceSheet value) {
        sheet = value;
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
            case POROSITY -> BY_ROUGHNESS;
            case FOLIAGE -> isCutOut(geometry.getMaterial()) ? 1 : 0;
        };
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
        Material material = geometry.getMaterial();
        return EngineFields.stateOf(material).getBlendMode() == RenderState.BlendMode.Alpha
                && (isFaint(material, "BaseColor") || isFaint(material, "Diffuse"));
    }

    // Exporters mark whole models as blended, but only a colour with little alpha makes one a pane.
    private static boolean isFaint(Material material, String parameter) {
        return material.getParamValue(parameter) instanceof ColorRGBA color && color.a < 0.9f;
    }

    public void setEnabled(SurfaceEffect effect, boolean enabled) {
        if (enabled) {
            effects.add(effect);
        } else {
            effects.remove(effect);
        }
    }

    public boolean isEnabled(SurfaceEffect effect) {
        return effects.contains(effect);
    }

    public void setDepthPass(boolean enabled) {
        depthPass = enabled;
    }

    public boolean hasDepthPass() {
        return depthPass;
    }

    public void setLook(WetLook value) {
        look = value;
    }

    public WetLook look() {
        return look;
    }

    /** Returns whether its user data says that a geometry keeps no rain off. */
    public boolean refusesToShelter(Geometry geometry) {
        return numbers.of(inherited(geometry, SHELTERS)) == 0;
    }

    /** Returns whether a geometry keeps rain off. One that has moved does so only if the game insists. */
    boolean shelters(Geometry geometry, boolean moves) {
        float chosen = numbers.of(inherited(geometry, SHELTERS));
        if (!Float.isNaN(chosen)) {
            return chosen != 0;
        }
        Boolean choice = shelters.get(geometry.getMaterial());
        if (choice != null) {
            return choice;
        }
        return !moves
                && !isBackdrop(geometry)
                && geometry.getCullHint() != Spatial.CullHint.Always
                && !(geometry instanceof ParticleEmitter)
                && !geometry.getMesh().isAnimated()
                && !isCutOut(geometry.getMaterial())
                && !grass.test(geometry);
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

    // Glass and walls often have a threshold too, but only a texture with alpha can cut anything out.
    private static boolean isCutOut(@Nullable Material material) {
        MatParam threshold = material == null ? null : material.getParam("AlphaDiscardThreshold");
        if (material == null || threshold == null || !(threshold.getValue() instanceof Float value) || value <= 0) {
            return false;
        }
        for (int i = 0; i < material.getParamsMap().size(); i++) {
            if (material.getParamsMap().getValue(i) instanceof MatParamTexture texture && givesAlpha(texture)) {
                return true;
            }
        }
        return false;
    }

    private static boolean givesAlpha(MatParamTexture texture) {
        Image image = texture.getTextureValue() == null
                ? null
                : texture.getTextureValue().getImage();
        boolean hasAlpha = image != null && !WITHOUT_ALPHA.contains(image.getFormat());
        for (int i = 0; hasAlpha && i < COLOR_WORDS.size(); i++) {
            if (texture.getName().contains(COLOR_WORDS.get(i))) {
                return true;
            }
        }
        return texture.getName().contains("Alpha");
    }
}
