package dev.petrichor.render.internal.scene;

import dev.petrichor.internal.Affine;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * The meshes that keep rain off, followed as the game adds, removes, reshapes and moves things. What stands still goes
 * into the map. What goes on moving is a moving shelter until it has come to rest.
 */
public abstract class ShelterTracker<T extends WatchedMesh> {
    private static final Logger LOG = Logger.getLogger(ShelterTracker.class.getName());

    // What has rested this long joins the map. It stays a moving shelter until the picture has had time to draw that.
    private static final double RESTED_SECONDS = 2;
    private static final double DRAWING_SECONDS = 1;

    // A larger mesh than this is indexed in the background before it can be a moving shelter.
    private static final int MOST_INDEXED_AT_ONCE = 20_000;

    private static final int FEWEST_DECISIONS = 256;

    public final float unitsPerMetre;

    private final WorldShelter world;
    private final List<T> watched = new ArrayList<>();
    private final List<T> pending = new ArrayList<>();
    private final List<T> moving = new ArrayList<>();
    private final RewriteSearch rewrites = new RewriteSearch();
    private final double[] pose = new double[Affine.LENGTH];
    private MapChanges changes = new MapChanges();
    private final Predicate<T> inScene = this::isInScene;

    private boolean warnedOfMemory;
    private int next;
    private int bakesStarted;
    private int bakesDone;
    private double time;

    protected ShelterTracker(WorldShelter world) {
        this.world = world;
        unitsPerMetre = world.origin.unitsPerMetre();
    }

    protected abstract boolean isInScene(T entry);

    protected abstract boolean shelters(T entry);

    /** Returns whether one that moves is the sky round a camera. */
    protected abstract boolean isBackdrop(T entry);

    /** Says that one has left the scene, and is followed no longer. */
    protected abstract void forget(T entry);

    public boolean hasChanged() {
        return changes.size() > 0;
    }

    /** Returns what has changed since the last call; or with {@code all}, everything, as changes to an empty map. */
    MapChanges takeChanges(boolean all) {
        MapChanges taken = all ? changes.preparationsAlone() : changes;
        for (int i = 0; all && i < watched.size(); i++) {
            Deferred<TriangleMesh> placed = watched.get(i).placed;
            if (placed != null) {
                taken.add(placed);
            }
        }
        changes = new MapChanges();
        bakesStarted++;
        return taken;
    }

    /** Notes that the map now has all the changes that were taken. */
    void noteBaked() {
        bakesDone = bakesStarted;
    }

    /**
     * Starts to follow one that is in the scene.
     *
     * @param standing whether it is taken to stand still, and has no frame in which to show that it moves
     */
    protected void add(T entry, boolean standing) {
        entry.index = watched.size();
        watched.add(entry);
        entry.notePose(poseOf(entry));
        if (standing) {
            check(entry);
        } else {
            makePending(entry);
        }
    }

    public int size() {
        return watched.size();
    }

    /** Forgets at once all that has left the scene. */
    public void forgetAbsent() {
        for (int i = watched.size() - 1; i >= 0; i--) {
            isStillThere(watched.get(i));
        }
    }

    /** Takes one as it now is, and to stay. */
    protected void settleNow(T entry) {
        entry.read = false;
        entry.movedAt = Double.NEGATIVE_INFINITY;
        stopMoving(entry);
        settle(entry);
    }

    /** Follows what moves, and decides on what was pending. Call it once a frame, before anything is met.
     *
     * @param deadline by {@link System#nanoTime}; those that are left then stay pending
     */
    public void beginFrame(float seconds, long deadline) {
        time += seconds;
        rewrites.step(watched, inScene);
        for (int i = moving.size() - 1; i >= 0; i--) {
            follow(moving.get(i));
        }
        for (int tried = 0;
                !pending.isEmpty() && (tried < FEWEST_DECISIONS || System.nanoTime() - deadline < 0);
                tried++) {
            T entry = pending.remove(pending.size() - 1);
            if (entry.pending && isStillThere(entry)) {
                boolean goesOn = entry.distanceTo(poseOf(entry)) > 0.1 * WatchedMesh.STILL_METRES * unitsPerMetre;
                entry.pending = false;
                if (!(goesOn && startMoving(entry))) {
                    settle(entry);
                }
            }
        }
    }

    /**
     * Checks some of them, going on from where the last call stopped.
     *
     * @param usual how many, not counting those that have changed
     */
    public void checkSome(int usual, int most) {
        int changesBefore = changes.size();
        int count = Math.min(most, watched.size());
        for (int i = 0; i < count && i - (changes.size() - changesBefore) < usual; i++) {
            // Downward, so that the last entry, which fills the place of a removed one, has been seen already.
            next = next > 0 && next <= watched.size() ? next - 1 : watched.size() - 1;
            check(watched.get(next));
        }
    }

    /** Takes everything as it now is. */
    public void checkAll() {
        next = 0;
        checkSome(watched.size(), watched.size());
        beginFrame(0, System.nanoTime() + Long.MAX_VALUE);
    }

    /** Notices whether an entry has gone, moved, changed its shape, or begun or ceased to shelter. */
    public void check(T entry) {
        if (entry.pending || !isStillThere(entry)) {
            return;
        }
        boolean reshaped = readShape(entry);
        if (entry.moving != null) {
            if (reshaped) {
                stopMoving(entry);
                makePending(entry);
            }
        } else if (entry.shape != null && entry.hasMoved(poseOf(entry), unitsPerMetre)) {
            // Twice in a short time is no coincidence, although it may stand still from one frame to the next.
            boolean again = time - entry.movedAt < RESTED_SECONDS;
            entry.movedAt = time;
            entry.notePose(pose);
            if (!(again && startMoving(entry))) {
                makePending(entry);
            }
        } else if (reshaped || entry.isDueAgain(entry.placed != null && entry.placed.wasLeftOut(), time)) {
            place(entry);
        }
    }

    private double[] poseOf(T entry) {
        return entry.poseAt(world.origin.x(), world.origin.z(), pose);
    }

    private void makePending(T entry) {
        entry.pending = true;
        pending.add(entry);
    }

    /** Takes an entry's present place for a lasting one. */
    private void settle(T entry) {
        entry.pending = false;
        if (isStillThere(entry)) {
            readShape(entry);
            place(entry);
        }
    }

    /** Forgets an entry that has left the scene. */
    private boolean isStillThere(T entry) {
        if (entry.index >= 0 && !isInScene(entry)) {
            withdraw(entry);
            stopMoving(entry);
            forget(entry);
            T last = watched.remove(watched.size() - 1);
            if (!last.equals(entry)) {
                watched.set(entry.index, last);
                last.index = entry.index;
            }
            entry.index = -1;
        }
        return entry.index >= 0;
    }

    /** Returns whether its shape is another than before, none included. */
    private boolean readShape(T entry) {
        MeshShape before = entry.shape;
        if (!shelters(entry)) {
            entry.shape = null;
            entry.read = false;
            return before != null;
        }
        if (!entry.noteShape()
                && entry.read
                && !entry.isRewritten(time)
                && !entry.isDueAgain(entry.ranOutOfMemory, time)) {
            return false;
        }
        entry.read = true;
        entry.ranOutOfMemory = false;
        entry.shape = null;
        try {
            entry.shape = entry.copyShape(false);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            LOG.log(Level.WARNING, "Rain will fall through geometry \"" + entry.name() + "\": " + e.getMessage());
        } catch (OutOfMemoryError e) {
            entry.ranOutOfMemory = true;
            warnOfMemory(entry);
        }
        return entry.shape == null ? before != null : !entry.shape.equals(before);
    }

    private void warnOfMemory(T entry) {
        if (!warnedOfMemory) {
            warnedOfMemory = true;
            LOG.warning(
                    "Memory ran out, so rain will fall through \"" + entry.name() + "\" and perhaps more; raise -Xmx.");
        }
    }

    /** Gives the map its shape where it now is, in place of what the map had. */
    private void place(T entry) {
        withdraw(entry);
        entry.notePose(poseOf(entry));
        if (entry.shape != null && WatchedMesh.isSomewhere(pose)) {
            Deferred<TriangleMesh> own = entry.shape.mesh;
            double[] matrix = pose.clone();
            entry.placed = new Deferred<>(() -> own.get().placed(matrix));
            changes.add(entry.placed);
            entry.bake = bakesStarted + 1;
        }
    }

    private void withdraw(T entry) {
        if (entry.placed != null) {
            changes.remove(entry.placed);
            entry.placed = null;
        }
    }

    /** Returns false if it cannot be a moving shelter, or not yet. */
    private boolean startMoving(T entry) {
        readShape(entry);
        MeshShape shape = entry.shape;
        if (shape == null || !isQuickToIndex(entry, shape)) {
            return false;
        }
        try {
            entry.moving = entry.newShelter(unitsPerMetre);
        } catch (OutOfMemoryError e) {
            warnOfMemory(entry);
        }
        if (entry.moving == null) {
            return false;
        }
        entry.movedAt = time;
        moving.add(entry);
        world.add(entry.moving);
        withdraw(entry);
        pose(entry, entry.moving);
        return true;
    }

    /** If it is not, the background is asked to make it so. */
    private boolean isQuickToIndex(T entry, MeshShape shape) {
        if (shape.triangles <= MOST_INDEXED_AT_ONCE && (!shape.isCut || shape.mesh.isMade())) {
            return true;
        }
        if (shape.indexed == null || entry.isDueAgain(shape.indexed.wasLeftOut(), time)) {
            shape.indexed =
                    new Deferred<>(() -> ShelterMap.bake(List.of(shape.mesh.get()), ShelterSettings.forUnits(1)));
            changes.prepare(shape.indexed);
        }
        return shape.indexed.isMade();
    }

    private void follow(T entry) {
        MovingShelter shelter = entry.moving;
        if (!isStillThere(entry) || shelter == null) {
            return;
        }
        if (entry.hasMoved(poseOf(entry), unitsPerMetre)) {
            entry.movedAt = time;
            withdraw(entry);
            pose(entry, shelter);
        } else if (time - entry.movedAt > RESTED_SECONDS && !entry.isHidden) {
            if (entry.placed == null) {
                place(entry);
            }
            entry.unbakedAt = entry.bake > bakesDone ? time : entry.unbakedAt;
            if (time - entry.unbakedAt > DRAWING_SECONDS) {
                stopMoving(entry);
            }
        }
    }

    /** One that is nowhere, or that is the sky round a camera, is flattened, and so shelters nothing. */
    private void pose(T entry, MovingShelter shelter) {
        entry.notePose(poseOf(entry));
        entry.isHidden = !WatchedMesh.isSomewhere(pose) || isBackdrop(entry);
        entry.poseShelter(shelter, pose, entry.isHidden);
    }

    private void stopMoving(T entry) {
        if (entry.moving != null) {
            world.remove(entry.moving);
            moving.remove(moving.lastIndexOf(entry));
            entry.moving = null;
        }
    }

    /** Takes all its moving shelters out of the world. */
    public void close() {
        while (!moving.isEmpty()) {
            stopMoving(moving.get(moving.size() - 1));
        }
    }
}
