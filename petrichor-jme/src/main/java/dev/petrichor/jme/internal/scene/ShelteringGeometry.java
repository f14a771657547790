package dev.petrichor.jme.internal.scene;

import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import dev.petrichor.internal.Affine;
import dev.petrichor.jme.internal.frame.SceneOrigin;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * The geometry that keeps rain off, followed as the game adds, removes, reshapes and moves things. What stands still goes
 * into the map. What goes on moving is a moving shelter until it has come to rest.
 */
public final class ShelteringGeometry {
    private static final Logger LOG = Logger.getLogger(ShelteringGeometry.class.getName());

    // A resting physics body trembles by less than this, and a surface that is this far from its shelter is still wet.
    private static final double STILL_METRES = 0.004;

    // What has rested this long joins the map. It stays a moving shelter until the picture has had time to draw that.
    private static final double RESTED_SECONDS = 2;
    private static final double DRAWING_SECONDS = 1;

    // A larger mesh than this is indexed in the background before it can be a moving shelter.
    private static final int MOST_INDEXED_AT_ONCE = 20_000;

    private static final int FEWEST_TRIALS = 256;

    private final SurfaceChoices choices;
    private final SceneMeshes meshes;
    private final MovingShelters movingShelters;
    private final float unitsPerMetre;
    private final SceneOrigin origin;
    private final boolean optIn;
    private final Map<Geometry, WatchedGeometry> known = new WeakHashMap<>();
    private final List<WatchedGeometry> watched = new ArrayList<>();
    private final List<WatchedGeometry> onTrial = new ArrayList<>();
    private final List<WatchedGeometry> moving = new ArrayList<>();
    private final RewriteSearch rewrites = new RewriteSearch();
    private final double[] pose = new double[Affine.LENGTH];
    private MapChanges changes = new MapChanges();
    private Predicate<Spatial> inScene = spatial -> false;
    private Predicate<Geometry> isBackdrop = geometry -> false;

    private boolean warnedOfMemory;
    private int next;
    private int bakesStarted;
    private int bakesDone;
    private double time;

    /**
     * Follows a scene.
     *
     * @param optIn whether only that shelters which the game says does
     */
    public ShelteringGeometry(
            SurfaceChoices choices,
            SceneMeshes meshes,
            MovingShelters movingShelters,
            float unitsPerMetre,
            SceneOrigin origin,
            boolean optIn) {
        this.choices = choices;
        this.meshes = meshes;
        this.movingShelters = movingShelters;
        this.unitsPerMetre = unitsPerMetre;
        this.origin = origin;
        this.optIn = optIn;
    }

    /** Takes a test of whether a spatial is in the scene, and one of whether a moving geometry is a camera's sky. */
    void setScene(Predicate<Spatial> holds, Predicate<Geometry> followsCamera) {
        inScene = holds;
        isBackdrop = followsCamera;
    }

    public boolean hasChanged() {
        return changes.size() > 0;
    }

    /** Returns what has changed since the last call; or with {@code all}, everything, as changes to an empty map. */
    public MapChanges takeChanges(boolean all) {
        MapChanges taken = all ? changes.preparationsAlone() : changes;
        for (int i = 0; all && i < watched.size(); i++) {
            Lazy<TriangleMesh> placed = watched.get(i).placed;
            if (placed != null) {
                taken.add(placed);
            }
        }
        changes = new MapChanges();
        bakesStarted++;
        return taken;
    }

    /** Notes that the map now has all the changes that were taken. */
    public void noteBaked() {
        bakesDone = bakesStarted;
    }

    /**
     * Returns the entry of a geometry that is in the scene.
     *
     * @param standing whether a new one is taken to stand still, and has no frame in which to show that it moves
     */
    WatchedGeometry meet(Geometry geometry, boolean standing) {
        WatchedGeometry entry = known.get(geometry);
        if (entry == null) {
            entry = new WatchedGeometry(geometry);
            entry.index = watched.size();
            known.put(geometry, entry);
            watched.add(entry);
            entry.notePose(poseOf(entry));
            if (standing) {
                check(entry);
            } else {
                putOnTrial(entry);
            }
        }
        return entry;
    }

    int size() {
        return watched.size();
    }

    /** Forgets at once all that has left the scene. */
    public void forgetAbsent() {
        for (int i = watched.size() - 1; i >= 0; i--) {
            isStillThere(watched.get(i));
        }
    }

    /** Takes all the geometry under these spatials as it now is. */
    public void checkNow(List<Spatial> spatials) {
        Set<Mesh> refreshed = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Spatial top : spatials) {
            top.depthFirstTraversal(spatial -> {
                if (spatial instanceof Geometry geometry) {
                    // The game may have freed the buffers of one that it has detached.
                    if (inScene.test(geometry)
                            && GeometryTriangles.hasOwn(geometry)
                            && refreshed.add(geometry.getMesh())) {
                        meshes.refresh(geometry.getMesh());
                    }
                    WatchedGeometry entry = meet(geometry, false);
                    entry.read = false;
                    entry.movedAt = Double.NEGATIVE_INFINITY;
                    stopMoving(entry);
                    settle(entry);
                }
            });
        }
    }

    /** Follows what moves, and settles what was on trial. Call it once a frame, before anything is met.
     *
     * @param deadline by {@link System#nanoTime}; trials that are left then go on
     */
    void beginFrame(float seconds, long deadline) {
        time += seconds;
        rewrites.step(watched, inScene);
        for (int i = moving.size() - 1; i >= 0; i--) {
            follow(moving.get(i));
        }
        for (int tried = 0;
                !onTrial.isEmpty() && (tried < FEWEST_TRIALS || System.nanoTime() - deadline < 0);
                tried++) {
            WatchedGeometry entry = onTrial.remove(onTrial.size() - 1);
            if (entry.onTrial && isStillThere(entry)) {
                boolean goesOn = entry.distanceTo(poseOf(entry)) > 0.1 * STILL_METRES * unitsPerMetre;
                entry.onTrial = false;
                if (!(goesOn && startMoving(entry))) {
                    settle(entry);
                }
            }
        }
    }

    /**
     * Checks some of the geometry, going on from where the last call stopped.
     *
     * @param usual how many, not counting those that have changed
     */
    void checkSome(int usual, int most) {
        int changesBefore = changes.size();
        int count = Math.min(most, watched.size());
        for (int i = 0; i < count && i - (changes.size() - changesBefore) < usual; i++) {
            // Downward, so that the last entry, which fills the place of a removed one, has been seen already.
            next = next > 0 && next <= watched.size() ? next - 1 : watched.size() - 1;
            check(watched.get(next));
        }
    }

    /** Takes everything as it now is. */
    void checkAll() {
        next = 0;
        checkSome(watched.size(), watched.size());
        beginFrame(0, System.nanoTime() + Long.MAX_VALUE);
    }

    /** Notices whether an entry has gone, moved, or changed its shape or its mind. */
    void check(WatchedGeometry entry) {
        if (entry.onTrial || !isStillThere(entry)) {
            return;
        }
        boolean reshaped = readShape(entry);
        if (entry.moving != null) {
            if (reshaped) {
                stopMoving(entry);
                putOnTrial(entry);
            }
        } else if (entry.shape != null && !(entry.distanceTo(poseOf(entry)) <= STILL_METRES * unitsPerMetre)) {
            // Twice in a short time is no coincidence, although it may stand still from one frame to the next.
            boolean again = time - entry.movedAt < RESTED_SECONDS;
            entry.movedAt = time;
            entry.notePose(pose);
            if (!(again && startMoving(entry))) {
                putOnTrial(entry);
            }
        } else if (reshaped || entry.isDueAgain(entry.placed != null && entry.placed.wasLeftOut(), time)) {
            place(entry);
        }
    }

    private double[] poseOf(WatchedGeometry entry) {
        return GeometryTriangles.poseOf(entry.geometry(), origin.x(), origin.z(), pose);
    }

    private void putOnTrial(WatchedGeometry entry) {
        entry.onTrial = true;
        onTrial.add(entry);
    }

    /** Takes an entry's present place for a lasting one. */
    private void settle(WatchedGeometry entry) {
        entry.onTrial = false;
        if (isStillThere(entry)) {
            readShape(entry);
            place(entry);
        }
    }

    /** Forgets an entry that has left the scene. */
    private boolean isStillThere(WatchedGeometry entry) {
        if (entry.index >= 0 && !inScene.test(entry.geometry())) {
            withdraw(entry);
            stopMoving(entry);
            known.remove(entry.geometry());
            WatchedGeometry last = watched.remove(watched.size() - 1);
            if (!last.equals(entry)) {
                watched.set(entry.index, last);
                last.index = entry.index;
            }
            entry.index = -1;
        }
        return entry.index >= 0;
    }

    /** Returns whether its shape is another than before, none included. */
    private boolean readShape(WatchedGeometry entry) {
        Geometry geometry = entry.geometry();
        SceneMeshes.Shape before = entry.shape;
        if (movingShelters.isCarried(geometry)
                || !choices.shelters(geometry, !optIn && !choices.isPlayer(geometry, null))) {
            entry.shape = null;
            entry.read = false;
            return before != null;
        }
        boolean cutOut = !choices.isSolidByChoice(geometry);
        if (!entry.noteShape(cutOut)
                && entry.read
                && !entry.isRewritten(time)
                && !entry.isDueAgain(entry.ranOutOfMemory, time)) {
            return false;
        }
        entry.read = true;
        entry.ranOutOfMemory = false;
        entry.shape = null;
        try {
            entry.shape = meshes.shapeOf(geometry, cutOut);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            LOG.log(Level.WARNING, "Rain will fall through geometry \"" + geometry.getName() + "\": " + e.getMessage());
        } catch (OutOfMemoryError e) {
            entry.ranOutOfMemory = true;
            warnOfMemory(geometry);
        }
        return entry.shape == null ? before != null : !entry.shape.equals(before);
    }

    private void warnOfMemory(Geometry geometry) {
        if (!warnedOfMemory) {
            warnedOfMemory = true;
            LOG.warning("Memory ran out, so rain will fall through \"" + geometry.getName()
                    + "\" and perhaps more; raise -Xmx.");
        }
    }

    /** Gives the map its shape where it now is, in place of what the map had. */
    private void place(WatchedGeometry entry) {
        withdraw(entry);
        entry.notePose(poseOf(entry));
        if (entry.shape != null && GeometryTriangles.isSomewhere(pose)) {
            Lazy<TriangleMesh> own = entry.shape.mesh;
            double[] matrix = pose.clone();
            entry.placed = new Lazy<>(() -> own.get().placed(matrix));
            changes.add(entry.placed);
            entry.bake = bakesStarted + 1;
        }
    }

    private void withdraw(WatchedGeometry entry) {
        if (entry.placed != null) {
            changes.remove(entry.placed);
            entry.placed = null;
        }
    }

    /** Returns false if it cannot be a moving shelter, or not yet. */
    private boolean startMoving(WatchedGeometry entry) {
        readShape(entry);
        SceneMeshes.Shape shape = entry.shape;
        if (shape == null || !isQuickToIndex(entry, shape)) {
            return false;
        }
        try {
            entry.moving = entry.newShelter(unitsPerMetre);
        } catch (OutOfMemoryError e) {
            warnOfMemory(entry.geometry());
        }
        if (entry.moving == null) {
            return false;
        }
        entry.movedAt = time;
        moving.add(entry);
        movingShelters.add(entry.moving);
        withdraw(entry);
        pose(entry, entry.moving);
        return true;
    }

    /** If it is not, the background is asked to make it so. */
    private boolean isQuickToIndex(WatchedGeometry entry, SceneMeshes.Shape shape) {
        if (shape.triangles <= MOST_INDEXED_AT_ONCE && (!shape.isCut || shape.mesh.isMade())) {
            return true;
        }
        if (shape.indexed == null || entry.isDueAgain(shape.indexed.wasLeftOut(), time)) {
            shape.indexed = new Lazy<>(() -> ShelterMap.bake(List.of(shape.mesh.get()), ShelterSettings.forUnits(1)));
            changes.prepare(shape.indexed);
        }
        return shape.indexed.isMade();
    }

    private void follow(WatchedGeometry entry) {
        MovingShelter shelter = entry.moving;
        if (!isStillThere(entry) || shelter == null) {
            return;
        }
        if (!(entry.distanceTo(poseOf(entry)) <= STILL_METRES * unitsPerMetre)) {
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
    private void pose(WatchedGeometry entry, MovingShelter shelter) {
        entry.notePose(poseOf(entry));
        entry.isHidden = !GeometryTriangles.isSomewhere(pose) || isBackdrop.test(entry.geometry());
        entry.poseShelter(shelter, pose, entry.isHidden);
    }

    private void stopMoving(WatchedGeometry entry) {
        if (entry.moving != null) {
            movingShelters.remove(entry.moving);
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
