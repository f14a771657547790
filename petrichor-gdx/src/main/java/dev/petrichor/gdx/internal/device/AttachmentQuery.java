package dev.petrichor.gdx.internal.device;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.BufferUtils;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.nio.IntBuffer;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Asks about an attachment of the draw framebuffer. The desktop backends send this question to an extension that a core
 * profile lacks, which ends the JVM, so there it goes to LWJGL itself.
 */
final class AttachmentQuery implements IntBinaryOperator {
    private final IntBuffer answer = BufferUtils.newIntBuffer(16);
    private final @Nullable MethodHandle lwjgl =
            Gdx.app.getType() == Application.ApplicationType.Desktop ? find() : null;

    private static @Nullable MethodHandle find() {
        try {
            return MethodHandles.publicLookup()
                    .unreflect(Class.forName("org.lwjgl.opengl.GL30")
                            .getMethod(
                                    "glGetFramebufferAttachmentParameteriv",
                                    int.class,
                                    int.class,
                                    int.class,
                                    IntBuffer.class));
        } catch (ReflectiveOperationException e) {
            return null;
        }
    }

    @Override
    public int applyAsInt(int attachment, int name) {
        if (lwjgl == null) {
            Gdx.gl30.glGetFramebufferAttachmentParameteriv(GL30.GL_DRAW_FRAMEBUFFER, attachment, name, answer);
            return answer.get(0);
        }
        try {
            lwjgl.invokeExact(GL30.GL_DRAW_FRAMEBUFFER, attachment, name, answer);
            return answer.get(0);
        } catch (Throwable e) {
            throw new IllegalStateException("LWJGL cannot describe the game's framebuffer", e);
        }
    }
}
