package dev.petrichor.jme.terrain;

import com.jme3.asset.AssetManager;
import com.jme3.export.InputCapsule;
import com.jme3.export.JmeExporter;
import com.jme3.export.JmeImporter;
import com.jme3.export.OutputCapsule;
import com.jme3.material.Material;
import com.jme3.math.FastMath;
import com.jme3.math.Ray;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.util.SafeArrayList;
import com.jme3.util.TempVars;
import com.jme3.util.clone.Cloner;
import dev.petrichor.internal.Require;
import dev.petrichor.internal.trace.Coordinates;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws a terrain. Attach it and that is all: it follows the cameras, every edit to the terrain, and every change to
 * its layers' materials, and the weather takes shelter from its heights.
 *
 * <p>The terrain's own space is this node's local space. A clone has its own copy of the terrain, and a {@code .j3o}
 * holds one too, with the layers' materials as paths.
 */
@SuppressWarnings("NullAway.Init") // The importer fills the fields of a node that it has made empty.
public final class TerrainNode extends Node {
    private static final String DEFINITION = "Petrichor/Terrain/Terrain.j3md";
    private static final float DEFAULT_PIXEL_ERROR = 2;

    private LayerMaterials materials;
    private Terrain terrain;
    private Material material;
    private BlendedLayers layers;
    private ChunkSet chunks;
    private float pixelError = DEFAULT_PIXEL_ERROR;
    private @Nullable Camera chosenCamera;
    /** The cameras that drew this in the last frame or in this one, and those that have in this one. */
    private List<Camera> cameras;

    private List<Camera> newCameras;

    /** For the engine's importer only. */
    TerrainNode() {
        super("terrain");
    }

    /** Shows a terrain, which is shared and not copied. Its materials are loaded when it is first drawn. */
    public TerrainNode(AssetManager assets, Terrain terrain) {
        this();
        build(LayerMaterials.of(assets), terrain, new Material(assets, DEFINITION));
    }

    private void build(LayerMaterials shared, Terrain shown, Material blend) {
        materials = shared;
        terrain = shown;
        material = blend;
        layers = new BlendedLayers(shared, blend);
        chunks = new ChunkSet(shown, blend);
        cameras = new ArrayList<>();
        newCameras = new ArrayList<>();
        attachChildAt(chunks.node, 0);
    }

    /**
     * Attaches this to a level where the workshop shows it. If the level has a {@code TerrainNode} or a {@code TerrainQuad},
     * this takes the place of the first, whose ground is hidden; its children and its physics stay. Otherwise the middle of
     * this lies at the level's origin.
     *
     * @param level a node above the level's own terrain, such as the root node
     * @throws IllegalArgumentException if the level is itself a terrain with no parent
     */
    public void placeIn(Node level) {
        removeFromParent();
        Node old = LevelTerrain.firstIn(level);
        Node above = old == null ? level : old.getParent();
        if (above == null) {
            throw new IllegalArgumentException(
                    "the level is itself a terrain; attach it to a node, and give that node");
        }
        Transform place = new Transform(new Vector3f(-terrain.width() / 2, 0, -terrain.depth() / 2));
        if (old instanceof TerrainNode own) {
            own.chunks.node.setCullHint(CullHint.Always);
            place.set(own.getLocalTransform());
        } else if (old != null) {
            LevelTerrain.hidePatches(old);
            // A quad's middle is its origin, and its scale is in the spacing and the heights of a copy.
            place.combineWithParent(new Transform(old.getLocalTranslation(), old.getLocalRotation()));
        }
        setLocalTransform(place);
        // Before the old one, so that the next terrain to be placed replaces this.
        above.attachChildAt(this, old == null ? above.getQuantity() : above.getChildIndex(old));
    }

    /** Returns the terrain, to query, save, or give to a {@code TerrainEditor}. */
    public Terrain terrain() {
        return terrain;
    }

    /** Returns the materials that its layers refer to. */
    public LayerMaterials layerMaterials() {
        return materials;
    }

    /** Returns the material that blends the layers, for its render state and for the stock PBR fog parameters. */
    public Material material() {
        return material;
    }

    /** Loads the layers' materials if need be, and returns what is wrong with them. Each problem is also logged once. */
    public List<LayerDiagnostic> diagnostics() {
        layers.update(terrain.layers());
        return layers.diagnostics();
    }

    /**
     * Sets whether textures are shuffled and varied so that no repeat shows, and layers meet in ragged edges. It is on
     * by default. Off, each layer looks exactly as its material does, and weights blend evenly.
     */
    public void setAntiTiling(boolean on) {
        material.setBoolean("AntiTiling", on);
    }

    /** Sets how far heights and paint may stray on the screen, from 0 to 100 pixels. It is 2 by default. */
    public void setPixelError(float pixels) {
        pixelError = (float) Require.within("the pixel error", pixels, 0, 100);
    }

    /**
     * Makes detail follow one camera, and be ready before the frame is drawn. With null, the default, it follows every
     * camera that draws the terrain.
     */
    public void setCamera(@Nullable Camera camera) {
        chosenCamera = camera;
    }

    /**
     * Returns the world height of the ground at a place in the world, or NaN off the terrain. The node may be moved,
     * scaled and turned about Y, but not tilted. It allocates nothing.
     */
    public float worldHeightAt(float x, float z) {
        Coordinates.checkPlace(x, z);
        Transform place = getWorldTransform();
        TempVars scratch = TempVars.get();
        Vector3f local = LocalSpace.point(place, scratch.vect1.set(x, 0, z), scratch.quat1);
        double height = Float.isFinite(local.x + local.z) ? terrain.heightAt(local.x, local.z) : Double.NaN;
        scratch.release();
        return (float) (height * place.getScale().y + place.getTranslation().y);
    }

    /**
     * Finds where a ray in world space first meets the ground, at full detail. It allocates nothing.
     *
     * @param store takes the place in the terrain's own space, ready for a stroke; {@code localToWorld} converts it
     * @return whether there is one within the ray's limit
     */
    public boolean pick(Ray ray, Vector3f store) {
        TempVars scratch = TempVars.get();
        Vector3f from = LocalSpace.point(getWorldTransform(), scratch.vect1.set(ray.getOrigin()), scratch.quat1);
        Vector3f toward =
                LocalSpace.direction(getWorldTransform(), scratch.vect2.set(ray.getDirection()), scratch.quat1);
        // Like the engine's own picking, it misses where the ray is NaN or the terrain is scaled to nothing.
        double distance = Vector3f.isValidVector(from) && Vector3f.isValidVector(toward)
                ? terrain.raycast(from.x, from.y, from.z, toward.x, toward.y, toward.z)
                : Double.POSITIVE_INFINITY;
        boolean hit = distance < ray.getLimit();
        if (hit) {
            store.scaleAdd((float) distance, toward, from);
            // Rounding must not put a hit on the rim outside the terrain.
            store.x = FastMath.clamp(store.x, 0, terrain.width());
            store.z = FastMath.clamp(store.z, 0, terrain.depth());
        }
        scratch.release();
        return hit;
    }

    @Override
    public void updateLogicalState(float seconds) {
        super.updateLogicalState(seconds);
        List<Camera> older = cameras;
        cameras = newCameras;
        newCameras = older;
        newCameras.clear();
        chunks.followEdits();
        if (chosenCamera != null) {
            cameras.clear();
            cameras.add(chosenCamera);
            chunks.refine(cameras, getWorldTransform(), pixelError);
        }
    }

    @Override
    public void runControlRender(RenderManager renders, ViewPort view) {
        super.runControlRender(renders, view);
        layers.update(terrain.layers());
        if (chosenCamera == null) {
            note(view.getCamera(), cameras);
            note(view.getCamera(), newCameras);
            chunks.refine(cameras, getWorldTransform(), pixelError);
        }
    }

    private static void note(Camera camera, List<Camera> seen) {
        if (!seen.contains(camera)) {
            seen.add(camera);
        }
    }

    /** Returns the children that the game attached. The chunks are made anew, and neither cloned nor saved. */
    private SafeArrayList<Spatial> attached() {
        SafeArrayList<Spatial> others = new SafeArrayList<>(Spatial.class, children);
        others.remove(chunks.node);
        return others;
    }

    @Override
    public TerrainNode jmeClone() {
        TerrainNode clone = (TerrainNode) super.jmeClone();
        clone.children = attached();
        return clone;
    }

    @Override
    public void cloneFields(Cloner cloner, Object original) {
        super.cloneFields(cloner, original);
        // Attaching marks the ancestors as changed, and they may not be finished themselves.
        Node above = parent;
        parent = null;
        build(materials, terrain.copy(), BlendedLayers.settingsOf(material));
        parent = above;
    }

    @Override
    public void write(JmeExporter exporter) throws IOException {
        SafeArrayList<Spatial> all = children;
        children = attached();
        try {
            super.write(exporter);
        } finally {
            children = all;
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        TerrainFile.write(terrain, bytes);
        OutputCapsule capsule = exporter.getCapsule(this);
        capsule.write(bytes.toByteArray(), "terrain", null);
        capsule.write(BlendedLayers.settingsOf(material), "blend", null);
        capsule.write(pixelError, "pixelError", DEFAULT_PIXEL_ERROR);
    }

    @Override
    public void read(JmeImporter importer) throws IOException {
        super.read(importer);
        InputCapsule capsule = importer.getCapsule(this);
        Terrain saved = TerrainFile.read(new ByteArrayInputStream(capsule.readByteArray("terrain", new byte[0])));
        pixelError = capsule.readFloat("pixelError", DEFAULT_PIXEL_ERROR);
        build(LayerMaterials.of(importer.getAssetManager()), saved, (Material) capsule.readSavable("blend", null));
    }
}
