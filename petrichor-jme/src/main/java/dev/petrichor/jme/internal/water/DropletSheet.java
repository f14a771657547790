package dev.petrichor.jme.internal.water;

import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import dev.petrichor.jme.internal.frame.GpuCopies;
import dev.petrichor.jme.internal.frame.Quads;
import dev.petrichor.jme.internal.frame.WeatherFrame;
import dev.petrichor.surface.internal.Droplets;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;

/** Draws the simulated droplets into the target's wall sheet. */
final class DropletSheet {
    // As in WaterTarget.glsl.
    private static final int WIDTH = 1024;
    private static final int HEIGHT = 512;
    private static final float NO_TILT = 128 / 255f;
    private static final int MARKS_SIDE = 64;
    // After a stall the drops run on from where they were, and do not cost the next frame too.
    private static final float LONGEST_STEP = 0.2f;

    private final Droplets droplets = new Droplets();
    private final ByteBuffer markBytes = Canvas.floats(Droplets.MARKS);
    private final FloatBuffer markFloats = markBytes.asFloatBuffer();
    private final Texture2D marks = Canvas.data(Image.Format.RGBA32F, MARKS_SIDE, MARKS_SIDE, null);
    private final Image markImage =
            new Image(Image.Format.RGBA32F, MARKS_SIDE, MARKS_SIDE, markBytes, ColorSpace.Linear);
    private final WeatherFrame frame;
    private final WaterPass clear;
    private final WaterPass pass;

    DropletSheet(WaterPass.Context context) {
        frame = context.frame();
        clear = new WaterPass(context, "Fill", 1);
        clear.values[0].set(NO_TILT, NO_TILT, 0, 0);
        pass = new WaterPass(context, "Droplets", 1, Quads.numbered(Droplets.MARKS, -1));
        pass.read("State", marks);
    }

    void settle(float runoff) {
        droplets.settle(runoff);
    }

    void advance(float seconds, float runoff) {
        droplets.advance(Math.min(seconds, LONGEST_STEP), runoff);
    }

    void draw(Canvas target) {
        droplets.write(markFloats);
        frame.upload(marks, markImage, 0, 0);
        clear.draw(target, 0, 0, WIDTH, HEIGHT);
        pass.draw(target, 0, 0, WIDTH, HEIGHT);
    }

    void dispose() {
        clear.dispose();
        pass.dispose();
        GpuCopies.free(marks.getImage());
    }
}
