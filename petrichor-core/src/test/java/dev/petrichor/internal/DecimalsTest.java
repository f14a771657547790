package dev.petrichor.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecimalsTest {
    @ParameterizedTest
    @ValueSource(strings = {"-0.5", "-0,5", "-,5", "\u22120,50", "-5,e-1", "-0.05E+1"})
    void everySpellingGivesTheSameNumber(String text) {
        assertThat(Decimals.parse(text)).isEqualTo(-0.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ",", "-", "1e", "1,2,3", "1.234,5", "2d", "2f", "0x1p3", "Infinity", " 1", "1 m"})
    void anythingElseIsNotANumber(String text) {
        assertThat(Decimals.parse(text)).isNaN();
    }
}
