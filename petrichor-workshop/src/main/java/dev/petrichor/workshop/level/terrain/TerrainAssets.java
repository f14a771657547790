package dev.petrichor.workshop.level.terrain;

import com.jme3.asset.AssetManager;
import com.jme3.asset.plugins.FileLocator;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainFile;
import dev.petrichor.terrain.TerrainLayer;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.io.InputFile;
import dev.petrichor.workshop.level.model.ReferencedFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads a terrain file, and finds its materials. Their paths start at the game's asset folder, somewhere above it. */
public final class TerrainAssets {

    private TerrainAssets() {}

    /** Reads a terrain. A {@link Failure} says what is wrong with it, and leaves the caller to name the file. */
    public static Terrain read(Path file) {
        try {
            return TerrainFile.read(file);
        } catch (IOException e) {
            throw new Failure(String.valueOf(e.getMessage()), e);
        }
    }

    /** Reads a terrain, and lets an asset manager find its materials. A {@link Failure} names the file. */
    public static Terrain load(Path file, AssetManager assets) {
        InputFile.checkReadable(file);
        try {
            Terrain terrain = read(file);
            locate(terrain.layers(), new ReferencedFiles(file), assets);
            return terrain;
        } catch (Failure e) {
            throw new Failure(file + ": " + e.getMessage(), e);
        }
    }

    /** Returns a file's path from the project's asset folder, or else from the nearest folder that holds both it and the terrain. */
    public static String pathOf(Path material, ReferencedFiles references) {
        Path file = material.toAbsolutePath().normalize();
        Optional<String> inProject = ReferencedFiles.assetFolderOf(file)
                .map(assets -> assets.relativize(file).toString().replace('\\', '/'))
                .filter(name -> references.findAsset(name).isPresent());
        if (inProject.isPresent()) {
            return inProject.get();
        }
        Path root = references.folder().normalize();
        while (!file.startsWith(root) && root.getParent() != null) {
            root = root.getParent();
        }
        return root.relativize(file).toString().replace('\\', '/');
    }

    /** Lets an asset manager find the layers' materials and their textures. */
    public static void locate(List<TerrainLayer> layers, ReferencedFiles references, AssetManager assets) {
        layers.stream()
                .flatMap(layer -> references.findAsset(layer.material()).stream())
                .map(ReferencedFiles.Asset::root)
                .distinct()
                .forEach(root -> assets.registerLocator(root.toString(), FileLocator.class));
    }
}
