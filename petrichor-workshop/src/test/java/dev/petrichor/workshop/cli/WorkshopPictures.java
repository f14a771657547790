package dev.petrichor.workshop.cli;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Takes the manual's screenshots for {@code scripts/pictures}. It is no test, and runs only when asked for by name. */
class WorkshopPictures {
    private static final Rectangle WINDOW = new Rectangle(1500, 900);

    @Test
    void photographEachWorkspace(@TempDir Path folder) throws IOException {
        try (Designer designer = new Designer(folder, WINDOW.width, WINDOW.height)) {
            designer.launch("--seed=7");
            designer.click("biome/jungle");
            designer.click("clock", 0.04, 0.5);
            save(designer, "weather");

            designer.press("F2");
            designer.await("Film", ".*");
            designer.click("Downpour");
            designer.click("Pause");
            designer.view();
            designer.click("view", 0.5, 0.85);
            designer.await("why", "WET");
            save(designer, "surfaces");

            designer.press("F3");
            designer.await("Bake", "true");
            designer.click("Bake");
            designer.await("overlay", "SHADOW");
            designer.view();
            designer.click("view", 0.5, 0.9);
            save(designer, "shelter");

            designer.kill();
            designer.launch("sample:hills");
            designer.press("F4");
            designer.await("Radius", ".*");
            designer.click("Rain");
            designer.click("Pause");
            designer.view();
            designer.drag("view", 0.5, 0.62, 0.62, 0.56, 0.75, 0.52, 0.85, 0.46);
            designer.release();
            save(designer, "terrain");
        }
    }

    private static void save(Designer designer, String name) throws IOException {
        designer.view();
        Path folder = Files.createDirectories(Path.of("target", "pictures"));
        ImageIO.write(
                designer.photograph(WINDOW),
                "png",
                folder.resolve("workshop-" + name + ".png").toFile());
    }
}
