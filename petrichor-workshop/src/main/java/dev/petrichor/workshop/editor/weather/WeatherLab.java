package dev.petrichor.workshop.editor.weather;

import dev.petrichor.weather.Biome;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.workshop.editor.model.BackgroundValue;
import dev.petrichor.workshop.editor.model.Conditions;
import dev.petrichor.workshop.editor.model.Document;
import dev.petrichor.workshop.editor.session.Session;
import dev.petrichor.workshop.editor.session.Workspace;
import dev.petrichor.workshop.editor.ui.Dock;
import dev.petrichor.workshop.editor.ui.Ui;
import imgui.flag.ImGuiDir;

/** The workspace in which a climate is tuned against the weather that it gives. */
public final class WeatherLab extends Workspace {
    private static final String VIEW = "View###lab view";

    private final WorldPanel world;
    private final WeatherMap map = new WeatherMap();
    private final BiomeTable table = new BiomeTable();
    private final BackgroundValue<Forecast.Key, Forecast> forecasts;
    private Conditions conditions;
    private WeatherField field;

    public WeatherLab(Session session) {
        super(
                session,
                "Weather Lab",
                "Drag the forecast to move the fronts. Click the map to move the place, and a row to tune its biome.");
        world = new WorldPanel(session);
        forecasts = new BackgroundValue<>(session.tasks, Forecast::new);
        conditions = session.conditions().natural();
        field = conditions.field();
    }

    @Override
    public void layOut(Dock space) {
        Dock.Cut rows = space.put("World", ImGuiDir.Left, 0.92 * Dock.column()).cut(ImGuiDir.Down, 0.44);
        rows.part().put("Biomes", ImGuiDir.Right, 0.48).fill("Forecast");
        rows.rest().put("Map", ImGuiDir.Right, 0.42).fill(VIEW);
    }

    @Override
    public void draw() {
        // The view must agree with the map and the table, which show the seed's own weather.
        session.settings.spell = null;
        if (!session.conditions().equals(conditions)) {
            conditions = session.conditions();
            field = conditions.field();
        }
        Forecast forecast = forecasts.get(new Forecast.Key(conditions, session.settings.span));
        Biome biome = conditions.climate().biome(conditions.biome());
        Ui.panel("World", true, () -> world.draw(field));
        Ui.panel("Forecast", true, () -> ForecastPanel.draw(session.settings, conditions.climate(), biome, forecast));
        Ui.panel("Biomes", false, () -> table.draw(session.settings, conditions, forecast));
        Ui.panel("Map", false, () -> map.draw(session.settings, field, biome));
        session.view.draw(VIEW, pointer -> {});
    }

    @Override
    public Document document() {
        return session.climate;
    }
}
