package dev.petrichor.workshop.level;

import com.jme3.math.Vector3f;

/** A named place for the camera, in world space. */
public record Viewpoint(String name, Vector3f eye, Vector3f target, Kind kind) {
    /** What kind of camera starts there. */
    public enum Kind {
        PERSPECTIVE,
        /** It shows as much round the target as a perspective camera would. */
        PARALLEL,
        /** A perspective camera that follows the level's car, which starts just ahead of it. */
        CHASE
    }

    /** A perspective camera that stands still. */
    public Viewpoint(String name, Vector3f eye, Vector3f target) {
        this(name, eye, target, Kind.PERSPECTIVE);
    }
}
