package dev.petrichor.render.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BackgroundTest {
    @Test
    void aJobRunsOnTheNamedThreadAndAFailureLeavesItReadyForTheNext() {
        Background<String> background = new Background<>("own");
        background.start(() -> {
            throw new IllegalArgumentException("no level");
        });
        assertThatIllegalStateException()
                .isThrownBy(() -> background.start(() -> ""))
                .withMessage("own is busy");
        assertThatIllegalStateException().isThrownBy(background::take).withMessage("no level");
        background.start(() -> Thread.currentThread().getName());
        assertThat(background.take()).isEqualTo("own");
        background.stop();
    }

    @Test
    void awaitingAJobThatTheExecutorHasNotBegunRunsItHereAndOnlyOnce() {
        List<Runnable> queued = new ArrayList<>();
        List<Thread> ranOn = new ArrayList<>();
        Background<Boolean> background = new Background<>(queued::add);
        background.start(() -> ranOn.add(Thread.currentThread()));
        assertThat(background.isDone()).isFalse();
        background.await();
        assertThat(background.isDone()).isTrue();
        assertThat(background.takeFailure()).isNull();
        queued.forEach(Runnable::run);
        assertThat(ranOn).containsExactly(Thread.currentThread());
        assertThat(background.isDone()).isFalse();
    }
}
