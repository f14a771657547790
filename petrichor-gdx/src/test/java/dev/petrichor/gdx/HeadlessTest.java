package dev.petrichor.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.Vector3;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterFile;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.weather.Preset;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The server runs in a process of its own, since libGDX has one application for each. */
class HeadlessTest {
    @Test
    void theHeadlessBackendAnswersQueriesAndWarnsOfNothing(@TempDir Path folder)
            throws IOException, InterruptedException {
        TriangleMesh roof =
                new TriangleMesh(new float[] {-4, 3, -4, 4, 3, -4, 4, 3, 4, -4, 3, 4}, new int[] {0, 1, 2, 0, 2, 3});
        Path file = folder.resolve("level.shelter");
        try (OutputStream out = Files.newOutputStream(file)) {
            ShelterFile.write(ShelterMap.bake(List.of(roof), ShelterSettings.forUnits(1)), out);
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process server = new ProcessBuilder(
                        java, "-cp", System.getProperty("java.class.path"), Server.class.getName(), file.toString())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(server.getInputStream().readAllBytes()).strip()).isEqualTo("0.0 1.0 OVERHANG true");
        assertThat(server.waitFor()).isZero();
    }

    static final class Server {
        public static void main(String[] arguments) {
            new HeadlessApplication(new ApplicationAdapter() {
                @Override
                public void create() {
                    Weather weather =
                            new Weather(1, WeatherSettings.defaults().withShelter(Gdx.files.absolute(arguments[0])));
                    weather.settle(Preset.DOWNPOUR.withWind(0, 0), 120);
                    weather.update(0.1f, new PerspectiveCamera(), List.of(), null);
                    weather.render();
                    Vector3 under = new Vector3(3, 1, 0);
                    Vector3 open = new Vector3(20, 0, 0);
                    System.out.println(weather.precipitationAt(under) + " " + weather.precipitationAt(open) + " "
                            + weather.coverAt(under) + " " + (weather.wetnessAt(open, Vector3.Y) > 0.9));
                    weather.dispose();
                    Gdx.app.exit();
                }
            });
        }
    }
}
