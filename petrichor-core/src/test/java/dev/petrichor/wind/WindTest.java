package dev.petrichor.wind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.wind.internal.Gusts;
import dev.petrichor.wind.internal.PrevailingWind;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;

class WindTest {
    @Property(tries = 300, seed = "1")
    void theDriftIsTheIntegralOfTheWind(@ForAll long seed, @ForAll @DoubleRange(min = -4e7, max = 4e7) double time) {
        PrevailingWind before = new PrevailingWind().evaluate(seed, 4, time - 0.5);
        PrevailingWind now = new PrevailingWind().evaluate(seed, 4, time);
        PrevailingWind after = new PrevailingWind().evaluate(seed, 4, time + 0.5);
        assertThat(after.driftX() - before.driftX()).isCloseTo(now.x(), within(1e-3));
        assertThat(after.driftZ() - before.driftZ()).isCloseTo(now.z(), within(1e-3));
        assertThat(Math.hypot(now.x(), now.z())).isBetween(3.7, 5.4);
    }

    @Property(tries = 300, seed = "2")
    void gustsDoNotNoticeAWrapOfPlaceOrPhase(
            @ForAll int seed,
            @ForAll @DoubleRange(min = -1e6, max = 1e6) double x,
            @ForAll @DoubleRange(min = -1e6, max = 1e6) double phase) {
        Gusts whole = new Gusts().evaluate(seed, x, -x, phase, 3 * phase);
        Gusts wrapped =
                new Gusts().evaluate(seed, Gusts.wrap(x), Gusts.wrap(-x), Gusts.wrap(phase), Gusts.wrap(3 * phase));
        assertThat(wrapped.surge()).isCloseTo(whole.surge(), within(1e-8)).isBetween(-0.5, 0.5);
        assertThat(wrapped.swerve()).isCloseTo(whole.swerve(), within(1e-8)).isBetween(-0.3, 0.3);
    }
}
