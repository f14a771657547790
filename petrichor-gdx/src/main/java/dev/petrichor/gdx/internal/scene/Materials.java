package dev.petrichor.gdx.internal.scene;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g3d.Attribute;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.attributes.BlendingAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.DepthTestAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.FloatAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.IntAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.TextureAttribute;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.graphics.glutils.FileTextureData;
import dev.petrichor.render.internal.surface.DrawUniforms;
import org.jspecify.annotations.Nullable;

/** Reads what a material's attributes say about its surface. */
public final class Materials {
    // That of gdx-gltf's base colour, which is registered when its first material is made.
    private static final String BASE_COLOR = "BaseColorFactor";

    private Materials() {}

    public static boolean isBlended(Material material) {
        return material.get(BlendingAttribute.Type) instanceof BlendingAttribute blending && blending.blended;
    }

    public static boolean hasFaces(MeshPart part) {
        return part.primitiveType == GL20.GL_TRIANGLES
                || part.primitiveType == GL20.GL_TRIANGLE_STRIP
                || part.primitiveType == GL20.GL_TRIANGLE_FAN;
    }

    /** Returns whether water could lie on it, and it is not a line, a flame, a blob shadow or a backdrop. */
    public static boolean isSurface(Material material, MeshPart part) {
        boolean faces = hasFaces(part);
        if (material.get(BlendingAttribute.Type) instanceof BlendingAttribute blending) {
            return faces && (blending.destFunction == GL20.GL_ONE_MINUS_SRC_ALPHA || !blending.blended);
        }
        return faces
                && !(material.get(DepthTestAttribute.Type) instanceof DepthTestAttribute depth
                        && (!depth.depthMask || depth.depthFunc == 0));
    }

    /** Returns the most that it hides of what lies behind it, from 0 to 1. */
    public static float opacityOf(Material material) {
        if (!(material.get(BlendingAttribute.Type) instanceof BlendingAttribute blending)) {
            return 1;
        }
        float opacity = blending.opacity;
        opacity *= material.get(ColorAttribute.Diffuse) instanceof ColorAttribute diffuse ? diffuse.color.a : 1;
        long base = Attribute.getAttributeType(BASE_COLOR);
        return opacity * (base != 0 && material.get(base) instanceof ColorAttribute factor ? factor.color.a : 1);
    }

    /** Exporters mark whole models as blended, but only little opacity makes one a pane. */
    public static boolean isSeenThrough(Material material) {
        return opacityOf(material) < 0.9f;
    }

    /** Returns the least alpha of its texture that is drawn, or 0 if it has no such test. */
    public static float leastDrawn(Material material) {
        return material.has(BlendingAttribute.Type | TextureAttribute.Diffuse)
                        && material.get(FloatAttribute.AlphaTest) instanceof FloatAttribute test
                ? Math.max(1e-3f, test.value / Math.max(1e-3f, opacityOf(material)))
                : 0;
    }

    public static @Nullable TextureAttribute diffuseMap(Material material) {
        return (TextureAttribute) material.get(TextureAttribute.Diffuse);
    }

    static String fileOf(Texture texture) {
        return texture.getTextureData() instanceof FileTextureData data && data.getFileHandle() != null
                ? data.getFileHandle().path()
                : "";
    }

    static int culledFace(Material material) {
        return material.get(IntAttribute.CullFace) instanceof IntAttribute face ? face.value : GL20.GL_BACK;
    }

    public static float roughnessOf(Material material) {
        boolean shines =
                material.get(ColorAttribute.Specular) instanceof ColorAttribute specular && specular.color.g > 0.05f;
        // The stock shader's own default is 20.
        float shininess = material.get(FloatAttribute.Shininess) instanceof FloatAttribute given ? given.value : 20;
        return DrawUniforms.phongRoughness(shines, shininess);
    }
}
