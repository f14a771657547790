package dev.petrichor.workshop.level.assimp;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class AssimpProcessTest {
    private int waited;

    /** The importer gets a share of the processor, and is done after some seconds. It may have 15. */
    private boolean ends(int afterSeconds, double share) throws InterruptedException {
        waited = 0;
        return AssimpProcess.endsWithin(
                15,
                () -> ++waited >= afterSeconds,
                () -> Optional.of(Duration.ofMillis((long) (1000 * share * waited))));
    }

    @Test
    void aBusyMachineDoesNotMakeAFileDamaged() throws InterruptedException {
        assertThat(ends(100, 0.1)).isTrue();
    }

    @Test
    void anImporterThatLoopsOrHangsIsGivenUp() throws InterruptedException {
        assertThat(ends(Integer.MAX_VALUE, 1)).isFalse();
        assertThat(waited).isEqualTo(15);
        assertThat(ends(Integer.MAX_VALUE, 0)).isFalse();
        assertThat(waited).isEqualTo(300);
    }

    @Test
    void whereProcessorTimeIsUnknownTheClockCounts() throws InterruptedException {
        assertThat(AssimpProcess.endsWithin(15, () -> ++waited < 0, Optional::empty))
                .isFalse();
        assertThat(waited).isEqualTo(15);
    }
}
