package dev.petrichor.workshop.samples;

import com.jme3.asset.AssetManager;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.samples.blocks.BlockWorld;
import dev.petrichor.workshop.samples.highway.Highway;
import dev.petrichor.workshop.samples.hills.Hills;
import dev.petrichor.workshop.samples.town.Town;
import dev.petrichor.workshop.samples.village.Village;
import dev.petrichor.workshop.samples.village.Winter;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The sample scenes, by name. They need no files and no graphics context, and come out the same every time. */
public final class Samples {
    private static final Map<String, Function<AssetManager, Level>> SCENES = Map.of(
            "blocks",
            BlockWorld::build,
            "village",
            Village::build,
            "hills",
            Hills::build,
            "highway",
            Highway::build,
            "town",
            Town::build,
            "winter",
            Winter::build);

    private Samples() {}

    /** Returns the names, in alphabetical order. */
    public static List<String> names() {
        return SCENES.keySet().stream().sorted().toList();
    }

    /**
     * Builds a sample.
     *
     * @param name as in {@code village}, without {@code sample:}
     * @throws Failure if there is none of that name
     */
    public static Level load(String name, AssetManager assets) {
        Function<AssetManager, Level> scene = SCENES.get(name);
        if (scene == null) {
            throw new Failure("sample:" + name + ": there is no such sample; choose from sample:"
                    + String.join(", sample:", names()));
        }
        return scene.apply(assets);
    }
}
