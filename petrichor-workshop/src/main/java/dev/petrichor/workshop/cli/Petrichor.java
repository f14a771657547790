package dev.petrichor.workshop.cli;

import dev.petrichor.workshop.io.Failure;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point: parses the command line, and turns every failure into one line and an exit code. */
@Command(
        name = "petrichor",
        description = "Dynamic weather for Java 3D games.",
        version = "petrichor 0.2.0",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        subcommands = {
            ForecastCommand.class,
            InspectCommand.class,
            BakeCommand.class,
            QueryCommand.class,
            RenderCommand.class,
            ViewCommand.class,
            DemoCommand.class,
            TerrainCommand.class,
            WorkshopCommand.class,
            CommandLine.HelpCommand.class,
        })
public final class Petrichor {
    @Option(names = "--verbose", scope = ScopeType.INHERIT, description = "Show the stack trace of a failure.")
    private boolean verbose;

    private Petrichor() {}

    public static void main(String[] arguments) {
        Locale.setDefault(Locale.ROOT);
        // Not System.out, which hides a full disk.
        PrintWriter out = new PrintWriter(
                new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), StandardCharsets.UTF_8));
        PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true);
        String line = System.getenv(WindowsArguments.VARIABLE);
        System.exit(run(out, err, line == null ? arguments : WindowsArguments.split(line)));
    }

    /** Runs one command, and returns its exit code: 0 for success, 1 for a failure and 2 for wrong usage. */
    static int run(PrintWriter out, PrintWriter err, String... arguments) {
        Petrichor tool = new Petrichor();
        CommandLine line = new CommandLine(tool)
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((wrong, words) -> reportUsage(wrong, err))
                .setExecutionExceptionHandler((thrown, command, parsed) -> tool.report(thrown, err));
        Converters.register(line);
        try {
            int exit = line.execute(arguments);
            // The writer keeps a full disk or a closed pipe to itself.
            return exit == 0 && out.checkError()
                    ? tool.report(new Failure("standard output cannot be written; the result is incomplete"), err)
                    : exit;
        } catch (OutOfMemoryError | StackOverflowError | LinkageError thrown) {
            return tool.report(thrown, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** The whole help would push the reason off the screen, so it is shown only when no command was named. */
    private static int reportUsage(ParameterException wrong, PrintWriter err) {
        CommandLine command = wrong.getCommandLine();
        printLine(err, String.valueOf(wrong.getMessage()));
        if (!UnmatchedArgumentException.printSuggestions(wrong, err) && command.getParent() == null) {
            command.usage(err);
        } else {
            err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        }
        return 2;
    }

    private int report(Throwable thrown, PrintWriter err) {
        Throwable cause = thrown instanceof CommandLine.ExecutionException && thrown.getCause() != null
                ? thrown.getCause()
                : thrown;
        String message;
        if (cause instanceof Failure) {
            message = String.valueOf(cause.getMessage());
        } else if (cause instanceof OutOfMemoryError) {
            message = "out of memory; give Java more, as in JAVA_OPTS=-Xmx8g, or use a larger --voxel-size";
        } else {
            message = "unexpected failure: " + cause + "; run again with --verbose and report it";
        }
        printLine(err, message);
        if (verbose) {
            cause.printStackTrace(err);
        }
        return 1;
    }

    /** A message may quote a file, whose text must not break the line or steer the terminal. */
    private static void printLine(PrintWriter err, String message) {
        err.println("petrichor: " + message.replaceAll("\\p{Cc}+", " "));
    }
}
