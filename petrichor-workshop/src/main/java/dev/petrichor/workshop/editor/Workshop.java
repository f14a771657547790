package dev.petrichor.workshop.editor;

import dev.petrichor.jme.Quality;
import dev.petrichor.workshop.editor.model.BackgroundTasks;
import dev.petrichor.workshop.editor.model.Notices;
import dev.petrichor.workshop.editor.model.Recovery;
import dev.petrichor.workshop.editor.session.LevelSource;
import dev.petrichor.workshop.editor.session.Session;
import dev.petrichor.workshop.editor.ui.Window;
import dev.petrichor.workshop.editor.viewport.RenderThread;
import dev.petrichor.workshop.view.EngineLog;
import dev.petrichor.workshop.view.PreviewRenderer;
import java.util.List;

/** The designer's window. */
public final class Workshop {
    private static final String FIRST_LEVEL = "sample:village";

    /**
     * How to start.
     *
     * @param files to open; with no level among them, a sample is shown
     * @param width of the window, in points
     */
    public record Start(List<String> files, long seed, Quality quality, int width, int height) {}

    private Workshop() {}

    /**
     * Opens the window on the calling thread, which on macOS must be the first, and returns when it is closed.
     *
     * @throws Failure if there is no display
     */
    public static void show(Start start, LevelSource levels) {
        Notices notices = new Notices();
        try (EngineLog unused = new EngineLog(notices::warn);
                PreviewRenderer preview = new PreviewRenderer();
                Recovery recovery = new Recovery(Recovery.usualRoot(), notices);
                RenderThread scene = new RenderThread(preview, notices, Window::wake);
                Window window = new Window(start.width(), start.height())) {
            Session session = new Session(notices, new BackgroundTasks(notices, Window::wake), scene, levels);
            session.settings.seed = start.seed();
            session.settings.quality = start.quality();
            MainFrame frame = new MainFrame(session, window, recovery);
            if (start.files().stream().allMatch(name -> Session.extension(name).equals("properties"))) {
                frame.open(FIRST_LEVEL);
            }
            start.files().forEach(frame::open);
            session.offerRecovery(recovery);
            while (!frame.isOver()) {
                double seconds = window.begin(
                        session.settings.playing || !session.tasks.running().isEmpty());
                if (session.tasks.deliver()) {
                    window.settle();
                }
                session.settings.pass(seconds);
                frame.draw();
                window.end();
            }
            // After a failure this is not reached, and the copies stay.
            recovery.forget();
        }
    }
}
