package dev.petrichor.render.internal.water;

import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.frame.Quads;
import java.nio.ByteBuffer;

/** A square of data on the GPU, with a copy from which a new context is filled. */
record DataTexture(GpuTexture texture, ByteBuffer texels) {
    static DataTexture ofFloats(Device device, int side) {
        ByteBuffer texels = Quads.floatTexels(side * side);
        return new DataTexture(
                device.createTexture(side, side, GpuTexture.Format.RGBA32F, GpuTexture.Sampling.NEAREST, texels),
                texels);
    }

    static DataTexture ofBytes(Device device, int side) {
        ByteBuffer texels = ByteBuffer.allocateDirect(side * side);
        return new DataTexture(
                device.createTexture(side, side, GpuTexture.Format.R8, GpuTexture.Sampling.LINEAR, texels), texels);
    }

    /** Replaces the first texels. */
    void fill(ByteBuffer first) {
        texels.clear().put(first.clear());
        first.clear();
        upload();
    }

    void upload() {
        texture.upload(0, 0, texture.width(), texture.height(), texels.clear());
    }
}
