package dev.petrichor.workshop.editor.model;

import dev.petrichor.workshop.io.Failure;
import java.util.ArrayList;
import java.util.List;

/** What the window has to say: problems, which stay until dismissed or resolved, and news for the status bar. Safe on any thread. */
public final class Notices {
    private static final int MOST_SHOWN = 4;

    /** What several kinds of work have in common, so that the success of one ends the problems of the others. */
    public enum Topic {
        OPENING,
        /** The level that is on show. */
        LEVEL,
        EDITING,
        RECOVERY,
        MEMORY
    }

    /** A failure, or a warning about work that went on regardless. The topic is any object, for {@link #resolve}. */
    public record Problem(String text, boolean failed, Object topic) {}

    private final List<Problem> problems = new ArrayList<>();
    private volatile String news = "";

    public void tell(String text) {
        news = text;
    }

    public String news() {
        return news;
    }

    public void warn(Object topic, String text) {
        add(new Problem(text, false, topic));
    }

    public void fail(Object topic, Throwable cause) {
        add(new Problem(describe(cause), true, topic));
    }

    /** Takes back the problems of a topic, whose cause has gone. */
    public synchronized void resolve(Object topic) {
        problems.removeIf(problem -> problem.topic().equals(topic));
    }

    /** Returns one line for the user. */
    public static String describe(Throwable cause) {
        if (cause instanceof OutOfMemoryError) {
            return "Out of memory. Save your work, and give Java more, as in JAVA_OPTS=-Xmx8g.";
        }
        boolean worded = cause instanceof Failure || cause instanceof IllegalArgumentException;
        return worded ? String.valueOf(cause.getMessage()) : "Unexpected failure: " + cause;
    }

    private synchronized void add(Problem problem) {
        problems.remove(problem);
        problems.add(problem);
        if (problems.size() > MOST_SHOWN) {
            // A flood of warnings must not push a failure out.
            problems.remove(
                    problems.stream().filter(old -> !old.failed()).findFirst().orElse(problems.get(0)));
        }
    }

    public synchronized List<Problem> problems() {
        return List.copyOf(problems);
    }

    /** Takes back the warnings that end in some words, once these are no longer true. */
    public synchronized void withdraw(String ending) {
        problems.removeIf(problem -> !problem.failed() && problem.text().endsWith(ending));
    }

    public synchronized void dismiss(Problem problem) {
        problems.remove(problem);
    }
}
