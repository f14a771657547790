package dev.petrichor.render.internal.water;

import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.frame.Pass;

/** The state of a simulation on the GPU, in two textures that take turns to be read and written. */
final class PingPong {
    /** The sampler that a step reads the state from. */
    static final String STATE = "g_State";

    private final Pass clear;
    private GpuTexture current;
    private GpuTexture spare;

    PingPong(Device device, GpuTexture.Format format, GpuTexture.Sampling sampling, int side) {
        clear = Fill.with(device, 0, 0, 0);
        current = device.createTexture(side, side, format, sampling, null);
        spare = device.createTexture(side, side, format, sampling, null);
    }

    GpuTexture texture() {
        return current;
    }

    void clear() {
        clear.drawInto(current);
    }

    void step(Pass pass) {
        pass.reads(STATE, current).drawInto(spare);
        GpuTexture drawn = spare;
        spare = current;
        current = drawn;
    }
}
