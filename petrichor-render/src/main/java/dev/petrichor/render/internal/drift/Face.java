package dev.petrichor.render.internal.drift;

/**
 * A source's triangle, in a plot's metres.
 *
 * @param source its source's place in the plot's list
 * @param first where its three vertex numbers begin among that source's indices
 */
record Face(int source, int first, Point a, Point b, Point c) {
    record Point(double x, double y, double z) {
        Point toward(Point other, double share) {
            return new Point(x + share * (other.x - x), y + share * (other.y - y), z + share * (other.z - z));
        }

        /** Returns the distance as seen from above. */
        double apart(Point other) {
            return Math.sqrt((other.x - x) * (other.x - x) + (other.z - z) * (other.z - z));
        }

        /** Returns a key that is the same for points within about a millimetre, over 2 km. */
        long key() {
            long mask = (1 << 21) - 1;
            long packed = (Math.round(1000 * x) & mask) << 42 | (Math.round(1000 * y) & mask) << 21;
            // The odd factor loses nothing, and spreads the bits for a hash map.
            return (packed | (Math.round(1000 * z) & mask)) * 0x9E3779B97F4A7C15L;
        }
    }

    Point corner(int number) {
        return number % 3 == 0 ? a : number % 3 == 1 ? b : c;
    }

    /** Returns the corner at which the edge begins that is longest as seen from above. */
    int longestEdge() {
        double first = a.apart(b);
        double second = b.apart(c);
        return c.apart(a) > Math.max(first, second) ? 2 : second > first ? 1 : 0;
    }

    /** Returns twice the area of three points as seen from above, with the sign of their winding. */
    static double area(Point p, Point q, Point r) {
        return (q.z - p.z) * (r.x - p.x) - (q.x - p.x) * (r.z - p.z);
    }

    double area() {
        return area(a, b, c);
    }

    /** Returns how it climbs along X. */
    double slopeX() {
        return ((b.z - a.z) * (c.y - a.y) - (b.y - a.y) * (c.z - a.z)) / area();
    }

    double slopeZ() {
        return ((b.y - a.y) * (c.x - a.x) - (b.x - a.x) * (c.y - a.y)) / area();
    }

    /** Returns the Y of its normal on the upper side, or NaN if it has no area. */
    double up() {
        double alongX = (b.y - a.y) * (c.z - a.z) - (b.z - a.z) * (c.y - a.y);
        double alongZ = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
        double area = area();
        return Math.abs(area) / Math.sqrt(alongX * alongX + area * area + alongZ * alongZ);
    }

    /** Returns the height of its plane. */
    double heightAt(double x, double z) {
        return a.y + slopeX() * (x - a.x) + slopeZ() * (z - a.z);
    }

    Point onPlane(Point place) {
        return new Point(place.x, heightAt(place.x, place.z), place.z);
    }

    /** Returns the share that a corner has in a point, as seen from above. It is below 0 beyond the opposite edge. */
    double weight(int corner, Point point) {
        return area(point, corner(corner + 1), corner(corner + 2)) / area();
    }

    double minX() {
        return Math.min(a.x, Math.min(b.x, c.x));
    }

    double maxX() {
        return Math.max(a.x, Math.max(b.x, c.x));
    }

    double minZ() {
        return Math.min(a.z, Math.min(b.z, c.z));
    }

    double maxZ() {
        return Math.max(a.z, Math.max(b.z, c.z));
    }
}
