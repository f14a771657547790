package dev.petrichor.shelter;

import java.util.concurrent.Executor;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * A part of the atlas that is drawn in the background, again and again. The texture's thread plans a drawing and sends its
 * result, and touches nothing of it in between. Starting one allocates nothing, since a walking viewer starts several in a
 * second.
 */
abstract class AtlasJob implements Runnable {
    private static final Logger LOG = Logger.getLogger(AtlasJob.class.getName());

    // Memory that ran out may be back after this many calls to start, which come about once a frame.
    private static final int PAUSE_AFTER_FAILURE = 300;

    private enum State {
        IDLE,
        WAITING,
        RUNNING,
        DONE
    }

    /** What is being drawn. */
    final AtlasView view = new AtlasView();

    final TexelBatch batch = new TexelBatch();

    // Guarded by this.
    private State state = State.IDLE;
    private @Nullable Throwable failure;

    private int pause;
    private boolean warned;

    /** Returns whether there is anything to draw for a view, and if so copies what {@link #draw} will need. */
    abstract boolean plan(AtlasView wanted);

    /** Fills the batch. */
    abstract void draw();

    /** Notes that the texture now has the batch. */
    abstract void sent(TexelUpload upload);

    /** Notes that the texture has lost all that was sent. */
    abstract void forget();

    /** Ends the pause after a failure. */
    final synchronized void retry() {
        pause = 0;
    }

    /** Starts a drawing if none is under way and one is due. Returns whether one is under way. */
    final boolean start(AtlasView wanted, Executor background) {
        synchronized (this) {
            if (state != State.IDLE) {
                return true;
            }
            pause = Math.max(0, pause - 1);
            if (pause > 0 || !plan(wanted)) {
                return false;
            }
            view.set(wanted);
            state = State.WAITING;
        }
        background.execute(this);
        return true;
    }

    @Override
    public final void run() {
        synchronized (this) {
            if (state != State.WAITING) {
                return;
            }
            state = State.RUNNING;
        }
        Throwable cause = null;
        try {
            batch.clear();
            draw();
        } catch (RuntimeException | OutOfMemoryError e) {
            cause = e;
        } finally {
            synchronized (this) {
                failure = cause;
                state = State.DONE;
                notifyAll();
            }
        }
    }

    /** Returns once no drawing is under way. One that the executor has not begun is done on this thread. */
    final void await() {
        run();
        boolean interrupted = false;
        synchronized (this) {
            while (state == State.RUNNING) {
                try {
                    wait();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Logs a failure, as a warning only the first time. Call it on the texture's thread. */
    final void warn(Throwable cause) {
        LOG.log(
                warned ? Level.FINE : Level.WARNING,
                "The shelter could not be drawn, so the picture keeps the old one for now: " + cause,
                cause);
        warned = true;
    }

    /** Sends a finished drawing, if there is one. With no upload it is dropped. Returns whether there was one. */
    final synchronized boolean deliver(@Nullable TexelUpload upload) {
        if (state != State.DONE) {
            return false;
        }
        state = State.IDLE;
        if (failure != null) {
            pause = PAUSE_AFTER_FAILURE;
            warn(failure);
        } else if (upload != null) {
            batch.sendTo(upload);
            sent(upload);
        }
        view.map = AtlasView.NO_MAP;
        return true;
    }
}
