package dev.petrichor.workshop.level.terrain;

import com.jme3.material.Material;
import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.terrain.geomipmap.TerrainPatch;
import com.jme3.terrain.geomipmap.TerrainQuad;
import com.jme3.texture.Texture;
import com.jme3.texture.image.ImageRaster;
import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Weights;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainLayer;
import dev.petrichor.workshop.io.Failure;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Copies one of the engine's terrains, with its paint, into one that can be edited and that takes its place. */
public final class QuadCopy {
    /** Paint is no finer than the heights, so these are divided to match the alpha map, up to this many cells a side. */
    private static final int MOST_DIVIDED_CELLS = 1024;

    /** The parameters of each stock terrain material that give a layer its picture and its scale. */
    private static final List<IntFunction<List<String>>> LAYER_PARAMETERS = List.of(
            layer -> List.of(layer == 0 ? "DiffuseMap" : "DiffuseMap_" + layer, "DiffuseMap_" + layer + "_scale"),
            layer -> List.of("AlbedoMap_" + layer, "AlbedoMap_" + layer + "_scale"),
            layer -> List.of("Tex" + (layer + 1), "Tex" + (layer + 1) + "Scale"),
            layer -> List.of(layer == 0 ? "region1ColorMap" : "", ""));

    /** Parameters that show a material to have more than a copy takes. */
    private static final List<String> LOST =
            List.of("NormalMap", "NormalMap_0", "NormalMap_1", "AlphaMap_1", "region2ColorMap");

    private final int side;
    private final Vector3f scale;
    private final Material material;
    private final float[] heights;

    /** The texture coordinates of the first sample, and of the last. */
    private final Vector2f firstUv = new Vector2f();

    private final Vector2f lastUv = new Vector2f();

    private QuadCopy(TerrainQuad quad) {
        side = quad.getTerrainSize();
        scale = quad.getLocalScale();
        heights = new float[side * side];
        List<TerrainPatch> patches = quad.descendantMatches(TerrainPatch.class);
        if (patches.isEmpty() || !(scale.x > 0 && scale.z > 0)) {
            throw new Failure("the terrain \"" + quad.getName() + "\" is empty or mirrored, and cannot be copied");
        }
        material = patches.get(0).getMaterial();
        for (TerrainPatch patch : patches) {
            Vector3f corner = new Vector3f((side - 1) / 2f, 0, (side - 1) / 2f);
            for (Spatial at = patch; !at.equals(quad); at = at.getParent()) {
                corner.addLocal(at.getLocalTranslation());
            }
            take(patch.getMesh(), corner);
        }
    }

    /** Returns the first of the engine's terrains in a scene. */
    public static Optional<TerrainQuad> firstIn(Node scene) {
        List<TerrainQuad> found = new ArrayList<>();
        scene.depthFirstTraversal(
                spatial -> {
                    if (spatial instanceof TerrainQuad quad) {
                        found.add(quad);
                    }
                },
                Spatial.DFSMode.PRE_ORDER);
        return found.stream().findFirst();
    }

    /** Returns a copy, and says what of the look it lacks. */
    public static Terrain of(TerrainQuad quad, Consumer<String> warnings) {
        return new QuadCopy(quad).copy(warnings);
    }

    private void take(Mesh mesh, Vector3f corner) {
        FloatBuffer positions = mesh.getFloatBuffer(VertexBuffer.Type.Position);
        FloatBuffer uv = mesh.getFloatBuffer(VertexBuffer.Type.TexCoord);
        for (int i = 0; i < positions.limit() / 3; i++) {
            int at = Math.round(corner.z + positions.get(3 * i + 2)) * side
                    + Math.round(corner.x + positions.get(3 * i));
            heights[at] = scale.y * (corner.y + positions.get(3 * i + 1));
            if (at == 0 || at == heights.length - 1) {
                (at == 0 ? firstUv : lastUv).set(uv.get(2 * i), uv.get(2 * i + 1));
            }
        }
    }

    private Terrain copy(Consumer<String> warnings) {
        List<TerrainLayer> layers = layers();
        ImageRaster alpha = layers.size() < 2 ? null : alphaMap();
        int painted = alpha == null ? 1 : layers.size();
        int wanted = alpha == null ? MOST_DIVIDED_CELLS / 4 : Math.min(MOST_DIVIDED_CELLS, alpha.getWidth());
        float spacing = Math.min(scale.x, scale.z) / Math.max(1, wanted / (side - 1));
        int columns = Math.round((side - 1) * scale.x / spacing) + 1;
        int rows = Math.round((side - 1) * scale.z / spacing) + 1;
        float[] copied = new float[columns * rows];
        ByteBuffer weights = ByteBuffer.allocate(Terrain.MOST_LAYERS * copied.length);
        for (int i = 0; i < copied.length; i++) {
            int row = i / columns;
            double across = (i % columns) / (columns - 1.0);
            double down = row / (rows - 1.0);
            copied[i] = heightAt(across * (side - 1), down * (side - 1));
            weights.putInt(alpha == null ? Weights.ALL_FIRST : weightsAt(alpha, across, down, painted));
        }
        if (layers.isEmpty()) {
            warnings.accept(
                    "the terrain's textures are not files that a layer can use; the copy has the built-in ones");
        } else if (LOST.stream().anyMatch(name -> material.getParam(name) != null)) {
            warnings.accept("the copy has only the colours of the terrain's first " + painted
                    + " layers; for a normal map, give a layer a .j3m");
        }
        // So that there is something to paint with.
        List<TerrainLayer> all = new ArrayList<>(layers.subList(0, Math.min(painted, layers.size())));
        all.addAll(TerrainLayer.BUILT_IN.subList(all.size(), Terrain.MOST_LAYERS));
        return Terrain.of(columns, rows, spacing, copied, all, weights.array());
    }

    /** The engine cuts a cell from its second corner to its third. */
    private float heightAt(double x, double z) {
        int column = Math.min(side - 2, (int) x);
        int row = Math.min(side - 2, (int) z);
        int at = row * side + column;
        double u = x - column;
        double v = z - row;
        return (float)
                (u + v <= 1
                        ? heights[at] * (1 - u - v) + heights[at + 1] * u + heights[at + side] * v
                        : heights[at + side + 1] * (u + v - 1)
                                + heights[at + 1] * (1 - v)
                                + heights[at + side] * (1 - u));
    }

    /** The engine's materials lay each layer over those before it. */
    private int weightsAt(ImageRaster alpha, double across, double down, int layers) {
        double u = Curves.lerp(firstUv.x, lastUv.x, across);
        double v = Curves.lerp(firstUv.y, lastUv.y, down);
        float[] texel = alpha.getPixel((int) Math.max(0, Math.min(alpha.getWidth() - 1, u * alpha.getWidth())), (int)
                        Math.max(0, Math.min(alpha.getHeight() - 1, v * alpha.getHeight())))
                .getColorArray();
        double[] shares = new double[Terrain.MOST_LAYERS];
        double left = 1;
        for (int layer = layers - 1; layer >= 0; layer--) {
            shares[layer] = layer == 0 ? left : left * texel[layer];
            left -= shares[layer];
        }
        return Weights.quantize(shares);
    }

    private @Nullable ImageRaster alphaMap() {
        Object map = material.getParamValue(material.getParam("Alpha") != null ? "Alpha" : "AlphaMap");
        try {
            return map instanceof Texture texture ? ImageRaster.create(texture.getImage(), 0, 0, false) : null;
        } catch (UnsupportedOperationException compressed) {
            return null;
        }
    }

    private List<TerrainLayer> layers() {
        List<TerrainLayer> layers = new ArrayList<>();
        for (IntFunction<List<String>> parameters : LAYER_PARAMETERS) {
            for (int i = 0; i == layers.size() && i < Terrain.MOST_LAYERS; i++) {
                List<String> names = parameters.apply(i);
                if (material.getParamValue(names.get(0)) instanceof Texture texture && texture.getKey() != null) {
                    layers.add(repeating(
                            TerrainLayer.of(texture.getKey().getName()), material.getParamValue(names.get(1))));
                }
            }
        }
        return layers;
    }

    /** A scale counts repeats across the terrain, or with triplanar mapping across a cell. */
    private TerrainLayer repeating(TerrainLayer layer, @Nullable Object repeats) {
        float cells = Boolean.TRUE.equals(material.getParamValue("useTriPlanarMapping")) ? 1 : side - 1;
        return repeats instanceof Float count && count > 0
                ? layer.withRepeat(FastMath.clamp(cells * scale.x / count, 0.01f, 1e5f))
                : layer;
    }
}
