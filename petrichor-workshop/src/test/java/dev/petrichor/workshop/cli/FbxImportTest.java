package dev.petrichor.workshop.cli;

import static dev.petrichor.workshop.cli.Levels.assertBounds;
import static dev.petrichor.workshop.cli.Levels.assertRefused;
import static dev.petrichor.workshop.cli.Levels.inspect;
import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.ColorRGBA;
import com.jme3.scene.Geometry;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;

class FbxImportTest {
    /** A floor and a roof 10 units above it, in inches with Z up, as 3ds Max saves them. */
    private static final String SHED = """
            ; FBX 7.4.0 project file
            FBXHeaderExtension: {
              FBXVersion: 7400
            }
            GlobalSettings: {
              Properties70: {
                P: "UpAxis", "int", "Integer", "",2
                P: "UpAxisSign", "int", "Integer", "",1
                P: "FrontAxis", "int", "Integer", "",1
                P: "FrontAxisSign", "int", "Integer", "",-1
                P: "CoordAxis", "int", "Integer", "",0
                P: "CoordAxisSign", "int", "Integer", "",1
                P: "UnitScaleFactor", "double", "Number", "",2.54
              }
            }
            Objects: {
              Geometry: 1, "Geometry::floor", "Mesh" {
                Vertices: *9 {
                  a: 0,0,0,100,0,0,0,200,0
                }
                PolygonVertexIndex: *3 {
                  a: 0,1,-3
                }
              }
              Geometry: 2, "Geometry::roof", "Mesh" {
                Vertices: *9 {
                  a: 0,0,0,50,0,0,0,50,0
                }
                PolygonVertexIndex: *3 {
                  a: 2,0,-2
                }
              }
              Model: 3, "Model::floor", "Mesh" {
              }
              Model: 4, "Model::roof", "Mesh" {
                Properties70: {
                  P: "Lcl Translation", "Lcl Translation", "", "A",0,0,10
                }
              }
            }
            Connections: {
              C: "OO",3,0
              C: "OO",4,3
              C: "OO",1,3
              C: "OO",2,4
            }
            """;

    @TempDir
    Path folder;

    private Path fbx(String text) throws IOException {
        return Files.writeString(folder.resolve("shed.fbx"), text);
    }

    @Test
    void unitsBecomeMetresAndUpBecomesY() throws IOException {
        assertBounds(inspect(fbx(SHED)), 0, 0, -5.08, 2.54, 0.254, 0);
    }

    /** Java 17 writes a process's arguments in its default charset, which here stands for Windows' ANSI code page. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void theFileAndTheTemporaryFolderMayHaveNamesInAnyScript() throws Exception {
        fbx(SHED);
        // By way of a script, since the tests' own locale may not be able to name them.
        Files.writeString(folder.resolve("run.sh"), """
                mkdir Иван && mv shed.fbx 城.fbx
                export LC_ALL=C.UTF-8 JDK_JAVA_OPTIONS=-Djava.io.tmpdir=Иван
                "$@" inspect 城.fbx
                status=$?
                rm -r Иван 城.fbx
                exit $status
                """);
        ProcessBuilder builder = ToolProcess.of("-Dfile.encoding=windows-1252", Petrichor.class.getName());
        builder.command().addAll(0, List.of("sh", "run.sh"));
        Process tool = builder.directory(folder.toFile()).start();

        assertThat(new String(tool.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("triangles  2");
        assertThat(tool.waitFor()).isZero();
    }

    @Test
    void aMeshThatAssimpWouldSkipIsRefused() throws IOException {
        assertRefused(fbx(SHED.replace("2,0,-2", "2,7,-2")), "index out of range");
    }

    @Test
    void aNurbsSurfaceIsRefusedButAMarkerOnlyWarnedOf() throws IOException {
        assertRefused(fbx(SHED.replace("Geometry::roof\", \"Mesh", "Geometry::roof\", \"NurbsSurface")), "NURBS");

        String marked = SHED.replace(
                        "Objects: {", "Objects: {\nNodeAttribute: 9, \"NodeAttribute::a\", \"Marker\" {\n}")
                .replace("Connections: {", "Connections: {\nC: \"OO\",9,3");
        Run run = Run.petrichor("inspect", fbx(marked));
        assertThat(run.out()).contains("triangles  2");
        assertThat(run.err()).contains("warning", "markers");
    }

    @Test
    void aTextFileCutAmongItsConnectionsIsRefused() throws IOException {
        assertRefused(fbx(SHED.substring(0, SHED.indexOf("  C: \"OO\",2,4"))), "cannot be read");
    }

    @Test
    void aNodeCycleThatOverflowsAssimpsStackIsOneLine() throws IOException {
        assertRefused(fbx(SHED.replace("C: \"OO\",1,3", "C: \"OO\",3,4\nC: \"OO\",1,3")), "damaged");
    }

    @Test
    void aBinaryFileKeepsItsMaterialAndIsRefusedWhenCut() throws IOException {
        Files.writeString(folder.resolve("roof.mtl"), "newmtl tiles\nKd 1 0.5 0.25\n");
        Path obj = Files.writeString(folder.resolve("roof.obj"), "mtllib roof.mtl\nusemtl tiles\n" + Levels.ROOF_OBJ);
        Path file = folder.resolve("roof.fbx");
        AIScene scene = Assimp.aiImportFile(obj.toString(), 0);
        assertThat(Assimp.aiExportScene(scene, "fbx", file.toString(), 0)).isZero();
        Assimp.aiReleaseImport(scene);

        Geometry roof = Levels.drawn(file, new ArrayList<>()).get(0);
        assertThat(roof.getTriangleCount()).isEqualTo(2);
        assertThat(roof.getMaterial().<ColorRGBA>getParamValue("BaseColor"))
                .isEqualTo(new ColorRGBA(1, 0.5f, 0.25f, 1));

        byte[] whole = Files.readAllBytes(file);
        assertRefused(Files.write(file, Arrays.copyOf(whole, whole.length / 2)), "cannot be read");
    }
}
