package dev.petrichor.workshop.samples.highway;

import com.jme3.math.Vector3f;
import dev.petrichor.workshop.samples.kit.Noise;
import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import dev.petrichor.workshop.samples.kit.Surface;
import dev.petrichor.workshop.samples.kit.Trees;
import java.util.Random;

/** The hills and woods on both sides of the road, and the ridge that the tunnel goes through. */
final class Countryside {
    private static final double WIDTH = Ring.RADIUS - Ring.EDGE - 1;
    private static final int TREES = 16;

    private Countryside() {}

    /** Builds one stretch, which lies wholly over the tunnel or wholly outside it. */
    static void build(ShapeBuilder origin, double from, double to, boolean overTunnel) {
        double inner = overTunnel ? 0 : Ring.EDGE;
        for (int side = -1; side <= 1; side += 2) {
            int sign = side;
            origin.in(Surface.GRASS).patch(24, 8, (u, v) -> {
                // Vertices crowd toward the road.
                double out = sign > 0 ? u : 1 - u;
                double right = sign * Math.max(inner + 30 * out, Ring.EDGE + WIDTH * out * out * out - 8 * (1 - out));
                double along = from + (to - from) * v;
                return Ring.point(along, right, height(along, right, overTunnel));
            });
        }
        Random random = new Random(Math.round(from) * 7919);
        for (int tree = 0; tree < TREES; tree++) {
            double along = from + (to - from) * random.nextDouble();
            double right = (tree % 2 * 2 - 1) * (11 + 70 * random.nextDouble() * random.nextDouble());
            Vector3f at = Ring.point(along, right, height(along, right, overTunnel));
            ShapeBuilder foot = origin.at(at.x, at.y, at.z);
            if (tree % 5 == 0) {
                Trees.broadleaf(foot, 6 + 4 * random.nextDouble());
            } else {
                Trees.spruce(foot, 8 + 8 * random.nextDouble());
            }
        }
    }

    private static double height(double along, double right, boolean overTunnel) {
        Vector3f at = Ring.point(along, right, 0);
        float away = (float) Math.abs(right);
        float rolling = Noise.cloudy(at.x / 1400, at.z / 1400, 7, 7, 3);
        double hills = 75 * rolling * rolling * Noise.ease((float) Tunnel.CUTTING, 190, away);
        // Metres into the tunnel from the nearer mouth; negative outside.
        float inside = (float) Math.min(along - Tunnel.START, Tunnel.END - along);
        double ridge = Tunnel.PORTAL * Noise.ease(-90, 0, inside) + 20 * Noise.ease(0, 70, inside);
        return hills + ridge * (overTunnel ? 1 : Noise.ease(7.5f, (float) Tunnel.CUTTING, away));
    }
}
