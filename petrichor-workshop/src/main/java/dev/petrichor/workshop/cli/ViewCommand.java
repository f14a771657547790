package dev.petrichor.workshop.cli;

import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.stage.EngineLog;
import dev.petrichor.workshop.stage.Production;
import dev.petrichor.workshop.stage.Spells;
import dev.petrichor.workshop.stage.Viewer;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Opens a level in a window. */
@Command(name = "view", description = "Walk through a level in live weather.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ViewCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private LevelOptions level;

    @Mixin
    private WeatherOptions weather;

    @Mixin
    private CameraOptions camera;

    /** Returns whether the launcher found no real display, so that nobody would see a window. */
    static boolean isScreenVirtual() {
        return "1".equals(System.getenv("PETRICHOR_VIRTUAL_DISPLAY"));
    }

    @Override
    public void run() {
        Spells spells = weather.spells();
        if (isScreenVirtual()) {
            throw new Failure(
                    "view needs a real screen, and there is no display; set DISPLAY, or use petrichor render");
        }
        try (ProgressBars progress = ProgressBars.start(spec.commandLine().getErr(), "Loading");
                EngineLog unused = new EngineLog(progress::warn)) {
            Production production = weather.production(level, progress::warn);
            Viewpoint viewpoint = camera.viewpoint(production.level());
            progress.close();
            open(
                    production,
                    viewpoint,
                    spells,
                    camera.size(),
                    spec.commandLine().getOut());
        }
    }

    static void open(Production production, Viewpoint first, Spells spells, CameraOptions.Size size, PrintWriter out) {
        Viewer.show(production, first, spells, size.width(), size.height(), line -> {
            out.println(line);
            out.flush();
        });
    }
}
