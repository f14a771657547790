package dev.petrichor.workshop.cli;

import static dev.petrichor.workshop.cli.Levels.ROOF_OBJ;
import static dev.petrichor.workshop.cli.Levels.assertBounds;
import static dev.petrichor.workshop.cli.Levels.assertRefused;
import static dev.petrichor.workshop.cli.Levels.inspect;
import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.Placement;
import dev.petrichor.workshop.level.Viewpoint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelOptionsTest {
    @TempDir
    Path folder;

    private Path roof;

    @BeforeEach
    void writeARoof() throws IOException {
        roof = Files.writeString(folder.resolve("roof.obj"), ROOF_OBJ);
    }

    @Test
    void inspectIsReadableWithoutJson() {
        Run run = Run.petrichor("inspect", roof);

        assertThat(run.out()).contains("triangles  2", "size       4.000, 0.000, 3.000 m");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void scaleAndUpMoveTheGeometry() throws IOException {
        assertBounds(inspect(roof, "--scale", "10", "--up", "z"), 0, 0, -20, 40, 30, -20);
    }

    @Test
    void scaleAndUpMoveTheViewpoints() {
        Viewpoint view = new Viewpoint("door", new Vector3f(1, 2, 3), new Vector3f(0, 0, 1));

        Level placed = new Placement(2, true).apply(new Level("hut", new Node(), OptionalLong.empty(), List.of(view)));

        assertThat(placed.viewpoints().get(0).eye().distance(new Vector3f(2, 6, -4)))
                .isLessThan(1e-5f);
        assertThat(placed.viewpoints().get(0).target().distance(new Vector3f(0, 2, 0)))
                .isLessThan(1e-5f);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Weather", "cloud*", "*(1)", "VAP?UR", "*a*p*r"})
    void excludeMatchesAParentAMeshOrAMaterial(String pattern) throws IOException {
        GltfBuilder gltf = new GltfBuilder()
                .with(
                        "",
                        "scenes: [{nodes: [0, 1]}], materials: [{name: 'vapour'}],"
                                + " nodes: [{mesh: 0}, {name: 'Weather', children: [2]}, {mesh: 1, translation: [0, 50, 0]}],"
                                + " meshes: [{primitives: [{attributes: {POSITION: 0}}]},"
                                + " {name: 'cloud (1)', primitives: [{attributes: {POSITION: 0}, material: 0}]}]");

        assertBounds(inspect(gltf.save(folder), "--exclude", pattern), 0, 0, 0, 1, 1, 0);
    }

    @Test
    void anExclusionThatMatchesNothingIsAWarningAndOneThatMatchesAllAnError() {
        Run idle = Run.petrichor("inspect", roof, "--exclude", "sky*");

        assertThat(idle.exit()).isZero();
        assertThat(idle.err()).contains("warning", "sky*");
        assertRefused(Run.petrichor("inspect", roof, "--exclude", "*"), roof, "--exclude leaves no surface");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--scale=0",
                "--scale=-1",
                "--scale=NaN",
                "--scale=0,5",
                "--up=x",
                "--voxel-size=Infinity",
                "--voxel-size=0",
                "--bounds=1,2,3",
                "--bounds=0,0,0,1,-1,1",
                "--bounds=0,0,0,1,a,1"
            })
    void aWrongOptionValueIsWrongUsage(String option) {
        Run run = Run.petrichor("inspect", roof, option);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err().lines().findFirst().orElseThrow()).contains(option.split("=", -1));
    }

    @ParameterizedTest
    @CsvSource({
        "a.glb, '', empty",
        "a.fbx, '', empty",
        "a.glb, v 0 0 0, not glTF",
        "a.gltf, '{}', not glTF",
        "a.obj, glTF, .glb",
        "a.j3o, 'VOX ', .vox",
        "a.vox, hello, not a MagicaVoxel",
        "a.j3o, hello there friend, not a jME",
        "a.glb, version https://git-lfs.github.com/spec/v1, git lfs pull",
        "a.fbx, <!DOCTYPE html>, web page",
        "a.dae, anything, .gltf"
    })
    void anEmptyOrMislabelledFileIsRefused(String name, String content, String cause) throws IOException {
        assertRefused(Files.writeString(folder.resolve(name), content), cause);
    }

    @Test
    void aMissingFileAFolderAndAnUnknownSampleAreRefused() {
        assertRefused(folder.resolve("gone.glb"), "no such file");
        assertRefused(folder, "folder");
        assertThat(Run.petrichor("inspect", "sample:moon").err())
                .hasLineCount(1)
                .contains("sample:village");
    }
}
