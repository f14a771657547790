package dev.petrichor.render.internal.snow;

import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.scene.SceneBox;

/** Turns the path of one actor into prints: steps for a body as narrow as a person's, and two ruts for a wider one. */
public final class Gait {
    // In metres. All are tuned by eye.
    private static final double WIDEST_WALKER = 0.7;
    private static final double STRIDE = 0.62;
    private static final double RUT_STEP = 0.25;
    // A longer way in one frame is a teleport.
    private static final double LONGEST_STEP = 6;

    private final Tracks tracks;
    private double x = Double.NaN;
    private double z;
    // The way that it last went, as a unit vector, or 0.
    private double headingX;
    private double headingZ;
    private int side = 1;

    public Gait(Tracks tracks) {
        this.tracks = tracks;
    }

    /** Takes its bound and its radius, in the scene's units. */
    public void follow(SceneBox body, float radius) {
        SceneOrigin origin = tracks.origin();
        if (!origin.isInWorld(body.x, body.y - body.halfY, body.z)) {
            lift();
            return;
        }
        double nowX = origin.metresX(body.x);
        double nowZ = origin.metresZ(body.z);
        double way = Math.hypot(nowX - x, nowZ - z);
        double metres = radius / origin.unitsPerMetre();
        if (!(way < LONGEST_STEP) || tracks.wasToldNear(nowX, nowZ, metres + 2 * STRIDE)) {
            lift();
            x = nowX;
            z = nowZ;
            return;
        }
        double ground = (body.y - body.halfY) / origin.unitsPerMetre();
        if (metres <= WIDEST_WALKER) {
            walk((nowX - x) / way, (nowZ - z) / way, way, ground, Math.max(0.3, metres / 0.4));
        } else if (way > RUT_STEP) {
            roll((nowX - x) / way, (nowZ - z) / way, way, ground, metres);
        }
    }

    /** Forgets where it was. */
    public void lift() {
        x = Double.NaN;
        headingX = 0;
        headingZ = 0;
    }

    /** The size is 1 for a person. */
    private void walk(double alongX, double alongZ, double way, double ground, double size) {
        double stride = STRIDE * size;
        for (int step = 0; step < (int) (way / stride); step++) {
            x += stride * alongX;
            z += stride * alongZ;
            side = -side;
            double footX = x - 0.11 * size * side * alongZ;
            double footZ = z + 0.11 * size * side * alongX;
            double heelX = footX - 0.2 * size * alongX;
            double heelZ = footZ - 0.2 * size * alongZ;
            // The heel scuffs the snow before it lands.
            tracks.press(
                    heelX - 0.3 * size * alongX, ground, heelZ - 0.3 * size * alongZ, heelX, heelZ, 0.05 * size, 0.35);
            tracks.press(heelX, ground, heelZ, footX, footZ, 0.075 * size, 1);
        }
    }

    private void roll(double alongX, double alongZ, double way, double ground, double radius) {
        boolean starting = headingX == 0 && headingZ == 0;
        for (int wheel = -1; wheel <= 1; wheel += 2) {
            double out = wheel * Math.min(0.8 * radius, 0.5 + 0.3 * radius);
            tracks.press(
                    x - out * (starting ? alongZ : headingZ),
                    ground,
                    z + out * (starting ? alongX : headingX),
                    x + way * alongX - out * alongZ,
                    z + way * alongZ + out * alongX,
                    0.14,
                    1);
        }
        x += way * alongX;
        z += way * alongZ;
        headingX = alongX;
        headingZ = alongZ;
    }
}
