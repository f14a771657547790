package dev.petrichor.workshop.level.assimp;

import com.jme3.math.Matrix4f;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.model.ModelNode;
import dev.petrichor.workshop.level.model.Part;
import dev.petrichor.workshop.level.model.ReferencedFiles;
import dev.petrichor.workshop.level.model.Surface;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads binary and text FBX, into metres with Y up. */
public final class FbxFile {
    /** What Assimp logs when it leaves out an object, be it a damaged mesh or a marker of a kind that it lacks. */
    private static final Pattern SKIPPED = Pattern.compile("source object for (incoming )?Model link");

    private static final Pattern DOUBTFUL =
            Pattern.compile("object for connection does not exist|ignoring (empty|unrecognized) geometry");

    private FbxFile() {}

    public static ModelNode read(Path file, ReferencedFiles references, Consumer<String> warnings) throws IOException {
        // Assimp takes a name as UTF-8, which the disk's may not be.
        AssimpScene scene = AssimpProcess.read("level.fbx", out -> Files.copy(file, out));
        checkNothingWasLost(file, scene.complaints(), warnings);
        ClassicMaterials materials = new ClassicMaterials(scene.embedded(), references, warnings);
        List<Part> parts = new ArrayList<>();
        for (AssimpScene.Mesh mesh : scene.meshes()) {
            float[] colours = ClassicMaterials.toLinear(mesh.shape().colours(), 4);
            Surface surface = materials.surface(scene.materials().get(mesh.material()), colours != null);
            parts.add(new Part(mesh.name(), mesh.shape().withColours(colours), surface));
        }
        // The root's own transform is ignored: versions of Assimp differ on whether it holds the units and axes.
        return node(scene.root(), "", toMetresWithYUp(scene.settings()), parts);
    }

    private static ModelNode node(AssimpScene.Node node, String name, Matrix4f toWorld, List<Part> parts) {
        List<ModelNode> children = new ArrayList<>();
        for (AssimpScene.Node child : node.children()) {
            children.add(node(child, child.name(), toWorld.mult(child.transform()), parts));
        }
        return new ModelNode(
                name, toWorld, node.meshes().stream().map(parts::get).toList(), children);
    }

    private static void checkNothingWasLost(Path file, List<String> complaints, Consumer<String> warnings)
            throws IOException {
        boolean skipped = false;
        String before = "";
        for (String complaint : complaints) {
            if (SKIPPED.matcher(complaint).find()) {
                // A damaged object logs its error just before.
                if (before.matches("Error: FBX-(DOM|Parser).*")) {
                    throw Failure.damaged(
                            "part of its geometry cannot be read (" + before.substring("Error: ".length()) + ")");
                }
                skipped = true;
            } else if (DOUBTFUL.matcher(complaint).find()) {
                warnings.accept("an object is empty or absent, so check that nothing is missing (" + complaint + ")");
            }
            before = complaint;
        }
        if (skipped && Files.readString(file, StandardCharsets.ISO_8859_1).contains("NurbsSurface")) {
            throw new Failure("it has NURBS surfaces, which cannot be read; convert them to polygons");
        }
        if (skipped) {
            warnings.accept("objects that are not polygons, such as curves and markers, are left out");
        }
    }

    private static Matrix4f toMetresWithYUp(Map<String, Double> settings) {
        double metres = settings.getOrDefault("UnitScaleFactor", 1.0) / 100;
        Matrix4f matrix = new Matrix4f().zero();
        matrix.m33 = 1;
        String[] axes = {"CoordAxis", "UpAxis", "FrontAxis"};
        int seen = 0;
        for (int row = 0; row < 3; row++) {
            int column =
                    Math.floorMod(settings.getOrDefault(axes[row], (double) row).intValue(), 3);
            double sign = settings.getOrDefault(axes[row] + "Sign", 1.0) < 0 ? -1 : 1;
            matrix.set(row, column, (float) (sign * metres));
            seen |= 1 << column;
        }
        if (seen != 0b111 || !(metres > 0)) {
            throw Failure.damaged("its unit or its axes make no sense");
        }
        return matrix;
    }
}
