package dev.petrichor.workshop.manual;

import com.jme3.asset.AssetManager;
import com.jme3.math.Vector3f;
import dev.petrichor.jme.Quality;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.jme.WeatherView;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.weather.Preset;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.LevelFile;
import dev.petrichor.workshop.level.Placement;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.level.model.Purpose;
import dev.petrichor.workshop.samples.Samples;
import dev.petrichor.workshop.view.EngineLog;
import dev.petrichor.workshop.view.PictureRenderer;
import dev.petrichor.workshop.view.Spells;
import dev.petrichor.workshop.view.ViewSetup;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Draws the pictures of {@code docs/surfaces.md}: a level through a spell of weather, and a sweep of each setting. */
public final class SurfacePictures {
    private static final Viewpoint DOWN_THE_STREET =
            new Viewpoint("street", new Vector3f(0.9f, 1.5f, 7.5f), new Vector3f(-1, 0.4f, -12));
    private static final Viewpoint AT_THE_KERB =
            new Viewpoint("kerb", new Vector3f(0.6f, 1.4f, 4.5f), new Vector3f(-2.6f, 0.2f, -2));
    private static final Viewpoint AT_THE_CROSSING =
            new Viewpoint("crossing", new Vector3f(-4.2f, -4.45f, 7.45f), new Vector3f(1.5f, -5.6f, 4.3f));
    private static final float TOKYO_SCALE = 0.03f;
    private static final Preset DOWNPOUR = Preset.DOWNPOUR.withWind(2, -5);

    private SurfacePictures() {}

    /** Takes the folder to write to and, for its sequence too, the file of Littlest Tokyo. */
    public static void main(String[] arguments) {
        Path folder = Path.of(arguments[0]);
        AssetManager assets = ViewSetup.newAssets();
        try (EngineLog unused = new EngineLog(warning -> {})) {
            sequence(assets, Samples.load("village", assets), DOWN_THE_STREET)
                    .saveJpeg(folder.resolve("surfaces-village.jpg"));
            assets = ViewSetup.newAssets();
            sweeps(assets, Samples.load("village", assets)).saveJpeg(folder.resolve("surfaces-settings.jpg"));
            if (arguments.length > 1) {
                assets = ViewSetup.newAssets();
                Level read = new LevelFile(Path.of(arguments[1])).read(assets, Purpose.DRAW, warning -> {});
                sequence(assets, new Placement(TOKYO_SCALE, false).apply(read), AT_THE_CROSSING)
                        .saveJpeg(folder.resolve("surfaces-tokyo.jpg"));
            }
        }
    }

    private static ContactSheet sequence(AssetManager assets, Level level, Viewpoint viewpoint) {
        Map<String, Spells> moments = new LinkedHashMap<>();
        moments.put("Dry", Spells.of(Preset.CLEAR, 600));
        moments.put("Drizzle", Spells.of(Preset.DRIZZLE.withWind(1, -2), 600));
        moments.put("Downpour", Spells.of(DOWNPOUR, 600));
        moments.put("2 minutes after", afterTheDownpour(120));
        moments.put("10 minutes after", afterTheDownpour(600));
        moments.put("Snow", Spells.of(Preset.SNOW.withWind(1, -2), 600));
        ContactSheet sheet = new ContactSheet(2);
        try (PictureRenderer renderer = renderer(assets, level, 720, 405)) {
            moments.forEach((caption, spells) -> {
                renderer.prepare(viewpoint, spells);
                sheet.add(caption, renderer.shoot(0));
            });
        }
        return sheet;
    }

    private static Spells afterTheDownpour(double seconds) {
        return new Spells(
                0,
                true,
                List.of(
                        new Spells.Spell(Optional.of(DOWNPOUR), 600),
                        new Spells.Spell(Optional.of(Preset.CLEAR), seconds)));
    }

    private static ContactSheet sweeps(AssetManager assets, Level level) {
        ContactSheet sheet = new ContactSheet(4);
        try (PictureRenderer renderer = renderer(assets, level, 360, 225)) {
            for (SurfaceSetting setting : SurfaceSetting.values()) {
                // Just after the rain nothing hides the ground. Porosity shows best once the shine has gone.
                Spells spells = setting == SurfaceSetting.SNOW_RESPONSE
                        ? Spells.of(Preset.SNOW.withWind(1, -2), 600)
                        : afterTheDownpour(setting == SurfaceSetting.POROSITY ? 25 : 3);
                for (float value : new float[] {0, 0.33f, 0.67f, 1}) {
                    level.scene().setUserData(setting.key(), value);
                    renderer.prepare(AT_THE_KERB, spells);
                    sheet.add(setting.key() + " = " + value, renderer.shoot(0));
                }
                level.scene().setUserData(setting.key(), null);
            }
        }
        return sheet;
    }

    private static PictureRenderer renderer(AssetManager assets, Level level, int width, int height) {
        ViewSetup setup = new ViewSetup(assets, level, 0, WeatherSettings.defaults(), Quality.HIGH);
        return new PictureRenderer(setup, WeatherView.BEAUTY, width, height);
    }
}
