package dev.petrichor.render.internal.plant;

import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.scene.SceneWind;

/** The frame in which plants are being drawn. */
public final class SwayFrame {
    final SceneWind wind;
    final Viewer viewer;
    long number;
    /** Of the game, which eases even while the weather's clock stands still. */
    double seconds;
    /** Whether what is new is to be shown as if it had long been there. */
    boolean settled;

    public SwayFrame(SceneWind wind, Viewer viewer) {
        this.wind = wind;
        this.viewer = viewer;
    }

    public void begin(float secondsPassed, boolean settle) {
        number++;
        seconds += secondsPassed;
        settled = settle;
    }
}
