package dev.petrichor.render.internal.atlas;

import dev.petrichor.render.internal.depth.DepthPainter;
import dev.petrichor.render.internal.glsl.TextureRegion;
import dev.petrichor.shelter.ShelterMap;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Keeps the two pages that come from voxels up with the eye: the pseudo-volume of cover, and the skyline. */
final class VoxelJob extends AtlasJob {

    private static final int SIDE = AtlasLayout.VOLUME.width();
    private static final int SLICES_PER_ROW = SIDE / CoverBlock.SIDE;

    private static final int SIDE_SLACK = 12;
    private static final int HEIGHT_SLACK = 6;

    /** The voxel that a page lies around, in the map that it shows. */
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

        /** Takes a draft's values, if it was drawn. */
        void take(Centre draft) {
            if (draft.map != null) {
                set(draft.map, draft.x, draft.y, draft.z);
            }
            draft.map = null;
        }
    }

    final Centre volume = new Centre();
    final Centre skyline = new Centre();

    private final Centre volumeDraft = new Centre();
    private final Centre skylineDraft = new Centre();
    private final CoverBlock block = new CoverBlock();
    private final SkylinePage roofs = new SkylinePage();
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
        boolean volumeServes = map.equals(volume.map) && (near || !wanted.shown);
        boolean skylineServes =
                map.equals(skyline.map) && SkylinePage.serves(x - skyline.x, y - skyline.y, z - skyline.z);
        volumeDraft.set(volumeServes ? null : map, x, y, z);
        skylineDraft.set(
                skylineServes ? null : map, SkylinePage.snapped(x), SkylinePage.snapped(y), SkylinePage.snapped(z));
        return !(volumeServes && skylineServes);
    }

    @Override
    void draw() {
        if (volumeDraft.map != null) {
            drawVolume();
            put(AtlasLayout.VOLUME);
        }
        if (skylineDraft.map != null) {
            roofs.paint(view.map.voxels(), skylineDraft.x, skylineDraft.y, skylineDraft.z, IntBuffer.wrap(texels));
            put(AtlasLayout.SKYLINE);
        }
    }

    private void put(TextureRegion region) {
        batch.put(region.left(), region.bottom(), region.width(), region.height(), texels, 0);
    }

    private void drawVolume() {
        int half = CoverBlock.SIDE / 2;
        block.moveTo(
                view.map.voxels(),
                volumeDraft.x - half,
                volumeDraft.y - AtlasLayout.VOLUME_LAYERS_BELOW,
                volumeDraft.z - half);
        Arrays.fill(texels, 0);
        for (int layer = 0; layer < CoverBlock.LAYERS; layer++) {
            int slice = layer / 4;
            int corner = (slice / SLICES_PER_ROW * SIDE + slice % SLICES_PER_ROW) * CoverBlock.SIDE;
            for (int column = 0; column < CoverBlock.SIDE * CoverBlock.SIDE; column++) {
                texels[corner + column / CoverBlock.SIDE * SIDE + column % CoverBlock.SIDE] |=
                        (block.rank(column, layer) * CoverBlock.RANK_STEP) << (Byte.SIZE * (layer % 4));
            }
        }
    }

    @Override
    void sent(DepthPainter.Canvas upload) {
        volume.take(volumeDraft);
        skyline.take(skylineDraft);
    }

    @Override
    void forget() {
        volume.map = null;
        skyline.map = null;
    }
}
