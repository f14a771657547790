package dev.petrichor.jme.internal.material;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetLoadException;
import com.jme3.asset.AssetLocator;
import com.jme3.asset.AssetManager;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Serves a game's or the engine's own shader under a private prefix, with a hook imported above its main function, and
 * that function called from one of ours.
 */
public final class HookedShaderLocator implements AssetLocator {
    static final Pattern MAIN = Pattern.compile("(?m)^[ \\t]*void\\s+main\\s*\\(");
    static final String TRANSFORMS = "Common/ShaderLib/Instancing.glsllib";

    private static final Pattern HOOKED = Pattern.compile("Petrichor/Hooked/(Vertex|Fragment)/([A-Z_]+)/(.+)");
    private static final String OUR_MAIN =
            "\nvoid main() {\n    petrichor_beforeMain();\n    petrichor_gameMain();\n    petrichor_afterMain();\n}\n";
    // A shader that imports the weather may have its main function anywhere, and its import under a condition.
    private static final String CUSTOM_HEAD = "#define main petrichor_gameMain\n";
    private static final String CUSTOM_TAIL = """

            #undef main
            void main() {
            #ifdef PETRICHOR_MEASURES_PIXEL
                petrichor_measurePixel();
            #endif
                petrichor_gameMain();
            }
            """;

    static String vertexName(ShaderKind kind, String original) {
        return "Petrichor/Hooked/Vertex/" + kind + "/" + original;
    }

    static String fragmentName(ShaderKind kind, String original) {
        return kind == ShaderKind.NONE ? original : "Petrichor/Hooked/Fragment/" + kind + "/" + original;
    }

    @Override
    public void setRootPath(String rootPath) {
        // The prefix alone says what is ours.
    }

    @Override
    @SuppressWarnings("rawtypes") // The engine's signature.
    public @Nullable AssetInfo locate(AssetManager assets, AssetKey key) {
        Matcher name = HOOKED.matcher(key.getName());
        if (!name.matches()) {
            return null;
        }
        ShaderKind kind = ShaderKind.valueOf(name.group(2));
        String source = read(assets, name.group(3));
        String hooked = name.group(1).equals("Vertex")
                ? insert(vertexHook(kind, source), source)
                : kind == ShaderKind.CUSTOM
                        ? CUSTOM_HEAD + source + CUSTOM_TAIL
                        : insert(fragmentHook(kind, source), source);
        return new AssetInfo(assets, key) {
            @Override
            public InputStream openStream() {
                return new ByteArrayInputStream(hooked.getBytes(StandardCharsets.UTF_8));
            }
        };
    }

    private static String insert(String hook, String source) {
        return MAIN.matcher(source).replaceFirst(hook + "\nvoid petrichor_gameMain(") + OUR_MAIN;
    }

    private static String vertexHook(ShaderKind kind, String source) {
        return kind.vertexDefines
                + (source.contains(TRANSFORMS) ? "#define PETRICHOR_TRANSFORMS\n" : "")
                + (source.contains("inNormal;") ? "#define PETRICHOR_NORMALS\n" : "")
                + (source.contains("vec4 inTangent;") ? "#define PETRICHOR_TANGENTS\n" : "")
                + (has(source, "uniform vec4 m_Diffuse;", "vec4 inColor;") ? "#define PETRICHOR_TINTS\n" : "")
                + "#import \"Petrichor/Hook/Vertex.glsllib\"";
    }

    /** A game's copy of a stock shader has what the stock one has, if it still declares the same. */
    private static String fragmentHook(ShaderKind kind, String source) {
        boolean splat =
                switch (kind) {
                    case PHONG ->
                        has(source, "vec2 texCoord;", "m_DiffuseMap_1;", "m_AlphaMap_2;", "vec3 calculateNormal(");
                    case UNSHADED -> has(source, "m_Alpha;", "m_Tex3;");
                    default -> has(source, "PBRTerrainUtils_readAlphaMaps(");
                };
        boolean maps = kind == ShaderKind.PHONG
                && has(
                        source,
                        "vec2 texCoord;",
                        "sampler2D m_DiffuseMap;",
                        "sampler2D m_NormalMap;",
                        "define NORMAL_TYPE");
        return (splat ? "#define PETRICHOR_SPLAT\n" : maps ? "#define PETRICHOR_PHONG_MAPS\n" : "") + kind.fragmentHook;
    }

    private static boolean has(String source, String... declarations) {
        return Arrays.stream(declarations).allMatch(source::contains);
    }

    /** Returns a shader's text with its imports unresolved, or nothing if there is no such file. */
    static String read(AssetManager assets, String name) {
        AssetInfo info = assets.locateAsset(new AssetKey<>(name));
        if (info == null) {
            return "";
        }
        try (InputStream in = info.openStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new AssetLoadException("cannot read " + name, e);
        }
    }
}
