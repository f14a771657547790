package dev.petrichor.workshop.level.j3o;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetManager;
import com.jme3.asset.AssetNotFoundException;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.MaterialKey;
import com.jme3.asset.ModelKey;
import com.jme3.asset.StreamAssetInfo;
import com.jme3.asset.TextureKey;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.material.plugins.J3MLoader;
import com.jme3.scene.Spatial;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.model.Limits;
import dev.petrichor.workshop.level.model.Purpose;
import dev.petrichor.workshop.level.model.ReferencedFiles;
import dev.petrichor.workshop.level.model.ReferencedFiles.Asset;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Serves what a saved scene refers to. Names start at the game's asset folder, which is somewhere above the scene. */
final class GameAssets extends DesktopAssetManager {

    private final AssetManager engine;
    private final ReferencedFiles references;
    private final Purpose purpose;
    private final Consumer<String> warnings;
    private final Function<Path, Spatial> linkedScenes;
    private final Set<Path> roots = new HashSet<>();
    private final Image absent =
            new Image(Image.Format.RGBA8, 1, 1, BufferUtils.createByteBuffer(4), ColorSpace.Linear);

    GameAssets(
            AssetManager engine,
            ReferencedFiles references,
            Purpose purpose,
            Consumer<String> warnings,
            Function<Path, Spatial> linkedScenes) {
        this.engine = engine;
        this.references = references;
        this.purpose = purpose;
        this.warnings = warnings;
        this.linkedScenes = linkedScenes;
    }

    /** Whether the texture only held a place while the scene was read. */
    @SuppressWarnings("ReferenceEquality") // The marker is one object; an equal image is a real one.
    boolean isAbsent(Texture texture) {
        return texture.getImage() == absent;
    }

    @Override
    @SuppressWarnings("unchecked") // Each kind of key gets its own kind of asset.
    public <T> T loadAsset(AssetKey<T> key) {
        Limits.checkNotCancelled();
        Optional<Path> file = locate(key.getName());
        if (key instanceof TextureKey texture) {
            return (T) texture(texture, file.isPresent(), purpose == Purpose.DRAW);
        }
        if (key instanceof ModelKey) {
            return (T) linkedScenes.apply(file.filter(
                            found -> key.getExtension().equals("j3o"))
                    .orElseThrow(() -> new Failure("it links to the model \"" + key.getName()
                            + "\", which is missing or not a .j3o; keep the scene in its game's asset folder")));
        }
        try {
            return key instanceof MaterialKey && file.isPresent()
                    ? (T) material(key, file.get())
                    : engine.loadAsset(key);
        } catch (IOException | RuntimeException e) {
            if (key.getExtension().startsWith("j3m")) {
                String instead = key instanceof MaterialKey ? "using the copy in the scene" : "drawing in plain grey";
                warnings.accept("material \"" + key.getName() + "\" is missing or cannot be read; " + instead);
            }
            throw new AssetNotFoundException(key.getName(), e);
        }
    }

    /** Read here and not by the engine's manager, so that its textures come back through this one. */
    private Object material(AssetKey<?> key, Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            AssetInfo info = new StreamAssetInfo(this, key, in);
            return new J3MLoader().load(info);
        }
    }

    /** Loads a texture that only held a place, after all. */
    Texture load(TextureKey key) {
        return texture(key, locate(key.getName()).isPresent(), true);
    }

    private Texture texture(TextureKey key, boolean found, boolean needed) {
        try {
            if (needed) {
                return engine.loadTexture(key);
            }
            if (!found && engine.locateAsset(key) == null) {
                throw new AssetNotFoundException(key.getName());
            }
            // Its key tells that it can still be loaded.
            Texture standIn = new Texture2D(absent);
            standIn.setKey(key);
            return standIn;
        } catch (RuntimeException e) {
            warnings.accept("texture \"" + key.getName() + "\" " + (found ? "cannot be read" : "is missing")
                    + "; drawing without it");
        }
        return new Texture2D(absent);
    }

    /** Finds the file, and lets the engine find it too, along with the shaders that it will load when it draws. */
    private Optional<Path> locate(String name) {
        Optional<Asset> asset = references.findAsset(name);
        asset.map(Asset::root)
                .filter(roots::add)
                .ifPresent(root -> engine.registerLocator(root.toString(), FileLocator.class));
        return asset.map(Asset::file);
    }
}
