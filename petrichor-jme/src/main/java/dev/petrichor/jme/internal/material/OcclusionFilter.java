package dev.petrichor.jme.internal.material;

import com.jme3.material.MatParamOverride;
import com.jme3.material.MatParamTexture;
import com.jme3.scene.Geometry;
import com.jme3.shader.Shader;
import com.jme3.texture.Texture;
import dev.petrichor.jme.internal.device.JmeDevice;

/**
 * Keeps an occlusion map from stalling wet frames on llvmpipe. With no probe the engine makes no use of that map, so only the
 * weather reads it. On a triangle that is seen edge on, Mesa 22.3's anisotropic filter may then run for minutes.
 */
final class OcclusionFilter {
    private static final String MAP = "LightMap";

    private final JmeDevice device;
    private final boolean needed;

    OcclusionFilter(JmeDevice device) {
        this.device = device;
        needed = device.name().contains("llvmpipe");
    }

    /** Binds the map again with no such filter, for a draw with no probe. The engine's next binding gives it back. */
    void simplify(Shader shader, Geometry geometry) {
        MatParamTexture map = needed ? geometry.getMaterial().getTextureParam(MAP) : null;
        if (map == null
                || !Boolean.TRUE.equals(geometry.getMaterial().getParamValue("LightMapAsAOMap"))
                || isOverridden(geometry)
                || !(shader.getUniform(map.getPrefixedName()).getValue() instanceof Integer unit)) {
            return;
        }
        Texture texture = map.getTextureValue();
        int own = texture.getAnisotropicFilter();
        texture.setAnisotropicFilter(1);
        try {
            device.bind(unit, texture);
        } finally {
            texture.setAnisotropicFilter(own);
        }
    }

    private static boolean isOverridden(Geometry geometry) {
        for (MatParamOverride override : geometry.getWorldMatParamOverrides().getArray()) {
            if (override.isEnabled() && override.getName().equals(MAP)) {
                return true;
            }
        }
        return false;
    }
}
