package dev.petrichor.render.internal.depth;

import dev.petrichor.internal.trace.RayQuery;

/** Averages what gets through cutouts over neighbouring rays, or the pieces that leaves are cut into would show. */
final class CutoutBlur {
    /** For each ray under a cutout, the share that gets through. */
    final float[] shares;

    // Along each row: the sum of the shares around a ray, and how many rays under cutouts went into that.
    private final float[] sums;
    private final byte[] counts;

    CutoutBlur(int capacity) {
        shares = new float[capacity];
        sums = new float[capacity];
        counts = new byte[capacity];
    }

    /** The result holds for rays that are at least the radius from the raster's rim. */
    void blur(DepthRaster raster, int radius) {
        int size = raster.width * raster.depth;
        float[] resistances = raster.resistances;
        for (int at = 0; at < size; at++) {
            shares[at] = resistances[at] > 0 ? (float) RayQuery.shareThrough(resistances[at]) : 0;
        }
        for (int at = radius; at < size - radius; at++) {
            float sum = 0;
            int count = 0;
            for (int other = at - radius; other <= at + radius; other++) {
                sum += shares[other];
                count += resistances[other] > 0 ? 1 : 0;
            }
            sums[at] = sum;
            counts[at] = (byte) count;
        }
        int reach = radius * raster.width;
        for (int at = reach + radius; at < size - reach - radius; at++) {
            float sum = 0;
            int count = 0;
            for (int other = at - reach; resistances[at] > 0 && other <= at + reach; other += raster.width) {
                sum += sums[other];
                count += counts[other];
            }
            shares[at] = count == 0 ? 0 : sum / count;
        }
    }
}
