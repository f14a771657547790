package dev.petrichor.workshop.editor.model;

import dev.petrichor.weather.Biome;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.world.WeatherWorld;
import org.jspecify.annotations.Nullable;

/**
 * The weather that the designer has chosen, as a function of the clock.
 *
 * @param height of the ground at the place, in metres
 * @param spell a preset in place of the seed's own weather, or null
 */
public record Conditions(
        long seed,
        Climate climate,
        String biome,
        double x,
        double z,
        double height,
        @Nullable Spell spell) {
    /** A preset that falls on dry ground from one time on the clock to another, which may be infinite. Then it clears. */
    public record Spell(Preset preset, double start, double end) {}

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
            world.director().blendTo(spell.preset(), 0);
            if (Double.isFinite(spell.end())) {
                world.clock().set(spell.end());
                world.director().blendTo(Preset.CLEAR, 0);
            }
        }
        return world.field();
    }
}
