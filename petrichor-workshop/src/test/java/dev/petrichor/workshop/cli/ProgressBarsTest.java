package dev.petrichor.workshop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ProgressBarsTest {
    private final StringWriter err = new StringWriter();

    private void workUntilShown(boolean terminal) throws InterruptedException {
        try (ProgressBars progress =
                new ProgressBars(new PrintWriter(err), "Baking", terminal, Duration.ofMillis(100))) {
            progress.show(0.5);
            while (err.toString().isEmpty()) {
                Thread.sleep(10);
            }
            progress.show(1);
        }
    }

    @Test
    void shortWorkShowsNothing() {
        try (ProgressBars progress = new ProgressBars(new PrintWriter(err), "Baking", true, Duration.ofHours(1))) {
            progress.show(1);
        }

        assertThat(err.toString()).isEmpty();
    }

    @Test
    void aLogGetsWholePlainLines() throws InterruptedException {
        workUntilShown(false);

        assertThat(err.toString().lines()).allMatch(line -> line.matches("Baking \\p{Print}+"));
        assertThat(err.toString()).contains("100%").endsWith(System.lineSeparator());
    }

    @Test
    void aTerminalGetsOneLineThatIsWipedAtTheEnd() throws InterruptedException {
        workUntilShown(true);

        assertThat(err.toString()).startsWith("\rBaking").doesNotContain("\n").endsWith(" \r");
    }
}
