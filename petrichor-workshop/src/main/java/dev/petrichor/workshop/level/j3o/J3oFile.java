package dev.petrichor.workshop.level.j3o;

import com.jme3.asset.AssetManager;
import com.jme3.asset.TextureKey;
import com.jme3.effect.ParticleEmitter;
import com.jme3.export.binary.BinaryImporter;
import com.jme3.material.MatParam;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedNode;
import com.jme3.terrain.geomipmap.TerrainGrid;
import com.jme3.terrain.geomipmap.TerrainQuad;
import com.jme3.texture.Texture;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.model.Limits;
import dev.petrichor.workshop.level.model.Materials;
import dev.petrichor.workshop.level.model.Purpose;
import dev.petrichor.workshop.level.model.ReferencedFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Reads a scene that jME saved, and keeps what stands still and is seen. */
public final class J3oFile {
    private static final Set<String> SKINNING = Set.of("NumberOfBones", "BoneMatrices");

    private final AssetManager engine;
    private final GameAssets assets;
    private final Consumer<String> warnings;
    private final Set<Path> beingRead = new HashSet<>();
    private long spatials;

    public J3oFile(AssetManager engine, ReferencedFiles references, Purpose purpose, Consumer<String> warnings) {
        this.engine = engine;
        this.warnings = warnings;
        this.assets = new GameAssets(engine, references, purpose, warnings, this::load);
    }

    public Node read(Path file) {
        Node root = new Node("");
        try {
            root.attachChild(load(file));
            settle(root, 0);
            lightIfBlank(root);
            root.updateGeometricState();
        } catch (Failure e) {
            throw e;
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            // The engine trusts its files, so damage can surface anywhere in it.
            throw new Failure("it is damaged: the engine cannot use the scene in it; save it again", e);
        }
        return root;
    }

    /** A scene that is all one unlit colour has been left for the game to dress, and would show only its outline. */
    private void lightIfBlank(Node root) {
        List<Geometry> all = root.descendantMatches(Geometry.class);
        if (!all.isEmpty() && all.stream().allMatch(J3oFile::isBlank)) {
            warnings.accept("all its materials are unlit and plain white; drawing in lit grey");
            for (Geometry geometry : all) {
                Material grey = Materials.neutral(engine);
                grey.setName(geometry.getMaterial().getName());
                geometry.setMaterial(grey);
            }
        }
    }

    private static boolean isBlank(Geometry geometry) {
        Material material = geometry.getMaterial();
        return "Common/MatDefs/Misc/Unshaded.j3md"
                        .equals(material.getMaterialDef().getAssetName())
                && geometry.getMesh().getBuffer(VertexBuffer.Type.Normal) != null
                && !Boolean.TRUE.equals(material.getParamValue("VertexColor"))
                && material.getParams().stream()
                        .map(MatParam::getValue)
                        .noneMatch(value -> value instanceof Texture
                                || (value instanceof ColorRGBA && !value.equals(ColorRGBA.White)));
    }

    private Spatial load(Path file) {
        try (ImportErrorLog log = new ImportErrorLog()) {
            Path real = file.toRealPath();
            if (!beingRead.add(real)) {
                throw Failure.damaged("its links form a cycle through " + file.getFileName());
            }
            Limits.checkNodes(++spatials);
            BinaryImporter importer = new BinaryImporter();
            importer.setAssetManager(assets);
            Object saved = importer.load(ClassTable.withStandIns(Files.readAllBytes(file), warnings));
            log.failIfAnythingWasLost();
            beingRead.remove(real);
            if (saved instanceof Spatial scene) {
                return scene;
            }
            throw new Failure("it holds no scene; save a Node or a Geometry");
        } catch (IOException e) {
            throw new Failure("cannot read it: " + e.getMessage(), e);
        } catch (OutOfMemoryError e) {
            throw new Failure("it is damaged, or needs more memory than there is; try JAVA_OPTS=-Xmx8g", e);
        }
    }

    private void settle(Spatial spatial, int depth) {
        Limits.checkDepth(depth);
        Limits.checkNodes(++spatials);
        // Controls would move things away from where they are baked. Instancing needs its one to draw at all.
        for (int i = spatial.getNumControls() - 1; i >= 0 && !(spatial instanceof InstancedNode); i--) {
            spatial.removeControl(spatial.getControl(i));
        }
        if (spatial instanceof Node node) {
            for (Spatial saved : List.copyOf(node.getChildren())) {
                Spatial child = saved instanceof TerrainGrid grid ? replaceByTiles(grid) : saved;
                if (isScenery(child)) {
                    settle(child, depth + 1);
                } else {
                    warnings.accept("\"" + child.getName() + "\" is sky, GUI, particles or hidden; leaving it out");
                    node.detachChild(child);
                }
            }
        } else if (spatial instanceof Geometry geometry) {
            settle(geometry);
        }
    }

    /** A grid saves no ground, and loads the four tiles around the camera while the game runs. */
    private Node replaceByTiles(TerrainGrid grid) {
        warnings.accept(
                "\"" + grid.getName() + "\" is an endless TerrainGrid; taking the four tiles around its origin");
        Node tiles = new Node(grid.getName());
        tiles.setLocalTransform(grid.getLocalTransform());
        int side = grid.getTerrainSize() / 2;
        for (int i = 0; i < 4; i++) {
            int row = i / 2;
            Vector3f cell = new Vector3f(i % 2, 0, row);
            TerrainQuad tile = grid.getGridTileLoader().getTerrainQuadAt(cell);
            tile.setLocalTranslation(cell.subtract(0.5f, 0, 0.5f).multLocal(side));
            tiles.attachChild(tile);
        }
        grid.getParent().attachChild(tiles);
        grid.removeFromParent();
        return tiles;
    }

    private static boolean isScenery(Spatial spatial) {
        Bucket bucket = spatial.getQueueBucket();
        // A hidden node's children can be shown again one by one, so only geometry is judged.
        return !(spatial instanceof Geometry)
                || (bucket != Bucket.Sky
                        && bucket != Bucket.Gui
                        && spatial.getCullHint() != Spatial.CullHint.Always
                        && !(spatial instanceof ParticleEmitter));
    }

    private void settle(Geometry geometry) {
        if (geometry.getMesh() == null) {
            throw new Failure("its geometry \"" + geometry.getName() + "\" has no mesh; export the scene as glTF");
        }
        // The engine saves these empty, and fills them when it first animates the mesh.
        geometry.getMesh().clearBuffer(VertexBuffer.Type.HWBoneIndex);
        geometry.getMesh().clearBuffer(VertexBuffer.Type.HWBoneWeight);
        for (VertexBuffer buffer : geometry.getMesh().getBufferList()) {
            if (buffer.getData() == null) {
                throw Failure.damaged("a buffer of geometry \"" + geometry.getName() + "\" has no data");
            }
        }
        VertexBuffer atRest = geometry.getMesh().getBuffer(VertexBuffer.Type.BindPosePosition);
        if (atRest != null) {
            geometry.getMesh().getBuffer(VertexBuffer.Type.Position).updateData(atRest.getData());
            geometry.updateModelBound();
        }
        Material material = geometry.getMaterial();
        if (material == null || material.getMaterialDef() == null) {
            geometry.setMaterial(Materials.neutral(engine));
            if (material != null) {
                geometry.getMaterial().setName(material.getName());
            }
            return;
        }
        for (MatParam parameter : List.copyOf(material.getParams())) {
            if (SKINNING.contains(parameter.getName())) {
                material.clearParam(parameter.getName());
            } else if (parameter.getValue() instanceof Texture texture && assets.isAbsent(texture)) {
                // Where a cutout is opaque decides where it shelters, so even a bake needs its picture.
                Texture loaded =
                        material.getParam("AlphaDiscardThreshold") != null && texture.getKey() instanceof TextureKey key
                                ? assets.load(key)
                                : texture;
                if (assets.isAbsent(loaded)) {
                    material.clearParam(parameter.getName());
                } else {
                    texture.setImage(loaded.getImage());
                }
            }
        }
    }
}
