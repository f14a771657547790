package dev.petrichor.jme;

import com.jme3.system.JmeContext;

/** A context that is made on the calling thread, and runs no loop. */
interface SteppedContext extends JmeContext {
    long getWindowHandle();

    /** Returns once the engine has been told. */
    void resizeWindow(int width, int height);

    /** Carries out a restart that has been asked for, and runs one frame. */
    void runLoopOnce();
}
