package dev.petrichor.workshop.editor.authoring;

import dev.petrichor.weather.Preset;
import dev.petrichor.workshop.editor.model.ViewSettings;
import dev.petrichor.workshop.editor.session.Session;
import dev.petrichor.workshop.editor.session.WeatherChoice;
import dev.petrichor.workshop.editor.ui.Ui;
import imgui.ImGui;
import java.util.Locale;

/** A button for each weather that the view can show, and one that plays and pauses. */
public final class PresetButtons {
    private static final int ACROSS = 4;

    private PresetButtons() {}

    public static void draw(Session session) {
        Ui.heading("Weather");
        WeatherChoice choice = session.choice;
        ViewSettings settings = session.settings;
        WeatherChoice.Source source = choice.source();
        int place = 0;
        if (Ui.cell(
                "Natural",
                place++,
                ACROSS,
                source == WeatherChoice.Source.NATURAL,
                "The seed's own weather, as in the Weather Lab.")) {
            choice.showNatural();
        }
        for (Preset preset : Preset.builtIn()) {
            String name = preset.name().substring(0, 1).toUpperCase(Locale.ROOT)
                    + preset.name().substring(1);
            String tip = "Intensity " + preset.intensity() + ", wind " + Ui.fixed(preset.windSpeed(), 0)
                    + " m/s. It has fallen on dry ground for a minute.";
            if (Ui.cell(
                    name,
                    place++,
                    ACROSS,
                    source == WeatherChoice.Source.BUILT_IN && preset.equals(choice.builtIn()),
                    tip)) {
                choice.show(preset);
                settings.playing = true;
            }
        }
        ImGui.beginDisabled(!choice.hasOwn());
        String own = choice.hasOwn()
                ? session.weather.title()
                : "Your own weather, once you have moved a slider or opened one.";
        if (Ui.cell("Yours", place++, ACROSS, source == WeatherChoice.Source.OWN, own)) {
            choice.showOwn();
            settings.playing = true;
        }
        ImGui.endDisabled();
        ImGui.beginDisabled(session.timeline.get().steps().isEmpty());
        if (Ui.cell(
                "Timeline##shown",
                place++,
                ACROSS,
                source == WeatherChoice.Source.TIMELINE,
                "Play your timeline from its start.")) {
            choice.showTimeline(0);
            settings.playing = true;
        }
        ImGui.endDisabled();
        if (Ui.cell(settings.playing ? "Pause" : "Play", place, ACROSS, false, "Space")) {
            settings.playing = !settings.playing;
        }
    }
}
