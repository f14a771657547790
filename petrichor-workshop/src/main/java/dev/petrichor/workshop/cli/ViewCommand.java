package dev.petrichor.workshop.cli;

import dev.petrichor.workshop.cli.Converters.Size;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.view.EngineLog;
import dev.petrichor.workshop.view.Spells;
import dev.petrichor.workshop.view.ViewSetup;
import dev.petrichor.workshop.view.Viewer;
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
            Size size = camera.size();
            Viewer.show(setup, viewpoint, spells, size.width(), size.height(), out());
        }
    }
}
