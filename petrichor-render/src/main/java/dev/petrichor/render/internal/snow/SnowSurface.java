package dev.petrichor.render.internal.snow;

import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.DrawMode;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.render.internal.frame.Pass;
import dev.petrichor.render.internal.frame.Quads;
import dev.petrichor.render.internal.glsl.InGlsl;
import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;
import java.nio.ByteBuffer;

/** Draws the relief of the snow on one square of ground: its tracks, and what a gale drives over it. */
public final class SnowSurface {
    /** The newest of those in a square are drawn. */
    private static final int MOST_PRINTS = 2048;

    @InGlsl
    static final int PRINTS_IN_A_ROW = 32;

    /** Places are in world units from the draw origin. */
    static final class Uniforms extends UniformBlock {
        final Uniform centre = vec2();
        final Uniform extent = scalar();
        final Uniform texels = scalar();
        final Uniform prints = scalar();

        Uniforms() {
            super("SnowSquare");
        }
    }

    private final Uniforms uniforms = new Uniforms();
    private final ByteBuffer printTexels = Quads.floatTexels(2 * MOST_PRINTS);
    private final Frame frame;
    private final Tracks tracks;
    private final GpuTexture prints;
    private final GpuTexture pressed;

    private final Pass clear;
    private final Pass press;
    private final Pass shape;

    /** The side is the most texels of a square. It reads the water's uniforms, and clears with a pass that writes 0. */
    public SnowSurface(Frame frame, Tracks tracks, UniformBlock water, Pass clear, int side) {
        this.frame = frame;
        this.tracks = tracks;
        this.clear = clear;
        Device device = frame.device;
        prints = device.createTexture(
                2 * PRINTS_IN_A_ROW,
                MOST_PRINTS / PRINTS_IN_A_ROW,
                GpuTexture.Format.RGBA32F,
                GpuTexture.Sampling.NEAREST,
                printTexels);
        pressed = device.createTexture(side, side, GpuTexture.Format.RGBA8, GpuTexture.Sampling.LINEAR, null);
        press = frame.share(new Pass(
                        device,
                        "snow/Print.vert",
                        "snow/Print.frag",
                        "",
                        Quads.numbered(device, MOST_PRINTS, -1),
                        DrawMode.LIGHTEN))
                .uses(water, uniforms)
                .reads("g_Prints", prints);

        shape = frame.share(Pass.screen(device, "snow/Shape.frag"))
                .uses(frame.camera, water, uniforms)
                .reads("g_Pressed", pressed);
    }

    /** Draws the square about a place, which is measured from the draw origin, at a corner of a target. */
    public void draw(GpuTexture target, int left, int bottom, int texels, float x, float z, float extent) {
        uniforms.centre.set(x, z);
        uniforms.extent.set(extent);
        uniforms.texels.set(texels);
        uniforms.prints.set(gatherPrints(x, z, extent));
        clear.drawInto(pressed, 0, 0, texels, texels);
        if (uniforms.prints.x() > 0) {
            prints.upload(0, 0, prints.width(), prints.height(), printTexels.clear());
            press.drawInto(pressed, 0, 0, texels, texels);
        }

        shape.drawInto(target, left, bottom, texels, texels);
    }

    /** Draws each pass once, so that the driver has finished it before the first snow. */
    public void warmUp(GpuTexture target) {
        uniforms.prints.set(0);
        uniforms.extent.set(1);
        uniforms.texels.set(2);
        press.drawInto(pressed, 0, 0, 1, 1);

        shape.drawInto(target, 0, target.height() - 1, 1, 1);
    }

    private int gatherPrints(float centreX, float centreZ, float extent) {
        double units = frame.unitsPerMetre;
        int gathered = 0;
        printTexels.clear();
        for (int i = tracks.count() - 1; i >= 0 && gathered < MOST_PRINTS; i--) {
            Tracks.Print print = tracks.get(i);
            double x = print.x * units - frame.drawOrigin.worldX();
            double z = print.z * units - frame.drawOrigin.worldZ();
            double alongX = (print.toX - print.x) * units;
            double alongZ = (print.toZ - print.z) * units;
            double reach = 0.5 * extent + 2 * print.radius * units;
            if (Math.abs(x - centreX) < reach + Math.abs(alongX) && Math.abs(z - centreZ) < reach + Math.abs(alongZ)) {
                Quads.put(printTexels, x, print.y * units, z, print.radius * units);
                Quads.put(printTexels, alongX, alongZ, print.press, tracks.freshness(print));
                gathered++;
            }
        }
        return gathered;
    }
}
