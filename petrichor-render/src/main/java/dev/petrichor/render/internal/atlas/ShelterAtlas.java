package dev.petrichor.render.internal.atlas;

import dev.petrichor.internal.Require;
import dev.petrichor.render.internal.depth.DepthFrame;
import dev.petrichor.render.internal.depth.DepthPainter;
import dev.petrichor.render.internal.glsl.TexelSink;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.geometry.VoxelGrid;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.List;
import java.util.concurrent.Executor;

/**
 * The shelter around an eye, laid out for a GPU. {@link AtlasLayout} has the texture, which {@code shelter/Shelter.glsl} reads. Call it from the thread that owns the texture. Points
 * are in the map's own coordinates.
 */
public final class ShelterAtlas {

    /** The most jobs that it gives its executor at one time. */
    public static final int JOBS = 3;

    // The cascades that reach 83 m, and so hold all the drops.
    private static final int NEAR_CASCADES = 5;

    // Voxels are passed on from a multiple of this many, so that floats hold them however far the world reaches.
    private static final int ORIGIN_STEP = 512;

    private final ShelterUniforms uniforms = new ShelterUniforms();
    private final AtlasView view = new AtlasView();
    private final ByteBuffer bytes = ByteBuffer.allocateDirect(Cascade.SIDE * Cascade.SIDE * Integer.BYTES)
            .order(ByteOrder.LITTLE_ENDIAN);
    private final IntBuffer ints = bytes.asIntBuffer();
    private final DepthPainter.Canvas upload = this::upload;
    private final Cascade[] cascades = new Cascade[Cascade.COUNT];
    private final CascadeJob near;
    private final VoxelJob voxels;
    private final AtlasJob[] jobs;
    private final MovingPages movingPages;
    private List<MovingShelter> moving = List.of();
    private TexelSink texture = (left, bottom, width, height, rgba) -> {};
    private boolean ready;
    private boolean movingShown;

    /** Makes an atlas that draws on an executor, for maps with this many units to the metre. */
    public ShelterAtlas(float unitsPerMetre, Executor background) {
        Require.within("units per metre", unitsPerMetre, 1e-6, 1e6);

        for (int i = 0; i < cascades.length; i++) {
            cascades[i] = new Cascade(i, unitsPerMetre);
        }
        DepthPainter painter = new DepthPainter();
        near = new CascadeJob(cascades, 0, NEAR_CASCADES, unitsPerMetre, painter, background);
        voxels = new VoxelJob(background);
        jobs = new AtlasJob[] {
            near, new CascadeJob(cascades, NEAR_CASCADES, Cascade.COUNT, unitsPerMetre, painter, background), voxels
        };
        movingPages = new MovingPages(painter);
    }

    /**
     * Says what the next calls are to show. Allocates nothing.
     *
     * @param shelters a live list
     * @param reach the distance from the eye to the farthest that it sees
     */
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

    /**
     * Does one frame's work. Small edits near the eye and moving shelters show at once, and the rest is drawn in the
     * background. After a teleport it waits for what is near, rather than let it rain indoors. Allocates nothing while
     * the map stays the same.
     *
     * @param shown false while nothing reads the atlas, which then only keeps near enough for the first rain
     */
    public void update(TexelSink texture, boolean shown) {
        this.texture = texture;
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
                done = job.start(view) && job.deliver(upload);
            }
        }
        if (ready && shown && !cascades[NEAR_CASCADES - 1].serves(view)) {
            finish(1);
        }
        finishFrame(false);
    }

    /** Waits until what is near the eye is current, or with {@code everything} until all is. */
    public void catchUp(TexelSink texture, boolean everything) {
        this.texture = texture;
        view.shown = true;
        finish(everything ? jobs.length : 1);
        finishFrame(true);
    }

    /** Takes up to 512 by 512 texels, each 0xAABBGGRR. */
    private void upload(int left, int bottom, int width, int height, int[] texels, int first) {
        ints.clear().put(texels, first, width * height);
        texture.replace(left, bottom, width, height, bytes.clear().limit(width * height * Integer.BYTES));
    }

    /** Runs the first few jobs until they have nothing left to draw. */
    private void finish(int count) {
        boolean busy = true;
        while (busy) {
            busy = false;
            for (int i = 0; i < count; i++) {
                busy |= jobs[i].start(view);
            }
            for (int i = 0; i < count; i++) {
                jobs[i].await();
                jobs[i].deliver(upload);
                jobs[i].start(view);
            }
        }
    }

    private void finishFrame(boolean all) {
        boolean drawn = voxels.volume.map != null;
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

    /** Returns whether all parts have been sent once, so that shaders may read it. */
    public boolean isReady() {
        return ready;
    }

    /** Starts again from nothing, as after the loss of a graphics context. */
    public void forget() {
        for (AtlasJob job : jobs) {
            job.reset();
        }
        movingPages.forget();
        ready = false;
    }

    /** Returns the live block that {@link #writeUniforms} fills. */
    public ShelterUniforms uniforms() {
        return uniforms;
    }

    /** Writes the uniforms that go with what was sent, for shaders whose origin lies at this place. Allocates nothing. */
    public void writeUniforms(double originX, double originZ) {
        writeVoxels(originX, originZ);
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
            uniforms.cascade[i].set(
                    Math.IEEEremainder(down.ray(0, view.x, 0), Cascade.SIDE),
                    Math.IEEEremainder(down.ray(1, view.z, 0), Cascade.SIDE),
                    (view.y - down.middle) / down.texel,
                    ShelterUniforms.packed(direction));
        }
        uniforms.eye.set(view.x - originX, view.y, view.z - originZ);
        uniforms.texelsPerUnit.set(1 / cascades[0].texel);
        uniforms.finest.set(finest);
        uniforms.coarsest.set(coarsest);
        uniforms.steepest.set(steepestX, steepestZ);
        uniforms.rainSlope.set(view.direction.slopeX(), view.direction.slopeZ());
        uniforms.tolerance.set(view.map.occluderTolerance());
        uniforms.moving.set(!moving.isEmpty());
    }

    /** Shaders read an unbroken run of cascades. The last near one always serves, so the run is the one around that. */
    private int finest() {
        int finest = NEAR_CASCADES - 1;
        while (finest > 0 && cascades[finest - 1].serves(view)) {
            finest--;
        }
        return finest;
    }

    private void writeVoxels(double originX, double originZ) {
        VoxelJob.Centre volume = voxels.volume;

        ShelterMap map = volume.map == null ? view.map : volume.map;
        VoxelGrid grid = map.voxels();
        int wholeX = grid.index(originX) / ORIGIN_STEP * ORIGIN_STEP;
        int wholeZ = grid.index(originZ) / ORIGIN_STEP * ORIGIN_STEP;
        uniforms.volumeCentre.set(volume.x - wholeX, volume.y, volume.z - wholeZ);

        uniforms.gridOrigin.set(grid.toGrid(originX) - wholeX, grid.toGrid(0), grid.toGrid(originZ) - wholeZ);
        uniforms.voxelsPerUnit.set(1.0 / grid.voxelSize());
    }
}
