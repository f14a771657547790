package dev.petrichor.render.internal.atlas;

import dev.petrichor.render.internal.Background;
import dev.petrichor.render.internal.depth.DepthPainter;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * A part of the atlas that is drawn in the background, again and again. The texture's thread plans a drawing and sends its
 * result, and touches nothing of it in between. Starting one allocates nothing, since a walking viewer starts several in a
 * second.
 */
abstract class AtlasJob {
    private static final Logger LOG = Logger.getLogger(AtlasJob.class.getName());

    // Memory that ran out may be back after this many calls to start, which come about once a frame.
    private static final int PAUSE_AFTER_FAILURE = 300;

    /** What is being drawn. */
    final AtlasView view = new AtlasView();

    final TexelBatch batch = new TexelBatch();

    private final Background<TexelBatch> background;
    private final Callable<TexelBatch> drawing = () -> {
        batch.clear();
        draw();
        return batch;
    };

    private int pause;
    private boolean warned;

    AtlasJob(Executor executor) {
        background = new Background<>(executor);
    }

    /** Returns whether there is anything to draw for a view, and if so copies what {@link #draw} will need. */
    abstract boolean plan(AtlasView wanted);

    /** Fills the batch. */
    abstract void draw();

    /** Notes that the texture now has the batch. */
    abstract void sent(DepthPainter.Canvas upload);

    /** Notes that the texture has lost all that was sent. */
    abstract void forget();

    /** Starts again from nothing: a drawing that is under way is dropped, and a pause after a failure ends. */
    final void reset() {
        await();
        deliver(null);
        forget();
        pause = 0;
    }

    /** Starts a drawing if none is under way and one is due. Returns whether one is under way. */
    final boolean start(AtlasView wanted) {
        if (background.isBusy()) {
            return true;
        }
        pause = Math.max(0, pause - 1);
        if (pause > 0 || !plan(wanted)) {
            return false;
        }
        view.set(wanted);
        background.start(drawing);
        return true;
    }

    /** Returns once no drawing is under way. One that the executor has not begun is done on this thread. */
    final void await() {
        background.await();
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
    final boolean deliver(DepthPainter.@Nullable Canvas upload) {
        if (!background.isDone()) {
            return false;
        }
        Throwable failure = background.takeFailure();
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
