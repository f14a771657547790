package dev.petrichor.workshop.editor.viewport;

import com.jme3.math.FastMath;
import com.jme3.math.Ray;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import dev.petrichor.workshop.editor.ui.Pane;
import dev.petrichor.workshop.editor.ui.Ui;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.view.camera.ViewpointFinder;
import org.jspecify.annotations.Nullable;

/** The 3D view's camera as plain geometry, between a level and a pane of the window. It is immutable. */
public record PaneCamera(Vector3f at, Vector3f ahead, Vector3f right, Vector3f up, Pane pane) {
    /** Half the picture's height, at a distance of 1. */
    static final float SPREAD = (float) Math.tan(Math.toRadians(ViewpointFinder.FIELD_OF_VIEW / 2));

    private static final float NEAR = 0.05f;

    static PaneCamera of(Viewpoint viewpoint, Pane pane) {
        Vector3f ahead = viewpoint.target().subtract(viewpoint.eye()).normalizeLocal();
        Vector3f right = Math.abs(ahead.y) > 0.99999f
                ? new Vector3f(1, 0, 0)
                : ahead.cross(Vector3f.UNIT_Y).normalizeLocal();
        return new PaneCamera(viewpoint.eye(), ahead, right, right.cross(ahead), pane);
    }

    /** Returns the ray through a point of the window. */
    public Ray ray(float x, float y) {
        return new Ray(at, toward(x, y, new Vector3f()));
    }

    /** Writes the direction of that ray, and returns it. */
    public Vector3f toward(float x, float y, Vector3f out) {
        float perPoint = 2 * SPREAD / pane.height();
        out.scaleAdd((x - pane.x(0.5)) * perPoint, right, ahead);
        float rise = (pane.y(0.5) - y) * perPoint;
        return out.addLocal(up.x * rise, up.y * rise, up.z * rise).normalizeLocal();
    }

    /** Returns where a point of the level is in the window, or null if it is behind the camera. */
    public @Nullable Vector2f project(Vector3f point) {
        return depth(point) < NEAR ? null : onPane(point);
    }

    private float depth(Vector3f point) {
        return point.subtract(at).dot(ahead);
    }

    private Vector2f onPane(Vector3f point) {
        Vector3f offset = point.subtract(at);
        float points = pane.height() / (2 * SPREAD * offset.dot(ahead));
        return new Vector2f(pane.x(0.5) + offset.dot(right) * points, pane.y(0.5) - offset.dot(up) * points);
    }

    /** Draws a line of the level over the picture, as much of it as is before the camera. */
    public void line(Vector3f from, Vector3f to, int colour, float thickness) {
        float first = depth(from) - NEAR;
        float last = depth(to) - NEAR;
        if (first > 0 || last > 0) {
            Vector2f start = onPane(first > 0 ? from : FastMath.interpolateLinear(first / (first - last), from, to));
            Vector2f end = onPane(last > 0 ? to : FastMath.interpolateLinear(first / (first - last), from, to));
            Ui.canvas().addLine(start.x, start.y, end.x, end.y, colour, thickness);
        }
    }
}
