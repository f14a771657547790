package dev.petrichor.workshop.cli;

import dev.petrichor.jme.WeatherView;
import dev.petrichor.workshop.io.AtomicFile;
import dev.petrichor.workshop.io.PngFile;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.stage.EngineLog;
import dev.petrichor.workshop.stage.GifFile;
import dev.petrichor.workshop.stage.Production;
import dev.petrichor.workshop.stage.Spells;
import dev.petrichor.workshop.stage.Studio;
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
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Draws a level in weather, to a picture, a numbered sequence or an animation. */
@Command(name = "render", description = "Draw a level in weather. The same arguments give the same picture.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RenderCommand implements Runnable {
    /** A GIF's delays are whole hundredths of a second. */
    private static final int FRAMES_PER_SECOND = 25;

    private static final int MOST_FRAMES = 9999;

    @Spec
    private CommandSpec spec;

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
        files.forEach(AtomicFile::checkWritable);
        try (ProgressBars progress = ProgressBars.start(spec.commandLine().getErr(), "Rendering");
                EngineLog unused = new EngineLog(progress::warn)) {
            Production production = weather.production(level, progress::warn);
            files.forEach(level::checkNotReplacedBy);
            Viewpoint viewpoint = camera.viewpoint(production.level());
            try (Studio studio = new Studio(
                    production, show, camera.size().width(), camera.size().height())) {
                studio.prepare(viewpoint, spells);
                write(pictures, frame -> {
                    if (frame > 0) {
                        progress.show(frame / (double) frameCount());
                    }
                    return studio.shoot(frame == 0 ? 0 : 1f / FRAMES_PER_SECOND);
                });
                if (audio != null) {
                    studio.record(audioSeconds).write(audio);
                }
            }
        }
        files.forEach(spec.commandLine().getOut()::println);
    }

    private void write(List<Path> files, IntFunction<BufferedImage> pictures) {
        if (endsIn(".gif")) {
            AtomicFile.write(output, out -> GifFile.write(out, frameCount(), FRAMES_PER_SECOND, pictures));
        } else {
            for (int frame = 0; frame < files.size(); frame++) {
                PngFile.write(files.get(frame), pictures.apply(frame));
            }
        }
    }

    private List<Path> files() {
        if (!endsIn(".png") && !endsIn(".gif")) {
            throw new ParameterException(spec.commandLine(), "-o must end in .png or .gif, but is " + output);
        }
        if (frameCount() < 1 || frameCount() > MOST_FRAMES) {
            throw new ParameterException(
                    spec.commandLine(), "--frames is " + frames + ", but must be from 1 to " + MOST_FRAMES);
        }
        if (frames == null || endsIn(".gif")) {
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
        if (!audio.toString().toLowerCase(Locale.ROOT).endsWith(".wav")) {
            throw new ParameterException(spec.commandLine(), "--audio must end in .wav, but is " + audio);
        }
        if (!(audioSeconds >= 0.1 && audioSeconds <= 600)) {
            throw new ParameterException(
                    spec.commandLine(), "--audio-seconds is " + audioSeconds + ", but must be from 0.1 to 600");
        }
        return Stream.concat(pictures.stream(), Stream.of(audio)).toList();
    }

    private int frameCount() {
        return frames == null ? 1 : frames;
    }

    private boolean endsIn(String extension) {
        return output.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }
}
