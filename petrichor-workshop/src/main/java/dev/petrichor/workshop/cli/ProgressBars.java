package dev.petrichor.workshop.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jline.nativ.CLibrary;
import org.jline.nativ.Kernel32;
import org.jline.utils.OSUtils;
import org.jspecify.annotations.Nullable;

/**
 * Shows one piece of long work on standard error, and nothing at all for short work. A terminal gets a bar that redraws
 * itself; a log gets a whole line now and then. Any thread may call it.
 */
final class ProgressBars implements AutoCloseable {
    private static final Duration TERMINAL_DELAY = Duration.ofSeconds(1);
    private static final Duration TERMINAL_REDRAW = Duration.ofMillis(200);
    private static final Duration LOG_REDRAW = Duration.ofSeconds(10);
    private static final int STEPS = 100;
    private static final int WIDTH = 72;
    private static final boolean TERMINAL = isTerminal();

    private final PrintWriter err;
    private final String task;
    private final boolean terminal;
    private final Timer timer = new Timer("progress", true);
    private @Nullable ProgressBar bar;
    private volatile int step = -1;
    private boolean closed;
    private final long began = System.nanoTime();

    ProgressBars(PrintWriter err, String task, boolean terminal, Duration delay) {
        this.err = err;
        this.task = task;
        this.terminal = terminal;
        TimerTask update = new TimerTask() {
            @Override
            public void run() {
                update();
            }
        };
        timer.schedule(update, delay.toMillis(), TERMINAL_REDRAW.toMillis());
    }

    ProgressBars(PrintWriter err, String task) {
        this(err, task, TERMINAL, TERMINAL ? TERMINAL_DELAY : LOG_REDRAW);
    }

    /** Asks about standard error itself; the JDK can only say whether input and output are both a terminal. */
    private static boolean isTerminal() {
        try {
            return (OSUtils.IS_WINDOWS ? Kernel32.isatty(2) : CLibrary.isatty(2)) != 0;
        } catch (LinkageError noNativeLibrary) {
            return false;
        }
    }

    /** Sets how much is done, from 0 to 1. */
    void show(double fraction) {
        step = (int) (STEPS * Math.max(0, Math.min(1, fraction)));
    }

    /** Prints a warning on a line of its own. */
    void warn(String warning) {
        synchronized (err) {
            err.println((terminal ? "\r" + " ".repeat(WIDTH) + "\r" : "") + "petrichor: warning: " + warning);
            err.flush();
        }
    }

    private synchronized void update() {
        if (closed) {
            return;
        }
        if (bar == null) {
            bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(step < 0 ? -1 : STEPS)
                    .startsFrom(Math.max(0, step), Duration.ofNanos(System.nanoTime() - began))
                    .setStyle(ProgressBarStyle.ASCII)
                    .hideEta()
                    .continuousUpdate()
                    .setUpdateIntervalMillis((int) (terminal ? TERMINAL_REDRAW : LOG_REDRAW).toMillis())
                    .setConsumer(new Lines())
                    .build();
        }
        if (step >= 0) {
            bar.maxHint(STEPS).stepTo(step);
        }
    }

    @Override
    public synchronized void close() {
        timer.cancel();
        if (bar != null && !closed) {
            update();
            bar.close();
        }
        closed = true;
    }

    private final class Lines implements ProgressBarConsumer {
        private boolean ended;
        private String last = "";

        @Override
        public int getMaxRenderedLength() {
            return WIDTH;
        }

        @Override
        public void accept(String drawn) {
            synchronized (err) {
                if (!ended && (terminal || !drawn.equals(last))) {
                    last = drawn;
                    // The count of steps only repeats the percentage, and work of unknown length has neither.
                    String line = drawn.replaceFirst("\\] +\\d+/\\S+", "]").replaceFirst(" +\\? ?%", "");
                    err.print(
                            terminal
                                    ? "\r" + line + " ".repeat(Math.max(0, WIDTH - line.length()))
                                    : line + System.lineSeparator());
                    err.flush();
                }
            }
        }

        @Override
        public void close() {
            synchronized (err) {
                ended = true;
                err.print(terminal ? "\r" + " ".repeat(WIDTH) + "\r" : "");
                err.flush();
            }
        }
    }
}
