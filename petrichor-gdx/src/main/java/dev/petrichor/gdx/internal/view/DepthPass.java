package dev.petrichor.gdx.internal.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.attributes.BlendingAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.DepthTestAttribute;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.BufferUtils;
import dev.petrichor.gdx.internal.scene.Materials;
import dev.petrichor.gdx.internal.scene.Part;
import dev.petrichor.render.internal.frame.Occluders;
import dev.petrichor.render.internal.glsl.Uniform;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/**
 * Lets the game's own shaders draw the depth of a few large solids before a wet pass, so that the wet shaders do not run for
 * what those hide. The depth is pushed back a little, so every pixel of the picture is still won by its usual draw.
 */
final class DepthPass {
    private final Uniform viewport;
    private final IntBuffer colorMask = BufferUtils.newIntBuffer(16);
    private final FloatBuffer factor = BufferUtils.newFloatBuffer(16);
    private final FloatBuffer units = BufferUtils.newFloatBuffer(16);

    DepthPass(Uniform viewport) {
        this.viewport = viewport;
    }

    /** Hiding things early would change a picture that depends on the order of drawing, as an outline through walls does. */
    static boolean suits(Array<Renderable> renderables) {
        for (int i = 0; i < renderables.size; i++) {
            Renderable renderable = renderables.get(i);
            if (renderable.material != null
                    && !Materials.isBlended(renderable.material)
                    && renderable.material.get(DepthTestAttribute.Type) instanceof DepthTestAttribute test
                    && test.depthFunc != 0
                    && test.depthFunc != GL20.GL_LEQUAL
                    && test.depthFunc != GL20.GL_LESS) {
                return false;
            }
        }
        return !Gdx.gl.glIsEnabled(GL20.GL_STENCIL_TEST) && !Gdx.gl.glIsEnabled(GL20.GL_POLYGON_OFFSET_FILL);
    }

    boolean takes(Part part, Camera camera) {
        if (part.material.has(BlendingAttribute.Type) || !Materials.isSurface(part.material, part.meshPart)) {
            return false;
        }
        float[] projection = camera.projection.val;
        Vector3 eye = camera.position;
        return Occluders.hidesMuch(
                Occluders.outlineOf(part.halfSize(0), part.halfSize(1), part.halfSize(2)),
                projection[Matrix4.M32] == 0 ? 1 : eye.dst2(part.middle(0), part.middle(1), part.middle(2)),
                Math.abs(projection[Matrix4.M00] * projection[Matrix4.M11]),
                (int) (viewport.z() * viewport.w()),
                part.meshPart.size / 3);
    }

    void begin() {
        Gdx.gl.glGetIntegerv(GL20.GL_COLOR_WRITEMASK, colorMask);
        Gdx.gl.glColorMask(false, false, false, false);
        Gdx.gl.glEnable(GL20.GL_POLYGON_OFFSET_FILL);
        Gdx.gl.glGetFloatv(GL20.GL_POLYGON_OFFSET_FACTOR, factor);
        Gdx.gl.glGetFloatv(GL20.GL_POLYGON_OFFSET_UNITS, units);
        Gdx.gl.glPolygonOffset(1, 2);
    }

    void end() {
        Gdx.gl.glPolygonOffset(factor.get(0), units.get(0));
        Gdx.gl.glDisable(GL20.GL_POLYGON_OFFSET_FILL);
        Gdx.gl.glColorMask(colorMask.get(0) != 0, colorMask.get(1) != 0, colorMask.get(2) != 0, colorMask.get(3) != 0);
    }
}
