package dev.petrichor.jme.internal.scene;

import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.renderer.queue.GeometryList;
import com.jme3.renderer.queue.RenderQueue;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * The two private fields of the engine that the weather reads. In an engine that lacks them, flames and beams darken in
 * the rain like other unshaded things, and hidden pixels are shaded.
 */
public final class EngineFields {
    private static final @Nullable VarHandle STATE = find(Material.class, "additionalState", RenderState.class);
    private static final @Nullable VarHandle OPAQUE = find(RenderQueue.class, "opaqueList", GeometryList.class);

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

    private static @Nullable VarHandle find(Class<?> owner, String name, Class<?> type) {
        try {
            return MethodHandles.privateLookupIn(owner, MethodHandles.lookup()).findVarHandle(owner, name, type);
        } catch (ReflectiveOperationException e) {
            return null;
        }
    }
}
