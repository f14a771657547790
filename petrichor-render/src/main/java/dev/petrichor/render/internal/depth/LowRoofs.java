package dev.petrichor.render.internal.depth;

import static dev.petrichor.render.internal.depth.DepthRaster.RISE_X;
import static dev.petrichor.render.internal.depth.DepthRaster.RISE_Z;

import dev.petrichor.shelter.geometry.Occluder;
import dev.petrichor.shelter.internal.exposure.DecalClearance;
import java.util.Arrays;

/**
 * Shaders let a floor see through all that is within the {@link DecalClearance}, since a texel cannot tell a decal
 * from the hem of a tent. This raises the rays that stop on such a hem, until the floor is under them. The roof has the
 * same slack as the floor, so it is still on top of them. Lengths are in texels.
 */
final class LowRoofs {
    // A roof that is lower over its floor would be raised by more than its own slack, once its height is rounded up.
    private static final double LEAST_GAP = 0.37;

    // The open floor beside a ramp reads rays up to this far away, which must stay open.
    private static final double LOOKUP_REACH = 1.8;

    private final DepthRaster raster;
    private final TriangleSpans spans = new TriangleSpans();

    /** For each ray, the height to raise it to. */
    private final float[] raised;

    private boolean any;

    LowRoofs(DepthRaster raster, int capacity) {
        this.raster = raster;
        raised = new float[capacity];
    }

    /** Takes the height over a floor at which shaders are sure to see a roof. It leaves the raster as it is. */
    void find(Occluder occluder, DepthPage page, double clear) {
        any = false;
        for (int floor = DepthRaster.RECORD;
                page.decalSlack > 0 && floor < raster.recorded;
                floor += DepthRaster.RECORD) {
            if (raster.isSmall(floor) || raster.isWall(floor)) {
                continue;
            }
            spans.set(raster.records, floor, 0, raster.depth);
            for (int row = spans.firstLine; row <= spans.lastLine; row++) {
                spans.cut(row);
                int last = TriangleSpans.last(spans.to, raster.width);
                for (int column = TriangleSpans.first(spans.from); column <= last; column++) {
                    if (raster.owners[row * raster.width + column] != floor) {
                        examine(occluder, page, clear, floor, column, row);
                    }
                }
            }
        }
    }

    private void examine(Occluder occluder, DepthPage page, double clear, int floor, int column, int row) {
        int ray = row * raster.width + column;
        double height = raster.heightOf(floor, column, row);
        double gap = raster.heights[ray] - height;
        if (gap < LEAST_GAP || gap >= clear) {
            return;
        }
        int roof = raster.owners[ray];
        double[] records = raster.records;
        double tiltX = records[roof + RISE_X] - records[floor + RISE_X];
        double tiltZ = records[roof + RISE_Z] - records[floor + RISE_Z];
        double tilt = Math.sqrt(tiltX * tiltX + tiltZ * tiltZ);
        if (tilt < DecalClearance.PARALLEL
                || gap < LOOKUP_REACH * tilt
                || roof == DepthRaster.NOBODY
                || raster.isWall(roof)
                || raster.isTerrain(roof)
                || !isDry(occluder, page, floor, column, height, row)) {
            return;
        }
        if (!any) {
            Arrays.fill(raised, 0, raster.width * raster.depth, DepthRaster.NOTHING);
            any = true;
        }
        raised[ray] = Math.max(raised[ray], (float) (height + clear));
    }

    /** Asks what a query would ask about a point of a floor. */
    private boolean isDry(Occluder occluder, DepthPage page, int floor, int column, double height, int row) {
        DepthFrame frame = page.frame;
        double riseX = raster.records[floor + RISE_X];
        double riseZ = raster.records[floor + RISE_Z];
        double up = 1 - riseX * frame.slopeX - riseZ * frame.slopeZ;
        double perLength = Math.copySign(1 / Math.sqrt(riseX * riseX + up * up + riseZ * riseZ), up);
        double nx = -riseX * perLength;
        double ny = up * perLength;
        double nz = -riseZ * perLength;
        double y = frame.y(height);
        double x = raster.across(0, column, y);
        double z = raster.across(1, row, y);
        double out = DecalClearance.along(occluder, frame.texel / page.texelMetres, 0, x, y, z, nx, ny, nz);
        double far = 2 * DepthFrame.RANGE * frame.texel;
        return occluder.distanceAlong(x + out * nx, y + out * ny, z + out * nz, -frame.slopeX, 1, -frame.slopeZ, far)
                < Double.POSITIVE_INFINITY;
    }

    void raise() {
        for (int ray = 0; any && ray < raster.width * raster.depth; ray++) {
            raster.heights[ray] = Math.max(raster.heights[ray], raised[ray]);
        }
    }
}
