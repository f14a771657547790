package dev.petrichor.jme.internal.wind;

import com.jme3.scene.Geometry;
import com.jme3.shader.Shader;
import dev.petrichor.jme.internal.device.JmeProgram;
import dev.petrichor.jme.internal.material.Sway;
import dev.petrichor.jme.internal.scene.Extents;
import dev.petrichor.render.internal.plant.PlantMotion;
import dev.petrichor.render.internal.plant.Pushes;
import dev.petrichor.render.internal.scene.SceneBox;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;

/** Gives each draw of a plant the uniforms and buffers that {@code Sway.glsllib} reads. */
public final class SwayDraws implements Sway {
    private static final int GRASS = 1;
    private static final int TREE = 2;

    private final Foliage foliage;
    private final Pushes pushes;
    private final ProxyGeometry proxy = new ProxyGeometry();
    private final SceneBox bound = new SceneBox();
    private final FloatBuffer matrix = FloatBuffer.allocate(16);
    private @Nullable SwayingPart drawn;

    public SwayDraws(Foliage foliage, Pushes pushes) {
        this.foliage = foliage;
        this.pushes = pushes;
    }

    @Override
    public int variant(Geometry geometry) {
        drawn = foliage.partOf(geometry);
        return drawn == null ? 0 : drawn.group.settings().tree() ? TREE : GRASS;
    }

    @Override
    public Geometry bind(Shader shader, Geometry geometry) {
        SwayingPart part = drawn;
        drawn = null;
        if (part == null) {
            return geometry;
        }
        PlantMotion motion = part.group.motion();
        motion.update(foliage.now, Extents.boxOf(part.group.holder(), bound));
        part.updateShares(foliage.now, Extents.boxOf(geometry, bound), matrix);
        if (pushes.write(bound, motion.uniforms)) {
            JmeProgram.send(pushes.uniforms, shader);
        }
        JmeProgram.send(motion.uniforms, shader);
        JmeProgram.send(motion.windUniforms, shader);
        return proxy.forDrawing(geometry, part.buffers());
    }

    /** Lets go of the last plant that was drawn. */
    public void endFrame() {
        drawn = null;
        proxy.clear();
    }
}
