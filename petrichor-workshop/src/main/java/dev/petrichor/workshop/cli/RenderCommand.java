package dev.petrichor.workshop.cli;

import dev.petrichor.jme.WeatherView;
import dev.petrichor.workshop.io.OutputFile;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.view.EngineLog;
import dev.petrichor.workshop.view.GifFile;
import dev.petrichor.workshop.view.PictureRenderer;
import dev.petrichor.workshop.view.Spells;
import dev.petrichor.workshop.view.ViewSetup;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Draws a level in weather, to a picture, a numbered sequence or an animation. */
@Command(name = "render", description = "Draw a level in weather. The same arguments give the same picture.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RenderCommand extends Subcommand {
    /** A GIF's delays are whole hundredths of a second. */
    private static final int FRAMES_PER_SECOND = 25;

    private static final int MOST_FRAMES = 9999;

    @Mixin
    private LevelOptions level;

    @Mixin
    private WeatherOptions weather;

    @Mixin
    private CameraOptions camera;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.png",
            required = true,
            description = "The .png or .gif file to write.")
    private Path output;

    @Option(
            names = "--show",
            paramLabel = "WHAT",
            description =
                    "beauty, or as linear grey: wetness, puddles, snow, precipitation, shelter or cover. Default: beauty.")
    private WeatherView show = WeatherView.BEAUTY;

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "Draw N frames at 25 a second: OUT-0001.png and on, or one animation if OUT ends in .gif.")
    private @Nullable Integer frames;

    @Option(
            names = "--audio",
            paramLabel = "OUT.wav",
            description = "Also write what is heard at the camera, from the picture's moment on.")
    private @Nullable Path audio;

    @Option(names = "--audio-seconds", paramLabel = "S", description = "Its length, from 0.1 to 600. Default: 8.")
    private double audioSeconds = 8;

    @Override
    public void run() {
        Spells spells = weather.spells();
        List<Path> pictures = files();
        List<Path> files = withAudio(pictures);
        files.forEach(OutputFile::checkWritable);
        try (ProgressBars progress = progress("Rendering");
                EngineLog unused = new EngineLog(progress::warn)) {
            ViewSetup setup = weather.setup(level, progress::warn);
            files.forEach(level::checkNotReplacedBy);
            Viewpoint viewpoint = camera.viewpoint(setup.level());
            try (PictureRenderer renderer = new PictureRenderer(
                    setup, show, camera.size().width(), camera.size().height())) {
                renderer.prepare(viewpoint, spells);
                write(pictures, frame -> {
                    if (frame > 0) {
                        progress.show(frame / (double) frameCount());
                    }
                    return renderer.shoot(frame == 0 ? 0 : 1f / FRAMES_PER_SECOND);
                });
                if (audio != null) {
                    renderer.record(audioSeconds).write(audio);
                }
            }
        }
        files.forEach(out()::println);
    }

    private void write(List<Path> files, IntFunction<BufferedImage> pictures) {
        if (endsIn(output, ".gif")) {
            OutputFile.write(output, out -> GifFile.write(out, frameCount(), FRAMES_PER_SECOND, pictures));
        } else {
            for (int frame = 0; frame < files.size(); frame++) {
                OutputFile.writePng(files.get(frame), pictures.apply(frame));
            }
        }
    }

    private List<Path> files() {
        if (!endsIn(output, ".png") && !endsIn(output, ".gif")) {
            throw usage("-o must end in .png or .gif, but is " + output);
        }
        if (frameCount() < 1 || frameCount() > MOST_FRAMES) {
            throw usage("--frames is " + frames + ", but must be from 1 to " + MOST_FRAMES);
        }
        if (frames == null || endsIn(output, ".gif")) {
            return List.of(output);
        }
        String name = String.valueOf(output.getFileName());
        int dot = name.lastIndexOf('.');
        return IntStream.rangeClosed(1, frameCount())
                .mapToObj(frame ->
                        String.format(Locale.ROOT, "%s-%04d%s", name.substring(0, dot), frame, name.substring(dot)))
                .map(output::resolveSibling)
                .toList();
    }

    private List<Path> withAudio(List<Path> pictures) {
        if (audio == null) {
            return pictures;
        }
        checkExtension("--audio", audio, ".wav");
        if (!(audioSeconds >= 0.1 && audioSeconds <= 600)) {
            throw usage("--audio-seconds is " + audioSeconds + ", but must be from 0.1 to 600");
        }
        return Stream.concat(pictures.stream(), Stream.of(audio)).toList();
    }

    private int frameCount() {
        return frames == null ? 1 : frames;
    }
}
