package dev.petrichor.workshop.editor.session;

import com.jme3.asset.AssetManager;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.workshop.editor.model.BackgroundTasks;
import dev.petrichor.workshop.editor.model.Model;
import dev.petrichor.workshop.editor.model.Notices;
import dev.petrichor.workshop.editor.viewport.OpenLevel;
import dev.petrichor.workshop.editor.viewport.TerrainDocument;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.TerrainLevel;
import dev.petrichor.workshop.level.terrain.QuadCopy;
import dev.petrichor.workshop.level.terrain.TerrainAssets;
import dev.petrichor.workshop.view.ViewSetup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The level on show: a model, a terrain, or a terrain in a model. A terrain joins the model that is open, and the first model
 * joins the terrain. Another model, or a sample, replaces both.
 */
public final class Stage {
    /** Makes a terrain in the background, for a model that is loaded or for none. */
    @FunctionalInterface
    interface Ground {
        Terrain make(@Nullable Level model, AssetManager assets, Consumer<String> warnings);
    }

    /**
     * What to show.
     *
     * @param ground null for no terrain but the model's own
     * @param file the terrain's
     * @param unsaved whether the terrain counts as modified from the start
     */
    private record Request(
            @Nullable Model model,
            @Nullable Ground ground,
            @Nullable Path file,
            boolean unsaved) {}

    private record Loaded(OpenLevel level, List<String> warnings) {}

    private final Session session;
    private final LevelSource source;
    private final Runnable changed;

    private @Nullable Model model;
    private @Nullable OpenLevel level;
    private @Nullable TerrainDocument terrain;

    /** Whether the terrain has joined the model, and is not part of its file. */
    private boolean joined;

    private BackgroundTasks.@Nullable Task loading;
    private @Nullable Model coming;

    /** Takes something to do just before another level shows. */
    Stage(Session session, LevelSource source, Runnable changed) {
        this.session = session;
        this.source = source;
        this.changed = changed;
    }

    public @Nullable Model model() {
        return model;
    }

    public @Nullable OpenLevel level() {
        return level;
    }

    public @Nullable TerrainDocument terrain() {
        return terrain;
    }

    /** Returns whether a model and a terrain are open that can be closed apart. */
    public boolean hasBoth() {
        return model != null && joined;
    }

    public boolean isLoading() {
        return loading != null && loading.isRunning();
    }

    /** Stops opening a level. What was open stays. */
    public void cancel() {
        if (loading != null && loading.isRunning()) {
            loading.cancel();
            session.notices.tell(loading.label() + " cancelled");
        }
    }

    /** Opens a model, a terrain's file or both, in the place of all that is open. */
    public void open(@Nullable Model wanted, @Nullable Path file, Runnable then) {
        Ground ground = file == null ? null : (around, assets, warnings) -> TerrainAssets.load(file, assets);
        load(
                "Opening " + (wanted == null ? file : wanted.name()),
                new Request(wanted, ground, file, false),
                null,
                then);
    }

    void openModel(Model wanted) {
        boolean joins = joined
                && wanted.file() != null
                && (model == null || wanted.file().equals(model.file()));
        if (joins) {
            keepTerrain("Opening " + wanted.name(), wanted);
        } else {
            open(wanted, null, () -> {});
        }
    }

    void openTerrain(Path file) {
        makeTerrain(
                "Opening " + file,
                (around, assets, warnings) -> TerrainAssets.load(file, assets),
                file,
                false,
                () -> {});
    }

    /** Returns the model that a terrain would join. A sample has ground of its own. */
    @Nullable
    Model host() {
        Model host = isLoading() ? coming : model;
        return host == null || host.file() == null ? null : host;
    }

    void makeTerrain(String label, Ground ground, @Nullable Path file, boolean unsaved, Runnable then) {
        load(label, new Request(host(), ground, file, unsaved), null, then);
    }

    /** Puts a copy that can be painted in the place of the model's {@code TerrainQuad}. */
    public void copyQuad() {
        Ground copy = (around, assets, warnings) -> QuadCopy.of(
                Optional.ofNullable(around)
                        .flatMap(loaded -> QuadCopy.firstIn(loaded.scene()))
                        .orElseThrow(() -> new Failure("the level's file no longer has a terrain")),
                warnings);
        makeTerrain("Copying the terrain", copy, null, false, () -> {});
    }

    public void closeModel() {
        keepTerrain("Closing the model", null);
    }

    public void closeTerrain() {
        open(model, null, () -> {});
    }

    private void keepTerrain(String label, @Nullable Model wanted) {
        TerrainDocument kept = Objects.requireNonNull(terrain);
        Terrain edited = kept.node().terrain();
        load(label, new Request(wanted, (around, assets, warnings) -> edited, kept.file(), false), kept, () -> {});
    }

    private void load(String label, Request request, @Nullable TerrainDocument kept, Runnable then) {
        if (loading != null && loading.isRunning()) {
            loading.cancel();
        }
        coming = request.model();
        loading = session.tasks
                .start(
                        label,
                        progress -> assemble(request, kept != null),
                        loaded -> session.afterSaving(
                                terrain == null || kept != null ? List.of() : List.of(terrain), () -> {
                                    show(request, loaded, kept);
                                    then.run();
                                }))
                .about(Notices.Topic.OPENING);
    }

    /** The model is read again for each terrain, because the scene on show belongs to the render thread. */
    private Loaded assemble(Request request, boolean beingEdited) {
        // Each level has its own, so that two games' assets of one name do not meet.
        AssetManager assets = ViewSetup.newAssets();
        List<String> warnings = new ArrayList<>();
        Model wanted = request.model();
        Level around = wanted == null ? null : source.load(wanted, assets, warnings::add);
        Terrain ground = request.ground() == null ? null : request.ground().make(around, assets, warnings::add);
        Supplier<OpenLevel> whole = () -> new OpenLevel(
                ground == null
                        ? Objects.requireNonNull(around)
                        : around == null
                                ? TerrainLevel.of(Objects.toString(request.file(), "New terrain"), ground, assets)
                                : TerrainLevel.joined(around, ground, assets),
                wanted == null ? null : wanted.file(),
                assets);
        return new Loaded((beingEdited ? session.scene.ask(whole) : whole).get(), warnings);
    }

    private void show(Request request, Loaded loaded, @Nullable TerrainDocument kept) {
        changed.run();
        session.notices.resolve(Notices.Topic.LEVEL);
        loaded.warnings().forEach(warning -> session.notices.warn(Notices.Topic.LEVEL, warning));
        Model wanted = request.model();
        boolean sameModel = wanted != null && model != null && wanted.absolute().equals(model.absolute());
        model = wanted;
        level = loaded.level();
        joined = request.ground() != null;
        if (kept != null) {
            kept.moveTo(level);
        } else {
            terrain = level.terrains.isEmpty()
                    ? null
                    : new TerrainDocument(level, request.file(), request.unsaved(), session.scene, session.tasks);
        }
        session.view.open(level, sameModel);
        Stream.of(request.file(), level.file).filter(Objects::nonNull).forEach(session.recent::note);
        session.announce(joined ? terrain : null, Objects.toString(request.file(), level.name));
    }
}
