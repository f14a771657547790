package dev.petrichor.shelter;

import dev.petrichor.internal.Require;
import dev.petrichor.internal.depth.DepthFrame;
import dev.petrichor.internal.depth.DepthPainter;
import dev.petrichor.shelter.internal.ShelterAtlas;
import java.util.List;
import java.util.concurrent.Executor;

/** Keeps a {@link ShelterAtlas} by three jobs, so that neither far triangles nor voxels hold up what is near. */
final class PagedAtlas implements ShelterAtlas {
    // The cascades that reach 83 m, and so hold all the drops.
    private static final int NEAR_CASCADES = 5;

    // Voxels are passed on from a multiple of this many, so that floats hold them however far the world reaches.
    private static final int ORIGIN_STEP = 512;

    private static final int FIRST_CASCADE_VECTOR = 6;

    private final Executor background;
    private final AtlasView view = new AtlasView();
    private final TexelUpload upload = new TexelUpload();
    private final Cascade[] cascades = new Cascade[Cascade.COUNT];
    private final CascadeJob near;
    private final VoxelJob voxels = new VoxelJob();
    private final AtlasJob[] jobs;
    private final MovingPages movingPages;
    private List<MovingShelter> moving = List.of();
    private boolean ready;
    private boolean movingShown;

    PagedAtlas(float unitsPerMetre, Executor background) {
        Require.within("units per metre", unitsPerMetre, 1e-6, 1e6);
        this.background = background;
        for (int i = 0; i < cascades.length; i++) {
            cascades[i] = new Cascade(i, unitsPerMetre);
        }
        DepthPainter painter = new DepthPainter();
        near = new CascadeJob(cascades, 0, NEAR_CASCADES, unitsPerMetre, painter);
        jobs = new AtlasJob[] {
            near, new CascadeJob(cascades, NEAR_CASCADES, Cascade.COUNT, unitsPerMetre, painter), voxels
        };
        movingPages = new MovingPages(painter);
    }

    @Override
    public void aim(RainShadow shadow, List<MovingShelter> shelters, double x, double y, double z, double reach) {
        view.map = shadow.map();
        view.direction = shadow.direction();
        view.x = x;
        view.y = y;
        view.z = z;
        moving = shelters;
        // Slanting rain takes what is far above or below farther across the lattice. This is enough for any slant.
        double across = 2 * reach;
        view.coarsest = NEAR_CASCADES - 1;
        while (view.coarsest < Cascade.COUNT - 1 && Cascade.REACH * cascades[view.coarsest].texel < across) {
            view.coarsest++;
        }
    }

    @Override
    public void update(Texture texture, boolean shown) {
        upload.texture = texture;
        view.shown = shown;
        for (AtlasJob job : jobs) {
            job.deliver(upload);
        }
        if (ready && shown) {
            near.amend(view.map, upload);
        }
        for (AtlasJob job : jobs) {
            // An executor that runs a job on this very thread asks for a picture that never lags.
            boolean done = true;
            while (done) {
                done = job.start(view, background) && job.deliver(upload);
            }
        }
        if (ready && shown && !cascades[NEAR_CASCADES - 1].serves(view)) {
            finish(1);
        }
        finishFrame(false);
    }

    @Override
    public void catchUp(Texture texture, boolean everything) {
        upload.texture = texture;
        view.shown = true;
        finish(everything ? jobs.length : 1);
        finishFrame(true);
    }

    /** Runs the first few jobs until they have nothing left to draw. */
    private void finish(int count) {
        boolean busy = true;
        while (busy) {
            busy = false;
            for (int i = 0; i < count; i++) {
                busy |= jobs[i].start(view, background);
            }
            for (int i = 0; i < count; i++) {
                jobs[i].await();
                jobs[i].deliver(upload);
                jobs[i].start(view, background);
            }
        }
    }

    private void finishFrame(boolean all) {
        boolean drawn = voxels.volume.map != null && voxels.skyline.map != null;
        for (int i = 0; i <= view.coarsest; i++) {
            drawn &= cascades[i].map != null;
        }
        ready |= drawn;
        boolean anyMoves = ready && view.shown && !moving.isEmpty();
        if (anyMoves) {
            try {
                // After a pause the pages still show shelters that have gone.
                movingPages.update(moving, cascades, finest(), view, upload, all || !movingShown);
            } catch (OutOfMemoryError e) {
                movingPages.forget();
                near.warn(e);
                anyMoves = false;
            }
        }
        movingShown = anyMoves;
    }

    @Override
    public boolean isReady() {
        return ready;
    }

    @Override
    public void forget() {
        for (AtlasJob job : jobs) {
            job.await();
            job.deliver(null);
            job.forget();
            job.retry();
        }
        movingPages.forget();
        ready = false;
    }

    @Override
    public void writeUniforms(double originX, double originZ, float[] uniforms) {
        writeVoxels(originX, originZ, uniforms);
        int finest = finest();
        int coarsest = finest - 1;
        while (coarsest < view.coarsest && cascades[coarsest + 1].serves(view)) {
            coarsest++;
        }
        double steepestX = 0;
        double steepestZ = 0;
        for (int i = finest; i <= coarsest; i++) {
            RainDirection direction = cascades[i].direction;
            steepestX = Math.max(steepestX, Math.abs(direction.slopeX()));
            steepestZ = Math.max(steepestZ, Math.abs(direction.slopeZ()));
            DepthFrame down = cascades[i].pages[1].frame;
            put(
                    uniforms,
                    FIRST_CASCADE_VECTOR + i,
                    Math.IEEEremainder(down.ray(0, view.x, 0), Cascade.SIDE),
                    Math.IEEEremainder(down.ray(1, view.z, 0), Cascade.SIDE),
                    (view.y - down.middle) / down.texel,
                    packed(direction));
        }
        put(uniforms, 3, view.x - originX, view.y, view.z - originZ, 1 / cascades[0].texel);
        put(uniforms, 4, finest, coarsest, steepestX, steepestZ);
        put(uniforms, 5, view.direction.slopeX(), view.direction.slopeZ(), 0, 0);
    }

    /** Shaders read an unbroken run of cascades. The last near one always serves, so the run is the one around that. */
    private int finest() {
        int finest = NEAR_CASCADES - 1;
        while (finest > 0 && cascades[finest - 1].serves(view)) {
            finest--;
        }
        return finest;
    }

    /** Both slopes in one float, which holds them exactly: each in 1024ths, plus 2048, with Z's in the upper 12 bits. */
    private static double packed(RainDirection direction) {
        return 1024 * direction.slopeX() + 2048 + 4096.0 * (1024 * direction.slopeZ() + 2048);
    }

    private void writeVoxels(double originX, double originZ, float[] uniforms) {
        VoxelJob.Centre volume = voxels.volume;
        VoxelJob.Centre skyline = voxels.skyline;
        ShelterMap map = volume.map == null ? view.map : volume.map;
        ShelterSettings grid = map.settings();
        int wholeX = map.voxels.index(originX) / ORIGIN_STEP * ORIGIN_STEP;
        int wholeZ = map.voxels.index(originZ) / ORIGIN_STEP * ORIGIN_STEP;
        put(uniforms, 0, volume.x - wholeX, volume.y, volume.z - wholeZ, 1.0 / grid.voxelSize());
        put(uniforms, 1, skyline.x - wholeX, skyline.y, skyline.z - wholeZ, grid.toGrid(0));
        put(
                uniforms,
                2,
                grid.toGrid(originX) - wholeX,
                grid.toGrid(originZ) - wholeZ,
                Exposure.clearanceOf(view.map.level),
                moving.isEmpty() ? 0 : 1);
    }

    private static void put(float[] uniforms, int vector, double x, double y, double z, double w) {
        uniforms[4 * vector] = (float) x;
        uniforms[4 * vector + 1] = (float) y;
        uniforms[4 * vector + 2] = (float) z;
        uniforms[4 * vector + 3] = (float) w;
    }
}
