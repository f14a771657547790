package dev.petrichor.workshop.editor.session;

import com.jme3.asset.AssetManager;
import dev.petrichor.workshop.editor.model.Model;
import dev.petrichor.workshop.level.Level;
import java.util.function.Consumer;

/** Loads a level by the name that a user gives it, on any thread. */
@FunctionalInterface
public interface LevelSource {
    /**
     * Loads a file or a sample.
     *
     * @throws Failure if it cannot be loaded
     */
    Level load(Model model, AssetManager assets, Consumer<String> warnings);
}
