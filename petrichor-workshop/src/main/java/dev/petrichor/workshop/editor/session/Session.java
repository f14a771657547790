package dev.petrichor.workshop.editor.session;

import com.jme3.asset.AssetManager;
import dev.petrichor.surface.internal.SurfaceSheet;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.internal.TimelineText;
import dev.petrichor.workshop.editor.model.BackgroundTasks;
import dev.petrichor.workshop.editor.model.Conditions;
import dev.petrichor.workshop.editor.model.Document;
import dev.petrichor.workshop.editor.model.Model;
import dev.petrichor.workshop.editor.model.Notices;
import dev.petrichor.workshop.editor.model.RecentFiles;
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
import dev.petrichor.workshop.io.SettingsFiles;
import dev.petrichor.workshop.io.StepWeather;
import dev.petrichor.workshop.level.model.ReferencedFiles;
import dev.petrichor.workshop.level.terrain.TerrainAssets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is open. A file is read in the background, and takes the place of open work only once it is known to be good. */
public final class Session {
    public static final TimelineText<StepWeather> NO_STEPS = new TimelineText<>(List.of(), false);

    private static final List<String> PICTURES = List.of("png", "r16", "raw");
    private static final List<String> SETTINGS = List.of("weather", "timeline", "properties");
    private static final List<String> OPENABLE =
            List.of("weather", "timeline", "terrain", "properties", "glb", "gltf", "obj", "fbx", "j3o", "vox");

    public final Notices notices;
    public final BackgroundTasks tasks;
    public final RenderThread scene;
    public final ViewSettings settings = new ViewSettings();
    public final Dialogs dialogs = new Dialogs();
    public final FileChooser chooser;
    public final TextDocument<Preset> weather;
    public final TextDocument<TimelineText<StepWeather>> timeline;
    public final WeatherChoice choice;
    public final TextDocument<Climate> climate;
    public final TextDocument<SurfaceSheet> surfaces;
    public final ViewPanel view;

    public final Stage stage;
    public final RecentFiles recent;

    private @Nullable Document opened;

    /** Takes, last, something to do just before another level shows. */
    public Session(
            Notices notices,
            BackgroundTasks tasks,
            RenderThread scene,
            RecentFiles recent,
            LevelSource levels,
            Runnable levelChanged) {
        this.notices = notices;
        this.tasks = tasks;
        this.scene = scene;
        this.recent = recent;
        chooser = new FileChooser(dialogs, tasks);
        weather = new TextDocument<>(Document.Kind.WEATHER, Preset.RAIN, SettingsFiles.WEATHER, tasks);
        timeline = new TextDocument<>(Document.Kind.TIMELINE, NO_STEPS, SettingsFiles.TIMELINE, tasks);
        choice = new WeatherChoice(settings, weather, timeline);
        climate = new TextDocument<>(Document.Kind.CLIMATE, Climate.STANDARD, SettingsFiles.CLIMATE, tasks);
        surfaces = new TextDocument<>(Document.Kind.SURFACES, SurfaceSheet.EMPTY, SettingsFiles.SURFACES, tasks);
        view = new ViewPanel(scene, settings, climate, surfaces);
        stage = new Stage(this, levels, levelChanged);
    }

    public @Nullable OpenLevel level() {
        return stage.level();
    }

    public @Nullable TerrainDocument terrain() {
        return stage.terrain();
    }

    public List<TextDocument<?>> texts() {
        return List.of(weather, timeline, climate, surfaces);
    }

    public List<Document> documents() {
        return Stream.<Document>concat(texts().stream(), Stream.ofNullable(terrain()))
                .toList();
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

    /** Says that something has opened, and brings forward the workspace of its document, if it has one. */
    void announce(@Nullable Document document, String name) {
        opened = document;
        notices.tell("Opened " + name);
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

    /** Opens a level, a sample, a terrain, a settings file or a heightmap. */
    public void open(String name) {
        String extension = extension(name);
        if (!name.startsWith(Model.SAMPLE)) {
            chooser.startBeside(Path.of(name));
        }
        if (isModel(name)) {
            Model model = new Model(name, 1, false);
            Model open = stage.model();
            // Opened again, as after an export, it keeps its units.
            stage.openModel(
                    open != null
                                    && open.absolute()
                                            .name()
                                            .equals(model.absolute().name())
                            ? open
                            : model);
        } else if (extension.equals("terrain")) {
            stage.openTerrain(Path.of(name));
        } else if (PICTURES.contains(extension)) {
            TerrainForms.importing(this, Path.of(name));
        } else {
            openSettings(Path.of(name), true);
        }
    }

    /** Returns whether a name is taken for a model's, as any is that has no other meaning. */
    public static boolean isModel(String name) {
        String extension = extension(name);
        return !PICTURES.contains(extension) && !SETTINGS.contains(extension) && !extension.equals("terrain");
    }

    public static boolean isHeightmap(String name) {
        return PICTURES.contains(extension(name));
    }

    /** Opens a settings file. Unless it is one that the designer has just asked for, no workspace comes forward. */
    public void openSettings(Path file, boolean asked) {
        tasks.start("Opening " + file, progress -> read(documentFor(file), file, asked), Runnable::run)
                .about(asked ? Notices.Topic.OPENING : file);
    }

    private TextDocument<?> documentFor(Path file) {
        return switch (extension(file.toString())) {
            case "weather" -> weather;
            case "timeline" -> timeline;
            default -> SettingsFiles.holdsSurfaces(file) ? surfaces : climate;
        };
    }

    private <T> Runnable read(TextDocument<T> document, Path file, boolean asked) {
        T value = document.format.read(file);
        return asked ? () -> replace(document, value, file) : () -> document.open(value, file, false);
    }

    /** Puts a value in a document's place, once what is there is saved or given up. */
    public <T> void replace(TextDocument<T> document, T value, @Nullable Path file) {
        afterSaving(List.of(document), () -> {
            document.open(value, file, false);
            choice.opened(document);
            notices.resolve(document.kind());
            Optional.ofNullable(file).ifPresent(recent::note);
            announce(document, document.title());
        });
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
            case WEATHER -> recover(weather, copy, recovery);
            case TIMELINE -> recover(timeline, copy, recovery);
            case CLIMATE -> recover(climate, copy, recovery);
            case SURFACES -> recover(surfaces, copy, recovery);
            case TERRAIN ->
                stage.makeTerrain(
                        "Recovering the terrain",
                        (model, assets, warnings) -> recoveredTerrain(copy, assets),
                        copy.origin(),
                        true,
                        () -> recovery.restored(Objects.requireNonNull(terrain())));
        }
    }

    private <T> void recover(TextDocument<T> document, Recovery.Copy copy, Recovery recovery) {
        tasks.start("Recovering the " + copy.kind().noun(), progress -> document.format.read(copy.file()), value -> {
            document.open(value, copy.origin(), true);
            opened = document;
            recovery.restored(document);
        });
    }

    private static Terrain recoveredTerrain(Recovery.Copy copy, AssetManager assets) {
        Terrain read = TerrainAssets.load(copy.file(), assets);
        Path origin = copy.origin();
        if (origin != null) {
            TerrainAssets.locate(read.layers(), new ReferencedFiles(origin), assets);
        }
        return read;
    }

    /** Saves a document, and goes on if that succeeds. It asks where if told to, or if the document has no file. */
    public void save(Document document, boolean askWhere, Runnable then) {
        Consumer<Path> write = to -> document.save(to, () -> {
            recent.note(to);
            notices.tell("Saved " + to);
            then.run();
        });
        Path file = document.file();
        if (file != null && !askWhere) {
            write.accept(file);
            return;
        }
        Optional.ofNullable(document instanceof TerrainDocument ground ? ground.home() : file)
                .ifPresent(chooser::startBeside);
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
