package dev.petrichor.workshop.view.camera;

import com.jme3.math.Vector3f;
import dev.petrichor.jme.SceneTriangles;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.Viewpoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** Chooses a view of a level that names none. The same level always gets the same view. */
public final class ViewpointFinder {
    /** The camera's field of view from top to bottom, in degrees. */
    public static final float FIELD_OF_VIEW = 50;

    private static final int COLUMNS_TRIED = 2000;
    private static final int FINALISTS = 16;
    private static final int STEPS = 30;
    private static final int MOST_FLOORS = 12;
    private static final float HEADROOM = 2.1f;
    /** A level with no better view from its ground is shown from outside. */
    private static final float WORTH_STANDING_IN = 0.008f;

    /** Somewhere to stand, and the best way to face there. */
    private record Place(Vector3f eye, int heading, float score) {
        static Place judge(TriangleBvh level, Vector3f eye) {
            ViewScore outlook = new ViewScore(level, eye);
            int best = 0;
            for (int heading = 1; heading < ViewScore.HEADINGS; heading++) {
                best = outlook.score(heading) > outlook.score(best) ? heading : best;
            }
            return new Place(eye, best, outlook.score(best));
        }

        Viewpoint viewpoint() {
            return new Viewpoint(
                    "ground",
                    eye,
                    ViewScore.direction(heading, -0.01f).multLocal(10).addLocal(eye));
        }
    }

    private ViewpointFinder() {}

    /** Returns a view from eye height with open and covered ground in it, or failing that the whole from outside. */
    public static Viewpoint choose(Level level, float aspect) {
        TriangleBvh obstacles = new TriangleBvh(SceneTriangles.of(level.scene()));
        // With a metre to the voxel, a MagicaVoxel model is so large that little of it shows from eye height.
        boolean oversized = level.voxels().isPresent() && level.scene().getLocalScale().y > 0.5f;
        return oversized ? Overview.of(obstacles, aspect) : search(obstacles, aspect);
    }

    private static Viewpoint search(TriangleBvh level, float aspect) {
        Random random = new Random(1);
        List<Place> places = new ArrayList<>();
        for (int column = 0; column < COLUMNS_TRIED; column++) {
            // Near triangles, not evenly over the bounds: a town on a vast plain is where the triangles are.
            int triangle = random.nextInt(level.triangleCount());
            float x = level.centre(triangle, 0) + 7 * (float) random.nextGaussian();
            float z = level.centre(triangle, 2) + 7 * (float) random.nextGaussian();
            for (Vector3f eye : eyesOver(level, x, z)) {
                places.add(Place.judge(level, eye));
            }
        }
        places.sort(Comparator.comparingDouble(Place::score).reversed());
        return places.stream()
                .limit(FINALISTS)
                .map(place -> improve(level, place, random))
                .max(Comparator.comparingDouble(Place::score))
                .filter(place -> place.score() > WORTH_STANDING_IN)
                .map(Place::viewpoint)
                .orElseGet(() -> Overview.of(level, aspect));
    }

    /** Steps about near a place, keeping each step that gives a better view. */
    private static Place improve(TriangleBvh level, Place start, Random random) {
        Place best = start;
        for (int step = 0; step < STEPS; step++) {
            float x = best.eye().x + 1.5f * (float) random.nextGaussian();
            float z = best.eye().z + 1.5f * (float) random.nextGaussian();
            for (Vector3f eye : eyesOver(level, x, z)) {
                Place place = Place.judge(level, eye);
                best = place.score() > best.score() ? place : best;
            }
        }
        return best;
    }

    /** Returns the eye of someone on each floor at this spot that is level, rained on and has room to stand. */
    private static List<Vector3f> eyesOver(TriangleBvh level, float x, float z) {
        List<Vector3f> eyes = new ArrayList<>();
        float y = level.bounds().maxY() + HEADROOM + 1;
        for (int floor = 0; floor < MOST_FLOORS; floor++) {
            float drop = level.cast(x, y, z, 0, -1, 0);
            if (drop == TriangleBvh.MISS) {
                break;
            }
            y -= drop;
            Vector3f eye = new Vector3f(x, y + Walker.EYE_HEIGHT, z);
            if (drop > HEADROOM && level.normal().y > 0.95f && ViewScore.isInRain(level, eye)) {
                eyes.add(eye);
            }
            y -= 0.01f;
        }
        return eyes;
    }
}
