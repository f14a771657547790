package dev.petrichor.workshop.editor;

import dev.petrichor.jme.Quality;
import dev.petrichor.workshop.editor.model.BackgroundTasks;
import dev.petrichor.workshop.editor.model.LastRun;
import dev.petrichor.workshop.editor.model.Notices;
import dev.petrichor.workshop.editor.model.RecentFiles;
import dev.petrichor.workshop.editor.model.Recovery;
import dev.petrichor.workshop.editor.session.LevelSource;
import dev.petrichor.workshop.editor.session.Session;
import dev.petrichor.workshop.editor.ui.Window;
import dev.petrichor.workshop.editor.viewport.RenderThread;
import dev.petrichor.workshop.view.EngineLog;
import dev.petrichor.workshop.view.PreviewRenderer;
import java.nio.file.Path;
import java.util.List;

/** The designer's window. */
public final class Workshop {

    /**
     * How to start.
     *
     * @param files to open; with no level among them, that of the last run is shown
     * @param scale metres for a unit of the model among them
     * @param width of the window, in points
     */
    public record Start(
            List<String> files, float scale, boolean zUp, long seed, Quality quality, int width, int height) {}

    private Workshop() {}

    /**
     * Opens the window on the calling thread, which on macOS must be the first, and returns when it is closed.
     *
     * @throws Failure if there is no display
     */
    public static void show(Start start, LevelSource levels) {
        Notices notices = new Notices();
        Path state = LastRun.usualFolder();
        try (EngineLog log = new EngineLog(warning -> notices.warn(Notices.Topic.LEVEL, warning));
                PreviewRenderer preview = new PreviewRenderer();
                Recovery recovery = new Recovery(state.resolve("recovery"), notices);
                RenderThread scene = new RenderThread(preview, notices, Window::wake);
                Window window = new Window(start.width(), start.height())) {
            Path notes = state.resolve("workshop.json");
            LastRun last = LastRun.read(notes, notices);
            Session session = new Session(
                    notices,
                    new BackgroundTasks(notices, Window::wake),
                    scene,
                    new RecentFiles(last.recent()),
                    levels,
                    log::forget);
            session.settings.seed = start.seed();
            session.settings.quality = start.quality();
            MainFrame frame = new MainFrame(session, window, recovery);
            Resumption resumption = new Resumption(session, frame, window, notes, last);
            resumption.begin(start.files(), start.scale(), start.zUp());
            session.offerRecovery(recovery);
            while (!frame.isOver()) {
                double seconds = window.await(
                        session.settings.playing || !session.tasks.running().isEmpty());
                if (session.tasks.deliver()) {
                    window.settle();
                }
                session.settings.pass(seconds);
                window.draw(frame::draw);
                resumption.follow();
            }
            resumption.save();
            // After a failure this is not reached, and the copies stay.
            recovery.forget();
        }
    }
}
