package dev.petrichor.workshop.level;

import com.jme3.asset.AssetManager;
import com.jme3.scene.Node;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.io.InputFile;
import dev.petrichor.workshop.level.assimp.FbxFile;
import dev.petrichor.workshop.level.assimp.ObjFile;
import dev.petrichor.workshop.level.gltf.GltfFile;
import dev.petrichor.workshop.level.j3o.J3oFile;
import dev.petrichor.workshop.level.model.Limits;
import dev.petrichor.workshop.level.model.Purpose;
import dev.petrichor.workshop.level.model.ReferencedFiles;
import dev.petrichor.workshop.level.model.SceneBuilder;
import dev.petrichor.workshop.level.terrain.TerrainAssets;
import dev.petrichor.workshop.level.vox.VoxFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** A level on disk, in any format that can be imported. */
public final class LevelFile {
    private final Path file;
    private final ReferencedFiles references;

    public LevelFile(Path file) {
        this.file = file;
        this.references = new ReferencedFiles(file);
    }

    /**
     * Reads the level. No graphics context is needed.
     *
     * @param warnings takes one line for each thing that changes the look but loses no geometry
     * @throws Failure if any of the geometry cannot be read
     */
    public Level read(AssetManager assets, Purpose purpose, Consumer<String> warnings) {
        InputFile.checkReadable(file);
        try {
            return readAs(
                    format(), assets, purpose, warning -> warnings.accept(file + ": " + Failure.shortened(warning)));
        } catch (Failure e) {
            throw new Failure(file + ": " + Failure.shortened(String.valueOf(e.getMessage())), e);
        } catch (IOException e) {
            throw Failure.unreadable(file, e);
        }
    }

    /** Returns the file itself and, once it is read, the buffers, materials and textures that it names. */
    public List<Path> files() {
        List<Path> files = new ArrayList<>(List.of(file));
        files.addAll(references.found());
        return files;
    }

    private LevelFormat format() throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new Failure("this is a device or a pipe; name a file");
        }
        if (Files.size(file) == 0) {
            throw new Failure("it is empty; export or copy the file again");
        }
        if (Files.size(file) > Limits.FILE_BYTES) {
            throw new Failure("it is over the limit of 2 GB; export less of the level");
        }
        return LevelFormat.of(file);
    }

    private Level readAs(LevelFormat format, AssetManager assets, Purpose purpose, Consumer<String> warnings)
            throws IOException {
        SceneBuilder builder = new SceneBuilder(assets, purpose, warnings);
        OptionalLong voxels = OptionalLong.empty();
        List<Viewpoint> viewpoints = List.of();
        Node scene =
                switch (format) {
                    case GLTF -> builder.build(GltfFile.read(file, references, warnings));
                    case OBJ -> builder.build(ObjFile.read(file, references, warnings));
                    case FBX -> builder.build(FbxFile.read(file, references, warnings));
                    case J3O -> new J3oFile(assets, references, purpose, warnings).read(file);
                    case VOX -> {
                        VoxFile vox = new VoxFile(file);
                        voxels = OptionalLong.of(vox.voxels());
                        yield builder.build(vox.root());
                    }
                    case TERRAIN -> {
                        Terrain terrain = TerrainAssets.read(file);
                        TerrainAssets.locate(terrain.layers(), references, assets);
                        Level level = TerrainLevel.of(file.toString(), terrain, assets);
                        viewpoints = level.viewpoints();
                        yield level.scene();
                    }
                };
        return new Level(file.toString(), scene, voxels, viewpoints);
    }
}
