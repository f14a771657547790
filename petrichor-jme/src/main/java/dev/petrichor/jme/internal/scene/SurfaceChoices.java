package dev.petrichor.jme.internal.scene;

import com.jme3.effect.ParticleEmitter;
import com.jme3.material.MatParam;
import com.jme3.material.MatParamTexture;
import com.jme3.material.Material;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.texture.Image;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What the game has chosen for its spatials and materials, and the defaults for the rest. The nearest spatial that
 * says something wins, then the material. Materials have no user data, so their choices are kept here.
 */
public final class SurfaceChoices {
    public static final String SHELTERS = "petrichor.shelters";
    public static final String WET_RESPONSE = "petrichor.wetResponse";

    // Words in the names of the textures that a material takes its colour, and with it its alpha, from.
    private static final List<String> COLOR_WORDS = List.of("Color", "Diffuse", "Albedo");
    private static final Set<Image.Format> WITHOUT_ALPHA = EnumSet.of(
            Image.Format.RGB8, Image.Format.BGR8, Image.Format.RGB565, Image.Format.Luminance8, Image.Format.DXT1);

    private final Map<Material, Boolean> shelters = new WeakHashMap<>();
    private final Map<Material, Float> wetResponses = new WeakHashMap<>();

    public void setShelters(Material material, boolean value) {
        shelters.put(material, value);
    }

    public void setWetResponse(Material material, float value) {
        wetResponses.put(material, value);
    }

    /** Returns the wet response, from 0 to 1. */
    public float wetResponse(Geometry geometry) {
        if (isBackdrop(geometry)) {
            return 0;
        }
        Object chosen = inherited(geometry, WET_RESPONSE);
        Number response = chosen instanceof Number number ? number : wetResponses.get(geometry.getMaterial());
        return response == null ? 1 : response.floatValue() > 0 ? Math.min(1, response.floatValue()) : 0;
    }

    /** Returns whether a geometry keeps rain off. One that has moved does so only if the game insists. */
    boolean shelters(Geometry geometry, boolean moves) {
        Object chosen = inherited(geometry, SHELTERS);
        // Modelling tools export a tick box as a number as often as not.
        if (chosen instanceof Number number) {
            return number.floatValue() != 0;
        }
        Boolean choice = chosen instanceof Boolean flag ? flag : shelters.get(geometry.getMaterial());
        if (choice != null) {
            return choice;
        }
        return !moves
                && !isBackdrop(geometry)
                && geometry.getCullHint() != Spatial.CullHint.Always
                && !(geometry instanceof ParticleEmitter)
                && !geometry.getMesh().isAnimated()
                && !isCutOut(geometry.getMaterial());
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
