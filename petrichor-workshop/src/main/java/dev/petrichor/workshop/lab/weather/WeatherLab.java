package dev.petrichor.workshop.lab.weather;

import dev.petrichor.weather.Biome;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.workshop.lab.desk.Desk;
import dev.petrichor.workshop.lab.desk.Workspace;
import dev.petrichor.workshop.lab.window.Dock;
import dev.petrichor.workshop.lab.window.Ui;
import dev.petrichor.workshop.lab.work.Conditions;
import dev.petrichor.workshop.lab.work.Document;
import dev.petrichor.workshop.lab.work.Latest;
import imgui.flag.ImGuiDir;

/** The workspace in which a climate is tuned against the weather that it gives. */
public final class WeatherLab implements Workspace {
    private static final String VIEW = "View###lab view";

    private final Desk desk;
    private final WorldPanel world;
    private final WeatherMap map = new WeatherMap();
    private final BiomeTable table = new BiomeTable();
    private final Latest<Forecast.Key, Forecast> forecasts;
    private Conditions conditions;
    private WeatherField field;

    public WeatherLab(Desk desk) {
        this.desk = desk;
        world = new WorldPanel(desk);
        forecasts = new Latest<>(desk.errands, Forecast::new);
        conditions = desk.conditions().natural();
        field = conditions.field();
    }

    @Override
    public String title() {
        return "Weather Lab";
    }

    @Override
    public String hint() {
        return "Drag the timeline to move the fronts. Click the map to move the place, and a row to tune its biome.";
    }

    @Override
    public void layOut(Dock space) {
        Dock.Cut rows = space.put("World", ImGuiDir.Left, 0.92 * Dock.column()).cut(ImGuiDir.Down, 0.44);
        rows.part().put("Biomes", ImGuiDir.Right, 0.48).fill("Timeline");
        rows.rest().put("Map", ImGuiDir.Right, 0.42).fill(VIEW);
    }

    @Override
    public void draw() {
        // The view must agree with the map and the table, which show the seed's own weather.
        desk.dials.spell = null;
        if (!desk.conditions().equals(conditions)) {
            conditions = desk.conditions();
            field = conditions.field();
        }
        Forecast forecast = forecasts.get(new Forecast.Key(conditions, desk.dials.span));
        Biome biome = conditions.climate().biome(conditions.biome());
        Ui.panel("World", true, () -> world.draw(field));
        Ui.panel("Timeline", true, () -> Timeline.draw(desk.dials, biome, forecast));
        Ui.panel("Biomes", false, () -> table.draw(desk.dials, conditions, forecast));
        Ui.panel("Map", false, () -> map.draw(desk.dials, field, biome));
        desk.view.draw(VIEW, sight -> {});
    }

    @Override
    public Document document() {
        return desk.climate;
    }
}
