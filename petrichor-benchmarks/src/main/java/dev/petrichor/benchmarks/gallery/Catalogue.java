package dev.petrichor.benchmarks.gallery;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The gallery's scenes, in the order of the sheet. */
public final class Catalogue {
    /**
     * A scene that has not been built yet.
     *
     * @param file a level that it needs, which is not part of the project
     */
    public record Entry(String name, List<String> views, Optional<Path> file, Function<Stage, Scene> build) {
        Entry(String name, List<String> views, Function<Stage, Scene> build) {
            this(name, views, Optional.empty(), build);
        }
    }

    private Catalogue() {}

    /** Returns every scene, given the folder in which other people's levels may lie. */
    public static List<Entry> entries(Path levels) {
        Path zdm2 = levels.resolve("zdm2.glb");
        Path tokyo = levels.resolve("littlest-tokyo.glb");
        return List.of(
                new Entry("sponza", SponzaScene.VIEWS, SponzaScene::new),
                new Entry("valley", ValleyScene.VIEWS, ValleyScene::new),
                new Entry("car", CarScene.VIEWS, CarScene::new),
                new Entry("town", TownScene.VIEWS, TownScene::new),
                new Entry("zdm2", List.of("zdm2"), Optional.of(zdm2), stage -> new Zdm2Scene(stage, zdm2)),
                new Entry("tokyo", List.of("tokyo"), Optional.of(tokyo), stage -> new TokyoScene(stage, tokyo)));
    }
}
