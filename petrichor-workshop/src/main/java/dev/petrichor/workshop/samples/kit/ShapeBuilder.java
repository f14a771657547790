package dev.petrichor.workshop.samples.kit;

import com.jme3.light.Light;
import com.jme3.light.PointLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;

/**
 * Adds shapes to a zone of a scene. A builder has a place, a heading, a surface and a tint; changing one gives a new builder, so a
 * part is built in its own coordinates. Lengths are in metres and angles in degrees.
 */
public record ShapeBuilder(SceneZones.Zone zone, Transform frame, Surface surface, ColorRGBA tint) {
    /** Large faces get vertices this far apart, to carry the weathering. */
    private static final float VERTEX_SPACING = 1.6f;

    /** Shorthand for a point or a direction. */
    public static Vector3f xyz(double x, double y, double z) {
        return new Vector3f((float) x, (float) y, (float) z);
    }

    public ShapeBuilder at(double x, double y, double z) {
        return new ShapeBuilder(zone, frame.clone().setTranslation(inWorld(xyz(x, y, z))), surface, tint);
    }

    /** Turns about Y: by 90, what faced +Z faces +X. */
    public ShapeBuilder turned(double degrees) {
        return rotated(Vector3f.UNIT_Y, degrees);
    }

    /** Turns about X: by 90, what pointed up points along +Z. */
    public ShapeBuilder pitched(double degrees) {
        return rotated(Vector3f.UNIT_X, degrees);
    }

    /** Turns about Z: by 90, what pointed along +X points up. */
    public ShapeBuilder rolled(double degrees) {
        return rotated(Vector3f.UNIT_Z, degrees);
    }

    private ShapeBuilder rotated(Vector3f axis, double degrees) {
        Quaternion turn = new Quaternion().fromAngleNormalAxis((float) Math.toRadians(degrees), axis);
        return new ShapeBuilder(
                zone, frame.clone().setRotation(frame.getRotation().mult(turn)), surface, tint);
    }

    /** Works in a surface of its own colour. */
    public ShapeBuilder in(Surface next) {
        return new ShapeBuilder(zone, frame, next, ColorRGBA.White);
    }

    /** Works in a surface tinted by an sRGB colour, as in {@code 0x8a4a38}. */
    public ShapeBuilder in(Surface next, int rgb) {
        return new ShapeBuilder(zone, frame, next, Paints.colour(rgb));
    }

    public ShapeBuilder shaded(double brightness) {
        return new ShapeBuilder(zone, frame, surface, tint.mult((float) brightness));
    }

    /** Stays in this place, but builds in the other builder's zone. */
    public ShapeBuilder inZoneOf(ShapeBuilder other) {
        return new ShapeBuilder(other.zone, frame, surface, tint);
    }

    public Vector3f inWorld(Vector3f local) {
        return frame.transformVector(local, null);
    }

    /** Returns a number in 0 to 1 that depends only on the builder's origin, so one edit moves nothing else. */
    public float chance(int which) {
        Vector3f at = frame.getTranslation();
        return Noise.hash(Math.round(at.x * 50) + 7919 * Math.round(at.y * 50), Math.round(at.z * 50), which);
    }

    /** Lights the zone from here, in the tint's colour. */
    public void shine(double brightness, double radius) {
        zone.node().addLight(new PointLight(frame.getTranslation().clone(), tint.mult((float) brightness), (float)
                radius));
    }

    /** Lights the zone with a lamp, which other zones may have too. */
    public void lightWith(Light lamp) {
        zone.node().addLight(lamp);
    }

    /** A box between two opposite corners. */
    public void box(double x0, double y0, double z0, double x1, double y1, double z1) {
        block(
                xyz(Math.min(x0, x1), Math.min(y0, y1), Math.min(z0, z1)),
                xyz(Math.abs(x1 - x0), 0, 0),
                xyz(0, Math.abs(y1 - y0), 0),
                xyz(0, 0, Math.abs(z1 - z0)));
    }

    /** A bar between two points. One that lies in the XY plane has its width in that plane and its depth along Z. */
    public void beam(Vector3f from, Vector3f to, double width, double depth) {
        Vector3f along = to.subtract(from);
        Vector3f reference = Math.abs(along.normalize().z) > 0.99f ? Vector3f.UNIT_Y : Vector3f.UNIT_Z;
        Vector3f across = reference.cross(along).normalizeLocal().multLocal((float) width);
        Vector3f deep = along.cross(across).normalizeLocal().multLocal((float) depth);
        block(from.subtract(across.add(deep).multLocal(0.5f)), along, across, deep);
    }

    private void block(Vector3f corner, Vector3f x, Vector3f y, Vector3f z) {
        panel(corner.add(z), x, y);
        panel(corner.add(x), x.negate(), y);
        panel(corner.add(x).addLocal(z), z.negate(), y);
        panel(corner, z, y);
        panel(corner.add(y).addLocal(z), x, z.negate());
        panel(corner, x, z);
    }

    /** A rectangle, seen from the side where {@code right} points right and {@code up} points up. */
    public void panel(Vector3f corner, Vector3f right, Vector3f up) {
        Vector3f normal = direction(right.cross(up));
        boolean grainRunsUp = (surface == Surface.TIMBER || surface == Surface.PLANKS) && up.length() > right.length();
        Vector3f tangent = direction(grainRunsUp ? up : right);
        boolean large = surface.weathers() && Math.min(right.length(), up.length()) > 0.4f;

        int columns = large ? (int) Math.ceil(right.length() / VERTEX_SPACING) : 1;
        int rows = large ? (int) Math.ceil(up.length() / VERTEX_SPACING) : 1;
        MeshBatch batch = zone.batch(surface);
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                float u = column / (float) columns;
                float v = row / (float) rows;
                Vector3f point = inWorld(corner.add(right.mult(u)).addLocal(up.mult(v)));
                if (surface == Surface.LIT_PANE) {
                    batch.vertex(point, normal, tangent, u, v, tint);
                } else {
                    projected(batch, point, normal, tangent);
                }
            }
        }
        batch.grid(columns, rows);
    }

    /** A flat convex polygon, anticlockwise as seen. Courses of its texture run along its first edge. */
    public void polygon(Vector3f... corners) {
        Vector3f edge = corners[1].subtract(corners[0]);
        Vector3f normal = direction(edge.cross(corners[2].subtract(corners[0])));
        MeshBatch batch = zone.batch(surface);
        int last = 0;
        for (Vector3f corner : corners) {
            last = projected(batch, inWorld(corner), normal, direction(edge));
        }
        int first = last - corners.length + 1;
        for (int next = first + 1; next < last; next++) {
            batch.triangle(first, next, next + 1);
        }
    }

    /** A curved surface, as a function that is smooth a little beyond the unit square too. */
    public interface Patch {
        Vector3f at(double u, double v);
    }

    /** A smooth surface, seen from the side where u runs right and v up. Its texture is laid on from above. */
    public void patch(int columns, int rows, Patch patch) {
        MeshBatch batch = zone.batch(surface);
        double across = 0.25 / columns;
        double along = 0.25 / rows;
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                double u = column / (double) columns;
                double v = row / (double) rows;
                Vector3f right = patch.at(u + across, v).subtract(patch.at(u - across, v));
                Vector3f up = patch.at(u, v + along).subtract(patch.at(u, v - along));
                Vector3f normal = direction(right.normalizeLocal().cross(up.normalizeLocal()));
                Vector3f point = inWorld(patch.at(u, v));
                Vector3f tangent = Math.abs(normal.z) > 0.99f
                        ? Vector3f.UNIT_X
                        : normal.cross(Vector3f.UNIT_Z).normalizeLocal();
                batch.vertex(
                        point, normal, tangent, point.x / surface.repeat, -point.z / surface.repeat, weathered(point));
            }
        }
        batch.grid(columns, rows);
    }

    /** A smooth shape turned about Y, from pairs of radius and height that run from the bottom up. */
    public void lathe(int sides, double... profile) {
        MeshBatch batch = zone.batch(surface);
        for (int i = 0; i + 3 < profile.length; i += 2) {
            for (int end = i; end <= i + 2; end += 2) {
                Vector3f slope = slope(profile, i, end);
                for (int side = 0; side <= sides; side++) {
                    float angle = FastMath.TWO_PI * side / sides;
                    float sin = (float) StrictMath.sin(angle);
                    float cos = (float) StrictMath.cos(angle);
                    Vector3f point = inWorld(xyz(profile[end] * sin, profile[end + 1], profile[end] * cos));
                    batch.vertex(
                            point,
                            direction(xyz(slope.y * sin, -slope.x, slope.y * cos)),
                            direction(xyz(slope.x * sin, slope.y, slope.x * cos)),
                            (float) (profile[end + 1] + profile[end]) / surface.repeat,
                            -side / (float) sides,
                            weathered(point));
                }
            }
            batch.grid(sides, 1);
        }
    }

    /** The profile's direction at one end of a segment: shared with the neighbour, unless they meet at a crease. */
    private static Vector3f slope(double[] profile, int segment, int end) {
        Vector3f own = run(profile, segment);
        int neighbour = end == segment ? segment - 2 : segment + 2;
        if (neighbour < 0 || neighbour + 3 >= profile.length) {
            return own;
        }
        Vector3f other = run(profile, neighbour);
        return own.dot(other) > 0.7f ? own.addLocal(other) : own;
    }

    private static Vector3f run(double[] profile, int from) {
        return xyz(profile[from + 2] - profile[from], profile[from + 3] - profile[from + 1], 0)
                .normalizeLocal();
    }

    /** Texture coordinates come from the world, so that courses run on across the parts of one wall. */
    private int projected(MeshBatch batch, Vector3f point, Vector3f normal, Vector3f tangent) {
        float u = point.dot(tangent) / surface.repeat;
        float v = point.dot(normal.cross(tangent)) / surface.repeat;
        return batch.vertex(point, normal, tangent, u, v, weathered(point));
    }

    private ColorRGBA weathered(Vector3f point) {
        if (!surface.weathers()) {
            return tint;
        }
        float blotch = Noise.cloudy((point.x + 0.8f * point.y) / 200, (point.z - 0.7f * point.y) / 200, 45, 45, 9);
        float damp = Noise.ease(1.4f, 0, point.y);
        float shade = Math.min(1, 0.58f + 0.66f * blotch);
        return tint.mult(
                new ColorRGBA(shade * (1 - 0.26f * damp), shade * (1 - 0.24f * damp), shade * (1 - 0.28f * damp), 1));
    }

    private Vector3f direction(Vector3f local) {
        return frame.getRotation().mult(local).normalizeLocal();
    }
}
