package dev.petrichor.jme.internal.material;

import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.scene.Geometry;
import com.jme3.scene.instancing.InstancedGeometry;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.render.internal.surface.DrawnObject;
import dev.petrichor.render.internal.surface.MovingSurface;
import java.util.Map;
import java.util.WeakHashMap;

/** Keeps a {@link MovingSurface} for each geometry that is drawn wet. */
final class MovingGeometries implements DrawnObject {
    private static final Geometry NONE = new Geometry();

    private final Map<Geometry, MovingSurface> surfaces = new WeakHashMap<>();
    private final MovingSurface.Weather weather;
    private final SurfaceChoices choices;
    private Geometry geometry = NONE;

    MovingGeometries(MovingSurface.Weather weather, SurfaceChoices choices) {
        this.weather = weather;
        this.choices = choices;
    }

    /** Instances are placed by their own matrices, which the engine does not show here, so they take the world's patterns. */
    MovingSurface follow(Geometry drawn) {
        if (!weather.isWet()
                || drawn instanceof InstancedGeometry
                || drawn.isIgnoreTransform()
                || drawn.getWorldBound() == null) {
            return MovingSurface.STANDING;
        }
        MovingSurface surface = surfaces.computeIfAbsent(drawn, unknown -> new MovingSurface());
        geometry = drawn;
        surface.follow(this, weather);
        geometry = NONE;
        return surface;
    }

    @Override
    public float world(int row, int column) {
        return geometry.getWorldMatrix().get(row, column);
    }

    @Override
    public float middle(int axis) {
        return geometry.getWorldBound().getCenter().get(axis);
    }

    @Override
    public float halfSize(int axis) {
        if (geometry.getWorldBound() instanceof BoundingBox box) {
            return axis == 0 ? box.getXExtent() : axis == 1 ? box.getYExtent() : box.getZExtent();
        }
        return geometry.getWorldBound() instanceof BoundingSphere sphere ? sphere.getRadius() : Float.POSITIVE_INFINITY;
    }

    @Override
    public boolean isSeenThrough() {
        return SurfaceChoices.isSeenThrough(geometry);
    }

    @Override
    public boolean isSkinned() {
        return geometry.getMesh().isAnimated();
    }

    @Override
    public boolean isAnimated() {
        return isSkinned() || geometry.getMesh().hasMorphTargets();
    }

    @Override
    public boolean isShelter() {
        return choices.isCarried(geometry);
    }
}
