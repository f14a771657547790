package dev.petrichor.workshop.cli;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.ClasspathLocator;
import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingVolume;
import com.jme3.material.plugins.J3MLoader;
import com.jme3.math.Vector3f;
import com.jme3.texture.plugins.AWTLoader;
import com.jme3.texture.plugins.DDSLoader;
import com.jme3.texture.plugins.TGALoader;
import dev.petrichor.jme.SceneTriangles;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.io.OutputFile;
import dev.petrichor.workshop.level.Exclusions;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.LevelFile;
import dev.petrichor.workshop.level.Placement;
import dev.petrichor.workshop.level.SkyDomes;
import dev.petrichor.workshop.level.TerrainLevel;
import dev.petrichor.workshop.level.model.Limits;
import dev.petrichor.workshop.level.model.Purpose;
import dev.petrichor.workshop.level.terrain.TerrainAssets;
import dev.petrichor.workshop.samples.Samples;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The LEVEL parameter and its options, as a picocli mixin. */
final class LevelOptions {
    private static final String SAMPLE = "sample:";

    /** A level and its triangles in world space. */
    record Measured(Level level, List<TriangleMesh> meshes) {}

    enum Up {
        Y,
        Z
    }

    @Parameters(
            index = "0",
            paramLabel = "LEVEL",
            description = "A .glb, .gltf, .obj, .fbx, .j3o, .vox or .terrain file, or sample:NAME.")
    private String name = "";

    @Option(
            names = "--scale",
            paramLabel = "F",
            converter = Converters.Positive.class,
            description = "Metres for one of the level's units. Default: 1.")
    private float scale = 1;

    @Option(names = "--up", paramLabel = "y|z", description = "The level's axis that points up. Default: y.")
    private Up up = Up.Y;

    @Option(
            names = "--voxel-size",
            paramLabel = "M",
            converter = Converters.Positive.class,
            description = "The side of the voxels that find cover, in metres. Default: 0.15.")
    private @Nullable Float voxelSize;

    @Option(
            names = "--bounds",
            paramLabel = "BOX",
            description = "Let only this box shelter, given as " + Converters.BOX + " after --scale and --up.")
    private Bounds bounds = Bounds.EVERYWHERE;

    @Option(
            names = "--exclude",
            paramLabel = "PATTERN",
            description = "Leave out the nodes, meshes and materials so named; * and ? are wildcards. Repeatable.")
    private List<String> excluded = new ArrayList<>();

    @Option(
            names = "--terrain",
            paramLabel = "FILE",
            description = "A .terrain that joins the level, in the place of its own or around its origin.")
    private @Nullable Path terrain;

    private List<Path> sources = List.of();

    /** Returns the default options for a file or sample:NAME. */
    static LevelOptions of(String name) {
        LevelOptions options = new LevelOptions();
        options.name = name;
        return options;
    }

    /** Returns the options for a level with other units or another up axis. */
    static LevelOptions of(String name, float scale, boolean zUp) {
        LevelOptions options = of(name);
        options.scale = scale;
        options.up = zUp ? Up.Z : Up.Y;
        return options;
    }

    /** Returns the level as the user named it. */
    String name() {
        return name;
    }

    /** Returns the part of the world to bake. */
    Bounds bounds() {
        return bounds;
    }

    /** Returns the voxel size in metres, if the user chose one. */
    Optional<Float> voxelSize() {
        return Optional.ofNullable(voxelSize);
    }

    /** Loads the level to be drawn. It has at least one triangle, and every vertex in use is finite. */
    Level load(AssetManager assets, Consumer<String> warnings) {
        return load(assets, Purpose.DRAW, warnings).level();
    }

    /** Loads the same triangles sooner, without what only drawing needs. */
    Measured measure(Consumer<String> warnings) {
        // The engine's own configuration is slow to load, and logs a warning for each plugin that is absent.
        AssetManager assets = new DesktopAssetManager();
        assets.registerLocator("/", ClasspathLocator.class);
        assets.registerLoader(J3MLoader.class, "j3m", "j3md");
        assets.registerLoader(AWTLoader.class, "png", "jpg", "jpeg", "gif", "bmp");
        assets.registerLoader(DDSLoader.class, "dds");
        assets.registerLoader(TGALoader.class, "tga");
        return load(assets, Purpose.MEASURE, warnings);
    }

    /** Fails if the output is one of the files that the level was loaded from. */
    void checkNotReplacedBy(Path output) {
        Stream.concat(sources.stream(), Stream.ofNullable(terrain))
                .forEach(source -> OutputFile.checkNotReplaced(source, output));
    }

    private Measured load(AssetManager assets, Purpose purpose, Consumer<String> warnings) {
        // Warnings wait until the level is known to be good, so that a failure is the only line.
        Set<String> pending = new LinkedHashSet<>();
        Level level = new Placement(scale, up == Up.Z).apply(read(assets, purpose, pending::add));
        if (terrain != null) {
            level = TerrainLevel.joined(level, TerrainAssets.load(terrain, assets), assets);
        }
        Limits.checkNotCancelled();
        List<String> idle = Exclusions.remove(level.scene(), excluded);
        idle.forEach(pattern -> pending.add(name + ": --exclude " + pattern + " matches no node, mesh or material"));
        SkyDomes.remove(level.scene(), warning -> pending.add(name + ": " + Failure.shortened(warning)));
        List<TriangleMesh> meshes;
        try {
            meshes = SceneTriangles.of(level.scene());
        } catch (IllegalArgumentException e) {
            throw new Failure(
                    name + ": " + Failure.shortened(String.valueOf(e.getMessage()))
                            + "; check its vertices, its transforms and --scale",
                    e);
        }
        if (meshes.isEmpty()) {
            throw new Failure(name
                    + (idle.size() < excluded.size()
                            ? ": --exclude leaves no surface; use a narrower pattern"
                            : ": it has no surface, only points, lines or nothing; export it with its faces"));
        }
        if (TriangleMesh.boundsOf(meshes).intersection(bounds).isEmpty()) {
            throw new Failure(name + ": --bounds holds none of the level; petrichor inspect shows where it lies");
        }
        level.scene().updateGeometricState();
        if (purpose == Purpose.DRAW && !isFinite(level.scene().getWorldBound())) {
            throw new Failure(name + ": part of it lies too far away to be drawn; petrichor inspect shows how far,"
                    + " and --exclude leaves it out");
        }
        // Names come from the file, and must not steer the terminal.
        pending.forEach(warning -> warnings.accept(warning.replaceAll("\\p{Cc}+", " ")));
        return new Measured(level, meshes);
    }

    /** Finite vertices are not enough: the engine adds them up to find a box's centre. */
    private static boolean isFinite(BoundingVolume bound) {
        return !(bound instanceof BoundingBox box)
                || (Vector3f.isValidVector(box.getMin(null)) && Vector3f.isValidVector(box.getMax(null)));
    }

    private Level read(AssetManager assets, Purpose purpose, Consumer<String> warnings) {
        if (name.startsWith(SAMPLE)) {
            return Samples.load(name.substring(SAMPLE.length()), assets);
        }
        try {
            LevelFile file = new LevelFile(Path.of(name));
            Level level = file.read(assets, purpose, warnings);
            sources = file.files();
            return level;
        } catch (InvalidPathException e) {
            throw new Failure(name + ": this is not a valid path; check it", e);
        } catch (OutOfMemoryError e) {
            throw Failure.tooLarge(name, e);
        }
    }
}
