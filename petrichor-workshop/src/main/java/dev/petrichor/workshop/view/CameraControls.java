package dev.petrichor.workshop.view;

import com.jme3.input.InputManager;
import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.AnalogListener;
import com.jme3.input.controls.InputListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.input.controls.MouseAxisTrigger;
import com.jme3.input.controls.MouseButtonTrigger;
import com.jme3.input.controls.Trigger;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import dev.petrichor.workshop.view.camera.Walker;
import java.util.EnumSet;
import java.util.Set;

/** Walks or flies the camera by keyboard and mouse. */
final class CameraControls {
    private static final float WALKING_SPEED = 3;
    private static final float FLYING_SPEED = 7;
    private static final float HURRY = 3;
    private static final float TURN_RATE = 1.6f;
    /** The engine counts a mouse's movement in units of 1024 pixels. */
    private static final float RADIANS_PER_MOUSE_UNIT = 3;

    private static final float STEEPEST_LOOK = 1.55f;

    private enum Key {
        FORWARD(KeyInput.KEY_W),
        BACK(KeyInput.KEY_S),
        LEFT(KeyInput.KEY_A),
        RIGHT(KeyInput.KEY_D),
        RISE(KeyInput.KEY_E),
        SINK(KeyInput.KEY_Q),
        HURRY(KeyInput.KEY_LSHIFT),
        TURN_LEFT(KeyInput.KEY_LEFT),
        TURN_RIGHT(KeyInput.KEY_RIGHT),
        LOOK_UP(KeyInput.KEY_UP),
        LOOK_DOWN(KeyInput.KEY_DOWN);

        final int code;

        Key(int code) {
            this.code = code;
        }
    }

    private final Camera camera;
    private final Walker walker;
    private final Set<Key> held = EnumSet.noneOf(Key.class);
    private final Vector3f eye = new Vector3f();
    private final Vector3f stride = new Vector3f();
    private final Quaternion facing = new Quaternion();
    private float yaw;
    private float pitch;
    private boolean dragging;
    private boolean flying;

    CameraControls(InputManager input, Camera camera, Walker walker) {
        this.camera = camera;
        this.walker = walker;
        for (Key key : Key.values()) {
            listen(input, key.name(), new KeyTrigger(key.code), (ActionListener) (name, down, seconds) -> {
                if (down) {
                    held.add(key);
                } else {
                    held.remove(key);
                }
            });
        }
        listen(input, "drag", new MouseButtonTrigger(MouseInput.BUTTON_LEFT), (ActionListener)
                (name, down, seconds) -> dragging = down);
        onDrag(input, MouseInput.AXIS_X, false, -1, 0);
        onDrag(input, MouseInput.AXIS_X, true, 1, 0);
        onDrag(input, MouseInput.AXIS_Y, false, 0, 1);
        onDrag(input, MouseInput.AXIS_Y, true, 0, -1);
    }

    static void listen(InputManager input, String name, Trigger trigger, InputListener listener) {
        input.addMapping(name, trigger);
        input.addListener(listener, name);
    }

    private void onDrag(InputManager input, int axis, boolean negative, int toLeft, int toSky) {
        listen(input, "mouse " + axis + negative, new MouseAxisTrigger(axis, negative), (AnalogListener)
                (name, amount, seconds) -> {
                    if (dragging) {
                        yaw += toLeft * amount * RADIANS_PER_MOUSE_UNIT;
                        pitch += toSky * amount * RADIANS_PER_MOUSE_UNIT;
                    }
                });
    }

    /** Takes over from wherever the camera has been put: on foot if there is ground under it. */
    void adoptCamera() {
        eye.set(camera.getLocation());
        camera.getDirection(stride);
        yaw = FastMath.atan2(stride.x, stride.z);
        pitch = FastMath.asin(stride.y);
        flying = !walker.isStanding(eye);
    }

    void toggleFlying() {
        flying = !flying;
    }

    boolean isFlying() {
        return flying;
    }

    void update(float seconds) {
        // The application moves the camera when it shifts the origin.
        eye.set(camera.getLocation());
        yaw += axis(Key.TURN_LEFT, Key.TURN_RIGHT) * TURN_RATE * seconds;
        pitch += axis(Key.LOOK_UP, Key.LOOK_DOWN) * TURN_RATE * seconds;
        pitch = FastMath.clamp(pitch, -STEEPEST_LOOK, STEEPEST_LOOK);
        // The engine's camera looks along its own +Z, with +X to its left.
        stride.set(axis(Key.LEFT, Key.RIGHT), 0, axis(Key.FORWARD, Key.BACK));
        // Moving along a parallel camera's view would show nothing, so it pans, by half a picture in a second.
        boolean panning = camera.isParallelProjection();
        facing.fromAngles(flying && !panning ? -pitch : 0, yaw, 0).multLocal(stride);
        stride.y += flying || panning ? axis(Key.RISE, Key.SINK) : 0;
        float pace = panning ? camera.getFrustumTop() : flying ? FLYING_SPEED : WALKING_SPEED;
        float speed = pace * (held.contains(Key.HURRY) ? HURRY : 1);
        stride.normalizeLocal().multLocal(speed * seconds);
        if (flying || panning) {
            eye.addLocal(stride);
        } else {
            walker.walk(eye, stride.x, stride.z, seconds);
        }
        camera.setFrame(eye, facing.fromAngles(-pitch, yaw, 0));
    }

    private int axis(Key positive, Key negative) {
        return (held.contains(positive) ? 1 : 0) - (held.contains(negative) ? 1 : 0);
    }

    static void onPress(InputManager input, String name, Trigger trigger, Runnable action) {
        listen(input, name, trigger, (ActionListener) (mapping, down, seconds) -> {
            if (down) {
                action.run();
            }
        });
    }
}
