package dev.petrichor.jme.internal.scene;

import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.renderer.RenderContext;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.opengl.GL;
import com.jme3.renderer.opengl.GLFbo;
import com.jme3.renderer.opengl.GLRenderer;
import com.jme3.renderer.queue.GeometryList;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.system.JmeVersion;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import com.jme3.util.NativeObject;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The private fields of the engine that the weather reads. One that cannot be read is logged once, with what is lost. */
public final class EngineFields {
    private static final Logger LOG = Logger.getLogger(EngineFields.class.getName());
    private static final List<String> LOSSES = new ArrayList<>();

    private static final @Nullable VarHandle STATE = find(
            Material.class,
            "additionalState",
            RenderState.class,
            "flames and beams darken in the rain, glass is wet on one side only, and there is no depth pass");
    private static final @Nullable VarHandle TRANSPARENT =
            find(RenderQueue.class, "transparentList", GeometryList.class, "glass hides the drops in front of it");
    private static final @Nullable VarHandle OPAQUE = find(
            RenderQueue.class, "opaqueList", GeometryList.class, "there is no depth pass, and wet frames are slower");
    private static final @Nullable VarHandle BINDING = find(
            GLRenderer.class,
            "gl",
            GL.class,
            "water may mirror black in a multisampled window, and later viewports get no stencil through the fog");
    private static final @Nullable VarHandle FRAMEBUFFERS =
            find(GLRenderer.class, "glfbo", GLFbo.class, "later viewports get no stencil through the fog");

    private static final @Nullable VarHandle CONTEXT = find(
            GLRenderer.class,
            "context",
            RenderContext.class,
            "a weather that is attached again may lose textures, and from 3.10 on water may mirror the wrong picture");

    private EngineFields() {}

    /** The engine's own getter makes a render state where there is none, which would change what the game saves. */
    public static RenderState stateOf(Material material) {
        RenderState state = STATE == null ? null : (RenderState) STATE.get(material);
        return state == null ? RenderState.DEFAULT : state;
    }

    /** Returns the opaque geometries that are about to be drawn. The engine shows them only by sorting and drawing them. */
    public static @Nullable GeometryList opaqueIn(RenderQueue queue) {
        return OPAQUE == null || STATE == null ? null : (GeometryList) OPAQUE.get(queue);
    }

    /** Returns the transparent ones likewise. */
    public static @Nullable GeometryList transparentIn(RenderQueue queue) {
        return TRANSPARENT == null ? null : (GeometryList) TRANSPARENT.get(queue);
    }

    /** Returns the renderer's OpenGL, which alone tells of errors and of the window's real samples. */
    public static @Nullable GL glOf(Renderer renderer) {
        return BINDING != null && renderer instanceof GLRenderer own ? (GL) BINDING.get(own) : null;
    }

    /** Returns the renderer's calls for frame buffers. Its own copy leaves out the stencil. */
    public static @Nullable GLFbo framebuffersOf(Renderer renderer) {
        return FRAMEBUFFERS != null && renderer instanceof GLRenderer own ? (GLFbo) FRAMEBUFFERS.get(own) : null;
    }

    /**
     * Returns the target that is being drawn into, or null for the real window. Where a buffer stands in for the window,
     * as on the desktop from 3.10 on, the engine's own getter gives that one whatever is bound.
     */
    public static @Nullable FrameBuffer boundTargetOf(Renderer renderer) {
        return CONTEXT != null && renderer instanceof GLRenderer own
                ? ((RenderContext) CONTEXT.get(own)).boundFB
                : renderer.getCurrentFrameBuffer();
    }

    /**
     * The engine takes a texture that it has deleted to be bound still. If it is used again in the same unit, its texels
     * are sent to no texture, and it stays black.
     */
    public static void forgetDeletedTextures(Renderer renderer) {
        if (CONTEXT != null && renderer instanceof GLRenderer own) {
            @Nullable WeakReference<Image>[] bound = ((RenderContext) CONTEXT.get(own)).boundTextures;
            for (int unit = 0; unit < bound.length; unit++) {
                WeakReference<Image> held = bound[unit];
                Image image = held == null ? null : held.get();
                if (image != null && image.getId() == NativeObject.INVALID_ID) {
                    bound[unit] = null;
                }
            }
        }
    }

    /** Says which fields cannot be read and what is lost by that, or nothing if all can. */
    public static String losses() {
        return String.join("; ", LOSSES);
    }

    private static @Nullable VarHandle find(Class<?> owner, String name, Class<?> type, String loss) {
        try {
            return MethodHandles.privateLookupIn(owner, MethodHandles.lookup()).findVarHandle(owner, name, type);
        } catch (ReflectiveOperationException e) {
            String text = "Petrichor cannot read " + owner.getSimpleName() + "." + name + " in " + JmeVersion.FULL_NAME
                    + ", so " + loss;
            LOSSES.add(text);
            LOG.log(Level.WARNING, "{0}.", text);
            return null;
        }
    }
}
