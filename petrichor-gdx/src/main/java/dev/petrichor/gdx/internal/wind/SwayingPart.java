package dev.petrichor.gdx.internal.wind;

import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.BufferUtils;
import dev.petrichor.gdx.internal.device.GdxDevice;
import dev.petrichor.gdx.internal.device.GdxProgram;
import dev.petrichor.gdx.internal.device.GdxTexture;
import dev.petrichor.gdx.internal.scene.MeshCopy;
import dev.petrichor.gdx.internal.scene.Part;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.plant.PlantMotion;
import dev.petrichor.render.internal.plant.RiggedMesh;
import dev.petrichor.render.internal.plant.SwayFrame;
import dev.petrichor.render.internal.plant.WindShares;
import dev.petrichor.render.internal.scene.SceneBox;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One part that sways, with all that its draws need. */
final class SwayingPart {
    private static final int TEXTURE_WIDTH = 256;
    // As Vertex.glsl names them.
    private static final List<String> SAMPLERS = List.of("g_PetrichorRoots", "g_PetrichorWeights", "g_PetrichorLeaves");

    final Part part;
    final MeshCopy copy;
    final RiggedMesh<GdxTexture> rigged;
    final int kind;
    final float stiffness;
    final PlantMotion motion;
    /** The parts of its plant, which keep time with it. */
    final List<Part> plant;

    final WindShares shares;
    long drawnIn;

    private final Matrix4 place = new Matrix4();
    private final FloatBuffer matrix = FloatBuffer.wrap(place.val);
    private final float[] rig = new float[4];
    private @Nullable GdxTexture shareTexture;
    private @Nullable ByteBuffer shareTexels;
    private @Nullable FloatBuffer shareFloats;

    SwayingPart(
            Part part,
            MeshCopy copy,
            RiggedMesh<GdxTexture> rigged,
            int kind,
            float stiffness,
            PlantMotion motion,
            List<Part> plant) {
        this.part = part;
        this.copy = copy;
        this.rigged = rigged;
        this.kind = kind;
        this.stiffness = stiffness;
        this.motion = motion;
        this.plant = plant;
        shares = new WindShares(rigged, false);
        rig[0] = copy.firstVertex;
    }

    /** Makes a texture of four floats for each vertex. */
    static GdxTexture rigTexture(GdxDevice device, float[] values) {
        int rows = rowsFor(values.length / 4);
        ByteBuffer texels = BufferUtils.newByteBuffer(16 * TEXTURE_WIDTH * rows);
        texels.asFloatBuffer().put(values);
        return new GdxTexture(device, TEXTURE_WIDTH, rows, GL30.GL_RGBA32F, GpuTexture.Sampling.NEAREST, texels);
    }

    private static int rowsFor(int vertices) {
        return vertices / TEXTURE_WIDTH + 1;
    }

    /** Gives a program its rig, and the share of the wind that reaches each of its plants. */
    void bind(GdxDevice device, GdxProgram program, SwayFrame frame, SceneBox bound) {
        if (!Arrays.equals(place.val, part.world.val)) {
            place.set(part.world);
            shares.invalidate();
        }
        if (shares.update(frame, bound, matrix, 1, motion.uniforms) && shares.differ()) {
            sendShares(device);
        }
        for (int i = 0; i < rigged.buffers.size(); i++) {
            program.setTexture(SAMPLERS.get(i), 0, rigged.buffers.get(i));
        }
        program.setTexture("g_PetrichorShares", 0, shareTexture != null ? shareTexture : rigged.buffers.get(0));
        program.setVectors("g_PetrichorRig", rig);
    }

    private void sendShares(GdxDevice device) {
        int rows = rowsFor(shares.size());
        if (shareTexture == null || shareTexels == null || shareFloats == null) {
            shareTexels = BufferUtils.newByteBuffer(4 * TEXTURE_WIDTH * rows);
            shareFloats = shareTexels.asFloatBuffer();
            shareTexture =
                    new GdxTexture(device, TEXTURE_WIDTH, rows, GL30.GL_R32F, GpuTexture.Sampling.NEAREST, shareTexels);
        }
        shares.write(shareFloats);
        shareTexture.upload(0, 0, TEXTURE_WIDTH, rows, shareTexels);
    }

    void dispose() {
        if (shareTexture != null) {
            shareTexture.dispose();
        }
    }
}
