package dev.petrichor.workshop.level;

import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.light.LightProbe;
import com.jme3.light.PointLight;
import com.jme3.light.SpotLight;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Brings a level to metres with Y up: its geometry, its lights and its viewpoints. */
public final class Placement {
    private final float scale;
    private final Quaternion turn = new Quaternion();

    public Placement(float scale, boolean zUp) {
        this.scale = scale;
        if (zUp) {
            turn.fromAngleAxis(-FastMath.HALF_PI, Vector3f.UNIT_X);
        }
    }

    /** Returns the placed level, which takes over the scene of the one given. */
    public Level apply(Level level) {
        if (scale == 1 && turn.isIdentity()) {
            return level;
        }
        Node scene = level.scene();
        Transform placement = new Transform(Vector3f.ZERO, turn, new Vector3f(scale, scale, scale));
        scene.setLocalTransform(scene.getLocalTransform().clone().combineWithParent(placement));
        // A jME light is in world space, whichever nodes hold it, and so is placed once.
        Set<Light> lights = new HashSet<>();
        scene.depthFirstTraversal(spatial -> spatial.getLocalLightList().forEach(lights::add));
        lights.forEach(this::place);
        List<Viewpoint> viewpoints = level.viewpoints().stream()
                .map(view -> new Viewpoint(view.name(), place(view.eye()), place(view.target()), view.kind()))
                .toList();
        return new Level(level.name(), scene, level.voxels(), viewpoints);
    }

    private void place(Light light) {
        if (light instanceof PointLight point) {
            point.setPosition(place(point.getPosition()));
            point.setRadius(scale * point.getRadius());
        } else if (light instanceof SpotLight spot) {
            spot.setPosition(place(spot.getPosition()));
            spot.setDirection(turn.mult(spot.getDirection()));
            spot.setSpotRange(scale * spot.getSpotRange());
        } else if (light instanceof DirectionalLight sun) {
            sun.setDirection(turn.mult(sun.getDirection()));
        } else if (light instanceof LightProbe probe) {
            probe.setPosition(place(probe.getPosition()));
            probe.getArea().setRadius(scale * probe.getArea().getRadius());
        }
    }

    private Vector3f place(Vector3f point) {
        return turn.mult(point).multLocal(scale);
    }
}
