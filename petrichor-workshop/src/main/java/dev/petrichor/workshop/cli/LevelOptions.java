package dev.petrichor.workshop.cli;

import com.jme3.asset.AssetManager;
import dev.petrichor.workshop.level.Level;
import java.util.function.Consumer;
import picocli.CommandLine.Parameters;

/** The LEVEL parameter and its options, as a picocli mixin. */
final class LevelOptions extends LevelAdjustments {
    @Parameters(
            index = "0",
            paramLabel = "LEVEL",
            description = "A .glb, .gltf, .obj, .fbx, .j3o, .vox or .terrain file, or sample:NAME.")
    private String name = "";

    /** Returns the level as the user named it. */
    String name() {
        return name;
    }

    /** Loads the level to be drawn. It has at least one triangle, and every vertex in use is finite. */
    Level load(AssetManager assets, Consumer<String> warnings) {
        return load(name, assets, warnings);
    }

    /** Loads the same triangles sooner, without what only drawing needs. */
    Measured measure(Consumer<String> warnings) {
        return measure(name, warnings);
    }
}
