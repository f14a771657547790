package dev.petrichor.workshop.samples.highway;

import static dev.petrichor.workshop.samples.kit.ShapeBuilder.xyz;

import com.jme3.light.Light;
import com.jme3.light.PointLight;
import com.jme3.light.SpotLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import dev.petrichor.jme.Surfaces;
import dev.petrichor.workshop.level.Viewpoint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Drives a car round the ring in the right-hand lane, and carries its lights along. */
public final class Drive extends AbstractControl {
    /** In m/s. */
    public static final float SPEED = 40;

    private static final double LANE = Road.LANE / 2;
    private static final Vector3f[] HEADLIGHTS = {xyz(-0.55, 0.7, -2.25), xyz(0.55, 0.7, -2.25)};
    private static final Vector3f BEAM = xyz(0, -0.06, -1).normalizeLocal();
    private static final Vector3f TAIL = xyz(0, 0.7, 2.7);
    private static final Vector3f CHASE_EYE = xyz(-0.3, 2.3, 7.5);
    private static final Vector3f CHASE_TARGET = xyz(-0.6, 1.3, -8);

    private final SpotLight[] headlights = {headlight(), headlight()};
    private final PointLight tailLight = new PointLight(new Vector3f(), new ColorRGBA(0.5f, 0.01f, 0.01f, 1), 4);
    private final List<Light> lamps;
    private final Vector3f point = new Vector3f();
    private final Quaternion heading = new Quaternion();
    private @Nullable Light nearestLamp;
    private @Nullable Camera chaser;
    private @Nullable Surfaces road;
    private double along;
    private float speed;

    /** Adds the car's lights to the scene. The lamps are the road's, of which the nearest lights the car. */
    Drive(Node scene, List<Light> lamps) {
        this.lamps = List.copyOf(lamps);
        scene.addLight(headlights[0]);
        scene.addLight(headlights[1]);
        scene.addLight(tailLight);
    }

    private static SpotLight headlight() {
        return new SpotLight(
                new Vector3f(),
                BEAM,
                120,
                new ColorRGBA(1, 0.95f, 0.85f, 1).mult(20),
                9 * FastMath.DEG_TO_RAD,
                24 * FastMath.DEG_TO_RAD);
    }

    /** Returns the drive of the car in a scene, or null if there is none. */
    public static @Nullable Drive in(Node scene) {
        Spatial car = scene.getChild(Highway.CAR);
        return car == null ? null : car.getControl(Drive.class);
    }

    /** Returns where the chase camera is when the car is some metres along the road. */
    static Viewpoint chaseFrom(String name, double metres) {
        Transform car = new Transform(Ring.point(metres, LANE, 0), Ring.heading(metres, new Quaternion()));
        return new Viewpoint(
                name,
                car.transformVector(CHASE_EYE, null),
                car.transformVector(CHASE_TARGET, null),
                Viewpoint.Kind.CHASE);
    }

    /** Starts the car at full speed just ahead of a camera, which follows it from then on. */
    public void startAheadOf(Camera camera) {
        chaser = camera;
        double behind = Ring.RADIUS * StrictMath.atan2(CHASE_EYE.z, Ring.RADIUS + LANE + CHASE_EYE.x);
        place(Ring.along(spatial.getParent().worldToLocal(camera.getLocation(), point)) + behind, SPEED);
        chase(camera);
    }

    /** Lets go of the camera. The car drives on. */
    public void releaseCamera() {
        chaser = null;
    }

    /** Lets go of the camera, and parks the car where it began. */
    public void park() {
        releaseCamera();
        place(Highway.APPROACH, 0);
    }

    public boolean hasCamera() {
        return chaser != null;
    }

    /** Returns whether a geometry is part of a car that is under way. */
    public static boolean moves(Geometry part) {
        Drive drive = part.getParent() == null ? null : part.getParent().getControl(Drive.class);
        return drive != null && drive.speed != 0;
    }

    /** Puts the car some metres along the road, at a speed in m/s. */
    public void place(double metres, float metresPerSecond) {
        along = metres % Ring.LENGTH;
        speed = metresPerSecond;
        spatial.setLocalTranslation(Ring.point(along, LANE, 0, point));
        spatial.setLocalRotation(Ring.heading(along, heading));
        // A light is in world space, whichever node holds it.
        for (int i = 0; i < headlights.length; i++) {
            headlights[i].setPosition(spatial.localToWorld(HEADLIGHTS[i], point));
            headlights[i].setDirection(spatial.getWorldRotation().mult(BEAM, point));
        }
        tailLight.setPosition(spatial.localToWorld(TAIL, point));
        takeNearestLamp();
    }

    /** Puts a camera behind the car and above it. */
    public void chase(Camera camera) {
        camera.setLocation(spatial.localToWorld(CHASE_EYE, point));
        camera.lookAt(spatial.localToWorld(CHASE_TARGET, point), Vector3f.UNIT_Y);
    }

    /** Makes the car throw spray for as long as it drives by itself. */
    public void sprayOn(Surfaces surfaces) {
        road = surfaces;
    }

    /** Tells the weather where the tyres meet the road. Call it in each frame. */
    public void disturb(Surfaces surfaces) {
        for (int wheel = 0; wheel < 4; wheel++) {
            point.set(wheel % 2 == 0 ? -0.82f : 0.82f, 0, wheel < 2 ? 1.35f : -1.35f);
            surfaces.disturb(spatial.localToWorld(point, point), 0.15f, 0.1f);
        }
    }

    /** A lamp lights only its own stretch of road, to which the car does not belong. */
    private void takeNearestLamp() {
        Light nearest = lamps.get(0);
        for (int i = 1; i < lamps.size(); i++) {
            nearest = distanceTo(lamps.get(i)) < distanceTo(nearest) ? lamps.get(i) : nearest;
        }
        if (!nearest.equals(nearestLamp)) {
            if (nearestLamp != null) {
                spatial.removeLight(nearestLamp);
            }
            spatial.addLight(nearest);
            nearestLamp = nearest;
        }
    }

    private float distanceTo(Light lamp) {
        Vector3f place = lamp instanceof SpotLight spot ? spot.getPosition() : ((PointLight) lamp).getPosition();
        return place.distance(spatial.getWorldTranslation());
    }

    @Override
    protected void controlUpdate(float seconds) {
        // The lane is outside the centre line, and so a little longer.
        place(along + speed * seconds * Ring.RADIUS / (Ring.RADIUS + LANE), speed);
        if (chaser != null) {
            chase(chaser);
        }
        if (road != null && speed != 0) {
            disturb(road);
        }
    }

    @Override
    protected void controlRender(RenderManager renders, ViewPort view) {}
}
