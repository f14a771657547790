package dev.petrichor.jme.internal.scene;

import com.jme3.material.Material;
import com.jme3.material.RenderState;
import java.lang.reflect.Field;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * A value for each material, which a clone starts with, as it does with the material's parameters. Materials have no user
 * data, but each has a scratch render state that is never saved or compared, and that its clones take over. The values
 * ride in a subclass of that.
 */
public final class MaterialChoices<T> {
    private static final Logger LOG = Logger.getLogger(MaterialChoices.class.getName());
    private static final @Nullable Field SCRATCH = findScratch();

    // For an engine that lacks the field.
    private final Map<Material, T> uncopied = new WeakHashMap<>();
    private boolean used;

    /** It is replaced and never changed, since clones share it. */
    private static final class Carrier extends RenderState {
        final Map<MaterialChoices<?>, Object> values = new WeakHashMap<>(2);
    }

    /** The value must be immutable. */
    public void put(Material material, T value) {
        used = true;
        if (SCRATCH == null) {
            uncopied.put(material, value);
        } else if (!Objects.equals(value, get(material))) {
            Carrier old = carrierOf(material);
            Carrier next = new Carrier();
            if (old != null) {
                next.values.putAll(old.values);
            }
            next.values.put(this, value);
            try {
                SCRATCH.set(material, next);
            } catch (IllegalAccessException e) {
                uncopied.put(material, value);
            }
        }
    }

    /** Returns null if it has none. It allocates nothing. */
    @SuppressWarnings("unchecked") // Only this object puts a value under itself.
    public @Nullable T get(@Nullable Material material) {
        if (!used || material == null) {
            return null;
        }
        Carrier carrier = carrierOf(material);
        return carrier == null ? uncopied.get(material) : (T) carrier.values.get(this);
    }

    private static @Nullable Carrier carrierOf(Material material) {
        try {
            return SCRATCH != null && SCRATCH.get(material) instanceof Carrier carrier ? carrier : null;
        } catch (IllegalAccessException e) {
            return null;
        }
    }

    private static @Nullable Field findScratch() {
        try {
            Field field = Material.class.getDeclaredField("mergedRenderState");
            if (field.getType() == RenderState.class && field.trySetAccessible()) {
                return field;
            }
        } catch (NoSuchFieldException e) {
            LOG.fine(e.toString());
        }
        LOG.warning(
                "With this version of the engine, a material's clones will lack its weather settings and its sway.");
        return null;
    }
}
