package dev.petrichor.jme.internal.material;

import com.jme3.asset.AssetManager;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks that a shader has all that {@code PbrHook.glsllib} relies on, since a failed compile would end the game. */
final class PbrShaderCheck {
    private static final List<String> WRAPPED =
            List.of("PBRLightingUtils_calculatePreLightingValues", "PBRLightingUtils_computeProbesContribution");
    private static final List<String> SURFACE_FIELDS = List.of(
            "vec3 position",
            "vec3 viewDir",
            "vec3 geometryNormal",
            "vec3 normal",
            "vec3 albedo",
            "float alpha",
            "float roughness",
            "vec3 ao",
            "vec3 emission",
            "vec3 bakedLightContribution",
            "vec3 directLightContribution",
            "vec3 envLightContribution");

    private PbrShaderCheck() {}

    /** Returns the first thing that the fragment shader lacks. */
    static Optional<String> findMissing(AssetManager assets, String shaderName) {
        String own = HookedShaderLocator.read(assets, shaderName);
        Matcher main = HookedShaderLocator.MAIN.matcher(own);
        if (!main.find()) {
            return Optional.of("a main function");
        }
        String whole = (String) assets.loadAsset(shaderName);
        for (String function : WRAPPED) {
            if (!own.substring(main.end()).contains(function)
                    || !has(whole, "void " + function + "\\s*\\(\\s*inout PBRSurface \\w+\\s*\\)")) {
                return Optional.of("a call to " + function + "(inout PBRSurface)");
            }
        }
        return SURFACE_FIELDS.stream()
                .filter(field -> !has(whole, field + "\\s*;"))
                .map(field -> "the surface field \"" + field + "\"")
                .findFirst();
    }

    private static boolean has(String source, String pattern) {
        return Pattern.compile(pattern.replace(" ", "\\s+")).matcher(source).find();
    }
}
