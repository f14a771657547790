package dev.petrichor.workshop.view;

import dev.petrichor.weather.Director;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Timeline;
import dev.petrichor.world.WeatherWorld;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The weather that leads up to the moment shown.
 *
 * @param clock the weather clock, in seconds, when the first spell ends
 * @param fromDryGround false to keep the water that the seed's own weather has left before the first spell
 */
public record Spells(double clock, boolean fromDryGround, List<Spell> inOrder) {
    /** Some seconds of a preset or of a timeline, or of the seed's own weather if there is neither. */
    public record Spell(Optional<Preset> preset, Optional<Timeline> timeline, double seconds) {
        public Spell(Optional<Preset> preset, double seconds) {
            this(preset, Optional.empty(), seconds);
        }

        public boolean isNatural() {
            return preset.isEmpty() && timeline.isEmpty();
        }

        /** Returns whether any of its weather holds the day at an hour. */
        public boolean setsHour() {
            Stream<Preset> steps = timeline.stream()
                    .flatMap(played -> played.steps().stream())
                    .flatMap(step -> Stream.ofNullable(step.preset()));
            return Stream.concat(preset.stream(), steps).anyMatch(each -> !Double.isNaN(each.hour()));
        }

        /** Begins it now, with a cut unless a timeline says otherwise. */
        public void begin(Director director) {
            timeline.ifPresentOrElse(
                    director::play,
                    () -> preset.ifPresentOrElse(each -> director.blendTo(each, 0), () -> director.returnToNatural(0)));
        }
    }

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
            spell.begin(world.director());
            now += spell.seconds();
            world.clock().set(now);
        }
    }
}
