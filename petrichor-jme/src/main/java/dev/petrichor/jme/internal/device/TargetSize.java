package dev.petrichor.jme.internal.device;

import com.jme3.light.LightFilter;
import com.jme3.post.FilterPostProcessor;
import com.jme3.post.SceneProcessor;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Texture;
import dev.petrichor.jme.internal.scene.EngineFields;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/**
 * The pixels of the target that a camera's rectangle is a part of. Up to 3.9 that is the camera's size. From 3.10 on a
 * camera's size is logical, and the engine spreads its rectangle over the target, whatever size that has.
 */
public final class TargetSize {
    private static final @Nullable MethodHandle WIDTH = find(ViewPort.class, "getRenderTargetWidth", int.class);
    private static final @Nullable MethodHandle HEIGHT = find(ViewPort.class, "getRenderTargetHeight", int.class);
    private static final @Nullable MethodHandle SET_CAMERA =
            find(RenderManager.class, "setCamera", void.class, Camera.class, boolean.class, int.class, int.class);

    public int width;
    public int height;

    /** Takes the size for a viewport's own camera, at any time, and returns this. */
    public TargetSize of(ViewPort viewPort) {
        Camera camera = viewPort.getCamera();
        if (WIDTH == null || HEIGHT == null) {
            return set(camera.getWidth(), camera.getHeight());
        }
        set(ask(WIDTH, viewPort), ask(HEIGHT, viewPort));
        if (drawsIntoAChain(viewPort)) {
            // A chain's buffer holds only the rectangle.
            set(
                    Math.round(width / Math.abs(camera.getViewPortRight() - camera.getViewPortLeft())),
                    Math.round(height / Math.abs(camera.getViewPortTop() - camera.getViewPortBottom())));
        }
        return this;
    }

    /** Takes the size for the camera that is drawing, amid a viewport's frame, and returns this. */
    TargetSize inUse(RenderManager renders, ViewPort viewPort, Camera camera) {
        if (SET_CAMERA == null) {
            return set(camera.getWidth(), camera.getHeight());
        }
        FrameBuffer bound = EngineFields.boundTargetOf(renders.getRenderer());
        return bound == null ? of(viewPort) : set(bound.getWidth(), bound.getHeight());
    }

    /** Makes the engine draw through a camera into a target of this size. It leaves the light filter alone. */
    public void useCamera(RenderManager renders, Camera camera) {
        camera.onViewPortChange();
        LightFilter lights = LightFilters.setAside(renders);
        try {
            if (SET_CAMERA == null) {
                renders.setCamera(camera, false);
            } else {
                SET_CAMERA.invokeExact(renders, camera, false, width, height);
            }
        } catch (Throwable e) {
            throw new IllegalStateException("the engine refused the camera", e);
        } finally {
            renders.setLightFilter(lights);
        }
    }

    private TargetSize set(int newWidth, int newHeight) {
        width = newWidth;
        height = newHeight;
        return this;
    }

    @SuppressWarnings("ReferenceEquality") // Textures of the same size are equal.
    private static boolean drawsIntoAChain(ViewPort viewPort) {
        FrameBuffer output = viewPort.getOutputFrameBuffer();
        for (SceneProcessor each : viewPort.getProcessors().getArray()) {
            if (output != null
                    && output.getNumColorTargets() > 0
                    && each instanceof FilterPostProcessor chain
                    && chain.isInitialized()) {
                // On OpenGL ES its samples are in no texture.
                Texture color = output.getColorTarget().getTexture();
                return color == null ? chain.getNumSamples() > 1 : color == chain.getFilterTexture();
            }
        }
        return false;
    }

    private static int ask(MethodHandle size, ViewPort viewPort) {
        try {
            return (int) size.invokeExact(viewPort);
        } catch (Throwable e) {
            throw new IllegalStateException("the engine refused the size of " + viewPort.getName(), e);
        }
    }

    private static @Nullable MethodHandle find(Class<?> owner, String name, Class<?> result, Class<?>... arguments) {
        try {
            return MethodHandles.publicLookup().findVirtual(owner, name, MethodType.methodType(result, arguments));
        } catch (ReflectiveOperationException olderEngine) {
            return null;
        }
    }
}
