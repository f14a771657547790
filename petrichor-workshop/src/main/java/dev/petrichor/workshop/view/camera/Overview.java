package dev.petrichor.workshop.view.camera;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.petrichor.workshop.level.Viewpoint;
import java.util.HashSet;
import java.util.Set;

/** A three-quarter view of a whole level from above. */
final class Overview {
    private static final int RAYS_ACROSS = 40;
    private static final float MARGIN = 1.12f;

    private final TriangleBvh level;
    private final Vector3f back;
    private final Vector3f right;
    private final Vector3f up;
    private final float spreadUp = FastMath.tan(ViewpointFinder.FIELD_OF_VIEW / 2 * FastMath.DEG_TO_RAD) / MARGIN;
    private final float spreadRight;
    private final Viewpoint viewpoint;

    private Overview(TriangleBvh level, int corner, float aspect) {
        this.level = level;
        float angle = 0.75f + FastMath.HALF_PI * corner;
        back = new Vector3f(FastMath.sin(angle), 0.52f, FastMath.cos(angle)).normalizeLocal();
        right = Vector3f.UNIT_Y.cross(back).normalizeLocal();
        up = back.cross(right);
        spreadRight = spreadUp * aspect;
        viewpoint = fit();
    }

    /** Looks from the corner that shows the most, since a cutaway has a blank back. The sunny corner wins a tie. */
    static Viewpoint of(TriangleBvh level, float aspect) {
        Overview best = new Overview(level, 0, aspect);
        float most = 1.3f * best.trianglesInView();
        for (int corner = 1; corner < 4; corner++) {
            Overview other = new Overview(level, corner, aspect);
            int seen = other.trianglesInView();
            if (seen > most) {
                most = seen;
                best = other;
            }
        }
        return best.viewpoint;
    }

    /** Slides the four sides of the view's pyramid inward until each touches the level. */
    private Viewpoint fit() {
        float rightSide = reach(right, spreadRight);
        float leftSide = reach(right.negate(), spreadRight);
        float top = reach(up, spreadUp);
        float bottom = reach(up.negate(), spreadUp);
        float distance = Math.max((rightSide + leftSide) / spreadRight, (top + bottom) / spreadUp) / 2;
        Vector3f eye = back.mult(distance)
                .addLocal(right.mult((rightSide - leftSide) / 2))
                .addLocal(up.mult((top - bottom) / 2));
        return new Viewpoint(
                "outside",
                eye,
                eye.subtract(back.mult(Math.max(1, level.bounds().longestSide()))));
    }

    private float reach(Vector3f side, float spread) {
        Vector3f outward = back.mult(spread).addLocal(side);
        Vector3f corner = new Vector3f();
        float farthest = Float.NEGATIVE_INFINITY;
        for (int index = 0; index < level.cornerCount(); index++) {
            farthest = Math.max(farthest, level.corner(index, corner).dot(outward));
        }
        return farthest;
    }

    private int trianglesInView() {
        Set<Integer> seen = new HashSet<>();
        Vector3f eye = viewpoint.eye();
        for (int row = 0; row < RAYS_ACROSS; row++) {
            for (int column = 0; column < RAYS_ACROSS; column++) {
                Vector3f ray = right.mult(spreadRight * ((2f * column + 1) / RAYS_ACROSS - 1))
                        .addLocal(up.mult(spreadUp * ((2f * row + 1) / RAYS_ACROSS - 1)))
                        .subtractLocal(back)
                        .normalizeLocal();
                if (level.cast(eye.x, eye.y, eye.z, ray.x, ray.y, ray.z) != TriangleBvh.MISS) {
                    seen.add(level.hit());
                }
            }
        }
        return seen.size();
    }
}
