package dev.petrichor.render.internal.plant;

import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.scene.SceneBox;
import dev.petrichor.render.internal.scene.SceneWind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The actors and blasts that plants give way to, nearest the viewer first. Points and lengths are in the scene's units. */
public final class Pushes {
    public final PushUniforms uniforms = new PushUniforms();

    private final SceneWind wind;
    private final SceneOrigin origin;
    private final List<Push> all = new ArrayList<>();

    public Pushes(SceneWind wind) {
        this.wind = wind;
        origin = wind.origin;
    }

    public void blast(float x, float y, float z, float radius, float strength) {
        all.add(Push.ofBlast(
                origin.metresX(x), wind.metres(y), origin.metresZ(z), radius / wind.unitsPerMetre, strength));
    }

    /** Moves an actor's push to its body, and returns it. An actor that has none yet, or has jumped, gets a new one. */
    public @Nullable Push follow(@Nullable Push push, SceneBox body, float radius) {
        double halfHeight = body.halfY / wind.unitsPerMetre;
        double x = origin.metresX(body.x);
        double y = wind.metres(body.y);
        double z = origin.metresZ(body.z);
        if (!origin.isInWorld(body.x, body.y, body.z)
                || !Double.isFinite(halfHeight)
                || (push != null && push.moveTo(x, y, z, halfHeight))) {
            return push;
        }
        if (push != null) {
            push.release();
        }
        Push arrived = Push.ofActor(x, y, z, radius / wind.unitsPerMetre);
        arrived.moveTo(x, y, z, halfHeight);
        all.add(arrived);
        return arrived;
    }

    /** Lets seconds of the game pass. */
    public void advance(float seconds, Viewer viewer) {
        double x = viewer.metresX();
        double y = viewer.metresY();
        double z = viewer.metresZ();
        int kept = 0;
        for (int i = 0; i < all.size(); i++) {
            Push push = all.get(i);
            if (push.advance(seconds)) {
                // An insertion sort, since the order hardly changes from frame to frame.
                int place = kept++;
                for (; place > 0 && all.get(place - 1).distanceTo(x, y, z) > push.distanceTo(x, y, z); place--) {
                    all.set(place, all.get(place - 1));
                }
                all.set(place, push);
            }
        }
        while (all.size() > kept) {
            all.remove(all.size() - 1);
        }
    }

    /** Writes those that may touch a bound, for a draw with these uniforms. Returns whether there are any. */
    public boolean write(SceneBox bound, SwayUniforms draw) {
        float metre = wind.unitsPerMetre;
        Uniform from = draw.anchor;
        int count = 0;
        for (int i = 0; i < all.size() && count < PushUniforms.MOST; i++) {
            Push push = all.get(i);
            if (push.touches(
                    origin.metresX(bound.x),
                    wind.metres(bound.y),
                    origin.metresZ(bound.z),
                    bound.halfX / metre,
                    bound.halfY / metre,
                    bound.halfZ / metre)) {
                push.write(
                        origin.metresX(from.x()),
                        wind.metres(from.y()),
                        origin.metresZ(from.z()),
                        uniforms.body[count],
                        uniforms.wake[count]);
                count++;
            }
        }
        draw.pushCount.set(count);
        return count > 0;
    }
}
