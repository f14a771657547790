package dev.petrichor.workshop.level.vox;

import com.jme3.math.Matrix4f;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.model.Limits;
import dev.petrichor.workshop.level.model.ModelNode;
import dev.petrichor.workshop.level.vox.GreedyMesher.Meshed;
import dev.petrichor.workshop.level.vox.VoxChunks.Model;
import dev.petrichor.workshop.level.vox.VoxChunks.SceneNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A MagicaVoxel scene at its first frame, with Y up and one unit to the voxel. */
public final class VoxFile {
    private record Extent(long nodes, int depth) {}

    private final VoxChunks chunks;
    private final GreedyMesher mesher;
    private final Map<Integer, Meshed> meshes = new HashMap<>();
    private final Map<Integer, Extent> surveyed = new HashMap<>();
    private final Set<Integer> ancestors = new HashSet<>();
    private final ModelNode root;
    private long voxels;

    public VoxFile(Path file) throws IOException {
        chunks = new VoxChunks(Files.readAllBytes(file));
        mesher = new GreedyMesher(chunks.palette);
        Matrix4f toYUp = new Matrix4f(1, 0, 0, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1);
        if (!chunks.nodes.isEmpty()) {
            survey(0);
            root = ModelNode.group("", List.of(branch(0, toYUp)));
        } else if (chunks.models.isEmpty()) {
            root = ModelNode.group("", List.of());
        } else {
            // Before there was a scene graph, the models were frames of an animation, standing on the ground.
            root = shape(0, toYUp.mult(translation(0, 0, chunks.models.get(0).sizeZ() >> 1)));
        }
    }

    public ModelNode root() {
        return root;
    }

    /** Counts the voxels of every visible instance, those inside solid parts too. */
    public long voxels() {
        return voxels;
    }

    /**
     * Checks the graph under a node, and counts its instances without making them: a few groups that each hold the next
     * one twice stand for millions.
     */
    private Extent survey(int number) {
        Extent known = surveyed.get(number);
        if (known != null) {
            return known;
        }
        SceneNode node = chunks.nodes.get(number);
        if (node == null) {
            throw Failure.damaged("it refers to node " + number + ", which does not exist");
        }
        if (!ancestors.add(number)) {
            throw Failure.damaged("its nodes form a cycle: node " + number + " is its own ancestor");
        }
        Limits.checkDepth(ancestors.size());
        long nodes = 1;
        int depth = 1;
        for (int child : isVisible(node) ? node.children() : List.<Integer>of()) {
            Extent below = survey(child);
            nodes += below.nodes();
            depth = Math.max(depth, below.depth() + 1);
            Limits.checkNodes(nodes);
        }
        Limits.checkDepth(depth);
        ancestors.remove(number);
        Extent extent = new Extent(nodes, depth);
        surveyed.put(number, extent);
        return extent;
    }

    private ModelNode branch(int number, Matrix4f parentToWorld) {
        SceneNode node = Objects.requireNonNull(chunks.nodes.get(number));
        Map<String, String> layer = layerOf(node);
        List<ModelNode> children = new ArrayList<>();
        if (isVisible(node)) {
            Matrix4f toWorld = parentToWorld.mult(transform(node.frame()));
            for (int child : node.children()) {
                children.add(branch(child, toWorld));
            }
            if (node.model() >= 0) {
                children.add(shape(node.model(), toWorld));
            }
        }
        ModelNode branch = ModelNode.group(node.attributes().getOrDefault("_name", ""), children);
        // So that a layer can be excluded by its name.
        return layer.containsKey("_name") ? ModelNode.group(layer.get("_name"), List.of(branch)) : branch;
    }

    private ModelNode shape(int number, Matrix4f toWorld) {
        if (number >= chunks.models.size()) {
            throw Failure.damaged("it refers to model " + number + ", which does not exist");
        }
        Model model = chunks.models.get(number);
        Meshed meshed = meshes.computeIfAbsent(number, any -> mesher.mesh("model " + number, model));
        voxels += meshed.voxels();
        // A model turns about its centre, rounded down to a voxel's corner.
        Matrix4f fromPivot = translation(-(model.sizeX() >> 1), -(model.sizeY() >> 1), -(model.sizeZ() >> 1));
        return new ModelNode("", toWorld.mult(fromPivot), meshed.parts(), List.of());
    }

    private Map<String, String> layerOf(SceneNode node) {
        return chunks.layers.getOrDefault(node.layer(), Map.of());
    }

    private boolean isVisible(SceneNode node) {
        return !"1".equals(node.attributes().get("_hidden"))
                && !"1".equals(layerOf(node).get("_hidden"));
    }

    private static Matrix4f transform(Map<String, String> frame) {
        String[] offset = frame.getOrDefault("_t", "0 0 0").strip().split(" +", -1);
        if (offset.length != 3) {
            throw Failure.damaged("a node's translation is not three numbers");
        }
        Matrix4f matrix = translation(integer(offset[0]), integer(offset[1]), integer(offset[2]));
        // Two bits each say where the 1 is in the first two rows, and three more give the rows' signs.
        int bits = integer(frame.getOrDefault("_r", "4"));
        int[] columns = {bits & 3, (bits >> 2) & 3, 3 - (bits & 3) - ((bits >> 2) & 3)};
        if (columns[0] == 3 || columns[1] == 3 || columns[0] == columns[1]) {
            throw Failure.damaged("a node has the impossible rotation " + bits);
        }
        for (int row = 0; row < 3; row++) {
            matrix.set(row, row, 0);
            matrix.set(row, columns[row], ((bits >> (4 + row)) & 1) == 0 ? 1 : -1);
        }
        return matrix;
    }

    private static int integer(String text) {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException e) {
            throw Failure.damaged("a node's rotation or translation is not whole numbers");
        }
    }

    private static Matrix4f translation(int x, int y, int z) {
        Matrix4f matrix = new Matrix4f();
        matrix.setTranslation(x, y, z);
        return matrix;
    }
}
