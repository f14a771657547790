package dev.petrichor.jme.internal.material;

import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.bounding.BoundingVolume;
import com.jme3.math.FastMath;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import dev.petrichor.jme.internal.frame.SceneOrigin;
import dev.petrichor.jme.internal.scene.MovingShelters;
import dev.petrichor.jme.internal.scene.Places;
import dev.petrichor.jme.internal.water.SurfaceUniforms;
import dev.petrichor.jme.internal.water.SurfaceWater;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.RainShadow;

/** What the weather remembers of one geometry: where it stood before it moved, and how wet it has become since. */
final class MovingSurface {
    // Larger things, such as a ship, are wet in parts, and ask the shelter map for each pixel.
    private static final float LARGEST_CARRIED_METRES = 6;
    // Of the world matrix's entries, and in metres. Less is the jitter of a physics engine at rest.
    private static final double STILL = 1e-4;
    // Something larger may have an inside, which its own moving shelter keeps dry.
    private static final float ROOMY_METRES = 1.5f;

    // After this many frames at rest it starts to take the exposure of the place where it stands.
    private static final int RESTING_FRAMES = 60;
    private static final float HAND_BACK_PER_FRAME = 1 / 120f;

    /** From the mesh to pattern coordinates. */
    final Matrix4f rest = new Matrix4f();

    boolean hasMoved;
    /** The exposure that it carries, and how far that takes the place of the map's. */
    float exposure;

    float weight;
    /** Whether moving shelters are left out of what it carries, and asked for each pixel. */
    boolean roomy;

    /** The cosine and sine of its turn about Y, back to how it stood. */
    float turnCosine = 1;

    float turnSine;

    private final Matrix4f last = new Matrix4f();
    private double lastX;
    private double lastY;
    private double lastZ;
    private long frame = -1;
    private long movedIn;
    private double soaked;
    private double dried;

    /** Brings it up to date, once a frame. Off screen it stands still, and then catches up all at once. */
    void follow(Geometry geometry, long now, SurfaceWater water, RainShadow shadow, MovingShelters moving) {
        Matrix4f world = geometry.getWorldMatrix();
        // A place out of the world would spoil its patterns for good.
        if (frame == now
                || !Places.isInWorld(
                        geometry.getWorldTranslation(), water.uniforms.origin(), water.uniforms.unitsPerMetre)
                || !Float.isFinite(world.determinant())) {
            return;
        }
        boolean first = frame < 0;
        boolean animated = geometry.getMesh().isAnimated() || geometry.getMesh().hasMorphTargets();
        boolean moved = note(world, water.uniforms) && !first;
        if (first) {
            standAt(world, water.uniforms);
        }
        movedIn = moved || animated ? now : movedIn;
        roomy = !animated && size(geometry.getWorldBound()) > ROOMY_METRES * water.uniforms.unitsPerMetre;
        if (!hasMoved && (moved || animated)) {
            hasMoved = true;
            exposure = exposureOf(geometry, shadow, moving, water.uniforms.origin());
            soaked = water.clock.soaked();
            dried = water.clock.dried();
        }
        if (hasMoved) {
            carry(geometry, now, water, shadow, moving);
            turn(world);
        }
        frame = now;
    }

    /** Returns whether it has moved in the world. A shift of the scene's origin is no move. */
    private boolean note(Matrix4f world, SurfaceUniforms uniforms) {
        double x = uniforms.origin().metresX(world.m03);
        double y = world.m13 / uniforms.unitsPerMetre;
        double z = uniforms.origin().metresZ(world.m23);
        float farthest = Math.max(
                Math.abs(world.m03), Math.max(Math.abs(world.m23), Math.max(Math.abs(last.m03), Math.abs(last.m23))));
        double slack = STILL + 2 * Math.ulp(farthest) / uniforms.unitsPerMetre;
        double scale = Math.abs(world.m00) + Math.abs(world.m10) + Math.abs(world.m20);
        double turned = Math.abs(world.m00 - last.m00)
                + Math.abs(world.m20 - last.m20)
                + Math.abs(world.m01 - last.m01)
                + Math.abs(world.m21 - last.m21)
                + Math.abs(world.m12 - last.m12);
        boolean moved =
                Math.abs(x - lastX) + Math.abs(y - lastY) + Math.abs(z - lastZ) > slack || turned > STILL * scale;
        if (moved) {
            last.set(world);
            lastX = x;
            lastY = y;
            lastZ = z;
        }
        return moved;
    }

    private void standAt(Matrix4f world, SurfaceUniforms uniforms) {
        rest.set(world).multLocal(1 / uniforms.unitsPerMetre);
        rest.m03 = (float) Math.IEEEremainder(uniforms.origin().metresX(world.m03), SurfaceUniforms.PERIOD);
        rest.m13 = world.m13 / uniforms.unitsPerMetre;
        rest.m23 = (float) Math.IEEEremainder(uniforms.origin().metresZ(world.m23), SurfaceUniforms.PERIOD);
    }

    private void carry(Geometry geometry, long now, SurfaceWater water, RainShadow shadow, MovingShelters moving) {
        boolean resting = now - movedIn > RESTING_FRAMES;
        float target = exposureOf(geometry, shadow, moving, water.uniforms.origin());
        double most = exposure + (water.clock.soaked() - soaked);
        double least = exposure - (water.clock.dried() - dried);
        exposure = (float) Math.max(least, Math.min(most, target));
        soaked = water.clock.soaked();
        dried = water.clock.dried();
        // A moving shelter is wet outside and dry inside, however small it is.
        if (size(geometry.getWorldBound()) > LARGEST_CARRIED_METRES * water.uniforms.unitsPerMetre
                || moving.isCarried(geometry)) {
            weight = 0;
        } else {
            weight = resting && exposure == target ? Math.max(0, weight - HAND_BACK_PER_FRAME * (now - frame)) : 1;
        }
    }

    /** The turn about Y that best takes its level axes from how they are to how they were. */
    private void turn(Matrix4f world) {
        float cosine = rest.m00 * world.m00 + rest.m01 * world.m01 + rest.m02 * world.m02;
        cosine += rest.m20 * world.m20 + rest.m21 * world.m21 + rest.m22 * world.m22;
        float sine = rest.m20 * world.m00 + rest.m21 * world.m01 + rest.m22 * world.m02;
        sine -= rest.m00 * world.m20 + rest.m01 * world.m21 + rest.m02 * world.m22;
        float length = FastMath.sqrt(cosine * cosine + sine * sine);
        turnCosine = length > 0 ? cosine / length : 1;
        turnSine = length > 0 ? sine / length : 0;
    }

    /** Asks just over its top, since it may shelter its own middle. A skinned mesh never does, and its bounds are loose. */
    private float exposureOf(Geometry geometry, RainShadow shadow, MovingShelters moving, SceneOrigin origin) {
        BoundingVolume bound = geometry.getWorldBound();
        Vector3f middle = bound.getCenter();
        float half = bound instanceof BoundingBox box ? box.getYExtent() : size(bound) / 2;
        double over = half + 0.02 * shadow.map().settings().unitsPerMetre();
        double x = origin.x() + middle.x;
        double y = middle.y + (geometry.getMesh().isAnimated() ? 0 : over);
        double z = origin.z() + middle.z;
        float most = 0;
        for (int i = 0; i < 2 && most < 1; i++) {
            RainDirection rain = i == 0 ? shadow.direction() : RainDirection.DOWN;
            most = Math.max(
                    most,
                    shadow.map().exposureAt(rain, x, y, z, 0, 0, 0) * (roomy ? 1 : moving.exposure(rain, x, y, z)));
        }
        return most;
    }

    private static float size(BoundingVolume bound) {
        if (bound instanceof BoundingBox box) {
            return 2 * Math.max(box.getYExtent(), Math.max(box.getXExtent(), box.getZExtent()));
        }
        return bound instanceof BoundingSphere sphere ? 2 * sphere.getRadius() : Float.POSITIVE_INFINITY;
    }
}
