package dev.petrichor.gdx;

import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import com.badlogic.gdx.math.Vector3;
import dev.petrichor.gdx.internal.scene.Choices;
import dev.petrichor.gdx.internal.view.Shared;
import dev.petrichor.gdx.internal.wind.Actors;
import dev.petrichor.internal.Require;
import dev.petrichor.wind.WindReading;
import java.util.Objects;

/**
 * The wind of a {@link Weather}, and the plants that it moves. No mesh or material is changed. What is said of an instance
 * wins over its model, and that over a material.
 */
public final class WeatherWind {
    final Actors actors;

    private final Shared shared;

    WeatherWind(Shared shared) {
        this.shared = shared;
        actors = new Actors(shared.pushes(), shared.tracks());
    }

    /** Stores and returns the wind in m/s at a point, with its gusts and eddies. Indoors there is none. */
    public Vector3 at(Vector3 point, Vector3 out) {
        shared.viewer().origin.requireInWorld(point.x, point.y, point.z);
        WindReading reading = shared.wind().at(point.x, point.y, point.z);
        return out.set(reading.x(), reading.y(), reading.z());
    }

    /** Makes all the parts of an instance sway: a tuft, a meadow, a tree or a wood. The instance is not kept alive. */
    public void sway(RenderableProvider instance, Plant plant) {
        choose(instance, plant);
    }

    /** Makes every instance of a model sway. */
    public void sway(Model model, Plant plant) {
        choose(model, plant);
    }

    /** Makes every part sway whose material has this id. */
    public void sway(String materialId, Plant plant) {
        choose(materialId, plant);
    }

    private void choose(Object owner, Plant plant) {
        Objects.requireNonNull(owner, "what is to sway");
        shared.choices().set(owner, Choices.Key.SWAY, plant.kind);
        shared.choices().set(owner, Choices.Key.STIFFNESS, plant.stiffness);
    }

    /**
     * Has plants part around an instance as it moves, and has it leave tracks in snow, until it is removed.
     *
     * @param radius of its body seen from above, from 1e-6 to 1e9; its place and its height are those of its bounds
     */
    public void addActor(RenderableProvider actor, float radius) {
        Require.within("the actor's radius", radius, 1e-6, 1e9);
        actors.add(Objects.requireNonNull(actor, "actor"), radius);
    }

    /** Lets the plants around an actor spring back, and forgets it. Call it before its model is disposed of. */
    public void removeActor(RenderableProvider actor) {
        actors.remove(actor);
    }

    /**
     * Throws plants outward from a point. They swing back and come to rest within three seconds.
     *
     * @param radius how far it reaches, from 1e-6 to 1e9
     * @param strength from 0 to 1, which lays grass flat
     */
    public void blast(Vector3 centre, float radius, float strength) {
        shared.viewer().origin.requireInWorld(centre.x, centre.y, centre.z);
        Require.within("the blast's radius", radius, 1e-6, 1e9);
        Require.within("the blast's strength", strength, 0, 1);
        shared.pushes().blast(centre.x, centre.y, centre.z, radius, strength);
    }
}
