package dev.petrichor.benchmarks.frame;

import com.jme3.renderer.RenderContext;
import com.jme3.renderer.Renderer;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Shows a listener each call that the engine is about to make to OpenGL, until it is closed. Other frames pay nothing. */
final class GlCalls implements AutoCloseable {
    private record Binding(Object owner, Field field, Object original) {}

    private final List<Binding> bindings = new ArrayList<>();

    /** The listener gets the function's name and its arguments. */
    GlCalls(Renderer renderer, BiConsumer<String, Object[]> listener) {
        for (Object owner : List.of(renderer, read(renderer, "texUtil"))) {
            for (Field field : owner.getClass().getDeclaredFields()) {
                Class<?> type = field.getType();
                if (type.isInterface() && type.getSimpleName().startsWith("GL")) {
                    Object original = read(owner, field.getName());
                    bindings.add(new Binding(owner, field, original));
                    write(
                            owner,
                            field,
                            Proxy.newProxyInstance(
                                    type.getClassLoader(),
                                    original.getClass().getInterfaces(),
                                    (proxy, method, arguments) -> {
                                        listener.accept(
                                                method.getName(), arguments == null ? new Object[0] : arguments);
                                        return method.invoke(original, arguments);
                                    }));
                }
            }
        }
    }

    /** Returns what the engine has bound. */
    static RenderContext stateOf(Renderer renderer) {
        return (RenderContext) read(renderer, "context");
    }

    private static Object read(Object owner, String name) {
        try {
            Field field = owner.getClass().getDeclaredField(name);
            field.setAccessible(true);
            return field.get(owner);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("this engine's renderer has no field " + name, e);
        }
    }

    private static void write(Object owner, Field field, Object value) {
        try {
            field.setAccessible(true);
            field.set(owner, value);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("cannot set " + field, e);
        }
    }

    @Override
    public void close() {
        bindings.forEach(binding -> write(binding.owner, binding.field, binding.original));
    }
}
