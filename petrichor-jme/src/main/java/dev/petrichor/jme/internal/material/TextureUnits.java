package dev.petrichor.jme.internal.material;

import com.jme3.light.Light;
import com.jme3.light.LightList;
import com.jme3.material.MatParam;
import com.jme3.material.MatParamOverride;
import com.jme3.material.Material;
import com.jme3.renderer.RenderContext;
import com.jme3.scene.Geometry;
import org.jspecify.annotations.Nullable;

/** Counts the texture units that a draw takes. The engine throws beyond 16, whatever the GPU has. */
public final class TextureUnits {
    /** The atlas and the water target. */
    public static final int OF_WEATHER = 2;

    private static final int MOST_PROBES = 3;

    private TextureUnits() {}

    /** Returns the units that are left for the weather. */
    public static int spare(Geometry geometry, ShaderKind kind, @Nullable LightList lights) {
        int taken = probes(kind, lights);
        Material material = geometry.getMaterial();
        for (int i = 0; i < material.getParamsMap().size(); i++) {
            taken += isBound(material.getParamsMap().getValue(i)) ? 1 : 0;
        }
        for (MatParamOverride override : geometry.getWorldMatParamOverrides().getArray()) {
            boolean applies =
                    override.isEnabled() && material.getMaterialDef().getMaterialParam(override.getName()) != null;
            taken += applies && isBound(override) ? 1 : 0;
        }
        return RenderContext.maxTextureUnits - taken;
    }

    private static boolean isBound(MatParam parameter) {
        return parameter.getVarType().isTextureType() && parameter.getValue() != null;
    }

    static int probes(ShaderKind kind, @Nullable LightList lights) {
        int probes = 0;
        boolean reads = kind != ShaderKind.PHONG && kind != ShaderKind.UNSHADED;
        for (int i = 0; reads && lights != null && i < lights.size(); i++) {
            probes += lights.get(i).getType() == Light.Type.Probe ? 1 : 0;
        }
        return Math.min(probes, MOST_PROBES);
    }
}
