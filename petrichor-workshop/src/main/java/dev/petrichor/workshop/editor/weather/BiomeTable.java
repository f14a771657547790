package dev.petrichor.workshop.editor.weather;

import dev.petrichor.weather.Biome;
import dev.petrichor.weather.WeatherSnapshot;
import dev.petrichor.workshop.editor.model.Conditions;
import dev.petrichor.workshop.editor.model.ViewSettings;
import dev.petrichor.workshop.editor.ui.Theme;
import dev.petrichor.workshop.editor.ui.Ui;
import dev.petrichor.workshop.editor.ui.WidgetLog;
import imgui.ImGui;
import imgui.flag.ImGuiSelectableFlags;
import imgui.flag.ImGuiTableFlags;
import imgui.flag.ImGuiTableRowFlags;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A row for each biome, with the weather that it would have at this place and moment. A click chooses it. */
final class BiomeTable {
    private static final String[][] COLUMNS = {
        {"Biome", "Click one to tune it, and to see it in the map, the timeline and the view."},
        {"Suscept.", "How readily it rains, from 0 (hardly ever) to 1."},
        {"Freezes", "Whether it snows at every height."},
        {"Onset hPa", "It rains or snows when the pressure is below this."},
        {"State", "What falls now."},
        {"Intensity", "How hard it falls, from 0 to 1."},
        {"Light", "The share of daylight that gets through."},
        {"Wet share", "The share of a long run for which it rains or snows."}
    };

    private String scrolledTo = "";

    void draw(ViewSettings settings, Conditions conditions, @Nullable Forecast forecast) {
        if (!ImGui.beginTable(
                "biomes",
                COLUMNS.length,
                ImGuiTableFlags.RowBg
                        | ImGuiTableFlags.ScrollY
                        | ImGuiTableFlags.PadOuterX
                        | ImGuiTableFlags.SizingStretchProp)) {
            return;
        }
        ImGui.tableSetupScrollFreeze(0, 1);
        for (String[] column : COLUMNS) {
            ImGui.tableSetupColumn(
                    column[0], 0, Ui.widthOf(column[0].equals("Biome") ? "mountains  " : column[0]) + Ui.em(0.3));
        }
        ImGui.tableNextRow(ImGuiTableRowFlags.Headers);
        for (String[] column : COLUMNS) {
            ImGui.tableNextColumn();
            Ui.text(Theme.FAINT, column[0]);
            Ui.tip(column[1]);
        }
        for (Biome biome : conditions.climate().biomes()) {
            ImGui.tableNextRow();
            ImGui.tableNextColumn();
            boolean chosen = biome.name().equals(conditions.biome());
            if (ImGui.selectable(biome.name() + "##row", chosen, ImGuiSelectableFlags.SpanAllColumns)) {
                settings.biome = biome.name();
            }
            WidgetLog.item("biome/" + biome.name(), chosen);
            if (chosen && !scrolledTo.equals(biome.name())) {
                scrolledTo = biome.name();
                if (!ImGui.isItemVisible()) {
                    ImGui.setScrollHereY();
                }
            }
            drawCells(
                    biome,
                    conditions.in(biome).field().snapshot(conditions.x(), conditions.z(), settings.clock),
                    forecast);
        }
        ImGui.endTable();
    }

    private static void drawCells(Biome biome, WeatherSnapshot now, @Nullable Forecast forecast) {
        int colour =
                switch (now.type()) {
                    case CLEAR -> Theme.FAINT;
                    case RAIN -> Theme.RAIN;
                    case SNOW -> Theme.SNOW;
                };
        cell(biome, "susceptibility", Theme.TEXT, Ui.fixed(biome.susceptibility(), 2));
        cell(biome, "freezes", biome.freezes() ? Theme.TEXT : Theme.FAINT, biome.freezes() ? "yes" : "no");
        cell(biome, "onset", Theme.TEXT, Ui.fixed(biome.onsetHpa(), 1));
        cell(biome, "state", colour, now.type().name().toLowerCase(Locale.ROOT));
        cell(biome, "intensity", colour, Ui.fixed(now.intensity(), 3));
        cell(biome, "light", Theme.TEXT, Ui.fixed(now.light(), 3));
        cell(biome, "share", Theme.TEXT, forecast == null ? "" : Ui.fixed(100 * forecast.wetShare(biome), 0) + "%");
    }

    private static void cell(Biome biome, String name, int colour, String text) {
        ImGui.tableNextColumn();
        Ui.text(colour, text);
        WidgetLog.item("biome/" + biome.name() + "/" + name, text);
    }
}
