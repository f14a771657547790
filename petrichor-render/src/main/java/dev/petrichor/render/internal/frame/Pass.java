package dev.petrichor.render.internal.frame;

import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.DrawMode;
import dev.petrichor.render.device.GpuMesh;
import dev.petrichor.render.device.GpuProgram;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.glsl.GlslSource;
import dev.petrichor.render.internal.glsl.TextureRegion;
import dev.petrichor.render.internal.glsl.UniformBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** A program with its mesh, its uniforms and its textures. */
public final class Pass {
    /** The vertex shader of a pass that covers its viewport. */
    private static final String SCREEN = "common/Screen.vert";

    private final Device device;
    private final GpuProgram program;
    private final GpuMesh mesh;
    private final DrawMode mode;
    private final List<UniformBlock> blocks = new ArrayList<>();
    private final List<String> samplers = new ArrayList<>();
    private final List<GpuTexture> textures = new ArrayList<>();

    /** The defines are lines of GLSL, for both stages. */
    public Pass(Device device, String vertex, String fragment, String defines, GpuMesh mesh, DrawMode mode) {
        this.device = device;
        this.mesh = mesh;
        this.mode = mode;
        String name = fragment + defines.replace("#define", "").replace("\n", "");
        program = device.createProgram(name, defines + GlslSource.load(vertex), defines + GlslSource.load(fragment));
    }

    /** Makes one that replaces every pixel of its viewport. */
    public static Pass screen(Device device, String fragment) {
        return screen(device, fragment, "", DrawMode.REPLACE);
    }

    public static Pass screen(Device device, String fragment, String defines, DrawMode mode) {
        return new Pass(device, SCREEN, fragment, defines, Quads.numbered(device, 1, -1), mode);
    }

    /** Adds uniforms, whose values at the time of each draw are sent. */
    public Pass uses(UniformBlock... more) {
        blocks.addAll(List.of(more));
        return this;
    }

    /** Gives a sampler its texture, or another one. */
    public Pass reads(String sampler, GpuTexture texture) {
        if (!samplers.contains(sampler)) {
            samplers.add(sampler);
            textures.add(texture);
        }
        textures.set(samplers.indexOf(sampler), texture);
        return this;
    }

    public void drawInto(GpuTexture target) {
        drawInto(target, 0, 0, target.width(), target.height());
    }

    public void drawInto(GpuTexture target, TextureRegion region) {
        drawInto(target, region.left(), region.bottom(), region.width(), region.height());
    }

    public void drawInto(GpuTexture target, int left, int bottom, int width, int height) {
        device.setTarget(target, left, bottom, width, height);
        draw();
    }

    /** Draws after another has given the program what it has not got for good. That is told the first free texture unit. */
    void drawWith(ObjIntConsumer<GpuProgram> more) {
        more.accept(program, samplers.size());
        draw();
    }

    /** Draws into the game's target. */
    public void draw() {
        for (int i = 0; i < blocks.size(); i++) {
            blocks.get(i).sendTo(program);
        }
        for (int unit = 0; unit < samplers.size(); unit++) {
            program.setTexture(samplers.get(unit), unit, textures.get(unit));
        }
        device.draw(program, mesh, mode);
    }
}
