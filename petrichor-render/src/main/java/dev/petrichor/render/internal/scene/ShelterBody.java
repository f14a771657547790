package dev.petrichor.render.internal.scene;

import dev.petrichor.internal.Affine;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.shelter.MovingShelter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Meshes that are carried together as one moving shelter, the body. A part that moves within it, such as a door,
 * is a moving shelter of its own until it has come to rest.
 */
public abstract class ShelterBody<T extends WatchedMesh> {
    private static final Logger LOG = Logger.getLogger(ShelterBody.class.getName());

    private static final double RESTED_SECONDS = 0.5;

    // A body with more parts than this is looked over less often than in every frame.
    private static final int PARTS_PER_FRAME = 64;
    private static final int MOST_FRAMES_BETWEEN_LOOKS = 30;

    private final WorldShelter world;
    private final float unitsPerMetre;

    // The poses of these are in the body's space. Those that are loose have a moving shelter.
    private final List<T> parts = new ArrayList<>();
    private final List<T> loose = new ArrayList<>();
    private final Predicate<T> inScene = this::isInScene;
    private final RewriteSearch rewrites = new RewriteSearch();

    // The body's own space has the carrier's first scale, so that its voxels are of the usual size.
    private final double[] unscale = Affine.IDENTITY.clone();
    private final double[] toOwn = new double[Affine.LENGTH];
    private final double[] scratch = new double[Affine.LENGTH];
    private final double[] pose = new double[Affine.LENGTH];
    private @Nullable MovingShelter body;
    private boolean present;
    private boolean stale;
    private int round;
    private int untilLook;
    private double time;

    /** Takes the carrier's scale along each axis. */
    protected ShelterBody(WorldShelter world, float... scale) {
        this.world = world;
        unitsPerMetre = world.origin.unitsPerMetre();
        for (int axis = 0; axis < 3; axis++) {
            unscale[5 * axis] = 1.0 / scale[axis];
        }
    }

    /** Writes the matrix from the carrier's space to the world, in which the scene's origin lies at a place. */
    protected abstract double[] carrierPoseAt(double originX, double originZ, double[] out);

    /** Calls {@link #meet} for each part that it now has. */
    protected abstract void meetParts();

    protected abstract boolean isInScene(T part);

    /** Says that a part was not met again. */
    protected abstract void forget(T part);

    /** Takes the parts that it has now, and returns whether they keep any rain off. */
    protected final boolean build() {
        if (Affine.invert(poseAt(0, 0), toOwn) != null) {
            lookOver();
            rebuild();
        }
        return body != null;
    }

    private double[] poseAt(double originX, double originZ) {
        return Affine.multiply(carrierPoseAt(originX, originZ, scratch), unscale, pose);
    }

    private double[] poseInBody(T part) {
        return Affine.multiply(toOwn, part.poseAt(0, 0, scratch), pose);
    }

    /** Has the next frame look over all of its parts, and all of their values. */
    public void hurry() {
        untilLook = 0;
        for (T part : parts) {
            part.read = false;
        }
    }

    /** Puts the shelter where the carrier is, and takes it away while that is nowhere. */
    protected final void follow(float seconds) {
        SceneOrigin origin = world.origin;
        if (!WatchedMesh.isSomewhere(poseAt(origin.x(), origin.z())) || Affine.invert(poseAt(0, 0), toOwn) == null) {
            withdraw();
            return;
        }
        time += seconds;
        rewrites.step(parts, inScene);
        if (--untilLook < 0) {
            lookOver();
            untilLook = Math.min(MOST_FRAMES_BETWEEN_LOOKS, parts.size() / PARTS_PER_FRAME);
        }
        if (stale) {
            withdraw();
            rebuild();
        }
        if (body != null) {
            body.setPose(poseAt(origin.x(), origin.z()));
            enter(body);
        }
        for (int i = 0; i < loose.size(); i++) {
            MovingShelter shelter = loose.get(i).moving;
            if (shelter != null) {
                loose.get(i).poseAt(origin.x(), origin.z(), pose);
                loose.get(i).poseShelter(shelter, pose, !WatchedMesh.isSomewhere(pose));
                enter(shelter);
            }
        }
        present = true;
    }

    private void enter(MovingShelter shelter) {
        if (!present) {
            world.add(shelter);
        }
    }

    /** Takes it out of the world until it is next followed. */
    public void withdraw() {
        for (int i = loose.size() - 1; i >= 0 && present; i--) {
            MovingShelter shelter = loose.get(i).moving;
            if (shelter != null) {
                world.remove(shelter);
            }
        }
        if (present && body != null) {
            world.remove(body);
        }
        present = false;
    }

    private void lookOver() {
        round++;
        meetParts();
        for (int i = parts.size() - 1; i >= 0; i--) {
            if (parts.get(i).round != round) {
                T gone = parts.remove(i);
                forget(gone);
                stale |= gone.shape != null;
            }
        }
    }

    protected final void meet(T part) {
        if (part.round < 0) {
            part.notePose(poseInBody(part));
            parts.add(part);
        }
        part.round = round;
        readShape(part);
        boolean wasLoose = part.isLoose;
        if (part.hasMoved(poseInBody(part), unitsPerMetre)) {
            part.notePose(pose);
            part.movedAt = time;
        }
        part.isLoose = time - part.movedAt < RESTED_SECONDS;
        stale |= part.isLoose != wasLoose;
    }

    private void readShape(T part) {
        if (!part.noteShape() && part.read && !part.isRewritten(time)) {
            return;
        }
        MeshShape before = part.shape;
        try {
            part.shape = part.copyShape(!part.read && before != null);
            part.shape.mesh.get();
        } catch (IllegalArgumentException | IndexOutOfBoundsException | OutOfMemoryError e) {
            part.shape = null;
            LOG.warning("Rain will fall through geometry \"" + part.name() + "\": " + e);
        }
        part.read = true;
        stale |= !Objects.equals(part.shape, before);
    }

    /** Each mesh keeps its index, so this costs little more than the number of parts. */
    private void rebuild() {
        stale = false;
        loose.clear();
        List<TriangleMesh> rigid = new ArrayList<>();
        try {
            for (T part : parts) {
                part.moving = part.isLoose ? part.newShelter(unitsPerMetre) : null;
                if (part.moving != null) {
                    loose.add(part);
                } else if (part.shape != null && WatchedMesh.isSomewhere(poseInBody(part))) {
                    rigid.add(part.shape.mesh.get().placed(pose));
                }
            }
            body = TriangleMesh.boundsOf(rigid).longestSide() > 0 ? MovingShelter.of(rigid, unitsPerMetre) : null;
        } catch (OutOfMemoryError e) {
            body = null;
            LOG.warning("Memory ran out, so rain will fall through a moving shelter until it changes; raise -Xmx.");
        }
    }
}
