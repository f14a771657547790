package dev.petrichor.world;

/** Calls a listener until it is cancelled. */
abstract class Watch {
    private boolean cancelled;

    /** Ends the calls. A listener may do this to any watch. */
    public void cancel() {
        cancelled = true;
    }

    final boolean isCancelled() {
        return cancelled;
    }
}
