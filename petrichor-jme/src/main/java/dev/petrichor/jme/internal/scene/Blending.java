package dev.petrichor.jme.internal.scene;

import com.jme3.material.Material;
import com.jme3.material.RenderState;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * Reads how a material blends. The engine's own getter makes a render state where there is none, which would change
 * what the game saves.
 */
final class Blending {
    private static final @Nullable VarHandle STATE = findState();

    private Blending() {}

    static RenderState.BlendMode of(Material material) {
        RenderState state = STATE == null ? null : (RenderState) STATE.get(material);
        return state == null ? RenderState.BlendMode.Off : state.getBlendMode();
    }

    private static @Nullable VarHandle findState() {
        try {
            return MethodHandles.privateLookupIn(Material.class, MethodHandles.lookup())
                    .findVarHandle(Material.class, "additionalState", RenderState.class);
        } catch (ReflectiveOperationException e) {
            // In an engine that differs, flames and beams merely darken in the rain like other unshaded things.
            return null;
        }
    }
}
