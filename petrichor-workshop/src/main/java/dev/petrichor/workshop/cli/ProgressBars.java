package dev.petrichor.workshop.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * Shows one piece of long work on standard error, and nothing at all for short work. A terminal gets a bar that redraws
 * itself; a log gets a whole line now and then. Any thread may call it.
 */
final class ProgressBars implements AutoCloseable {
    private static final Duration TERMINAL_PATIENCE = Duration.ofSeconds(1);
    private static final Duration TERMINAL_REDRAW = Duration.ofMillis(200);
    private static final Duration LOG_REDRAW = Duration.ofSeconds(10);
    private static final int STEPS = 100;
    private static final int WIDTH = 72;

    private final PrintWriter err;
    private final String task;
    private final boolean terminal;
    private final Timer timer = new Timer("progress", true);
    private @Nullable ProgressBar bar;
    private volatile int step = -1;
    private boolean closed;
    private final long began = System.nanoTime();

    ProgressBars(PrintWriter err, String task, boolean terminal, Duration patience) {
        this.err = err;
        this.task = task;
        this.terminal = terminal;
        TimerTask update = new TimerTask() {
            @Override
            public void run() {
                update();
            }
        };
        timer.schedule(update, patience.toMillis(), TERMINAL_REDRAW.toMillis());
    }

    /** Begins a task such as "Baking". Until {@link #show} is called, the bar only shows that work goes on. */
    static ProgressBars start(PrintWriter err, String task) {
        boolean terminal = isTerminal();
        return new ProgressBars(err, task, terminal, terminal ? TERMINAL_PATIENCE : LOG_REDRAW);
    }

    /** Java can only say whether input and output are both a terminal; Linux also says it of standard error. */
    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22; a wrong yes only redraws in a log.
    private static boolean isTerminal() {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException | UnsupportedOperationException notLinux) {
            return System.console() != null;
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
