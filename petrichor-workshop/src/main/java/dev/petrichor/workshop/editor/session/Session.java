package dev.petrichor.workshop.editor.session;

import com.jme3.asset.AssetManager;
import dev.petrichor.surface.internal.SurfaceFile;
import dev.petrichor.surface.internal.SurfaceSheet;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainFile;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateFile;
import dev.petrichor.workshop.editor.model.BackgroundTasks;
import dev.petrichor.workshop.editor.model.Conditions;
import dev.petrichor.workshop.editor.model.Document;
import dev.petrichor.workshop.editor.model.Notices;
import dev.petrichor.workshop.editor.model.Recovery;
import dev.petrichor.workshop.editor.model.TextDocument;
import dev.petrichor.workshop.editor.model.ViewSettings;
import dev.petrichor.workshop.editor.ui.Dialogs;
import dev.petrichor.workshop.editor.ui.FileChooser;
import dev.petrichor.workshop.editor.ui.Ui;
import dev.petrichor.workshop.editor.viewport.OpenLevel;
import dev.petrichor.workshop.editor.viewport.RenderThread;
import dev.petrichor.workshop.editor.viewport.TerrainDocument;
import dev.petrichor.workshop.editor.viewport.ViewPanel;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.io.SettingsFiles;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.TerrainLevel;
import dev.petrichor.workshop.level.model.ReferencedFiles;
import dev.petrichor.workshop.level.terrain.TerrainAssets;
import dev.petrichor.workshop.view.ViewSetup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What is open. A file is read in the background, and takes the place of open work only once it is known to be good. */
public final class Session {
    private static final List<String> PICTURES = List.of("png", "r16", "raw");
    private static final List<String> OPENABLE =
            List.of("terrain", "properties", "glb", "gltf", "obj", "fbx", "j3o", "vox");

    public final Notices notices;
    public final BackgroundTasks tasks;
    public final RenderThread scene;
    public final ViewSettings settings = new ViewSettings();
    public final Dialogs dialogs = new Dialogs();
    public final FileChooser chooser;
    public final TextDocument<Climate> climate;
    public final TextDocument<SurfaceSheet> surfaces;
    public final ViewPanel view;

    private final LevelSource levels;
    private @Nullable OpenLevel level;
    private @Nullable TerrainDocument terrain;
    private BackgroundTasks.@Nullable Task loading;
    private @Nullable Document opened;

    public Session(Notices notices, BackgroundTasks tasks, RenderThread scene, LevelSource levels) {
        this.notices = notices;
        this.tasks = tasks;
        this.scene = scene;
        this.levels = levels;
        chooser = new FileChooser(dialogs, tasks);
        climate = new TextDocument<>(Document.Kind.CLIMATE, Climate.STANDARD, ClimateFile::format, tasks);
        surfaces = new TextDocument<>(Document.Kind.SURFACES, SurfaceSheet.EMPTY, SurfaceFile::format, tasks);
        view = new ViewPanel(scene, settings, climate, surfaces);
    }

    public @Nullable OpenLevel level() {
        return level;
    }

    public @Nullable TerrainDocument terrain() {
        return terrain;
    }

    public List<Document> documents() {
        return terrain == null ? List.of(climate, surfaces) : List.of(climate, surfaces, terrain);
    }

    public Conditions conditions() {
        return settings.conditions(climate.get());
    }

    /** Returns the document that was opened since the last call, for its workspace to come forward. */
    public @Nullable Document takeOpened() {
        Document last = opened;
        opened = null;
        return last;
    }

    /** Returns the end of a file's name, in lower case and without the dot. */
    public static String extension(String name) {
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    /** Asks for a file and opens it. */
    public void browse() {
        chooser.choose(new FileChooser.Request("Open", OPENABLE, null), file -> open(file.toString()));
    }

    /** Asks for a heightmap and imports it. */
    public void browseHeightmap() {
        chooser.choose(
                new FileChooser.Request("Import a heightmap", PICTURES, null),
                file -> TerrainForms.importing(this, file));
    }

    /** Opens a level, a sample, a climate, surface settings or a heightmap. */
    public void open(String name) {
        String extension = extension(name);
        boolean sample = name.startsWith("sample:");
        if (!sample) {
            chooser.startBeside(Path.of(name));
        }
        if (extension.equals("properties")) {
            openSettings(Path.of(name));
        } else if (PICTURES.contains(extension)) {
            TerrainForms.importing(this, Path.of(name));
        } else {
            Path file = extension.equals("terrain") ? Path.of(name) : null;
            load("Opening " + name, assets -> levels.load(name, assets, notices::warn), file, false, () -> {});
        }
    }

    private void openSettings(Path file) {
        tasks.<Runnable>start(
                "Opening " + file,
                progress -> {
                    if (SettingsFiles.holdsSurfaces(file)) {
                        SurfaceSheet sheet = SettingsFiles.readSurfaces(file);
                        return () -> replace(surfaces, sheet, file);
                    }
                    Climate read = SettingsFiles.readClimate(file);
                    return () -> replace(climate, read, file);
                },
                Runnable::run);
    }

    /** Puts a value in a document's place, once what is there is saved or given up. */
    public <T> void replace(TextDocument<T> document, T value, @Nullable Path file) {
        afterSaving(List.of(document), () -> {
            document.open(value, file, false);
            opened = document;
            notices.tell("Opened " + document.title());
        });
    }

    /** Opens a terrain that is made in the background. */
    void make(String label, Supplier<Terrain> maker, boolean unsaved) {
        load(label, assets -> TerrainLevel.of("New terrain", maker.get(), assets), null, unsaved, () -> {});
    }

    private void load(
            String label, Function<AssetManager, Level> loader, @Nullable Path file, boolean unsaved, Runnable then) {
        if (loading != null && loading.isRunning()) {
            loading.cancel();
        }
        loading = tasks.start(
                label,
                progress -> {
                    // Each level has its own, so that two games' assets of one name do not meet.
                    AssetManager assets = ViewSetup.newAssets();
                    return new OpenLevel(loader.apply(assets), assets);
                },
                loaded -> afterSaving(terrain == null ? List.of() : List.of(terrain), () -> {
                    level = loaded;
                    terrain =
                            loaded.terrains.isEmpty() ? null : new TerrainDocument(loaded, file, unsaved, scene, tasks);
                    opened = terrain;
                    view.open(loaded);
                    notices.tell("Opened " + loaded.name);
                    then.run();
                }));
    }

    /** Offers the work that a crash left, if any. */
    public void offerRecovery(Recovery recovery) {
        List<Recovery.Copy> copies = recovery.findLeftovers();
        if (copies.isEmpty()) {
            return;
        }
        String names = copies.stream()
                .map(copy -> copy.origin() == null
                        ? "an untitled " + copy.kind().noun()
                        : copy.origin().toString())
                .collect(Collectors.joining(", and "));
        dialogs.ask(
                "Recover unsaved work?",
                "The workshop ended without saving changes to " + names + ". No file changes until you save.",
                new Dialogs.Answer("Recover", () -> copies.forEach(copy -> recover(copy, recovery))),
                new Dialogs.Answer("Delete it", () -> copies.forEach(copy -> recovery.discard(copy.kind()))),
                new Dialogs.Answer("Ask next time", recovery::close));
    }

    private void recover(Recovery.Copy copy, Recovery recovery) {
        switch (copy.kind()) {
            case CLIMATE -> recover(climate, SettingsFiles::readClimate, copy, recovery);
            case SURFACES -> recover(surfaces, SettingsFiles::readSurfaces, copy, recovery);
            case TERRAIN ->
                load(
                        "Recovering the terrain",
                        assets -> recoveredTerrain(copy, assets),
                        copy.origin(),
                        true,
                        () -> recovery.restored(Objects.requireNonNull(terrain)));
        }
    }

    private <T> void recover(
            TextDocument<T> document, Function<Path, T> reader, Recovery.Copy copy, Recovery recovery) {
        tasks.start("Recovering the " + copy.kind().noun(), progress -> reader.apply(copy.file()), value -> {
            document.open(value, copy.origin(), true);
            opened = document;
            recovery.restored(document);
        });
    }

    private static Level recoveredTerrain(Recovery.Copy copy, AssetManager assets) {
        try {
            Terrain read = TerrainFile.read(copy.file());
            Path origin = copy.origin();
            if (origin != null) {
                TerrainAssets.locate(read.layers(), new ReferencedFiles(origin), assets);
            }
            return TerrainLevel.of(origin == null ? "Recovered terrain" : origin.toString(), read, assets);
        } catch (IOException e) {
            throw new Failure(copy.file() + ": " + e.getMessage(), e);
        }
    }

    /** Saves a document, and goes on if that succeeds. It asks where if told to, or if the document has no file. */
    public void save(Document document, boolean askWhere, Runnable then) {
        Consumer<Path> write = to -> document.save(to, () -> {
            notices.tell("Saved " + to);
            then.run();
        });
        Path file = document.file();
        if (file != null && !askWhere) {
            write.accept(file);
            return;
        }
        String name = file == null ? document.kind().fileName : document.title();
        chooser.choose(
                new FileChooser.Request(
                        "Save the " + document.kind().noun(), List.of(extension(document.kind().fileName)), name),
                write);
    }

    /** Saves those of some documents that are modified, one after another, and goes on if all succeed. */
    public void saveAll(List<Document> documents, Runnable then) {
        documents.stream()
                .filter(Document::isModified)
                .findFirst()
                .ifPresentOrElse(first -> save(first, false, () -> saveAll(documents, then)), then);
    }

    /** Goes on once the changes to some documents are saved or given up. */
    public void afterSaving(List<Document> documents, Runnable then) {
        String names = documents.stream()
                .filter(Document::isModified)
                .map(Document::title)
                .collect(Collectors.joining(", "));
        if (names.isEmpty()) {
            then.run();
            return;
        }
        dialogs.ask(
                "Save your changes?",
                "These changes will be lost unless you save them: " + names + ".",
                new Dialogs.Answer("Save", () -> saveAll(documents, then)),
                new Dialogs.Answer("Don't save", then),
                new Dialogs.Answer("Cancel", () -> {}));
    }

    /** Draws a document's name, and buttons that save it. */
    public void drawFileRow(Document document) {
        Path file = document.file();
        Ui.readout(
                "File",
                document.title() + (document.isModified() ? " *" : ""),
                file == null ? "Not yet saved." : file.toAbsolutePath().toString());
        if (Ui.cell("Open\u2026", 0, 3, false, "Ctrl+O")) {
            browse();
        }
        if (Ui.cell("Save##document", 1, 3, document.isModified(), "Ctrl+S")) {
            save(document, false, () -> {});
        }
        if (Ui.cell("Save as\u2026", 2, 3, false, "Ctrl+Shift+S")) {
            save(document, true, () -> {});
        }
    }
}
