package dev.petrichor.workshop.samples.highway;

import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import dev.petrichor.workshop.samples.kit.ShapeBuilder;

/** Places on a circular road, by the metres along its centre line and to the right of it. Traffic turns left. */
final class Ring {
    static final double RADIUS = 300;
    static final double LENGTH = 2 * Math.PI * RADIUS;
    /** The road is built in stretches, each with one lamp. */
    static final int STRETCHES = 48;

    static final double STRETCH = LENGTH / STRETCHES;
    /** Half the asphalt's width. */
    static final double EDGE = 5.6;

    private Ring() {}

    static Vector3f point(double along, double right, double up) {
        return point(along, right, up, new Vector3f());
    }

    static Vector3f point(double along, double right, double up, Vector3f into) {
        double angle = along / RADIUS;
        return into.set((float) ((RADIUS + right) * StrictMath.cos(angle)), (float) up, (float)
                (-(RADIUS + right) * StrictMath.sin(angle)));
    }

    /** Returns the turn that points -Z along the road. */
    static Quaternion heading(double along, Quaternion into) {
        return into.fromAngleNormalAxis((float) (along / RADIUS), Vector3f.UNIT_Y);
    }

    /** Returns the metres along the road of the place nearest to a point. */
    static double along(Vector3f point) {
        return RADIUS * (Math.PI + StrictMath.atan2(point.z, -point.x));
    }

    /** Moves a builder from the world's origin to the centre line, where -Z is ahead and +X to the right. */
    static ShapeBuilder at(ShapeBuilder origin, double along) {
        return origin.turned(Math.toDegrees(along / RADIUS)).at(RADIUS, 0, 0);
    }

    /** Sweeps a profile along the road. It is pairs of right and up, and a run to the right faces the sky. */
    static void sweep(ShapeBuilder origin, double from, double to, double... profile) {
        int steps = (int) Math.ceil((to - from) / 4);
        for (int i = 0; i + 3 < profile.length; i += 2) {
            int first = i;
            origin.patch(
                    1,
                    steps,
                    (u, v) -> point(
                            from + (to - from) * v,
                            profile[first] + (profile[first + 2] - profile[first]) * u,
                            profile[first + 1] + (profile[first + 3] - profile[first + 1]) * u));
        }
    }
}
