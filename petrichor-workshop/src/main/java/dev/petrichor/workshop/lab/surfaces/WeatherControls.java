package dev.petrichor.workshop.lab.surfaces;

import dev.petrichor.jme.Quality;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.weather.internal.WeatherAccess;
import dev.petrichor.workshop.lab.desk.Desk;
import dev.petrichor.workshop.lab.window.Theme;
import dev.petrichor.workshop.lab.window.Ui;
import dev.petrichor.workshop.lab.work.Conditions;
import dev.petrichor.workshop.lab.work.Dials;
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

    private final Desk desk;
    private final Dials dials;
    private final WeatherWorld world = new WeatherWorld(0);
    private final WaterReading water = new WaterReading();
    private @Nullable Conditions followed;

    public WeatherControls(Desk desk) {
        this.desk = desk;
        dials = desk.dials;
    }

    /** Draws a button for each preset, and the one that plays and pauses. */
    public void drawPresets() {
        Ui.heading("Weather");
        Conditions.Spell spell = dials.spell;
        if (Ui.cell("Natural", 0, 4, spell == null, "The seed's own weather, as in the Weather Lab.")) {
            dials.spell = null;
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
                dials.spell = new Conditions.Spell(preset, dials.clock - FIRST_SECONDS, Double.POSITIVE_INFINITY);
                dials.speed = 1;
                dials.playing = true;
            }
        }
        if (Ui.cell(dials.playing ? "Pause" : "Play", 0, 1, false, "Space")) {
            dials.playing = !dials.playing;
        }
    }

    void draw() {
        drawPresets();
        Conditions conditions = desk.conditions();
        if (!conditions.equals(followed)) {
            followed = conditions;
            WeatherAccess.get().adopt(world.director(), conditions.field(), dials.clock);
        }
        world.clock().set(dials.clock);
        drawSpell(world.sample(dials.x, dials.z, new WeatherReading()));
        dials.hour = Ui.slider("Time of day", dials.hour, 0, 24, "%.1f h", "The hour, from 0 to 24.");
        dials.quality = Ui.choice(
                "Quality",
                dials.quality,
                List.of(Quality.values()),
                Ui::words,
                "The tier that a game gives to WeatherSettings.");
        Ui.heading("Water on open ground");
        world.water().sample(dials.x, dials.z, water);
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
                    dials.effects.contains(effect),
                    "Switch it off to see what it adds. This is not saved.")) {
                dials.effects.add(effect);
            } else {
                dials.effects.remove(effect);
            }
        }
    }

    private void drawSpell(WeatherReading now) {
        Conditions.Spell spell = dials.spell;
        double dried = spell == null ? 0 : Math.max(0, dials.clock - spell.end());
        double lasted = spell == null ? 0 : dials.clock - dried - spell.start();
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
            double end = dials.clock - newDried;
            dials.spell = new Conditions.Spell(
                    spell.preset(), end - newLasted, newDried == 0 ? Double.POSITIVE_INFINITY : end);
        } else if (spell != null && (newX != windX || newZ != windZ)) {
            dials.spell = new Conditions.Spell(spell.preset().withWind(newX, newZ), spell.start(), spell.end());
        }
    }
}
