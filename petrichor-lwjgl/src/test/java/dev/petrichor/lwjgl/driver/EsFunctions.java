package dev.petrichor.lwjgl.driver;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.ThreadLocalUtil;

/** Lets the engines' desktop bindings call an OpenGL ES driver, since they have none for ES on the desktop. */
final class EsFunctions {
    private EsFunctions() {}

    /** Overwrites a desktop context's table with the current context's functions. To call one that it lacks aborts. */
    static GLCapabilities putInto(GLCapabilities desktop) {
        Map<Long, Long> replacements = new HashMap<>();
        for (Field field : GLCapabilities.class.getFields()) {
            long address = field.getType() == long.class ? read(field, desktop) : 0;
            if (address != 0) {
                replacements.put(
                        address, GLFW.glfwGetProcAddress(field.getName().replaceFirst("ARB$", "")));
            }
        }
        PointerBuffer table = desktop.getAddressBuffer();
        for (int i = 0; i < table.capacity(); i++) {
            table.put(i, replacements.getOrDefault(table.get(i), 0L));
        }
        ThreadLocalUtil.setupAddressBuffer(table);
        return desktop;
    }

    private static long read(Field field, GLCapabilities of) {
        try {
            return field.getLong(of);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
