package dev.petrichor.workshop.view;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

/** While open, hides the engine's log, and passes on each of Petrichor's own warnings once. */
public final class EngineLog implements AutoCloseable {
    // The log manager holds loggers weakly, and forgets the settings of one that nobody else holds.
    private final Logger engine = Logger.getLogger("com.jme3");
    private final Logger own = Logger.getLogger("dev.petrichor");
    private final Handler handler;
    private final Set<String> said = ConcurrentHashMap.newKeySet();

    public EngineLog(Consumer<String> warnings) {

        handler = new Handler() {
            @Override
            public synchronized void publish(LogRecord record) {
                if (isLoggable(record)) {
                    String line = new SimpleFormatter().formatMessage(record).replaceAll("\\p{Cntrl}+", " ");
                    if (said.add(line)) {
                        warnings.accept(line);
                    }
                }
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        };
        handler.setLevel(java.util.logging.Level.WARNING);
        engine.setUseParentHandlers(false);
        own.setUseParentHandlers(false);
        own.addHandler(handler);
    }

    /** Lets each warning be passed on once more, as for another level. */
    public void forget() {
        said.clear();
    }

    @Override
    public void close() {
        own.removeHandler(handler);
        own.setUseParentHandlers(true);
        engine.setUseParentHandlers(true);
    }
}
