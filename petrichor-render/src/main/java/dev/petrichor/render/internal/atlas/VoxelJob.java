package dev.petrichor.render.internal.atlas;

import dev.petrichor.render.internal.depth.DepthPainter;
import dev.petrichor.render.internal.glsl.TextureRegion;
import dev.petrichor.shelter.ShelterMap;
import java.util.Arrays;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Keeps the pseudo-volume of cover up with the eye. */
final class VoxelJob extends AtlasJob {

    private static final int SIDE = AtlasLayout.VOLUME.width();
    private static final int SLICES_PER_ROW = SIDE / CoverBlock.SIDE;

    private static final int SIDE_SLACK = 12;
    private static final int HEIGHT_SLACK = 6;

    /** The voxel that the volume lies around, in the map that it shows. */
    static final class Centre {
        @Nullable
        ShelterMap map;

        int x;
        int y;
        int z;

        void set(@Nullable ShelterMap shown, int atX, int atY, int atZ) {
            map = shown;
            x = atX;
            y = atY;
            z = atZ;
        }
    }

    final Centre volume = new Centre();

    private final Centre draft = new Centre();

    private final CoverBlock block = new CoverBlock();

    private final int[] texels = new int[SIDE * SIDE];

    VoxelJob(Executor executor) {
        super(executor);
    }

    @Override
    boolean plan(AtlasView wanted) {
        ShelterMap map = wanted.map;
        int x = map.voxels().index(wanted.x);
        int y = map.voxels().index(wanted.y);
        int z = map.voxels().index(wanted.z);
        boolean near = Math.max(Math.abs(x - volume.x), Math.abs(z - volume.z)) <= SIDE_SLACK
                && Math.abs(y - volume.y) <= HEIGHT_SLACK;
        boolean serves = map.equals(volume.map) && (near || !wanted.shown);
        draft.set(serves ? null : map, x, y, z);
        return !serves;
    }

    @Override
    void draw() {
        int half = CoverBlock.SIDE / 2;
        block.moveTo(view.map.voxels(), draft.x - half, draft.y - AtlasLayout.VOLUME_LAYERS_BELOW, draft.z - half);
        Arrays.fill(texels, 0);
        for (int layer = 0; layer < CoverBlock.LAYERS; layer++) {
            int slice = layer / 4;
            int corner = (slice / SLICES_PER_ROW * SIDE + slice % SLICES_PER_ROW) * CoverBlock.SIDE;
            for (int column = 0; column < CoverBlock.SIDE * CoverBlock.SIDE; column++) {
                texels[corner + column / CoverBlock.SIDE * SIDE + column % CoverBlock.SIDE] |=
                        (block.rank(column, layer) * CoverBlock.RANK_STEP) << (Byte.SIZE * (layer % 4));
            }
        }
        TextureRegion region = AtlasLayout.VOLUME;
        batch.put(region.left(), region.bottom(), region.width(), region.height(), texels, 0);
    }

    @Override
    void sent(DepthPainter.Canvas upload) {
        volume.set(draft.map, draft.x, draft.y, draft.z);
        draft.map = null;
    }

    @Override
    void forget() {
        volume.map = null;
    }
}
