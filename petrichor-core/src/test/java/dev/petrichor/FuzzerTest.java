package dev.petrichor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.petrichor.fuzz.Fuzzer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The fuzzer must see each kind of fault, or its silence means nothing. */
@DisabledIfSystemProperty(named = "petrichor.fuzz.inputs", matches = ".+")
@DisabledIfSystemProperty(named = "petrichor.fuzz.seed", matches = ".+")
class FuzzerTest {
    @TempDir
    Path folder;

    private void assertFault(String words, Duration patience, Fuzzer.Parser<Integer> parser) {
        Fuzzer<Integer> fuzzer = new Fuzzer<>(
                "x.bin", IOException.class, parser, result -> assertThat(result).isPositive());
        assertThatThrownBy(() -> fuzzer.rehearsing(patience, folder).run(1, 1, random -> new byte[] {7}))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(words);
    }

    private void assertFault(String words, Fuzzer.Parser<Integer> parser) {
        assertFault(words, Duration.ofMinutes(1), parser);
    }

    private static Fuzzer.Parser<Integer> throwing(IOException error) {
        return input -> {
            throw error;
        };
    }

    @Test
    void aCrashIsReportedWithItsSeedAndItsInputSaved() {
        assertFault("seed 0", input -> (int) input[1]);
        assertThat(folder.resolve("0-x.bin")).hasBinaryContent(new byte[] {7});
    }

    @Test
    void anErrorThatNamesNoCauseIsAFault() {
        assertFault("names no cause", throwing(new IOException()));
        assertFault("names no cause", throwing(new IOException(new IllegalArgumentException())));
        assertFault("names no cause", throwing(new IOException("it is damaged", new NullPointerException())));
        assertFault("characters long", throwing(new IOException("9".repeat(3000))));
    }

    @Test
    void anUnusableResultGreedAndAHangAreFaults() {
        assertFault("greater than", input -> 0);
        assertFault("allocates 64 MB", input -> new byte[64 << 20].length);
        assertFault("hangs", Duration.ofMillis(20), input -> {
            while (!Thread.interrupted()) {
                Thread.onSpinWait();
            }
            return 1;
        });
    }

    @Test
    void damageThatStaysShallowFailsTheRun() {
        assertFault("inputs accepted", throwing(new IOException("its checksum is wrong")));
        assertFault("causes of refusal", input -> 1);
    }
}
