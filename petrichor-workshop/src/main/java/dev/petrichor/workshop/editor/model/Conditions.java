package dev.petrichor.workshop.editor.model;

import dev.petrichor.weather.Biome;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.workshop.view.Spells;
import dev.petrichor.world.WeatherWorld;
import org.jspecify.annotations.Nullable;

/**
 * The weather that the designer has chosen, as a function of the clock.
 *
 * @param height of the ground at the place, in metres
 * @param spell weather in place of the seed's own weather, or null
 */
public record Conditions(
        long seed,
        Climate climate,
        String biome,
        double x,
        double z,
        double height,
        @Nullable Spell spell) {
    /**
     * Weather that begins on dry ground at one time on the clock, and clears at another, which may be infinite.
     *
     * @param weather a preset or a timeline; its own seconds are not used
     */
    public record Spell(String title, Spells.Spell weather, double start, double end) {}

    /** Returns whether the weather, and not the designer's view, decides the hour. */
    public boolean setsHour(double clock) {
        return spell != null && clock < spell.end() && spell.weather().setsHour();
    }

    public Conditions natural() {
        return new Conditions(seed, climate, biome, x, z, height, null);
    }

    public Conditions in(Biome other) {
        return new Conditions(seed, climate, other.name(), x, z, height, spell);
    }

    /** Returns the same weather for a level whose ground lies at another height: the snow line moves with it. */
    public Conditions over(double ground) {
        ClimateSetting line = ClimateSetting.SNOW_LINE;
        double moved = Math.max(line.least(), Math.min(line.most(), climate.get(line) + ground - height));
        return new Conditions(seed, climate.with(line, moved), biome, x, z, ground, spell);
    }

    public WeatherField field() {
        WeatherWorld world = new WeatherWorld(seed, climate, Landscape.uniform(biome, height));
        if (spell != null) {
            world.clock().set(spell.start());
            world.director().settle(Preset.CLEAR);
            spell.weather().begin(world.director());
            if (Double.isFinite(spell.end())) {
                world.clock().set(spell.end());
                world.director().blendTo(Preset.CLEAR, 0);
            }
        }
        return world.field();
    }
}
