package dev.petrichor.gdx.internal.view;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.Shader;
import com.badlogic.gdx.graphics.g3d.utils.RenderContext;
import com.badlogic.gdx.utils.Array;
import dev.petrichor.gdx.internal.scene.Materials;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws a pass's blended surfaces for their depth, with the game's own shaders and whatever state the device has set. */
final class GlassDraws extends RenderContext implements Runnable {
    // A pane as clear as this dims a drop in front of it too little to be seen.
    private static final float CLEAR = 0.25f;

    private final Array<Renderable> panes = new Array<>();
    private @Nullable Camera camera;

    GlassDraws(RenderContext games) {
        super(games.textureBinder);
    }

    /** Takes the renderables from an index on, and returns itself if any is glass. */
    @Nullable
    Runnable of(Camera used, Array<Renderable> renderables, int first) {
        camera = used;
        for (int i = first; i < renderables.size; i++) {
            Renderable renderable = renderables.get(i);
            if (renderable.material != null
                    && Materials.isSurface(renderable.material, renderable.meshPart)
                    && Materials.opacityOf(renderable.material) > CLEAR) {
                panes.add(renderable);
            }
        }
        return panes.isEmpty() ? null : this;
    }

    void clear() {
        panes.clear();
        camera = null;
    }

    @Override
    public void run() {
        for (int i = 0; i < panes.size; i++) {
            Shader shader = panes.get(i).shader;
            if (i == 0 || !shader.equals(panes.get(i - 1).shader)) {
                shader.begin(Objects.requireNonNull(camera), this);
            }
            shader.render(panes.get(i));
            if (i + 1 == panes.size || !shader.equals(panes.get(i + 1).shader)) {
                shader.end();
            }
        }
    }

    @Override
    public void setDepthMask(boolean depthMask) {}

    @Override
    public void setDepthTest(int function, float near, float far) {}

    @Override
    public void setBlending(boolean enabled, int source, int target, int sourceAlpha, int targetAlpha) {}

    @Override
    public void setCullFace(int face) {}
}
