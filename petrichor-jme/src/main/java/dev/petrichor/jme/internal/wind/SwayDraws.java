package dev.petrichor.jme.internal.wind;

import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.scene.Geometry;
import com.jme3.shader.Shader;
import com.jme3.shader.VarType;
import dev.petrichor.internal.plant.Motion;
import dev.petrichor.internal.plant.Push;
import dev.petrichor.jme.internal.frame.Vectors;
import dev.petrichor.jme.internal.material.Sway;
import org.jspecify.annotations.Nullable;

/** Gives each draw of a plant the uniforms and buffers that {@code Sway.glsllib} reads. */
public final class SwayDraws implements Sway {
    private static final int GRASS = 1;
    private static final int TREE = 2;
    // The places in the uniform array that Motion leaves free.
    private static final int PUSH_COUNT = 3;
    private static final int ANCHOR = Motion.FLOATS / 4;
    private static final int UP = ANCHOR + 1;

    private final Foliage foliage;
    private final Pushes pushes;
    private final Air air;
    private final StandIn standIn = new StandIn();
    private final Vector4f[] uniforms = Vectors.zeros(UP + 1);
    private final float[] pushFloats = new float[Pushes.MOST * Push.FLOATS];
    private final Vector4f[] pushUniforms = Vectors.zeros(pushFloats.length / 4);
    private @Nullable SwayingPart drawn;

    public SwayDraws(Foliage foliage, Pushes pushes, Air air) {
        this.foliage = foliage;
        this.pushes = pushes;
        this.air = air;
    }

    @Override
    public int variant(Geometry geometry) {
        drawn = foliage.partOf(geometry);
        return drawn == null ? 0 : drawn.stand.species.tree() ? TREE : GRASS;
    }

    @Override
    public Geometry bind(Shader shader, Geometry geometry) {
        SwayingPart part = drawn;
        drawn = null;
        if (part == null) {
            return geometry;
        }
        part.stand.update(foliage.now, air);
        part.shares.update(foliage.now, air);
        Vector3f anchor = part.stand.anchor;
        Vector3f up = part.rigged.up;
        int count = pushes.write(geometry.getWorldBound(), anchor, pushFloats);
        copy(part.stand.uniforms, uniforms, ANCHOR);
        uniforms[PUSH_COUNT].w = count;
        uniforms[ANCHOR].set(anchor.x, anchor.y, anchor.z, 1 / air.unitsPerMetre);
        uniforms[UP].set(up.x, up.y, up.z, part.shares.common());
        shader.getUniform("g_PetrichorSway").setValue(VarType.Vector4Array, uniforms);
        if (count > 0) {
            copy(pushFloats, pushUniforms, count * Push.FLOATS / 4);
            shader.getUniform("g_PetrichorPushes").setValue(VarType.Vector4Array, pushUniforms);
        }
        return standIn.forDrawing(geometry, part.buffers());
    }

    /** Lets go of the last plant that was drawn. */
    public void endFrame() {
        drawn = null;
        standIn.clear();
    }

    private static void copy(float[] from, Vector4f[] to, int vectors) {
        for (int i = 0; i < vectors; i++) {
            to[i].set(from[4 * i], from[4 * i + 1], from[4 * i + 2], from[4 * i + 3]);
        }
    }
}
