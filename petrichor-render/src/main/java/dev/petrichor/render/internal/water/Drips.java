package dev.petrichor.render.internal.water;

import dev.petrichor.render.device.DrawMode;
import dev.petrichor.render.device.GpuMesh;
import dev.petrichor.render.internal.frame.DrawOrigin;
import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.render.internal.frame.Pass;
import dev.petrichor.render.internal.frame.Quads;
import dev.petrichor.render.internal.glsl.InGlsl;
import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;
import dev.petrichor.render.internal.survey.GroundSurvey;
import java.nio.FloatBuffer;

/** Drips from eaves and from moving things such as ropes: one draw of a mesh that never changes. */
public final class Drips {
    /** The side of the square of sources, in which the eaves come first. */
    @InGlsl
    static final int DRIP_SOURCES_SIDE = 32;

    @InGlsl
    static final int EAVE_SOURCES = GroundSurvey.MOST_DRIPS;

    @InGlsl
    static final int DROPS_PER_SOURCE = 4;

    static final class Uniforms extends UniformBlock {
        /** What the eaves are measured from. It moves in steps of 256 m. */
        final Uniform eavesOrigin = vec3();

        final Uniform flow = scalar();
        final Uniform clock = scalar();

        Uniforms() {
            super("Dripping");
        }
    }

    public final Pass pass;

    private final Uniforms uniforms = new Uniforms();
    private final DataTexture sources;
    private final FloatBuffer moving;
    private final DrawOrigin origin;
    private boolean moved;
    private double eavesX;
    private double eavesZ;

    Drips(Frame frame) {
        origin = frame.drawOrigin;
        sources = DataTexture.ofFloats(frame.device, DRIP_SOURCES_SIDE);
        moving = sources.texels().asFloatBuffer().position(4 * EAVE_SOURCES).slice();
        GpuMesh quads = Quads.numbered(frame.device, DRIP_SOURCES_SIDE * DRIP_SOURCES_SIDE * DROPS_PER_SOURCE, 0);
        pass = frame.share(new Pass(frame.device, "water/Drips.vert", "water/Drips.frag", "", quads, DrawMode.BLEND))
                .uses(frame.drawCamera, uniforms)
                .reads("g_Sources", sources.texture());
    }

    void receive(GroundSurvey survey) {
        sources.fill(survey.eaves.bytes);
        eavesX = survey.eaves.baseX;
        eavesZ = survey.eaves.baseZ;
    }

    /** Removes the moving sources. Call it in each frame, then add them again in the same order. */
    public void clearMoving() {
        for (int i = 0; i < moving.position(); i++) {
            moving.put(i, 0);
            moved = true;
        }
        moving.clear();
    }

    /** Adds a source and how far its drops fall, in world units. There is room for 128, and more are left out. */
    public void addMoving(float x, float y, float z, float fall) {
        if (moving.hasRemaining()) {
            moving.put(x).put(y).put(z).put(fall);
            moved = true;
        }
    }

    /** A flow of 0 hides them. */
    void setFlow(float flow, float clock) {
        if (moved && flow > 0) {
            sources.upload();
            moved = false;
        }
        uniforms.flow.set(flow);
        uniforms.clock.set(clock);
        uniforms.eavesOrigin.set(eavesX - origin.worldX(), 0, eavesZ - origin.worldZ());
    }

    public boolean isFlowing() {
        return uniforms.flow.x() > 0;
    }
}
