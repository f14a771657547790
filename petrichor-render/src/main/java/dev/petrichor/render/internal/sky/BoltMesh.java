package dev.petrichor.render.internal.sky;

import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.DrawMode;
import dev.petrichor.render.device.GpuMesh;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.frame.Pass;
import dev.petrichor.render.internal.frame.Quads;
import dev.petrichor.render.internal.frame.ViewCamera;
import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;
import dev.petrichor.sky.Bolt;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;

/** One bolt as quads, which the vertex shader turns to the camera. */
final class BoltMesh {
    static final class Uniforms extends UniformBlock {
        /** Where it lands in the scene. */
        final Uniform foot = vec3();

        final Uniform height = scalar();
        final Uniform brightness = scalar();
        /** The share of that which its halo has. */
        final Uniform halo = scalar();

        Uniforms() {
            super("Bolt");
        }
    }

    final Uniforms uniforms = new Uniforms();
    final Pass pass;

    // A row for each segment: where it begins and its brightness, then where it ends.
    private final ByteBuffer texels = Quads.floatTexels(2 * Bolt.MOST_SEGMENTS);
    private final FloatBuffer floats = texels.asFloatBuffer();
    private final Bolt tracer = new Bolt(this::addSegment);
    private final GpuTexture segments;

    BoltMesh(Device device, ViewCamera camera) {
        segments = device.createTexture(
                2, Bolt.MOST_SEGMENTS, GpuTexture.Format.RGBA32F, GpuTexture.Sampling.NEAREST, texels);
        GpuMesh quads = Quads.numbered(device, Bolt.MOST_SEGMENTS, 0);
        // The greater and not the sum, or each joint would be a bead.
        pass = new Pass(device, "sky/Bolt.vert", "sky/Bolt.frag", "", quads, DrawMode.LIGHTEN)
                .uses(camera, uniforms)
                .reads("g_Segments", segments);
    }

    void trace(int seed) {
        floats.clear();
        tracer.trace(seed);
        while (floats.hasRemaining()) {
            floats.put(0);
        }
        segments.upload(0, 0, segments.width(), segments.height(), texels);
    }

    private void addSegment(double[] from, double[] to, double brightness) {
        floats.put((float) from[0]).put((float) from[1]).put((float) from[2]).put((float) brightness);
        floats.put((float) to[0]).put((float) to[1]).put((float) to[2]).put(0);
    }
}
