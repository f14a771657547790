package dev.petrichor.workshop.cli;

import com.jme3.asset.AssetManager;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.jme.Quality;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.jme.WeatherView;
import dev.petrichor.weather.Preset;
import dev.petrichor.workshop.cli.Converters.Size;
import dev.petrichor.workshop.io.OutputFile;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.samples.Samples;
import dev.petrichor.workshop.samples.village.Winter;
import dev.petrichor.workshop.view.EngineLog;
import dev.petrichor.workshop.view.PictureRenderer;
import dev.petrichor.workshop.view.Spells;
import dev.petrichor.workshop.view.ViewSetup;
import dev.petrichor.workshop.view.Viewer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Shows a sample scene: in a window, or as a few pictures where there is no screen. */
@Command(name = "demo", description = "Open a sample scene in the rain. With no display, draw pictures of it.")
final class DemoCommand extends Subcommand {
    private static final Spells SHOWER = Spells.of(Preset.DOWNPOUR, 60);
    private static final Spells SNOWFALL = Spells.of(Preset.SNOW, 1800);
    private static final Spells AFTER_SNOWFALL =
            new Spells(0, true, List.of(SNOWFALL.inOrder().get(0), new Spells.Spell(Optional.of(Preset.CLEAR), 1)));
    private static final Size WINDOW = new Size(1280, 720);
    private static final Size PICTURE = new Size(960, 540);

    private record Shot(Path file, Viewpoint viewpoint, Spells spells) {}

    @Parameters(arity = "0..1", paramLabel = "SCENE", description = "The sample's name. Default: village.")
    private String scene = "village";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FOLDER",
            description = "Draw the pictures into this folder, even if there is a display. Default: petrichor-demo.")
    private @Nullable Path folder;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "Default: 1280x720 for the window and 960x540 for pictures.")
    private @Nullable Size size;

    @Option(names = "--quality", paramLabel = "low|medium|high", description = "Default: medium.")
    private Quality quality = Quality.MEDIUM;

    @Mixin
    private ArtOption art = new ArtOption();

    @Override
    public void run() {
        ArtDirection direction = art.read();
        List<Shot> shots = List.of();
        try (ProgressBars progress = progress("Rendering");
                EngineLog unused = new EngineLog(progress::warn)) {
            AssetManager assets = ViewSetup.newAssets();
            Level level = Samples.load(scene.replaceFirst("^sample:", ""), assets);
            ViewSetup setup = new ViewSetup(assets, level, 0, WeatherSettings.defaults(), quality).with(direction);
            if (folder == null && !isScreenVirtual()) {
                progress.close();
                Size window = size == null ? WINDOW : size;
                Viewer.show(
                        setup,
                        level.viewpoints().get(0),
                        Winter.is(level.scene()) ? SNOWFALL : SHOWER,
                        window.width(),
                        window.height(),
                        out());
            } else {
                shots = plan(level, folder == null ? Path.of("petrichor-demo") : folder);
                draw(setup, shots, size == null ? PICTURE : size, progress);
            }
        }
        shots.forEach(shot -> out().println(shot.file()));
    }

    /** Every viewpoint in the rain or the snow, then the first in sunshine. */
    private static List<Shot> plan(Level level, Path folder) {
        OutputFile.makeFolder(folder, "-o");
        boolean winter = Winter.is(level.scene());
        List<Shot> shots = new ArrayList<>();
        for (Viewpoint viewpoint : level.viewpoints()) {
            shots.add(new Shot(
                    folder.resolve(viewpoint.name() + (winter ? "-snow.png" : "-rain.png")),
                    viewpoint,
                    winter ? SNOWFALL : SHOWER));
        }
        Viewpoint first = level.viewpoints().get(0);
        shots.add(new Shot(
                folder.resolve(first.name() + "-clear.png"),
                first,
                winter ? AFTER_SNOWFALL : Spells.of(Preset.CLEAR, 60)));
        shots.forEach(shot -> OutputFile.checkWritable(shot.file()));
        return shots;
    }

    private static void draw(ViewSetup setup, List<Shot> shots, Size size, ProgressBars progress) {
        try (PictureRenderer renderer = new PictureRenderer(setup, WeatherView.BEAUTY, size.width(), size.height())) {
            for (int done = 0; done < shots.size(); done++) {
                progress.show(done / (double) shots.size());
                Shot shot = shots.get(done);
                renderer.prepare(shot.viewpoint(), shot.spells());
                OutputFile.writePng(shot.file(), renderer.shoot(0));
            }
            progress.show(1);
        }
    }
}
