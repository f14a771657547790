package dev.petrichor.shelter;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** A part of the atlas that shows the shadow around one voxel, and is drawn again when the viewer has left it. */
abstract class AtlasPage {
    final int left;
    final int bottom;
    final int width;
    final int height;
    final ByteBuffer bytes;
    final IntBuffer texels;

    @Nullable
    RainShadow shadow;

    int centreX;
    int centreY;
    int centreZ;
    boolean unsent;

    AtlasPage(int left, int bottom, int width, int height) {
        this.left = left;
        this.bottom = bottom;
        this.width = width;
        this.height = height;
        bytes = ByteBuffer.allocateDirect(width * height * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        texels = bytes.asIntBuffer();
    }

    /** Returns whether the page still serves a viewer at this voxel. */
    abstract boolean serves(RainShadow current, int x, int y, int z);

    /** Returns whether two shadows give this page the same texels. */
    boolean showsTheSame(RainShadow drawn, RainShadow current) {
        return drawn.equals(current);
    }

    /** Fills the texels around the centre. */
    abstract void draw(RainShadow current);

    final boolean isStale(RainShadow current, int x, int y, int z) {
        return shadow == null || !showsTheSame(shadow, current) || !serves(current, x, y, z);
    }

    final void refresh(RainShadow current, int x, int y, int z) {
        if (isStale(current, x, y, z)) {
            shadow = null;
            centreX = x;
            centreY = y;
            centreZ = z;
            draw(current);
            shadow = current;
            unsent = true;
        }
    }
}
