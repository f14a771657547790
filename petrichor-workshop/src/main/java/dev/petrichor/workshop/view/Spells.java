package dev.petrichor.workshop.view;

import dev.petrichor.weather.Preset;
import dev.petrichor.world.WeatherWorld;
import java.util.List;
import java.util.Optional;

/**
 * The weather that leads up to the moment shown.
 *
 * @param clock the weather clock, in seconds, when the first spell ends
 * @param fromDryGround false to keep the water that the seed's own weather has left before the first spell
 */
public record Spells(double clock, boolean fromDryGround, List<Spell> inOrder) {
    /** Some seconds of a preset, or of the seed's own weather if there is none. */
    public record Spell(Optional<Preset> preset, double seconds) {}

    /** Returns one preset that has lasted some seconds, from dry ground. */
    public static Spells of(Preset preset, double seconds) {
        return new Spells(0, true, List.of(new Spell(Optional.of(preset), seconds)));
    }

    /** Returns the same spells, some seconds later on the clock. */
    Spells later(double seconds) {
        return new Spells(clock + seconds, fromDryGround, inOrder);
    }

    /** Leaves the world at the end of the last spell. The clock jumps, so a long spell costs no more than a short. */
    void playIn(WeatherWorld world) {
        double now = clock - inOrder.get(0).seconds();
        world.clock().set(now);
        if (fromDryGround) {
            world.director().settle(Preset.CLEAR);
        }
        for (Spell spell : inOrder) {
            spell.preset()
                    .ifPresentOrElse(
                            preset -> world.director().blendTo(preset, 0),
                            () -> world.director().returnToNatural(0));
            now += spell.seconds();
            world.clock().set(now);
        }
    }
}
