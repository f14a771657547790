package dev.petrichor.workshop.editor.surfaces;

import dev.petrichor.jme.Quality;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.workshop.editor.model.Conditions;
import dev.petrichor.workshop.editor.model.ViewSettings;
import dev.petrichor.workshop.editor.session.Session;
import dev.petrichor.workshop.editor.ui.Theme;
import dev.petrichor.workshop.editor.ui.Ui;
import dev.petrichor.world.WeatherWorld;
import imgui.ImGui;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Presets, wind, the hour and the quality; and the water that they leave on open ground. */
public final class WeatherControls {
    /** A preset is shown as {@code render} shows it. */
    private static final double FIRST_SECONDS = 60;

    private static final double LONGEST_SPELL = 900;

    private final Session session;
    private final ViewSettings settings;
    private final WeatherWorld world = new WeatherWorld(0);
    private final WaterReading water = new WaterReading();
    private @Nullable Conditions followed;

    public WeatherControls(Session session) {
        this.session = session;
        settings = session.settings;
    }

    /** Draws a button for each preset, and the one that plays and pauses. */
    public void drawPresets() {
        Ui.heading("Weather");
        Conditions.Spell spell = settings.spell;
        if (Ui.cell("Natural", 0, 4, spell == null, "The seed's own weather, as in the Weather Lab.")) {
            settings.spell = null;
        }
        List<Preset> presets = Preset.builtIn();
        for (int i = 0; i < presets.size(); i++) {
            Preset preset = presets.get(i);
            String name = preset.name().substring(0, 1).toUpperCase(Locale.ROOT)
                    + preset.name().substring(1);
            if (Ui.cell(
                    name,
                    i + 1,
                    4,
                    spell != null && spell.preset().name().equals(preset.name()),
                    "Intensity " + preset.intensity() + ", wind " + Ui.fixed(preset.windSpeed(), 0)
                            + " m/s. It has fallen on dry ground for a minute.")) {
                settings.spell = new Conditions.Spell(preset, settings.clock - FIRST_SECONDS, Double.POSITIVE_INFINITY);
                settings.speed = 1;
                settings.playing = true;
            }
        }
        if (Ui.cell(settings.playing ? "Pause" : "Play", presets.size() + 1, 4, false, "Space")) {
            settings.playing = !settings.playing;
        }
    }

    void draw() {
        drawPresets();
        Conditions conditions = session.conditions();
        if (!conditions.equals(followed)) {
            followed = conditions;
            world.director().adopt(conditions.field(), settings.clock);
        }
        world.clock().set(settings.clock);
        drawSpell(world.sample(settings.x, settings.z, new WeatherReading()));
        settings.hour = Ui.slider("Time of day", settings.hour, 0, 24, "%.1f h", "The hour, from 0 to 24.");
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

    private void drawSpell(WeatherReading now) {
        Conditions.Spell spell = settings.spell;
        double dried = spell == null ? 0 : Math.max(0, settings.clock - spell.end());
        double lasted = spell == null ? 0 : settings.clock - dried - spell.start();
        boolean fixedWind = spell != null && spell.preset().windSpeed() == 0;
        double windX = spell != null && fixedWind ? spell.preset().windX() : now.steadyWindX();
        double windZ = spell != null && fixedWind ? spell.preset().windZ() : now.steadyWindZ();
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
        double newX = Ui.slider("Wind X", windX, -30, 30, "%.1f m/s", "The preset's wind along X, in m/s.");
        double newZ = Ui.slider("Wind Z", windZ, -30, 30, "%.1f m/s", "The preset's wind along Z, in m/s.");
        ImGui.endDisabled();
        if (spell != null && (newLasted != lasted || newDried != dried)) {
            double end = settings.clock - newDried;
            settings.spell = new Conditions.Spell(
                    spell.preset(), end - newLasted, newDried == 0 ? Double.POSITIVE_INFINITY : end);
        } else if (spell != null && (newX != windX || newZ != windZ)) {
            settings.spell = new Conditions.Spell(spell.preset().withWind(newX, newZ), spell.start(), spell.end());
        }
    }
}
