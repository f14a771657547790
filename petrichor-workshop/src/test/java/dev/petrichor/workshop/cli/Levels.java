package dev.petrichor.workshop.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.ClasspathLocator;
import com.jme3.bounding.BoundingBox;
import com.jme3.material.MatParam;
import com.jme3.material.plugins.J3MLoader;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.mesh.IndexBuffer;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;

/** What the level tests ask of the tool, and check of its answers. */
final class Levels {
    /** A roof from (0, 2, 0) to (4, 2, 3), facing up. */
    static final String ROOF_OBJ = "v 0 2 0\nv 0 2 3\nv 4 2 3\nv 4 2 0\nf 1 2 3 4\n";

    private Levels() {}

    static JsonNode inspect(Object... arguments) throws IOException {
        Run run = Run.petrichor(Stream.concat(Stream.of("inspect", "--json"), Stream.of(arguments))
                .toArray());
        assertThat(run.exit()).as(run.err()).isZero();
        return new ObjectMapper().readTree(run.out());
    }

    static void assertBounds(JsonNode report, double... minThenMax) {
        double[] found = new double[6];
        for (int i = 0; i < 6; i++) {
            found[i] = report.get(i < 3 ? "min" : "max").get(i % 3).asDouble();
        }
        assertThat(found).containsExactly(minThenMax, within(1e-3));
    }

    /** Bad input gets exit 1, no result, and one line that names the file and the cause. */
    static void assertRefused(Run run, Path file, String... cause) {
        assertThat(run.exit()).as(run.err()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        // A very busy machine can make even this work long enough to show its progress.
        assertThat(run.err().replaceAll("(?m)^Loading .*\\R", ""))
                .hasLineCount(1)
                .contains(file.toString())
                .contains(cause)
                .doesNotContain("unexpected failure");
    }

    static void assertRefused(Path level, String... cause) {
        assertRefused(Run.petrichor("inspect", level), level, cause);
    }

    /** Loads a level as the drawing commands do, and returns what they would draw. */
    static List<Geometry> drawn(Path level, List<String> warnings) {
        LevelOptions options = CommandLine.populateCommand(new LevelOptions(), level.toString());
        return geometries(options.load(assets(), warnings::add).scene());
    }

    static List<Geometry> geometries(Spatial scene) {
        List<Geometry> geometries = new ArrayList<>();
        scene.depthFirstTraversal(spatial -> {
            if (spatial instanceof Geometry geometry) {
                geometries.add(geometry);
            }
        });
        return geometries;
    }

    /** One NaN that reaches a shader blackens its pixel, and a bloom spreads that over the picture. */
    static void assertDrawable(Geometry geometry) {
        IndexBuffer indices = geometry.getMesh().getIndexBuffer();
        for (VertexBuffer buffer : geometry.getMesh().getBufferList()) {
            int width = buffer.getNumComponents();
            for (int i = 0; buffer.getData() instanceof FloatBuffer values && i < width * indices.size(); i++) {
                assertFinite(buffer.getBufferType(), values.get(width * indices.get(i / width) + i % width));
            }
        }
        for (MatParam parameter : geometry.getMaterial().getParams()) {
            if (parameter.getValue() instanceof ColorRGBA colour) {
                assertFinite(parameter.getName(), colour.getColorArray());
            } else if (parameter.getValue() instanceof Float value) {
                assertFinite(parameter.getName(), value);
            }
        }
        BoundingBox box = (BoundingBox) geometry.getWorldBound();
        assertFinite("the bound", box.getMin(null).toArray(null));
        assertFinite("the bound", box.getMax(null).toArray(null));
    }

    private static void assertFinite(Object what, float... values) {
        for (float value : values) {
            if (!Float.isFinite(value)) {
                throw new AssertionError(what + " holds " + value);
            }
        }
    }

    static AssetManager assets() {
        AssetManager assets = new DesktopAssetManager();
        assets.registerLocator("/", ClasspathLocator.class);
        assets.registerLoader(J3MLoader.class, "j3m", "j3md");
        return assets;
    }
}
