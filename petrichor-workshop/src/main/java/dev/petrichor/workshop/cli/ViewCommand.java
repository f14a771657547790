package dev.petrichor.workshop.cli;

import dev.petrichor.workshop.cli.Converters.Size;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.view.EngineLog;
import dev.petrichor.workshop.view.Spells;
import dev.petrichor.workshop.view.ViewSetup;
import dev.petrichor.workshop.view.Viewer;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Opens a level in a window. */
@Command(name = "view", description = "Walk through a level in live weather.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ViewCommand extends Subcommand {

    @Mixin
    private LevelOptions level;

    @Mixin
    private WeatherOptions weather;

    @Mixin
    private CameraOptions camera;

    @Override
    public void run() {
        Spells spells = weather.spells();
        if (isScreenVirtual()) {
            throw new Failure(
                    "view needs a real screen, and there is no display; set DISPLAY, or use petrichor render");
        }
        try (ProgressBars progress = progress("Loading");
                EngineLog unused = new EngineLog(progress::warn)) {
            ViewSetup setup = weather.setup(level, progress::warn);
            Viewpoint viewpoint = camera.viewpoint(setup.level());
            progress.close();
            open(setup, viewpoint, spells, camera.size(), out());
        }
    }

    static void open(ViewSetup setup, Viewpoint first, Spells spells, Size size, PrintWriter out) {
        Viewer.show(setup, first, spells, size.width(), size.height(), line -> {
            out.println(line);
            out.flush();
        });
    }
}
