package dev.petrichor.workshop.cli;

import dev.petrichor.jme.Quality;
import dev.petrichor.workshop.cli.Converters.Size;
import dev.petrichor.workshop.editor.Workshop;
import dev.petrichor.workshop.io.Failure;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Opens the designer's window. */
@Command(name = "workshop", description = "Author weather, tune surfaces, bake shelter and paint terrain, in a window.")
final class WorkshopCommand extends Subcommand {
    @Parameters(
            paramLabel = "FILE",
            description =
                    "A level, sample:NAME, a terrain, a heightmap or a settings file. Default: those of the last run.")
    private List<String> files = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", description = "The world's seed. Default: 0.")
    private long seed;

    @Option(names = "--quality", paramLabel = "low|medium|high", description = "Default: medium.")
    private Quality quality = Quality.MEDIUM;

    @Option(names = "--size", paramLabel = "WxH", description = "The window's size. Default: 1500x900.")
    private Size size = new Size(1500, 900);

    @Option(
            names = "--scale",
            paramLabel = "F",
            converter = Converters.Positive.class,
            description = "Metres for one unit of the level named here. Default: 1.")
    private float scale = 1;

    @Option(names = "--up", paramLabel = "y|z", description = "Its axis that points up. Default: y.")
    private LevelOptions.Up up = LevelOptions.Up.Y;

    @Override
    public void run() {
        if (isScreenVirtual()) {
            throw new Failure(
                    "workshop needs a real screen, and there is no display; set DISPLAY, or use petrichor forecast, bake and render");
        }
        Workshop.show(
                new Workshop.Start(files, scale, up == LevelOptions.Up.Z, seed, quality, size.width(), size.height()),
                (model, assets, warnings) -> LevelOptions.of(model.name(), model.scale(), model.zUp())
                        .load(assets, warnings));
    }
}
