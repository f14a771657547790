package dev.petrichor.workshop.lab;

import dev.petrichor.jme.Quality;
import dev.petrichor.workshop.lab.desk.Desk;
import dev.petrichor.workshop.lab.desk.LevelSource;
import dev.petrichor.workshop.lab.scene.Scene;
import dev.petrichor.workshop.lab.window.Window;
import dev.petrichor.workshop.lab.work.Errands;
import dev.petrichor.workshop.lab.work.Notices;
import dev.petrichor.workshop.lab.work.Recovery;
import dev.petrichor.workshop.stage.EngineLog;
import dev.petrichor.workshop.stage.Preview;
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
                Preview preview = new Preview();
                Recovery recovery = new Recovery(Recovery.usualRoot(), notices);
                Scene scene = new Scene(preview, notices, Window::wake);
                Window window = new Window(start.width(), start.height())) {
            Desk desk = new Desk(notices, new Errands(notices, Window::wake), scene, levels);
            desk.dials.seed = start.seed();
            desk.dials.quality = start.quality();
            Shell shell = new Shell(desk, window, recovery);
            if (start.files().stream().allMatch(name -> Desk.extension(name).equals("properties"))) {
                shell.open(FIRST_LEVEL);
            }
            start.files().forEach(shell::open);
            desk.offerRecovery(recovery);
            while (!shell.isOver()) {
                double seconds = window.begin(
                        desk.dials.playing || !desk.errands.running().isEmpty());
                if (desk.errands.deliver()) {
                    window.settle();
                }
                desk.dials.pass(seconds);
                shell.draw();
                window.end();
            }
            // After a failure this is not reached, and the copies stay.
            recovery.forget();
        }
    }
}
