package dev.petrichor.workshop.level.j3o;

import com.jme3.asset.AssetNotFoundException;
import dev.petrichor.workshop.io.Failure;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Listens while the engine reads a scene: it logs what it cannot read, leaves that out, and carries on. */
final class ImportErrorLog extends Handler implements AutoCloseable {
    private final Logger engine = Logger.getLogger("com.jme3");
    private final boolean wasShown = engine.getUseParentHandlers();
    private final @Nullable Level oldLevel = engine.getLevel();
    private final Thread reader = Thread.currentThread();
    private @Nullable Failure first;

    ImportErrorLog() {
        engine.setUseParentHandlers(false);
        engine.setLevel(Level.SEVERE);
        engine.addHandler(this);
    }

    @Override
    public void publish(LogRecord entry) {
        if (first != null
                || !reader.equals(Thread.currentThread())
                || !String.valueOf(entry.getLoggerName()).startsWith("com.jme3.export")
                // A material whose definition is missing, of which GameAssets has warned.
                || entry.getThrown() instanceof AssetNotFoundException) {
            return;
        }
        first = entry.getThrown() instanceof Failure failure
                ? failure
                : Failure.damaged("it is cut short or damaged: part of the scene cannot be read");
    }

    void failIfAnythingWasLost() {
        if (first != null) {
            throw first;
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
        engine.removeHandler(this);
        engine.setLevel(oldLevel);
        engine.setUseParentHandlers(wasShown);
    }
}
