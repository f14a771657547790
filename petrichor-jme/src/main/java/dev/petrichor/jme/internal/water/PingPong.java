package dev.petrichor.jme.internal.water;

import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;

/** The state of a simulation on the GPU, in two canvases that take turns to be read and written. */
final class PingPong {
    private final WaterPass clear;
    private Canvas current;
    private Canvas spare;

    PingPong(WaterPass.Context context, Image.Format format, int side) {
        clear = new WaterPass(context, "Fill", 1);
        current = Canvas.of(format, side, side);
        spare = Canvas.of(format, side, side);
        current.texture().setWrap(Texture.WrapMode.Repeat);
        spare.texture().setWrap(Texture.WrapMode.Repeat);
    }

    Texture2D texture() {
        return current.texture();
    }

    void clear() {
        clear.draw(current);
    }

    void step(WaterPass pass) {
        pass.read("State", current.texture());
        pass.draw(spare);
        Canvas drawn = spare;
        spare = current;
        current = drawn;
    }

    void dispose() {
        clear.dispose();
        current.dispose();
        spare.dispose();
    }
}
