package dev.petrichor.gdx.internal.shader;

import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import dev.petrichor.gdx.internal.device.Programs;
import dev.petrichor.render.internal.glsl.GlslSource;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The whole sources of one of the game's programs, and the same with the weather's GLSL in them. */
public final class HookedSource {
    /** How a fragment shader takes the weather. */
    public enum Kind {
        /** libGDX's default shader, or an edit of it: a coat over its lit colour. */
        STOCK,
        /** gdx-gltf's: its surface is changed before it is lit. */
        PBR,
        /** It calls petrichor_weathered. */
        CUSTOM,
        NONE
    }

    /** What a variant's fragments are. */
    public enum Output {
        DRY,
        WET,
        /** The game's code runs for its discards, and the compiler drops the rest. */
        DEPTH
    }

    private static final Pattern PLACE =
            Pattern.compile("vec4\\s+pos\\s*=\\s*(u_worldTrans|u_projViewWorldTrans)\\s*\\*\\s*([^;]+);");
    private static final Pattern NORMAL = Pattern.compile("u_normalMatrix \\* (a_normal|normal\\.xyz)");
    private static final Pattern MAIN = Pattern.compile("void\\s+main\\s*\\(");
    private static final Pattern VERSION = Pattern.compile("(?m)^[ \\t]*#[ \\t]*version[ \\t]+(\\d+).*$");
    private static final Pattern EXTENSION = Pattern.compile("(?m)^[ \\t]*#[ \\t]*extension[ \\t]+(\\w+).*$");
    private static final Pattern DECLARED_OUTPUT =
            Pattern.compile("(?m)^[^/\\n]*\\bout\\s+(?:\\w+\\s+)?vec4\\s+(\\w+)\\s*;");
    private static final String OUR_OUTPUT = "petrichor_fragColor";
    // gdx-gltf tests GLSL3, and defines some of the others in the same words.
    private static final String MODERN = "#define GLSL3\n#define texture2D texture\n#define textureCube texture\n";
    private static final String STOCK_LIGHTING = "#if (!defined(lightingFlag))";
    private static final String STOCK_FOG = "#ifdef fogFlag";
    private static final String PBR_REFLECTANCE = "vec3 f0 = vec3(0.04);";
    private static final String PBR_NORMAL = "vec3 n = getNormal();";
    private static final String PBR_OUTPUT = "#ifdef GAMMA_CORRECTION";

    private static final String STOCK_COAT = """
            #ifndef normalFlag
            #define PETRICHOR_NORMAL vec3(0.0)
            #else
            #define PETRICHOR_NORMAL v_normal
            #endif
            #ifdef shadowMapFlag
            gl_FragColor.rgb = petrichor_coatStock(gl_FragColor.rgb, diffuse.rgb, PETRICHOR_NORMAL, getShadow());
            #else
            gl_FragColor.rgb = petrichor_coatStock(gl_FragColor.rgb, diffuse.rgb, PETRICHOR_NORMAL, 1.0);
            #endif
            """;
    private static final String PBR_SURFACE = """
            #ifdef tangentFlag
            petrichor_wetPbr(v_TBN[2], getNormal(), baseColor, perceptualRoughness, metallic);
            #else
            petrichor_wetPbr(v_normal, getNormal(), baseColor, perceptualRoughness, metallic);
            #endif
            alphaRoughness = petrichor_alphaRoughness(perceptualRoughness, true);
            """;

    public final Kind kind;
    /** Why the kind is none, or else nothing. */
    public final String reason;

    private final String vertex;
    private final String fragment;
    private final boolean places;
    private final boolean lit;

    public HookedSource(String vertex, String fragment) {
        this.vertex = vertex;
        this.fragment = fragment;
        places = PLACE.matcher(vertex).find();
        lit = fragment.contains("#define lightingFlag") && !hasFlag("unlitFlag");
        String main = fragment.substring(lastMain(fragment));
        boolean pbr = main.contains(PBR_REFLECTANCE) && main.contains(PBR_NORMAL) && main.contains(PBR_OUTPUT);
        boolean stock = main.contains("vec4 diffuse") && main.contains(STOCK_LIGHTING) && main.contains(STOCK_FOG);
        if (fragment.contains("petrichor_weathered")) {
            kind = Kind.CUSTOM;
        } else {
            kind = places && pbr ? Kind.PBR : places && stock ? Kind.STOCK : Kind.NONE;
        }
        reason = kind != Kind.NONE
                ? ""
                : pbr || stock
                        ? "its vertex shader lacks the line vec4 pos = u_worldTrans * ...; call petrichor_weathered"
                        : "its fragment shader is neither libGDX's nor gdx-gltf's, and does not call petrichor_weathered";
    }

    /** Looks among the definitions that a provider has put before the first condition. */
    private boolean hasFlag(String flag) {
        int at = fragment.indexOf("#define " + flag);
        return at >= 0 && fragment.lastIndexOf("#if", at) < 0;
    }

    public boolean canSway() {
        return places;
    }

    /** Returns whether it lights its own coat, and so needs the lights. */
    public boolean needsLights() {
        return kind == Kind.CUSTOM || (kind == Kind.STOCK && lit);
    }

    /**
     * Compiles a variant.
     *
     * @param defines for both stages
     * @throws IllegalArgumentException with the driver's log, if it refuses
     */
    public ShaderProgram compile(Output variant, String defines) {
        boolean wet = variant == Output.WET;
        String all = MODERN + defines + (wet ? "#define PETRICHOR\n" : "");
        return Programs.compile(
                headOf(vertex) + all + hookedVertex(), headOf(fragment) + all + hookedFragment(variant), () -> {});
    }

    /** The stock shaders have no version, and gdx-gltf's is too old. Extensions must come before the weather's code. */
    private static String headOf(String source) {
        Matcher version = VERSION.matcher(source);
        boolean newer = version.find() && Integer.parseInt(version.group(1)) > 300;
        StringBuilder head = new StringBuilder(newer ? version.group() + "\n" : Programs.version());
        for (Matcher extension = EXTENSION.matcher(source); extension.find(); ) {
            head.append("#extension ").append(extension.group(1)).append(" : enable\n");
        }
        return head.toString();
    }

    private static String bodyOf(String source) {
        return EXTENSION.matcher(VERSION.matcher(source).replaceAll("")).replaceAll("");
    }

    private String hookedVertex() {
        String head = "#define attribute in\n#define varying out\n";
        if (!places) {
            return head + bodyOf(vertex);
        }
        Matcher place = PLACE.matcher(bodyOf(vertex));
        StringBuffer body = new StringBuffer();
        while (place.find()) {
            String space = place.group(1).equals("u_worldTrans") ? "" : "g_PetrichorToClip * ";
            place.appendReplacement(body, "$0 pos += " + space + "petrichor_place($2, a_position.xyz);");
        }
        place.appendTail(body);
        return head + GlslSource.load("gdx/Vertex.glsl") + NORMAL.matcher(body).replaceAll("petrichor_turned($0)");
    }

    private String hookedFragment(Output variant) {
        String body = bodyOf(fragment);
        Matcher declared = DECLARED_OUTPUT.matcher(body);
        boolean hasOutput = declared.find();
        String output = hasOutput ? declared.group(1) : OUR_OUTPUT;
        String head = "#define varying in\n" + (hasOutput ? "" : "out highp vec4 " + OUR_OUTPUT + ";\n");
        if (variant == Output.WET) {
            head += (places ? "#define PETRICHOR_VERTEX_HOOKED\n" : "") + library();
            String shown = output + " = petrichor_shown(" + output + ");";
            body = wrapped("petrichor_measurePixel();", withCalls(body, output), shown);
        } else if (variant == Output.DEPTH) {
            body = wrapped("", body, output + " = vec4(0.0);");
        }
        // A game that has its own output may have defined the old name as that.
        return head
                + body.replaceAll("(?m)^[ \\t]*#define\\s+gl_FragColor\\b.*$", "")
                        .replace("gl_FragColor", output);
    }

    private static String wrapped(String first, String body, String last) {
        return "\n#define main petrichor_gameMain\n" + body + "\n#undef main\nvoid main() {\n" + first
                + "\npetrichor_gameMain();\n" + last + "\n}\n";
    }

    private String library() {
        if (kind == Kind.PBR && lit) {
            return GlslSource.load("gdx/Pbr.glsl");
        }
        String defines =
                kind == Kind.CUSTOM ? "" : "#define PETRICHOR_STOCK\n" + (lit ? "" : "#define PETRICHOR_UNSHADED\n");
        return defines + (kind == Kind.PBR ? "#define PETRICHOR_LINEAR\n" : "") + GlslSource.load("gdx/Coat.glsl");
    }

    private String withCalls(String body, String output) {
        int at = lastMain(body);
        String main = body.substring(at);
        if (kind == Kind.STOCK) {
            return body.substring(0, at) + before(main, STOCK_FOG, STOCK_COAT.replace("gl_FragColor", output));
        }
        if (kind != Kind.PBR) {
            return body;
        }
        if (!lit) {
            // Its unlit main function is the first.
            Matcher first = MAIN.matcher(body);
            at = first.find() ? first.start() : 0;
            String coat = "color = petrichor_coatStock(color, color, vec3(0.0), 1.0);\n";
            return body.substring(0, at) + before(body.substring(at), PBR_OUTPUT, coat);
        }
        main = before(main, main.contains("#ifdef iorFlag") ? "#ifdef iorFlag" : PBR_REFLECTANCE, PBR_SURFACE);
        main = main.replace(PBR_NORMAL, "vec3 n = petrichor_wetNormal;");
        if (main.contains("PBRSurfaceInfo pbrSurface")) {
            String forLamps = "pbrSurface.alphaRoughness = petrichor_alphaRoughness(perceptualRoughness, false);\n";
            main = before(main, "#if (numPointLights > 0)", forLamps);
        }
        return body.substring(0, at) + before(main, PBR_OUTPUT, "color = petrichor_reflect(color);\n");
    }

    private static int lastMain(String source) {
        int last = 0;
        for (Matcher main = MAIN.matcher(source); main.find(); ) {
            last = main.start();
        }
        return last;
    }

    private static String before(String source, String anchor, String lines) {
        int at = source.indexOf(anchor);
        return at < 0 ? source : source.substring(0, at) + "\n" + lines + source.substring(at);
    }
}
