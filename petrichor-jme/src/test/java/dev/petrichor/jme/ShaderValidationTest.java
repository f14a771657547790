package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.asset.AssetKey;
import com.jme3.material.MaterialDef;
import com.jme3.material.TechniqueDef;
import com.jme3.renderer.RendererException;
import com.jme3.shader.Shader;
import com.jme3.shader.VarType;
import dev.petrichor.jme.internal.device.JmeDevice;
import dev.petrichor.render.WeatherRenderer;
import dev.petrichor.render.internal.glsl.GlslSource;
import dev.petrichor.world.WeatherWorld;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Mesa forgives much that another driver will not, so every shader also goes past the reference compiler. That sees one
 * stage at a time, so every program is linked too, in a real OpenGL ES context, where the stages must agree on precision.
 */
class ShaderValidationTest extends PictureTestBase {
    private static final List<String> VERSIONS = List.of("150 core", "300 es");
    private static final Path NEUTRAL = Path.of("../petrichor-render/src/main/resources/dev/petrichor/glsl");
    private static final Path OWN = Path.of("src/main/resources");
    private static final List<String> FEATURES = List.of(
            "",
            "NUM_BONES 8",
            "NUM_MORPH_TARGETS 2, NUM_TARGETS_BUFFERS 1",
            "INSTANCING 1",
            "USE_FOG 1, FOG_LINEAR 1",
            "NORMALMAP 1, PARALLAXMAP 1, NORMAL_TYPE 1.0, PETRICHOR_PER_VERTEX 1, SRGB 1",
            "PETRICHOR_SWAY 1, PETRICHOR_FOLIAGE 1",
            "PETRICHOR_SWAY 2, INSTANCING 1");

    @TempDir
    Path folder;

    private final List<String> files = new ArrayList<>();

    @Override
    Game freshGame() {
        return Game.onEs(0);
    }

    @AfterEach
    void closeTheGame() {
        game.close();
    }

    @ParameterizedTest
    @CsvSource({
        "PBR, Light/PBRLighting, Light/PBRLighting, 'NB_PROBES 1'",
        "PHONG, Light/Lighting, Light/Lighting, ''",
        "PHONG, Light/SPLighting, Light/SPLighting, ''",
        "UNSHADED, Misc/Unshaded, Misc/Unshaded, ''",
        "PHONG, Terrain/TerrainLighting, Terrain/TerrainLighting, 'DIFFUSEMAP 1, DIFFUSEMAP_0_SCALE 1'",
        "PHONG, Terrain/SPTerrainLighting, Terrain/SPTerrainLighting, 'DIFFUSEMAP 1, DIFFUSEMAP_0_SCALE 1'",
        "PBR_TERRAIN, Terrain/PBRTerrain, Terrain/AdvancedPBRTerrain, 'NB_PROBES 0'"
    })
    void everyVariantOfAHookedShaderIsValid(String kind, String vertex, String fragment, String own) throws Exception {
        start(STILL_DOWNPOUR, WeatherView.BEAUTY);
        String vertexSource = source("Petrichor/Hooked/Vertex/" + kind + "/Common/MatDefs/" + vertex + ".vert");
        String fragmentSource = source("Petrichor/Hooked/Fragment/" + kind + "/Common/MatDefs/" + fragment + ".frag");
        assertThat(fragmentSource).contains("petrichor_weatherSurface");
        String hooked = own + ", NB_LIGHTS 3, PETRICHOR_HOOKED 1, PETRICHOR_VERTEX_HOOKED 1, ";
        List<String> variants = new ArrayList<>();
        for (int tier = 0; tier < 3; tier++) {
            for (String feature : vertex.startsWith("Terrain") ? List.of("") : FEATURES) {
                // The engine's own single-pass Phong does not compile with fog.
                if (!(fragment.endsWith("SPLighting") && feature.contains("FOG"))) {
                    variants.add(hooked + "PETRICHOR_VIEW 0, PETRICHOR_TIER " + tier + ", " + feature);
                }
            }
        }
        for (int view = 1; view < WeatherView.values().length; view++) {
            variants.add(hooked + "PETRICHOR_TIER 1, PETRICHOR_VIEW " + view);
        }
        for (String defines : variants) {
            writeAndLink(vertexSource, fragmentSource, defines);
        }
        assertThat(complaints()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"CUSTOM, Custom/Grey", "PBR, Petrichor/Terrain/Terrain"})
    void soIsAGamesOwnShaderAndTheWeathersTerrain(String kind, String name) throws Exception {
        start(STILL_DOWNPOUR, WeatherView.BEAUTY);
        String hookedVertex = source("Petrichor/Hooked/Vertex/" + kind + "/" + name + ".vert");
        String fragment = source("Petrichor/Hooked/Fragment/" + kind + "/" + name + ".frag");
        for (int tier = 0; tier < 3; tier++) {
            String hooked = "NB_LIGHTS 3, NB_PROBES 0, PETRICHOR_HOOKED 1, PETRICHOR_VIEW 0, PETRICHOR_TIER " + tier;
            writeAndLink(hookedVertex, fragment, hooked + ", PETRICHOR_VERTEX_HOOKED 1");
            writeAndLink(source(name + ".vert"), fragment, hooked);
        }
        assertThat(complaints()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Shadow/PreShadow, Shadow/PreShadow",
        "Shadow/PostShadow, Shadow/PostShadow",
        "SSAO/normal, SSAO/normal",
        "Misc/Unshaded, Light/Glow"
    })
    void soIsEachPassThatOnlySways(String vertex, String fragment) {
        start(STILL_DOWNPOUR, WeatherView.BEAUTY);
        for (String sway : List.of("PETRICHOR_SWAY 1", "PETRICHOR_SWAY 2, INSTANCING 1")) {
            assertThat(linkErrors(
                            source("Petrichor/Hooked/Vertex/NONE/Common/MatDefs/" + vertex + ".vert"),
                            source("Common/MatDefs/" + fragment + ".frag"),
                            "FILTER_MODE 1, PCFEDGE 1.0, SHADOWMAP_SIZE 256.0, " + sway))
                    .isEmpty();
        }
    }

    @Test
    void theLinkerRefusesStagesThatDisagreeOnPrecision() {
        assertThat(linkErrors(
                        "uniform lowp vec4 tint; void main() { gl_Position = tint; }",
                        "uniform highp vec4 tint; out highp vec4 c; void main() { c = tint; }",
                        ""))
                .containsIgnoringCase("precision");
    }

    @Test
    void everyShaderOfTheWeathersOwnIsValid() throws Exception {
        try (Stream<Path> found = Files.walk(OWN)) {
            for (Path file :
                    found.filter(path -> path.toString().endsWith(".j3md")).toList()) {
                MaterialDef definition = game.getAssetManager()
                        .loadAsset(new AssetKey<MaterialDef>(
                                OWN.relativize(file).toString().replace('\\', '/')));
                for (String name : definition.getTechniqueDefsNames()) {
                    writeWithEachSwitch(definition.getTechniqueDefs(name).get(0));
                }
            }
        }
        assertThat(files).hasSizeGreaterThan(10);
        assertThat(complaints()).isEmpty();
    }

    private void writeWithEachSwitch(TechniqueDef technique) throws IOException {
        String numbers = "NB_LIGHTS 3, NB_PROBES 0, ";
        List<String> variants = new ArrayList<>(List.of(""));
        for (int i = 0; i < technique.getDefineNames().length; i++) {
            if (technique.getDefineTypes()[i] == VarType.Boolean) {
                variants.add(technique.getDefineNames()[i] + " 1");
            }
        }
        for (String variant :
                technique.getFragmentShaderName().startsWith("Petrichor") ? variants : List.<String>of()) {
            writeAndLink(
                    source(technique.getVertexShaderName()),
                    source(technique.getFragmentShaderName()),
                    numbers + variant);
        }
    }

    @Test
    void everyProgramOfTheRenderersIsValid() throws Exception {
        for (String fragment : rendererFiles(".frag")) {
            String own = fragment.replace(".frag", ".vert");
            String vertex = GlslSource.load(Files.exists(NEUTRAL.resolve(own)) ? own : "common/Screen.vert");
            for (String defines : List.of("STEPS 4", "STEPS 4, SPLASHES 1, PETRICHOR_BLOCKY 1")) {
                writeAndLink(vertex, GlslSource.load(fragment), defines);
            }
        }
        assertThat(files).hasSizeGreaterThan(100);
        assertThat(complaints()).isEmpty();
    }

    @Test
    void eachOfTheRenderersFilesImportsAllThatItNeeds() throws Exception {
        for (String name : rendererFiles(".glsl")) {
            String source =
                    "precision highp float;\nprecision highp int;\n" + GlslSource.load(name) + "\nvoid main() {}\n";
            write(source, name.endsWith("Particle.glsl") ? "vert" : "frag", "");
        }
        assertThat(files).hasSizeGreaterThan(100);
        assertThat(complaints()).isEmpty();
    }

    private static List<String> rendererFiles(String ending) throws IOException {
        try (Stream<Path> found = Files.walk(NEUTRAL)) {
            return found.map(path -> NEUTRAL.relativize(path).toString().replace('\\', '/'))
                    .filter(name -> name.endsWith(ending))
                    .toList();
        }
    }

    @Test
    void theGlslForAGamesOwnEngineLinksWithAShaderThatAsksForLittlePrecision() throws Exception {
        try (WeatherRenderer renderer = new WeatherRenderer(new WeatherWorld(1), new JmeDevice())) {
            writeAndLink(
                    renderer.queryGlsl() + "void main() { gl_Position = petrichor_waterAt(vec3(0.0), vec3(1.0)); }",
                    "precision mediump float;\n" + renderer.surfaceGlsl() + """
                    out vec4 c;
                    void main() {
                        vec3 normal = vec3(1.0), color = vec3(1.0);
                        float roughness = petrichor_precipitationAt(color), metallic = float(petrichor_coverAt(color));
                        petrichor_wet(gl_FragCoord.xyz, normal, color, roughness, metallic);
                        c = vec4(petrichor_reflect(color), 1.0);
                    }
                    """,
                    "");
        }
        assertThat(complaints()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"''", "'PETRICHOR_HOOKED 1, PETRICHOR_VIEW 0'"})
    void aGamesShaderMayTakeBothTheWeatherAndTheFog(String defines) throws Exception {
        writeAndLink(source("Custom/Grey.vert"), source("Custom/Fogged.frag"), defines);
        assertThat(complaints()).isEmpty();
    }

    @Test
    void theValidatorRefusesWhatOnlyDesktopGlslAllows() throws Exception {
        write("precision highp float;\nvoid main() { float half_way = 1; }", "frag", "");
        assertThat(complaints()).singleElement().asString().contains("300 es");
    }

    private String source(String name) {
        // GLSL 150 has no line continuation, though the engine uses it and every driver takes it.
        String source = ((String) game.getAssetManager().loadAsset(name)).replaceAll("\\\\\\s*\\n", " ");
        // The engine's own PBR terrain compares an int with a float, so it cannot run on GLES with or without weather.
        return source.replaceAll("\\(layer <= (\\d+)\\.0\\)", "(layer <= $1)");
    }

    private void writeAndLink(String vertex, String fragment, String defines) throws IOException {
        write(vertex, "vert", defines);
        write(fragment, "frag", defines);
        assertThat(linkErrors(vertex, fragment, defines)).as(defines).isEmpty();
    }

    private String linkErrors(String vertex, String fragment, String defines) {
        Shader program = new Shader();
        program.addSource(Shader.ShaderType.Vertex, "vertex", vertex, prologue(defines), "GLSL300");
        program.addSource(Shader.ShaderType.Fragment, "fragment", fragment, prologue(defines), "GLSL300");
        try {
            game.getRenderer().setShader(program);
            return "";
        } catch (RendererException e) {
            return e.getMessage();
        }
    }

    private static String prologue(String defines) {
        return Arrays.stream(defines.split(","))
                .filter(define -> !define.isBlank())
                .map(define -> "#define " + define.strip() + "\n")
                .distinct()
                .collect(Collectors.joining());
    }

    private void write(String source, String stage, String defines) throws IOException {
        String prologue = prologue(defines + (stage.equals("vert") ? ", VERTEX_SHADER 1" : ", FRAGMENT_SHADER 1"));
        for (String version : VERSIONS) {
            String name = files.size() + " " + version + "." + stage;
            Files.writeString(folder.resolve(name), "#version " + version + "\n" + prologue + source);
            files.add(name);
        }
    }

    /** Returns the first error in each file, with the line that it is about. */
    private List<String> complaints() throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("glslangValidator"));
        command.addAll(files);
        Process validator = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(validator.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        List<String> complaints = new ArrayList<>();
        Matcher error = Pattern.compile("(?m)^(\\d+ \\d+ \\w+\\.\\w+)\\R(?:WARNING.*\\R)*ERROR: 0:(\\d+):(.*)")
                .matcher(output);
        while (error.find()) {
            String line = Files.readAllLines(folder.resolve(error.group(1))).get(Integer.parseInt(error.group(2)) - 1);
            complaints.add(error.group(1) + ":" + error.group(3) + " in: " + line.strip());
        }
        assertThat(validator.waitFor() == 0).as(output).isEqualTo(complaints.isEmpty());
        return complaints;
    }
}
