package dev.petrichor.render.internal.plant;

import dev.petrichor.render.internal.scene.SceneBox;
import dev.petrichor.render.internal.scene.SceneWind;

/** The frame in which plants are being drawn. */
public final class SwayFrame {
    final SceneWind wind;
    final SceneBox viewer = new SceneBox();
    long number;
    /** Of the game, which eases even while the weather's clock stands still. */
    double seconds;
    /** Whether what is new is to be shown as if it had long been there. */
    boolean settled;

    public SwayFrame(SceneWind wind) {
        this.wind = wind;
    }

    public void begin(float secondsPassed, float viewerX, float viewerY, float viewerZ, boolean settle) {
        number++;
        seconds += secondsPassed;
        viewer.set(viewerX, viewerY, viewerZ, 0, 0, 0);
        settled = settle;
    }
}
