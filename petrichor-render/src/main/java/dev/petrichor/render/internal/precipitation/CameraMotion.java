package dev.petrichor.render.internal.precipitation;

import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.frame.ViewCamera;
import dev.petrichor.render.internal.glsl.Uniform;
import java.util.Arrays;

/** The camera's velocity, from its places. Of the last two steps the slower counts, so a cut or a teleport is no motion. */
final class CameraMotion {
    private final double[] place = {Double.NaN, 0, 0};
    private final double[] lastStep = new double[3];
    private double seconds;

    void pass(double passed) {
        seconds += passed;
    }

    /** Writes world units a second. While no time passes that stays as it was, unless the camera is put elsewhere. */
    void follow(ViewCamera camera, SceneOrigin origin, Uniform velocity) {
        double x = origin.x() + camera.position.x();
        double y = camera.position.y();
        double z = origin.z() + camera.position.z();
        if (seconds > 0 && !Double.isNaN(place[0])) {
            double alongX = (x - place[0]) / seconds;
            double alongY = (y - place[1]) / seconds;
            double alongZ = (z - place[2]) / seconds;
            if (squared(alongX, alongY, alongZ) < squared(lastStep[0], lastStep[1], lastStep[2])) {
                velocity.set(alongX, alongY, alongZ);
            } else {
                velocity.set(lastStep[0], lastStep[1], lastStep[2]);
            }
            lastStep[0] = alongX;
            lastStep[1] = alongY;
            lastStep[2] = alongZ;
        } else if (x != place[0] || y != place[1] || z != place[2]) {
            velocity.set(0, 0, 0);
            Arrays.fill(lastStep, 0);
        }
        seconds = 0;
        place[0] = x;
        place[1] = y;
        place[2] = z;
    }

    private static double squared(double x, double y, double z) {
        return x * x + y * y + z * z;
    }
}
