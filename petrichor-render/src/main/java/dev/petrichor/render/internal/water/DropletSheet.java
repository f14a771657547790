package dev.petrichor.render.internal.water;

import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.DrawMode;
import dev.petrichor.render.device.GpuMesh;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.frame.Pass;
import dev.petrichor.render.internal.frame.Quads;
import dev.petrichor.render.internal.glsl.InGlsl;
import java.nio.FloatBuffer;

/** Draws the simulated droplets into the target's wall sheet. */
final class DropletSheet {
    /** The side of the square that holds {@link Droplets#MARKS}. */
    @InGlsl
    static final int MARKS_SIDE = 64;

    // After a stall the drops run on from where they were, and do not cost the next frame too.
    private static final float LONGEST_STEP = 0.2f;

    private final Droplets droplets = new Droplets();
    private final DataTexture marks;
    private final FloatBuffer markFloats;
    private final Pass clear;
    private final Pass pass;

    DropletSheet(Device device) {
        marks = DataTexture.ofFloats(device, MARKS_SIDE);
        markFloats = marks.texels().asFloatBuffer();
        clear = Fill.with(device, Fill.NO_TILT, Fill.NO_TILT, 0);
        GpuMesh quads = Quads.numbered(device, Droplets.MARKS, -1);
        pass = new Pass(device, "water/Droplets.vert", "water/Droplets.frag", "", quads, DrawMode.REPLACE)
                .reads("g_Marks", marks.texture());
    }

    void settle(float runoff) {
        droplets.settle(runoff);
    }

    void advance(float seconds, float runoff) {
        droplets.advance(Math.min(seconds, LONGEST_STEP), runoff);
    }

    void draw(GpuTexture target) {
        droplets.write(markFloats);
        marks.upload();
        clear.drawInto(target, TargetLayout.SHEET_REGION);
        pass.drawInto(target, TargetLayout.SHEET_REGION);
    }
}
