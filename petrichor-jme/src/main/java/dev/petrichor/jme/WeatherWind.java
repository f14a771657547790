package dev.petrichor.jme;

import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import dev.petrichor.internal.Require;
import dev.petrichor.jme.internal.scene.PlantChoices;
import dev.petrichor.jme.internal.scene.SwaySettings;
import dev.petrichor.jme.internal.wind.Actors;
import dev.petrichor.jme.internal.wind.Foliage;
import dev.petrichor.render.internal.plant.Pushes;
import dev.petrichor.render.internal.scene.SceneWind;
import dev.petrichor.render.internal.snow.Tracks;
import dev.petrichor.wind.WindReading;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The wind of a {@link WeatherState}, and the plants that it moves. Every {@link Rope} in the scene feels it unasked.
 *
 * <pre>{@code
 * weather.wind().sway(meadow, Plant.grass(0.4f));
 * weather.wind().sway(oak, Plant.tree(0.6f));
 * weather.wind().addActor(player, 0.4f);
 * }</pre>
 *
 * <p>Points and distances are in world units. No mesh or material is changed, and no spatial is kept alive.
 */
public final class WeatherWind {
    final SceneWind wind;
    final Pushes pushes;
    final Actors actors;
    final PlantChoices choices;

    /** Null unless the weather is attached and can be drawn. */
    @Nullable
    Foliage foliage;

    WeatherWind(SceneWind wind, PlantChoices choices, Tracks tracks) {
        this.wind = wind;
        this.choices = choices;
        pushes = new Pushes(wind);
        actors = new Actors(pushes, tracks);
    }

    /**
     * Stores and returns the wind in m/s at a point, with its gusts and eddies. Indoors there is none. It allocates
     * nothing.
     */
    public Vector3f at(Vector3f point, Vector3f store) {
        wind.origin.requireInWorld(point.x, point.y, point.z);
        WindReading reading = wind.at(point.x, point.y, point.z);
        return store.set(reading.x(), reading.y(), reading.z());
    }

    /** Makes a spatial sway, with all that is or comes to be under it: a blade, a meadow, a tree, a wood, instances. */
    public void sway(Spatial spatial, Plant plant) {
        choose(spatial, plant.settings);
    }

    /** Makes all geometry with this material sway, each by itself, where no spatial says otherwise. */
    public void sway(Material material, Plant plant) {
        choices.set(Objects.requireNonNull(material, "material"), plant.settings);
    }

    /** Keeps a spatial still, though it or one above it was told to sway: the pot under a plant, say. */
    public void keepStill(Spatial spatial) {
        choose(spatial, null);
    }

    /**
     * Has plants part around a spatial as it moves, and has it leave tracks in snow. One that lies still outside the scene, as in a pool, does nothing. There
     * may be any number; a mesh gives way to the 32 actors and blasts on it that are nearest the viewer.
     *
     * @param radius of its body seen from above, from 1e-6 to 1e9; its height is that of its bound
     */
    public void addActor(Spatial actor, float radius) {
        actors.add(Objects.requireNonNull(actor, "actor"), positive("the actor's radius", radius));
    }

    /** Lets the plants around an actor spring back, and forgets it. */
    public void removeActor(Spatial actor) {
        actors.remove(actor);
    }

    /**
     * Throws plants outward from a point. They swing back and come to rest within three seconds.
     *
     * @param radius how far it reaches, from 1e-6 to 1e9
     * @param strength from 0 to 1, which lays grass flat
     */
    public void blast(Vector3f centre, float radius, float strength) {
        wind.origin.requireInWorld(centre.x, centre.y, centre.z);
        Require.within("the blast's strength", strength, 0, 1);
        positive("the blast's radius", radius);
        // While nothing is drawn no time passes for blasts, and they would pile up.
        if (foliage != null && foliage.isShown()) {
            pushes.blast(centre.x, centre.y, centre.z, radius, strength);
        }
    }

    private void choose(Spatial spatial, @Nullable SwaySettings settings) {
        choices.set(Objects.requireNonNull(spatial, "spatial"), settings);
        if (foliage != null) {
            foliage.meetSoon(spatial);
        }
    }

    private static float positive(String name, float value) {
        return (float) Require.within(name, value, 1e-6, 1e9);
    }
}
