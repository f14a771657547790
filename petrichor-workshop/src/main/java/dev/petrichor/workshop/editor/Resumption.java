package dev.petrichor.workshop.editor;

import dev.petrichor.workshop.editor.model.Document;
import dev.petrichor.workshop.editor.model.LastRun;
import dev.petrichor.workshop.editor.model.Model;
import dev.petrichor.workshop.editor.session.Session;
import dev.petrichor.workshop.editor.terrain.TerrainWorkspace;
import dev.petrichor.workshop.editor.ui.Window;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts the window as it was left, and notes how it is left this time. */
final class Resumption {
    private static final Model FIRST_LEVEL = new Model(Model.SAMPLE + "village", 1, false);

    private final Session session;
    private final MainFrame frame;
    private final Window window;
    private final Path file;
    private final LastRun last;

    private List<String> recentNoted;

    Resumption(Session session, MainFrame frame, Window window, Path file, LastRun last) {
        this.session = session;
        this.frame = frame;
        this.window = window;
        this.file = file;
        this.last = last;
        recentNoted = last.recent();
    }

    /** Opens the files that were named. With no level among them it opens the last one, and with none at all its documents too. */
    void begin(List<String> names, float scale, boolean zUp) {
        window.restore(last.layout(), last.zoom());
        frame.restore(last.arranged(), names.isEmpty() ? last.workspace() : "");
        Model model = names.stream()
                .filter(name -> Session.isModel(name) && !TerrainWorkspace.isMaterial(name))
                .reduce((earlier, later) -> later)
                .map(name -> new Model(name, scale, zUp))
                .orElse(null);
        String terrain = names.stream()
                .filter(name -> Session.extension(name).equals("terrain"))
                .findFirst()
                .orElse(null);
        List<String> others = names.stream()
                .filter(name -> !name.equals(terrain) && (model == null || !name.equals(model.name())))
                .toList();
        if (model != null || terrain != null) {
            openLevel(model, terrain, false);
        } else if (names.stream().noneMatch(Session::isHeightmap)) {
            reopenLevel();
        }
        if (names.isEmpty()) {
            last.documents().stream()
                    .filter(this::isStillThere)
                    .forEach(name -> session.openSettings(Path.of(name), false));
        }
        others.forEach(frame::open);
    }

    private void reopenLevel() {
        Model model = last.model();
        if (model != null && !model.name().startsWith(Model.SAMPLE) && !isStillThere(model.name())) {
            model = null;
        }
        String terrain = last.terrain() != null && isStillThere(last.terrain()) ? last.terrain() : null;
        openLevel(model == null && terrain == null ? FIRST_LEVEL : model, terrain, true);
    }

    private boolean isStillThere(String name) {
        boolean there = new File(name).isFile();
        if (!there) {
            session.notices.warn(name, name + " was open last time, and is no longer there");
        }
        return there;
    }

    private void openLevel(@Nullable Model model, @Nullable String terrain, boolean quietly) {
        Path ground = terrain == null ? null : Path.of(terrain);
        Stream.of(ground, model == null ? null : model.file())
                .filter(Objects::nonNull)
                .forEach(session.chooser::startBeside);
        boolean same = model == null
                ? last.model() == null && Objects.equals(absolute(ground), last.terrain())
                : model.absolute().equals(last.model());
        session.stage.open(model, ground, () -> {
            if (same) {
                session.view.restore(last.camera());
            }
            if (quietly) {
                session.takeOpened();
            }
        });
    }

    /** Notes each file as it is opened or saved, so that it comes back after a crash too. Call it in every frame. */
    void follow() {
        if (!session.recent.names().equals(recentNoted)) {
            save();
        }
    }

    void save() {
        recentNoted = session.recent.names();
        boolean shown = session.level() != null;
        Model model = session.stage.model();
        Document terrain = session.terrain();
        new LastRun(
                        LastRun.VERSION,
                        !shown ? last.model() : model == null ? null : model.absolute(),
                        !shown ? last.terrain() : terrain == null ? null : absolute(terrain.file()),
                        session.documents().stream()
                                .filter(document -> !document.equals(terrain))
                                .flatMap(document -> Stream.ofNullable(absolute(document.file())))
                                .toList(),
                        shown ? session.view.camera() : last.camera(),
                        frame.inFront(),
                        frame.arranged(),
                        window.layout(),
                        window.zoom(),
                        recentNoted)
                .write(file, session.notices);
    }

    private static @Nullable String absolute(@Nullable Path path) {
        return path == null ? null : path.toAbsolutePath().normalize().toString();
    }
}
