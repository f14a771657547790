package dev.petrichor.gdx.internal.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** gdx-gltf's shader works out a sun's colour again in each draw, from two more fields of the light, which this finds by name. */
final class BaseColors {
    private final Map<Class<?>, Field[]> fields = new HashMap<>();

    private static Field[] find(Class<?> type) {
        try {
            Field base = type.getField("baseColor");
            Field intensity = type.getField("intensity");
            base.setAccessible(true);
            intensity.setAccessible(true);
            boolean fit = base.getType() == Color.class && intensity.getType() == float.class;
            return fit ? new Field[] {base, intensity} : new Field[0];
        } catch (NoSuchFieldException e) {
            return new Field[0];
        }
    }

    /** Returns the colour that its intensity multiplies, or null for a light of libGDX's own. */
    @Nullable
    Color of(DirectionalLight light) {
        Field[] found = fields.computeIfAbsent(light.getClass(), BaseColors::find);
        try {
            return found.length == 0 ? null : (Color) found[0].get(light);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("cannot read the colour of a " + light.getClass(), e);
        }
    }

    /** For a light that has such a colour. */
    float intensityOf(DirectionalLight light) {
        try {
            return fields.computeIfAbsent(light.getClass(), BaseColors::find)[1].getFloat(light);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("cannot read the intensity of a " + light.getClass(), e);
        }
    }
}
