package dev.petrichor.mesh;

/** Three axes that ride along a path: ahead, up and to the side. */
final class PathFrame {
    // A sharper corner is pinched, since its mitre would be a spike.
    private static final double LONGEST_MITRE = 2;
    private static final double TINY = 1e-12;

    final Axis ahead = new Axis();
    final Axis up = new Axis();
    final Axis side = new Axis();

    /** The direction in which a corner widens the section, and by what share. */
    final Axis mitre = new Axis();

    double widening;

    private final Axis in = new Axis();
    private final Axis out = new Axis();
    private final Axis between = new Axis();
    private final boolean upright;

    PathFrame(boolean upright) {
        this.upright = upright;
    }

    /** Goes to a point, which is the first or follows the last one visited. Repeated points share their axes. */
    void moveTo(float[] path, int point, int points) {
        if (point > 0 && same(path, point - 1, point)) {
            return;
        }
        int next = point + 1;
        while (next < points && same(path, point, next)) {
            next++;
        }
        in.set(out);
        if (next < points) {
            out.set(
                    (double) path[3 * next] - path[3 * point],
                    (double) path[3 * next + 1] - path[3 * point + 1],
                    (double) path[3 * next + 2] - path[3 * point + 2]);
            out.scale(1 / Math.sqrt(out.dot(out)));
        } else if (point == 0) {
            out.set(0, 0, 1);
        }
        if (point == 0) {
            begin();
        } else {
            turnTo(in);
        }
        takeCorner();
    }

    private void begin() {
        in.set(out);
        ahead.set(out);
        side.set(ahead.z, 0, -ahead.x);
        if (!side.normalize()) {
            side.set(1, 0, 0);
        }
        up.cross(ahead, side);
    }

    private void takeCorner() {
        mitre.set(out.x - in.x, out.y - in.y, out.z - in.z);
        Axis halfway = between.set(in.x + out.x, in.y + out.y, in.z + out.z);
        double cosine = Math.sqrt(halfway.dot(halfway)) / 2;
        widening = !upright && mitre.normalize() ? Math.min(LONGEST_MITRE, 1 / cosine) - 1 : 0;
        // Where the path doubles back, the frame turns over the top.
        turnTo(halfway.normalize() ? halfway : halfway.set(up));
        if (upright) {
            if (between.set(ahead.z, 0, -ahead.x).normalize()) {
                side.set(between);
            }
            up.set(0, 1, 0);
        }
    }

    /** The smallest rotation that takes the frame to a new heading, which is what keeps it from twisting. */
    private void turnTo(Axis heading) {
        double along = side.dot(heading) / Math.max(TINY, 1 + ahead.dot(heading));
        side.set(
                side.x - along * (ahead.x + heading.x),
                side.y - along * (ahead.y + heading.y),
                side.z - along * (ahead.z + heading.z));
        side.normalize();
        ahead.set(heading);
        up.cross(ahead, side);
    }

    private static boolean same(float[] path, int a, int b) {
        return path[3 * a] == path[3 * b] && path[3 * a + 1] == path[3 * b + 1] && path[3 * a + 2] == path[3 * b + 2];
    }

    static final class Axis {
        double x;
        double y;
        double z;

        Axis set(double newX, double newY, double newZ) {
            x = newX;
            y = newY;
            z = newZ;
            return this;
        }

        Axis set(Axis other) {
            return set(other.x, other.y, other.z);
        }

        double dot(Axis other) {
            return x * other.x + y * other.y + z * other.z;
        }

        void cross(Axis a, Axis b) {
            set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
        }

        void scale(double factor) {
            set(x * factor, y * factor, z * factor);
        }

        /** Returns false, and changes nothing, if it has no direction to speak of. */
        boolean normalize() {
            double squared = dot(this);
            if (squared < TINY) {
                return false;
            }
            scale(1 / Math.sqrt(squared));
            return true;
        }
    }
}
