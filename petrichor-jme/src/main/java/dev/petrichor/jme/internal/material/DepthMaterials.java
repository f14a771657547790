package dev.petrichor.jme.internal.material;

import com.jme3.asset.AssetManager;
import com.jme3.material.MatParamOverride;
import com.jme3.material.MatParamTexture;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.material.Technique;
import com.jme3.material.TechniqueDef;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector2f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import dev.petrichor.jme.internal.scene.EngineFields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stands in for a game's material in the {@link DepthPass}, where it is sure to cover no pixel that the game's leaves. */
final class DepthMaterials {
    private static final String DEFINITION = "Petrichor/Hook/Depth.j3md";
    private static final String THRESHOLD = "AlphaDiscardThreshold";
    // With one of these a stock shader places its vertices otherwise.
    private static final List<String> MOVES_VERTICES =
            List.of("UseInstancing", "NumberOfBones", "NumberOfMorphTargets");
    // With one of these its alpha is not simply a texture's times a colour's.
    private static final List<String> ALTERS_ALPHA =
            List.of("UseVertexColor", "AlphaMap", "ParallaxMap", "PackedNormalParallax");
    // The rest of what is read from the game's material, and the stand-in's own.
    private static final List<String> CUTS = List.of(
            THRESHOLD, "BaseColorMap", "BaseColor", "DiffuseMap", "Diffuse", "UseMaterialColors", "CutOut", "Alpha");

    private final Material solid;
    private final Material cutOut;
    // The colour's alpha, and the threshold.
    private final Vector2f alpha = new Vector2f();
    private final Texture2D none = new Texture2D();
    private final MatParamTexture cutBy;

    DepthMaterials(AssetManager assets) {
        solid = new Material(assets, DEFINITION);
        cutOut = new Material(assets, DEFINITION);
        cutOut.setVector2("Alpha", alpha);
        cutOut.setTexture("CutOut", none);
        cutBy = cutOut.getTextureParam("CutOut");
    }

    /** Returns null for a geometry that must stay out of the pass. The material holds until the next call. */
    @Nullable
    Material of(Geometry geometry) {
        Material game = geometry.getMaterial();
        RenderState state = EngineFields.stateOf(game);
        if (!isStock(game) || !isPlain(state) || !isRigid(geometry)) {
            return null;
        }
        Material depth = game.getParamValue(THRESHOLD) instanceof Float least ? cutLike(game, least) : solid;
        if (depth != null) {
            depth.getAdditionalRenderState().setFaceCullMode(state.getFaceCullMode());
        }
        return depth;
    }

    private @Nullable Material cutLike(Material game, float threshold) {
        boolean pbr = game.getMaterialDef().getMaterialParam("BaseColorMap") != null;
        if (hasAny(game, ALTERS_ALPHA)
                || !(game.getParamValue(pbr ? "BaseColorMap" : "DiffuseMap") instanceof Texture texture)) {
            return null;
        }
        float tint = game.getParamValue(pbr ? "BaseColor" : "Diffuse") instanceof ColorRGBA color ? color.a : 0;
        boolean tinted = pbr || Boolean.TRUE.equals(game.getParamValue("UseMaterialColors"));
        alpha.set(tinted ? tint : 1, threshold);
        // Setting it through the material would allocate, and would change the texture's colour space.
        cutBy.setTextureValue(texture);
        return cutOut;
    }

    /** Returns whether overriding a parameter could make a stand-in cover other pixels than the game's material does. */
    static boolean heeds(String parameter) {
        return CUTS.contains(parameter) || MOVES_VERTICES.contains(parameter) || ALTERS_ALPHA.contains(parameter);
    }

    /** Lets go of the game's texture. */
    void release() {
        cutBy.setTextureValue(none);
    }

    private static boolean isStock(Material material) {
        Technique active = material.getActiveTechnique();
        String definition = material.getMaterialDef().getAssetName();
        return definition != null
                && MaterialHook.STOCK.contains(definition)
                && (active == null || active.getDef().getName().equals(TechniqueDef.DEFAULT_TECHNIQUE_NAME));
    }

    private static boolean isPlain(RenderState state) {
        return state.isDepthTest()
                && state.isDepthWrite()
                && state.getDepthFunc() == RenderState.TestFunction.LessOrEqual
                && state.getBlendMode() == RenderState.BlendMode.Off
                && !state.isPolyOffset()
                && !state.isWireframe();
    }

    private static boolean isRigid(Geometry geometry) {
        for (MatParamOverride override : geometry.getWorldMatParamOverrides().getArray()) {
            if (override.isEnabled() && heeds(override.getName())) {
                return false;
            }
        }
        Mesh mesh = geometry.getMesh();
        return mesh.getMode() == Mesh.Mode.Triangles
                && !mesh.hasMorphTargets()
                && !hasAny(geometry.getMaterial(), MOVES_VERTICES);
    }

    private static boolean hasAny(Material material, List<String> parameters) {
        for (int i = 0; i < parameters.size(); i++) {
            Object value = material.getParamValue(parameters.get(i));
            if (value != null && !Boolean.FALSE.equals(value)) {
                return true;
            }
        }
        return false;
    }
}
