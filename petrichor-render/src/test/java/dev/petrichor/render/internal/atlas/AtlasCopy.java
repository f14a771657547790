package dev.petrichor.render.internal.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.render.internal.glsl.TexelSink;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.RainShadow;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;

/** An atlas and a GPU's copy of it. Its background draws nothing until it is told to finish. */
final class AtlasCopy implements TexelSink {
    private static final int NEARNESS_STEP = 1 << 11;

    final List<Runnable> queued = new ArrayList<>();
    final List<MovingShelter> moving = new ArrayList<>();
    final ShelterAtlas atlas = new ShelterAtlas(1, queued::add);
    final byte[] texels = new byte[4 * AtlasLayout.WIDTH * AtlasLayout.HEIGHT];
    final double[] eye;
    long received;

    /** Memory runs out once, after this many more uploads. */
    int uploadsBeforeFailure = -1;

    AtlasCopy(RainShadow shadow) {
        this(shadow, 3, 4, -5);
    }

    AtlasCopy(RainShadow shadow, double... eye) {
        this.eye = eye;
        frame(shadow);
        finish();
    }

    void frame(RainShadow shadow) {
        atlas.aim(shadow, moving, eye[0], eye[1], eye[2], 80);
        atlas.update(this, true);
    }

    void finish() {
        atlas.catchUp(this, true);
        queued.clear();
    }

    @Override
    public void replace(int left, int bottom, int width, int height, ByteBuffer rgba) {
        if (uploadsBeforeFailure-- == 0) {
            throw new OutOfMemoryError();
        }
        received += rgba.remaining();
        for (int row = bottom; row < bottom + height; row++) {
            rgba.get(texels, 4 * (row * AtlasLayout.WIDTH + left), 4 * width);
        }
    }

    /** The distance to an edge may round either way, since each piece is drawn from its own corner. */
    void assertEquals(AtlasCopy other) {
        IntBuffer own = ByteBuffer.wrap(texels).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        IntBuffer theirs =
                ByteBuffer.wrap(other.texels).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        int rounded = 0;
        int wrong = 0;
        while (own.hasRemaining()) {
            int difference = Math.abs(own.get() - theirs.get());
            rounded += difference == NEARNESS_STEP ? 1 : 0;
            wrong += difference == 0 || difference == NEARNESS_STEP ? 0 : 1;
        }
        assertThat(wrong).as("texels that differ").isZero();
        assertThat(rounded).as("texels that are rounded otherwise").isLessThan(10);
    }
}
