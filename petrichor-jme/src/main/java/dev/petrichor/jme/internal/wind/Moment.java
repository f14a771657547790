package dev.petrichor.jme.internal.wind;

import com.jme3.math.Vector3f;

/** The frame being drawn. */
final class Moment {
    final Vector3f viewer = new Vector3f();
    long frame;

    /** Of the game, which eases even while the weather's clock stands still. */
    double seconds;

    /** Whether what is new is to be shown as if it had long been there. */
    boolean settled;
}
