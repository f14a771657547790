package dev.petrichor.jme.internal.material;

import com.jme3.asset.AssetLoadException;
import com.jme3.asset.AssetManager;
import com.jme3.asset.AssetNotFoundException;
import com.jme3.material.TechniqueDef;
import com.jme3.system.JmeVersion;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks that a technique's shaders have all that a hook relies on, since a failed compile would end the game. */
final class ShaderCheck {
    // Integer hashes and texelFetch need this; the engine also lists techniques for GLSL 100 and 110.
    private static final int OLDEST_GLSL = 150;
    private static final String OWN_IMPORT = "Petrichor/Weather.glsllib";
    private static final String COMPATIBILITY = "begin import Common/ShaderLib/GLSLCompat.glsllib";
    private static final List<String> UNSHADED = List.of(
            "Common/MatDefs/Misc/Unshaded.frag",
            "Common/MatDefs/Terrain/Terrain.frag",
            "Common/MatDefs/Terrain/HeightBasedTerrain.frag");
    private static final List<String> WRAPPED =
            List.of("PBRLightingUtils_calculatePreLightingValues", "PBRLightingUtils_computeProbesContribution");
    private static final List<String> SURFACE_FIELDS = List.of(
            "vec3 position",
            "vec3 viewDir",
            "vec3 geometryNormal",
            "vec3 normal",
            "vec3 albedo",
            "float metallic",
            "float roughness",
            "float NdotV",
            "vec3 ao",
            "vec3 emission",
            "vec3 envLightContribution");

    private ShaderCheck() {}

    static boolean isTooOld(TechniqueDef technique) {
        String language = technique.getFragmentShaderLanguage();
        return language != null
                && language.matches("GLSL\\d+")
                && Integer.parseInt(language.substring(4)) < OLDEST_GLSL;
    }

    /** Judges a technique. One that is not lit, such as a shadow's, can at most sway. */
    static Verdict judge(AssetManager assets, TechniqueDef technique, boolean lit) {
        boolean expected = lit && takesLights(technique);
        if (technique.isUsingShaderNodes()) {
            return Verdict.dry("it is made of shader nodes", expected);
        }
        if (isTooOld(technique)) {
            return Verdict.dry("its shaders are older than GLSL 150", expected);
        }
        if (technique.isNoRender() || technique.getShaderProgramNames().size() != 2) {
            return Verdict.dry(
                    "it does not have just a vertex and a fragment shader", expected && !technique.isNoRender());
        }
        if (isOfAbsentEffects(technique.getVertexShaderName())) {
            return Verdict.dry("its shaders come with jme3-effects, which the game does not have", false);
        }
        Source vertex = Source.of(assets, technique.getVertexShaderName());
        boolean vertexHooked = vertex.hasMain()
                && has(vertex.whole, "vec[34] inPosition\\s*;")
                && vertex.whole.contains(COMPATIBILITY);
        boolean canSway = vertexHooked && vertex.own.contains(HookedShaderLocator.TRANSFORMS);
        Verdict fragment = lit
                ? judgeFragment(Source.of(assets, technique.getFragmentShaderName()), technique, vertexHooked)
                : Verdict.dry("", false);
        if (!HookedLogic.canInstall(technique)) {
            return Verdict.dry(
                    "its logic is the game's own. Make that class public, with a public constructor that takes a"
                            + " TechniqueDef",
                    fragment.kind() != ShaderKind.NONE);
        }
        return new Verdict(fragment.kind(), fragment.reason(), vertexHooked, canSway, fragment.surprising());
    }

    /** What takes no lights is mostly a sky, a particle or an effect, which nobody expects to get wet. */
    private static boolean takesLights(TechniqueDef technique) {
        return technique.getLightMode() != TechniqueDef.LightMode.Disable;
    }

    /** The stock materials name these shaders whether or not they are there, and the engine would warn if asked. */
    private static boolean isOfAbsentEffects(String shader) {
        return shader.startsWith("Common/MatDefs/SSAO/")
                && ShaderCheck.class.getClassLoader().getResource(shader) == null;
    }

    private static Verdict judgeFragment(Source source, TechniqueDef technique, boolean vertexHooked) {
        if (source.whole.contains("begin import " + OWN_IMPORT)) {
            return wet(ShaderKind.CUSTOM, "");
        }
        boolean usual = source.hasMain() && source.whole.contains(COMPATIBILITY) && source.own.contains("gl_FragColor");
        if (technique.getLightMode() == TechniqueDef.LightMode.SinglePassAndImageBased) {
            Optional<String> missing = usual ? missingFromPbr(source) : Optional.of("a main that writes gl_FragColor");
            return missing.map(what -> Verdict.dry(
                            "in " + JmeVersion.FULL_NAME + ", " + source.name + " lacks " + what
                                    + ". Petrichor matches the PBR shaders of jMonkeyEngine 3.8.1 and 3.9.0",
                            true))
                    .orElse(wet(
                            source.name.startsWith("Common/MatDefs/Terrain/") ? ShaderKind.PBR_TERRAIN : ShaderKind.PBR,
                            ""));
        }
        if (usual && vertexHooked && UNSHADED.contains(source.name)) {
            return wet(ShaderKind.UNSHADED, "it is unshaded, so it darkens and takes snow, but mirrors nothing");
        }
        if (usual && vertexHooked && has(source.own, "computeLighting\\s*\\(")) {
            return wet(ShaderKind.PHONG, "");
        }
        return Verdict.dry(
                source.name + " is not a shader that Petrichor knows; import " + OWN_IMPORT
                        + " in it and call petrichor_weathered",
                takesLights(technique));
    }

    private static Verdict wet(ShaderKind kind, String reason) {
        return new Verdict(kind, reason, false, false, false);
    }

    private static Optional<String> missingFromPbr(Source source) {
        Matcher main = HookedShaderLocator.MAIN.matcher(source.own);
        String body = main.find() ? source.own.substring(main.end()) : "";
        for (String function : WRAPPED) {
            if (!body.contains(function)
                    || !has(source.whole, "void " + function + "\\s*\\(\\s*inout PBRSurface \\w+\\s*\\)")) {
                return Optional.of("a call to " + function + "(inout PBRSurface)");
            }
        }
        return SURFACE_FIELDS.stream()
                .filter(field -> !has(source.whole, field + "\\s*;"))
                .map(field -> "the surface field \"" + field + "\"")
                .findFirst();
    }

    private static boolean has(String source, String pattern) {
        return Pattern.compile(pattern.replace(" ", "\\s+")).matcher(source).find();
    }

    /** A shader's text without its imports, and with them. A shader that cannot be loaded is left to the engine. */
    private record Source(String name, String own, String whole) {
        static Source of(AssetManager assets, String name) {
            try {
                return new Source(name, HookedShaderLocator.read(assets, name), (String) assets.loadAsset(name));
            } catch (AssetNotFoundException | AssetLoadException e) {
                return new Source(name, "", "");
            }
        }

        boolean hasMain() {
            return HookedShaderLocator.MAIN.matcher(own).results().count() == 1;
        }
    }
}
