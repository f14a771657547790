package dev.petrichor.surface.internal;

import dev.petrichor.internal.Require;
import dev.petrichor.surface.SurfaceSetting;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Surface settings by the names of materials and spatials, as a designer saves them in {@code surfaces.properties}. It
 * is immutable: start from {@link #EMPTY} or from {@code SurfaceFile.read}. Names are matched exactly.
 */
public record SurfaceSheet(
        Map<String, Map<SurfaceSetting, Float>> materials, Map<String, Map<SurfaceSetting, Float>> spatials) {
    /** Sets nothing. */
    public static final SurfaceSheet EMPTY = new SurfaceSheet(Map.of(), Map.of());

    /** What a name belongs to. */
    public enum Scope {
        /** Every material of that name. */
        MATERIAL,
        /** Every spatial of that name, and all under it. */
        SPATIAL
    }

    /** Returns a setting from 0 to 1, or NaN if the sheet has none for that name. It allocates nothing. */
    public float get(Scope scope, @Nullable String name, SurfaceSetting setting) {
        Map<SurfaceSetting, Float> settings = name == null ? null : in(scope).get(name);
        Float value = settings == null ? null : settings.get(setting);
        return value == null ? Float.NaN : value;
    }

    /** Returns a copy with one setting, from 0 to 1, for a name that is not empty. */
    public SurfaceSheet with(Scope scope, String name, SurfaceSetting setting, float value) {
        if (name.isEmpty()) {
            throw new IllegalArgumentException("the name is empty; only what has a name can be given a setting");
        }
        Require.within(keyOf(setting), value, 0, 1);
        // Adding 0 makes -0 equal to 0.
        return changed(scope, name, setting, value + 0f);
    }

    /** Returns a copy without one setting. */
    public SurfaceSheet without(Scope scope, String name, SurfaceSetting setting) {
        return changed(scope, name, setting, null);
    }

    /** Returns the names that have a setting, in order. */
    public List<String> names(Scope scope) {
        return in(scope).keySet().stream().sorted().toList();
    }

    static String keyOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private SurfaceSheet changed(Scope scope, String name, SurfaceSetting setting, @Nullable Float value) {
        Map<SurfaceSetting, Float> settings = new EnumMap<>(SurfaceSetting.class);
        settings.putAll(in(scope).getOrDefault(name, Map.of()));
        settings.compute(setting, (same, old) -> value);
        Map<String, Map<SurfaceSetting, Float>> named = new HashMap<>(in(scope));
        named.compute(name, (same, old) -> settings.isEmpty() ? null : settings);
        return scope == Scope.MATERIAL ? new SurfaceSheet(named, spatials) : new SurfaceSheet(materials, named);
    }

    private Map<String, Map<SurfaceSetting, Float>> in(Scope scope) {
        return scope == Scope.MATERIAL ? materials : spatials;
    }
}
