package dev.petrichor.jme.internal.scene;

import com.jme3.material.Material;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import dev.petrichor.render.internal.scene.UserNumbers;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Which geometry sways. The nearest spatial that says something wins, by a call or in its user data; then the material. */
public final class PlantChoices {
    public static final String PLANT = "petrichor.plant";
    public static final String STIFFNESS = "petrichor.stiffness";
    public static final String WEIGHTS = "petrichor.swayWeights";
    public static final String GRASS = "grass";
    public static final String TREE = "tree";

    private static final Logger LOG = Logger.getLogger(PlantChoices.class.getName());
    private static final String STILL = "still";
    private static final float USUAL_STIFFNESS = 0.5f;
    private static final VertexBuffer.Type[] BUFFERS = VertexBuffer.Type.values();

    private final Map<Spatial, Optional<SwaySettings>> spatials = new WeakHashMap<>();
    private final MaterialChoices<SwaySettings> materials = new MaterialChoices<>();
    private final Map<Spatial, SwaySettings> read = new WeakHashMap<>();
    private final UserNumbers numbers = new UserNumbers();
    private final Set<Spatial> reported = Collections.newSetFromMap(new WeakHashMap<>());

    /** Null keeps it still, whatever lies above it. */
    public void set(Spatial spatial, @Nullable SwaySettings settings) {
        spatials.put(spatial, Optional.ofNullable(settings));
    }

    public void set(Material material, SwaySettings settings) {
        materials.put(material, settings);
    }

    /** Returns how a geometry sways, or null if it does not. The same choice gives the same object. */
    public @Nullable SwaySettings settingsOf(Geometry geometry) {
        Spatial marked = markedAbove(geometry);
        if (marked == null) {
            return materials.get(geometry.getMaterial());
        }
        Optional<SwaySettings> chosen = spatials.get(marked);
        return chosen != null ? chosen.orElse(null) : fromUserData(marked);
    }

    public boolean isGrass(Geometry geometry) {
        SwaySettings settings = settingsOf(geometry);
        return settings != null && !settings.tree();
    }

    public @Nullable Spatial markedAbove(Spatial spatial) {
        for (Spatial at = spatial; at != null; at = at.getParent()) {
            if (at.getUserData(PLANT) != null || (!spatials.isEmpty() && spatials.containsKey(at))) {
                return at;
            }
        }
        return null;
    }

    private @Nullable SwaySettings fromUserData(Spatial marked) {
        String kind = marked.getUserData(PLANT) instanceof String name ? name : "";
        boolean tree = kind.equalsIgnoreCase(TREE);
        if (!tree && !kind.equalsIgnoreCase(GRASS)) {
            if (!kind.equalsIgnoreCase(STILL) && reported.add(marked)) {
                LOG.log(
                        Level.WARNING,
                        "{0} stays still: its {1} is \"{2}\", and not grass, tree or still",
                        new Object[] {marked.getName(), PLANT, marked.getUserData(PLANT)});
            }
            return null;
        }
        float stiffness = numbers.of(marked.getUserData(STIFFNESS));
        stiffness = Float.isNaN(stiffness) ? USUAL_STIFFNESS : Math.max(0, Math.min(1, stiffness));
        VertexBuffer.Type painted = marked.getUserData(WEIGHTS) instanceof String name ? bufferNamed(name) : null;
        SwaySettings known = read.get(marked);
        if (known == null || known.tree() != tree || known.stiffness() != stiffness || known.painted() != painted) {
            known = new SwaySettings(tree, stiffness, painted);
            read.put(marked, known);
        }
        return known;
    }

    private static VertexBuffer.@Nullable Type bufferNamed(String name) {
        for (VertexBuffer.Type type : BUFFERS) {
            if (type.name().equalsIgnoreCase(name)) {
                return type;
            }
        }
        return null;
    }
}
