package dev.petrichor.jme;

import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import dev.petrichor.internal.Require;
import dev.petrichor.jme.internal.scene.PlantChoices;
import dev.petrichor.jme.internal.scene.SwaySettings;
import java.util.Objects;

/** How a plant moves in the wind, for {@link WeatherWind#sway}. It is immutable. */
public final class Plant {
    /** The key of a spatial's user data that says what it is, with all under it: "grass", "tree" or "still". */
    public static final String KEY = PlantChoices.PLANT;

    final SwaySettings settings;

    private Plant(SwaySettings settings) {
        this.settings = settings;
    }

    /**
     * Returns grass, reeds or crops: each blade or card of the mesh bends from its own root.
     *
     * @param stiffness from 0, limp, to 1, rigid; meadow grass is about 0.4
     */
    public static Plant grass(float stiffness) {
        return new Plant(new SwaySettings(false, checked(stiffness), null));
    }

    /**
     * Returns a tree or a bush, whose trunk leans, whose branches swing and whose leaves flutter.
     *
     * @param stiffness from 0, limp, to 1, rigid; a birch is about 0.35 and an oak 0.65
     */
    public static Plant tree(float stiffness) {
        return new Plant(new SwaySettings(true, checked(stiffness), null));
    }

    /**
     * Returns the same with weights that the mesh brings, such as its vertex colours, in place of those from its shape.
     * The channels, each from 0 to 1, are the bend of the stem, the swing of the branch, the flutter of the leaf and a
     * phase. A mesh without that buffer goes by its shape.
     */
    public Plant withWeights(VertexBuffer.Type buffer) {
        return new Plant(
                new SwaySettings(settings.tree(), settings.stiffness(), Objects.requireNonNull(buffer, "buffer")));
    }

    /** Writes this into a spatial's user data, where it is cloned and saved with it, and any weather will find it. */
    public void mark(Spatial spatial) {
        VertexBuffer.Type painted = settings.painted();
        spatial.setUserData(PlantChoices.PLANT, settings.tree() ? PlantChoices.TREE : PlantChoices.GRASS);
        spatial.setUserData(PlantChoices.STIFFNESS, settings.stiffness());
        spatial.setUserData(PlantChoices.WEIGHTS, painted == null ? null : painted.name());
    }

    private static float checked(float stiffness) {
        return (float) Require.within("the stiffness", stiffness, 0, 1);
    }
}
