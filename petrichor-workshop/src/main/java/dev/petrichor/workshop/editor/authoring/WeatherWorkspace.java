package dev.petrichor.workshop.editor.authoring;

import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.weather.WeatherType;
import dev.petrichor.workshop.editor.model.Conditions;
import dev.petrichor.workshop.editor.model.Document;
import dev.petrichor.workshop.editor.session.Session;
import dev.petrichor.workshop.editor.session.WeatherChoice;
import dev.petrichor.workshop.editor.session.Workspace;
import dev.petrichor.workshop.editor.ui.Dock;
import dev.petrichor.workshop.editor.ui.Ui;
import dev.petrichor.workshop.io.StepWeather;
import imgui.ImGui;
import imgui.flag.ImGuiDir;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The first screen: the presets, the sliders that make a weather of one's own, and a timeline of weathers. */
public final class WeatherWorkspace extends Workspace {
    private static final String VIEW = "View###weather view";

    private final WeatherSliders sliders = new WeatherSliders();
    private final TimelinePanel timeline;
    private final WeatherReading reading = new WeatherReading();

    private @Nullable Conditions followed;
    private @Nullable WeatherField field;

    public WeatherWorkspace(Session session) {
        super(
                session,
                "Weather",
                "Click a preset, then move its sliders to make it your own, and save it under a name. Right drag looks around.");
        timeline = new TimelinePanel(session);
    }

    @Override
    public void layOut(Dock space) {
        double rows = Math.min(0.4, Ui.em(9.6) / ImGui.getMainViewport().getSizeY());
        space.put("Weather", ImGuiDir.Left, 1.08 * Dock.column())
                .put("Timeline", ImGuiDir.Down, rows)
                .fill(VIEW);
    }

    @Override
    public void draw() {
        Ui.panel("Weather", true, this::drawWeather);
        Ui.panel("Timeline", true, timeline::draw);
        session.view.draw(VIEW, pointer -> {});
    }

    private void drawWeather() {
        PresetButtons.draw(session);
        session.drawFileRow(session.weather);
        double hour = sample();
        StepWeather shown = timeline.onShow();
        Preset preset = Objects.requireNonNullElseGet(session.choice.presetOf(shown), this::natural);
        boolean own = session.choice.source() == WeatherChoice.Source.OWN
                || (shown.file() != null
                        && shown.file().equals(session.choice.own().file()));
        // A slider starts a new weather from another, but must not push unsaved work aside.
        boolean blocked = !own && session.weather.isModified();
        if (blocked
                && Ui.cell(
                        "Start from " + shown.title(),
                        0,
                        1,
                        true,
                        "Make a new weather of it. Yours has changes to save first.")) {
            session.replace(session.weather, preset, shown.file());
        }
        ImGui.beginDisabled(blocked);
        Preset tuned = sliders.draw(preset, Math.rint(reading.temperature()), hour);
        ImGui.endDisabled();
        if (!tuned.equals(preset)) {
            if (!own) {
                session.weather.open(preset, shown.file(), false);
            }
            session.weather.set(tuned);
        }
    }

    /** Reads the weather on show, and returns the hour of the view. */
    private double sample() {
        Conditions conditions = session.conditions();
        if (field == null || !conditions.equals(followed)) {
            followed = conditions;
            field = conditions.field();
        }
        field.sample(conditions.x(), conditions.z(), session.settings.clock, reading);
        double clock = session.settings.clock;
        return conditions.setsHour(clock) ? Math.rint(10 * field.hourAt(clock)) / 10 : session.settings.hour;
    }

    /** Returns the seed's own weather of this moment, as something to start from. */
    private Preset natural() {
        double intensity = reading.type() == WeatherType.CLEAR ? 0 : Math.rint(100 * reading.intensity()) / 100;
        double wind = Math.min(200, Math.rint(Math.hypot(reading.steadyWindX(), reading.steadyWindZ())));
        return Preset.of("natural", reading.type(), intensity, Math.rint(100 * reading.cloudCover()) / 100, wind);
    }

    @Override
    public Document document() {
        return session.choice.source() == WeatherChoice.Source.TIMELINE ? session.timeline : session.weather;
    }

    @Override
    public List<Document> documents() {
        return List.of(session.weather, session.timeline);
    }
}
