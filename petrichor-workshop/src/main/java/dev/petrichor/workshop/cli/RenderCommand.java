package dev.petrichor.workshop.cli;

import com.jme3.asset.AssetManager;
import com.jme3.system.JmeSystem;
import dev.petrichor.workshop.io.AtomicFile;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.samples.Samples;
import dev.petrichor.workshop.stage.EngineLog;
import dev.petrichor.workshop.stage.Studio;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Draws one picture of a level. */
@Command(name = "render", description = "Draw a picture of a level.")
final class RenderCommand implements Runnable {
    @Parameters(paramLabel = "LEVEL")
    private String name = "";

    @Option(names = "-o", required = true)
    private Path output = Path.of("");

    @Option(names = "--viewpoint")
    private String viewpoint = "street";

    @Option(names = "--weather")
    private String weather = "rain";

    @Override
    public void run() {
        EngineLog log = new EngineLog(warning -> {});
        AssetManager assets = JmeSystem.newAssetManager(JmeSystem.getPlatformAssetConfigURL());
        Level level = Samples.load(name.replace("sample:", ""), assets);
        try (log;
                Studio studio = new Studio(assets, level, 960, 540, true)) {
            if (!weather.equals("clear")) {
                studio.lighting.sky().set(0.85f, 0.65f, 0.5f);
            }
            BufferedImage picture = studio.shoot(level.viewpoints().stream()
                    .filter(view -> view.name().equals(viewpoint))
                    .findFirst()
                    .orElseThrow());
            AtomicFile.write(output, out -> ImageIO.write(picture, "png", out));
        }
    }
}
