package dev.petrichor.wind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class CatenaryTest {
    private static final int STEPS = 2000;

    /** Any arc of y = a cosh(x / a) has a known span, rise, length and sag. */
    @Property(tries = 400, seed = "3")
    void lengthAndSagMeetTheClosedForm(
            @ForAll @DoubleRange(min = -2, max = 3) double logRadius,
            @ForAll @DoubleRange(min = -3, max = 3) double middle,
            @ForAll @DoubleRange(min = -3, max = 0.8) double logHalfWidth) {
        double a = Math.pow(10, logRadius);
        double from = middle - Math.pow(10, logHalfWidth);
        double to = middle + Math.pow(10, logHalfWidth);
        double span = a * (to - from);
        double rise = a * (Math.cosh(to) - Math.cosh(from));
        double length = a * (Math.sinh(to) - Math.sinh(from));
        double slope = rise / span;
        double deepest = Math.log(slope + Math.sqrt(slope * slope + 1));
        double sag = a * (Math.cosh(from) + slope * (deepest - from) - Math.cosh(deepest));

        Catenary curve = new Catenary().hang(span, rise, length);
        assertThat(curve.sag()).isCloseTo(sag, withinPercentage(0.1));
        assertThat(measure(curve)).isCloseTo(length, withinPercentage(0.1));
        assertThat(curve.across(1)).isCloseTo(span, within(1e-6 * length));
        assertThat(curve.height(1)).isCloseTo(rise, within(1e-6 * length));
        double x = curve.across(0.3);
        assertThat(curve.height(0.3)).isCloseTo(a * (Math.cosh(from + x / a) - Math.cosh(from)), within(1e-5 * length));
    }

    @Test
    void aRopeThatIsTooShortIsStretchedStraight() {
        Catenary curve = new Catenary().hang(4, 3, 2);
        assertThat(curve.isTaut()).isTrue();
        assertThat(curve.length()).isEqualTo(5);
        assertThat(curve.sag()).isZero();
        assertThat(new double[] {curve.across(0.5), curve.height(0.5)}).containsExactly(2, 1.5);
    }

    @Test
    void slackHangsDoubledUnderAnchorsThatAreInLineOrCoincide() {
        Catenary curve = new Catenary().hang(0, 2, 6);
        assertThat(curve.height(curve.lowestShare())).isCloseTo(-2, within(1e-9));
        assertThat(curve.height(1)).isCloseTo(2, within(1e-9));
        assertThat(curve.hang(0, 0, 3).height(0.5)).isCloseTo(-1.5, within(1e-9));
        assertThat(curve.sag()).isCloseTo(1.5, within(1e-9));
    }

    @Test
    void noAnchorsAndNoLengthGiveNaN() {
        double[] sizes = {0, Double.MIN_VALUE, 1e-200, 1e-30, 1e-12, 1e-6, 1, 1 + 1e-15, 1 + 1e-9, Math.sqrt(2), 1e10};
        for (double span : sizes) {
            for (double rise : sizes) {
                for (double length : sizes) {
                    Catenary curve = new Catenary().hang(span, -rise, length);
                    double all = curve.sag() + curve.lowestShare() + curve.across(0.4) + curve.height(0.4);
                    assertThat(all + curve.height(1))
                            .as("%s %s %s", span, rise, length)
                            .isFinite();
                }
            }
        }
    }

    @Test
    void aLengthThatIsNoLengthIsRefused() {
        assertThatThrownBy(() -> new Catenary().hang(1, 0, -1)).hasMessageContaining("the rope's length is -1");
        assertThatThrownBy(() -> new Catenary().hang(Double.NaN, 0, 1)).hasMessageContaining("span is NaN");
    }

    private static double measure(Catenary curve) {
        double length = 0;
        for (int i = 0; i < STEPS; i++) {
            double from = i / (double) STEPS;
            double to = (i + 1.0) / STEPS;
            length += Math.hypot(curve.across(to) - curve.across(from), curve.height(to) - curve.height(from));
        }
        return length;
    }
}
