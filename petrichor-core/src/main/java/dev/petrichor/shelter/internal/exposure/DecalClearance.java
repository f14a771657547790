package dev.petrichor.shelter.internal.exposure;

import dev.petrichor.shelter.geometry.Occluder;

/**
 * Artists float decals and the shells of toon outlines a centimetre or two over a surface. Such a layer is no roof, so the
 * surface's rays start beyond it. The hem of a tent, or the next wall in a sharp corner, comes as close but then leaves the
 * surface, so rays start before it.
 */
public final class DecalClearance {
    public static final double METRES = 0.03;

    /** In metres: what is nearer to a point than this is the surface that it lies on. */
    public static final double TOUCHING = 0.001;

    /** Two surfaces are parallel if the gap between them widens by less than this for each unit along them. */
    public static final double PARALLEL = 0.01;

    // The tangent of 20 degrees, chosen by eye: no decal leans more against its surface.
    private static final double MOST_TILT = 0.36;

    // In metres: how far apart rays are cast to find a slope.
    private static final double SPACING = 2e-5;

    private static final int MOST_LAYERS = 8;

    private DecalClearance() {}

    /**
     * Returns how far along a unit normal a surface's rays start: a decal's thickness, or less where a roof is nearer.
     *
     * @param rounding how far the point may be from the surface for want of digits
     */
    public static double along(
            Occluder occluder,
            double metre,
            double rounding,
            double x,
            double y,
            double z,
            double normalX,
            double normalY,
            double normalZ) {
        double thickness = Math.max(METRES * metre, rounding);
        double reach = thickness + TOUCHING * metre;
        double out = Math.max(TOUCHING * metre, rounding);
        for (int layer = 0; layer < MOST_LAYERS && out < reach; layer++) {
            double atX = x + out * normalX;
            double atY = y + out * normalY;
            double atZ = z + out * normalZ;
            double ahead = occluder.distanceAlong(atX, atY, atZ, normalX, normalY, normalZ, reach - out);
            if (ahead == Double.POSITIVE_INFINITY) {
                break;
            }
            // With nothing behind it, the point has sunk into its own surface, as a physics engine may leave it.
            double behind = occluder.distanceAlong(atX, atY, atZ, -normalX, -normalY, -normalZ, reach);
            double middle = (ahead - behind) / 2;
            if (behind < Double.POSITIVE_INFINITY
                    && opensOut(
                            occluder,
                            metre,
                            atX + middle * normalX,
                            atY + middle * normalY,
                            atZ + middle * normalZ,
                            normalX,
                            normalY,
                            normalZ,
                            (ahead + behind) / 2)) {
                return out + ahead / 2;
            }
            out += ahead + SPACING * metre;
        }
        return Math.max(thickness, out);
    }

    /**
     * Returns whether a gap widens into more room than a decal leaves. The two surfaces are compared with each other, since a
     * game's normal may be smoothed. It takes the middle of the gap, and half its width.
     */
    private static boolean opensOut(
            Occluder occluder,
            double metre,
            double x,
            double y,
            double z,
            double nx,
            double ny,
            double nz,
            double half) {
        // Two axes across the normal (Duff and others 2017).
        double sign = Math.copySign(1, nz);
        double scale = -1 / (sign + nz);
        double ux = 1 + sign * nx * nx * scale;
        double vx = nx * ny * scale;
        double uy = sign * vx;
        double uz = -sign * nx;
        double vy = sign + ny * ny * scale;
        double vz = -ny;
        double apart = SPACING * metre;
        double far = 4 * METRES * metre;
        double aheadU = occluder.distanceAlong(x + apart * ux, y + apart * uy, z + apart * uz, nx, ny, nz, far) - half;
        double behindU =
                occluder.distanceAlong(x + apart * ux, y + apart * uy, z + apart * uz, -nx, -ny, -nz, far) - half;
        double aheadV = occluder.distanceAlong(x + apart * vx, y + apart * vy, z + apart * vz, nx, ny, nz, far) - half;
        double behindV =
                occluder.distanceAlong(x + apart * vx, y + apart * vy, z + apart * vz, -nx, -ny, -nz, far) - half;
        double slopeU = (aheadU + behindU) / apart;
        double slopeV = (aheadV + behindV) / apart;
        double slope = Math.sqrt(slopeU * slopeU + slopeV * slopeV);
        if (slope < PARALLEL || slope > MOST_TILT) {
            // It is infinite on the very edge of a decal.
            return slope > MOST_TILT && slope < Double.POSITIVE_INFINITY;
        }

        // Follow the middle to where the gap would be two decals wide. A tilted decal ends or levels off before that.
        double way = 2 * (METRES * metre - half) / (slope * slope);
        double climb = way * (slopeU * (aheadU - behindU) + slopeV * (aheadV - behindV)) / (2 * apart);
        double dx = way * (slopeU * ux + slopeV * vx) + climb * nx;
        double dy = way * (slopeU * uy + slopeV * vy) + climb * ny;
        double dz = way * (slopeU * uz + slopeV * vz) + climb * nz;
        double gap = occluder.distanceAlong(x + dx, y + dy, z + dz, nx, ny, nz, far)
                + occluder.distanceAlong(x + dx, y + dy, z + dz, -nx, -ny, -nz, far);
        return gap > (METRES + TOUCHING) * metre
                && gap < Double.POSITIVE_INFINITY
                && occluder.distanceAlong(x, y, z, dx, dy, dz, 1) > 1;
    }
}
