package dev.petrichor.workshop.editor.surfaces;

import dev.petrichor.jme.Quality;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.workshop.editor.authoring.PresetButtons;
import dev.petrichor.workshop.editor.model.Conditions;
import dev.petrichor.workshop.editor.model.ViewSettings;
import dev.petrichor.workshop.editor.session.Session;
import dev.petrichor.workshop.editor.ui.Theme;
import dev.petrichor.workshop.editor.ui.Ui;
import dev.petrichor.world.WeatherWorld;
import imgui.ImGui;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Presets, the hour and the quality; and the water that they leave on open ground. */
final class WeatherControls {

    private static final double LONGEST_SPELL = 900;

    private final Session session;
    private final ViewSettings settings;
    private final WeatherWorld world = new WeatherWorld(0);
    private final WaterReading water = new WaterReading();
    private @Nullable Conditions followed;

    WeatherControls(Session session) {
        this.session = session;
        settings = session.settings;
    }

    void draw() {
        PresetButtons.draw(session);
        Conditions conditions = session.conditions();
        if (!conditions.equals(followed)) {
            followed = conditions;
            world.director().adopt(conditions.field(), settings.clock);
        }
        world.clock().set(settings.clock);
        drawSpell();
        boolean held = conditions.setsHour(settings.clock);
        ImGui.beginDisabled(held);
        double hour = Ui.slider(
                "Time of day",
                held ? world.timeOfDay() : settings.hour,
                0,
                24,
                "%.1f h",
                "The hour of the view, unless the weather has its own.");
        settings.hour = held ? settings.hour : hour;
        ImGui.endDisabled();
        settings.quality = Ui.choice(
                "Quality",
                settings.quality,
                List.of(Quality.values()),
                Ui::words,
                "The tier that a game gives to WeatherSettings.");
        Ui.heading("Water on open ground");
        world.water().sample(settings.x, settings.z, water);
        Ui.meter("Film", water.film(), Theme.RAIN, "The water that makes a surface shine, from 0 to 1.");
        Ui.meter("Absorbed", water.absorbed(), Theme.RAIN, "What a fully porous surface has soaked up, from 0 to 1.");
        Ui.meter("Puddle level", water.puddle(), Theme.RAIN, "From 0 to 1.");
        Ui.meter("Snow cover", water.snow(), Theme.SNOW, "From 0 to 1.");
        Ui.heading("Effects");
        int place = 0;
        for (SurfaceEffect effect : SurfaceEffect.values()) {
            if (place++ % 2 == 1) {
                ImGui.sameLine(ImGui.getWindowWidth() / 2);
            }
            if (Ui.check(
                    Ui.words(effect) + "##effect",
                    settings.effects.contains(effect),
                    "Switch it off to see what it adds. This is not saved.")) {
                settings.effects.add(effect);
            } else {
                settings.effects.remove(effect);
            }
        }
    }

    private void drawSpell() {
        Conditions.Spell spell = settings.spell;
        double dried = spell == null ? 0 : Math.max(0, settings.clock - spell.end());
        double lasted = spell == null ? 0 : settings.clock - dried - spell.start();

        ImGui.beginDisabled(spell == null);
        double newLasted = Ui.slider(
                "Has lasted",
                lasted,
                0,
                LONGEST_SPELL,
                "%.0f s",
                "Seconds for which the preset has fallen, from dry ground.");
        double newDried =
                Ui.slider("Then dried", dried, 0, LONGEST_SPELL, "%.0f s", "Seconds of clear sky since it stopped.");

        ImGui.endDisabled();
        if (spell != null && (newLasted != lasted || newDried != dried)) {
            double end = settings.clock - newDried;
            settings.spell = new Conditions.Spell(
                    spell.title(), spell.weather(), end - newLasted, newDried == 0 ? Double.POSITIVE_INFINITY : end);
        }
    }
}
