package dev.petrichor.jme.internal.scene;

import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.petrichor.internal.Affine;
import dev.petrichor.jme.internal.frame.SceneOrigin;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.MovingShelter;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * A spatial that carries all that is under it as one moving shelter, its body. A part that moves within it, such as a door,
 * is a moving shelter of its own until it has come to rest.
 */
public final class CarriedShelter {
    private static final Logger LOG = Logger.getLogger(CarriedShelter.class.getName());

    private static final double STILL_METRES = 0.004;
    private static final double RESTED_SECONDS = 0.5;

    // A body with more parts than this is looked over less often than in every frame.
    private static final int PARTS_PER_FRAME = 64;
    private static final int MOST_FRAMES_BETWEEN_LOOKS = 30;

    private final WeakReference<Spatial> carrier;
    private final SurfaceChoices choices;
    private final SceneMeshes meshes;
    private final MovingShelters moving;
    private final float unitsPerMetre;

    // The poses of these are in the body's space. Those that are loose have a moving shelter.
    private final Map<Geometry, WatchedGeometry> known = new WeakHashMap<>();
    private final List<WatchedGeometry> parts = new ArrayList<>();
    private final List<WatchedGeometry> loose = new ArrayList<>();
    private final RewriteSearch rewrites = new RewriteSearch();

    // The body's own space has the spatial's first scale, so that its voxels are of the usual size.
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

    /**
     * Takes what is under the spatial now.
     *
     * @throws IllegalArgumentException if nothing under it keeps rain off, or a mesh is malformed
     */
    public CarriedShelter(
            Spatial spatial, SurfaceChoices choices, SceneMeshes meshes, MovingShelters moving, float unitsPerMetre) {
        carrier = new WeakReference<>(spatial);
        this.choices = choices;
        this.meshes = meshes;
        this.moving = moving;
        this.unitsPerMetre = unitsPerMetre;
        for (int axis = 0; axis < 3; axis++) {
            unscale[5 * axis] = 1.0 / spatial.getWorldScale().get(axis);
        }
        spatial.depthFirstTraversal(part -> {
            if (part instanceof Geometry geometry && choices.shelters(geometry, true)) {
                meshes.refresh(geometry.getMesh());
                // It throws for a malformed mesh, which later is only a warning.
                meshes.inScene(geometry, !choices.isSolidByChoice(geometry));
            }
        });
        if (Affine.invert(poseAt(spatial, 0, 0), toOwn) != null) {
            lookOver(spatial);
            rebuild();
        }
        if (body == null) {
            throw new IllegalArgumentException("\"" + spatial.getName() + "\" has no geometry that keeps rain off");
        }
    }

    private double[] poseAt(Spatial spatial, double originX, double originZ) {
        return Affine.multiply(GeometryTriangles.poseOf(spatial, originX, originZ, scratch), unscale, pose);
    }

    private double[] poseInBody(WatchedGeometry part) {
        return Affine.multiply(toOwn, GeometryTriangles.poseOf(part.geometry(), 0, 0, scratch), pose);
    }

    /** Returns null once the game has dropped it. */
    public @Nullable Spatial spatial() {
        return carrier.get();
    }

    /** Has the next frame look over all of its parts, and all of their values. */
    public void hurry() {
        untilLook = 0;
        for (WatchedGeometry part : parts) {
            part.read = false;
        }
    }

    /** Puts the shelter where the spatial is, and takes it away while that is nowhere or not in the scene. */
    public void follow(Predicate<Spatial> inScene, SceneOrigin origin, float seconds) {
        Spatial spatial = carrier.get();
        if (spatial == null
                || !inScene.test(spatial)
                || !GeometryTriangles.isSomewhere(poseAt(spatial, origin.x(), origin.z()))
                || Affine.invert(poseAt(spatial, 0, 0), toOwn) == null) {
            withdraw();
            return;
        }
        time += seconds;
        rewrites.step(parts, inScene);
        if (--untilLook < 0) {
            lookOver(spatial);
            untilLook = Math.min(MOST_FRAMES_BETWEEN_LOOKS, parts.size() / PARTS_PER_FRAME);
        }
        if (stale) {
            withdraw();
            rebuild();
        }
        if (body != null) {
            body.setPose(poseAt(spatial, origin.x(), origin.z()));
            enter(body);
        }
        for (int i = 0; i < loose.size(); i++) {
            MovingShelter shelter = loose.get(i).moving;
            if (shelter != null) {
                GeometryTriangles.poseOf(loose.get(i).geometry(), origin.x(), origin.z(), pose);
                loose.get(i).poseShelter(shelter, pose, !GeometryTriangles.isSomewhere(pose));
                enter(shelter);
            }
        }
        present = true;
    }

    private void enter(MovingShelter shelter) {
        if (!present) {
            moving.add(shelter);
        }
    }

    /** Takes it out of the world until it is next followed. */
    public void withdraw() {
        for (int i = loose.size() - 1; i >= 0 && present; i--) {
            MovingShelter shelter = loose.get(i).moving;
            if (shelter != null) {
                moving.remove(shelter);
            }
        }
        if (present && body != null) {
            moving.remove(body);
        }
        present = false;
    }

    private void lookOver(Spatial top) {
        round++;
        meetAllUnder(top, top);
        for (int i = parts.size() - 1; i >= 0; i--) {
            if (parts.get(i).roundInView != round) {
                WatchedGeometry gone = parts.remove(i);
                known.remove(gone.geometry());
                stale |= gone.shape != null;
            }
        }
    }

    private void meetAllUnder(Spatial spatial, Spatial top) {
        if (spatial instanceof Geometry geometry) {
            if (choices.shelters(geometry, !choices.isPlayer(geometry, top))) {
                meet(geometry);
            }
        } else if (spatial instanceof Node node) {
            for (int i = 0; i < node.getQuantity(); i++) {
                if (!moving.carriers.contains(node.getChild(i))) {
                    meetAllUnder(node.getChild(i), top);
                }
            }
        }
    }

    private void meet(Geometry geometry) {
        WatchedGeometry part = known.get(geometry);
        if (part == null) {
            part = new WatchedGeometry(geometry);
            part.notePose(poseInBody(part));
            known.put(geometry, part);
            parts.add(part);
        }
        part.roundInView = round;
        readShape(part, geometry);
        boolean wasLoose = part.isLoose;
        if (!(part.distanceTo(poseInBody(part)) <= STILL_METRES * unitsPerMetre)) {
            part.notePose(pose);
            part.movedAt = time;
        }
        part.isLoose = time - part.movedAt < RESTED_SECONDS;
        stale |= part.isLoose != wasLoose;
    }

    private void readShape(WatchedGeometry part, Geometry geometry) {
        boolean cutOut = !choices.isSolidByChoice(geometry);
        if (!part.noteShape(cutOut) && part.read && !part.isRewritten(time)) {
            return;
        }
        SceneMeshes.Shape before = part.shape;
        try {
            if (!part.read && before != null) {
                meshes.refresh(geometry.getMesh());
            }
            part.shape = meshes.shapeOf(geometry, cutOut);
            part.shape.mesh.get();
        } catch (IllegalArgumentException | IndexOutOfBoundsException | OutOfMemoryError e) {
            part.shape = null;
            LOG.warning("Rain will fall through geometry \"" + geometry.getName() + "\": " + e);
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
            for (WatchedGeometry part : parts) {
                part.moving = part.isLoose ? part.newShelter(unitsPerMetre) : null;
                if (part.moving != null) {
                    loose.add(part);
                } else if (part.shape != null && GeometryTriangles.isSomewhere(poseInBody(part))) {
                    rigid.add(part.shape.mesh.get().placed(pose));
                }
            }
            body = Bounds.around(rigid).longestSide() > 0 ? MovingShelter.of(rigid, unitsPerMetre) : null;
        } catch (OutOfMemoryError e) {
            body = null;
            LOG.warning("Memory ran out, so rain will fall through a moving shelter until it changes; raise -Xmx.");
        }
    }
}
