package dev.petrichor.workshop.cli;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Takes the manual's screenshots for {@code scripts/pictures}. It is no test, and runs only when asked for by name. */
class WorkshopPictures {
    private static final Rectangle WINDOW = new Rectangle(1500, 900);

    @Test
    void photographEachWorkspace(@TempDir Path folder) throws IOException {
        try (WindowDriver driver = new WindowDriver(folder, WINDOW.width, WINDOW.height)) {
            driver.launch("--seed=7");
            for (String preset : List.of("Drizzle", "Storm", "Fog")) {
                driver.click(preset);
                driver.click("Add step");
            }
            driver.click("Downpour");
            driver.click("Pause");
            driver.click("##Hour", 0.76, 0.5);
            driver.click("Fog##amount", 0.15, 0.5);
            save(driver, "authoring");

            driver.press("F2");
            driver.click("biome/jungle");
            driver.click("clock", 0.04, 0.5);
            save(driver, "weather");

            driver.press("F3");
            driver.await("Film", ".*");
            driver.click("Downpour");
            driver.click("Pause");
            driver.view();
            driver.click("view", 0.5, 0.85);
            driver.await("why", "WET");
            save(driver, "surfaces");

            driver.press("F4");
            driver.await("Bake", "true");
            driver.click("Bake");
            driver.await("overlay", "SHADOW");
            driver.view();
            driver.click("view", 0.5, 0.9);
            save(driver, "shelter");

            driver.kill();
            driver.launch("sample:hills");
            driver.click("Delete it");
            driver.awaitGone("dialog");
            driver.press("F5");
            driver.await("Radius", ".*");
            driver.click("Rain");
            driver.click("Pause");
            driver.view();
            driver.drag("view", 0.5, 0.62, 0.62, 0.56, 0.75, 0.52, 0.85, 0.46);
            driver.release();
            save(driver, "terrain");
        }
    }

    private static void save(WindowDriver driver, String name) throws IOException {
        driver.view();
        Path folder = Files.createDirectories(Path.of("target", "pictures"));
        ImageIO.write(
                driver.photograph(WINDOW),
                "png",
                folder.resolve("workshop-" + name + ".png").toFile());
    }
}
