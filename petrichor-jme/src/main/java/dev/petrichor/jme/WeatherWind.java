package dev.petrichor.jme;

import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import dev.petrichor.internal.Require;
import dev.petrichor.jme.internal.wind.Actors;
import dev.petrichor.jme.internal.wind.Foliage;
import dev.petrichor.jme.internal.wind.PlantChoices;
import dev.petrichor.jme.internal.wind.SwayDraws;
import dev.petrichor.jme.internal.wind.SwaySettings;
import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.plant.Pushes;
import dev.petrichor.render.internal.scene.SceneWind;
import dev.petrichor.render.internal.scene.WeakQueue;
import dev.petrichor.render.internal.water.Drips;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.wind.WindReading;
import dev.petrichor.world.WeatherWorld;
import java.util.List;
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
    final PlantChoices choices = new PlantChoices();

    private final SceneWind wind;
    private final Pushes pushes;
    private final Actors actors;
    private final WeakQueue<Spatial> marked = new WeakQueue<>();
    private @Nullable Attached attached;
    private float secondsDue;

    private record Attached(List<Spatial> scenes, Foliage foliage, SceneRopes ropes, SwayDraws draws, boolean drawn) {}

    WeatherWind(WeatherWorld world, SceneOrigin origin, float unitsPerMetre, List<MovingShelter> moving) {
        wind = new SceneWind(world, origin, unitsPerMetre, moving);
        pushes = new Pushes(wind);
        actors = new Actors(pushes);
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
     * Has plants part around a spatial as it moves. One that lies still outside the scene, as in a pool, does nothing. There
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
        if (attached != null && attached.foliage.isShown()) {
            pushes.blast(centre.x, centre.y, centre.z, radius, strength);
        }
    }

    /** Where nothing can be drawn, ropes still swing but no plant is rigged. */
    SwayDraws attach(List<Spatial> scenes, List<Camera> cameras, boolean drawn) {
        Foliage foliage = new Foliage(scenes, cameras, choices, wind);
        attached = new Attached(scenes, foliage, new SceneRopes(scenes, wind), new SwayDraws(foliage, pushes), drawn);
        return attached.draws;
    }

    /** Takes note of a geometry that the survey has come to. */
    void meet(Geometry geometry) {
        if (attached != null) {
            if (attached.drawn) {
                attached.foliage.meet(geometry);
            }
            if (geometry.getParent() instanceof Rope rope) {
                attached.ropes.meet(rope);
            }
        }
    }

    void advance(float seconds) {
        secondsDue += seconds;
        if (attached != null) {
            attached.ropes.blow();
        }
    }

    /** Makes the next frame show plants and ropes as if the wind had long blown. */
    void settle() {
        if (attached != null) {
            attached.foliage.settle();
            attached.ropes.settle();
        }
    }

    void beginFrame(@Nullable ShelterMap map, Vector3f viewer) {
        wind.setShelter(map);
        if (attached != null) {
            actors.follow(attached.scenes);
            pushes.advance(secondsDue, viewer.x, viewer.y, viewer.z);
            if (!marked.isEmpty()) {
                marked.drain().forEach(this::meetAllUnder);
            }
            attached.foliage.beginFrame(secondsDue, viewer);
        }
        secondsDue = 0;
    }

    private void meetAllUnder(Spatial top) {
        top.depthFirstTraversal(spatial -> {
            if (spatial instanceof Geometry geometry) {
                meet(geometry);
            }
        });
    }

    /** Lets the ropes near a viewer drip. */
    void drip(Viewer viewer, Drips drips) {
        if (attached != null) {
            attached.ropes.drip(viewer, drips);
        }
    }

    void endFrame() {
        if (attached != null) {
            attached.foliage.endFrame();
            attached.draws.endFrame();
        }
    }

    /** Stops all motion until the next frame begins. */
    void hide() {
        if (attached != null) {
            attached.foliage.hide();
            attached.draws.endFrame();
            attached.ropes.calm();
        }
    }

    void detach() {
        hide();
        if (attached != null) {
            attached.foliage.dispose();
        }
        marked.drain();
        attached = null;
    }

    private void choose(Spatial spatial, @Nullable SwaySettings settings) {
        choices.set(Objects.requireNonNull(spatial, "spatial"), settings);
        // The survey would come to it, but in a large scene only after seconds.
        if (attached != null) {
            marked.add(spatial);
        }
    }

    private static float positive(String name, float value) {
        return (float) Require.within(name, value, 1e-6, 1e9);
    }
}
