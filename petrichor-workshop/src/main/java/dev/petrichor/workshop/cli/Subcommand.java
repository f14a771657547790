package dev.petrichor.workshop.cli;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What every command needs: its two streams, and a way to report wrong usage. */
@SuppressWarnings("NullAway.Init") // picocli fills the field.
abstract class Subcommand implements Runnable {
    @Spec
    private CommandSpec spec;

    /** Returns whether the launcher found no real display, so that nobody would see a window. */
    static boolean isScreenVirtual() {
        return "1".equals(System.getenv("PETRICHOR_VIRTUAL_DISPLAY"));
    }

    static boolean endsIn(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    /** Writes a number with no exponent and no trailing zeros. */
    static String plain(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    /** Begins a task such as "Baking". Until it is told a share, the bar only shows that work goes on. */
    final ProgressBars progress(String task) {
        return new ProgressBars(spec.commandLine().getErr(), task);
    }

    final ParameterException usage(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    final void checkExtension(String option, Path file, String extension) {
        if (!endsIn(file, extension)) {
            throw usage(option + " must end in " + extension + ", but is " + file);
        }
    }
}
