package dev.petrichor.gdx;

import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import dev.petrichor.gdx.internal.scene.Choices;
import dev.petrichor.gdx.internal.scene.ShelteringParts;
import dev.petrichor.gdx.internal.view.Shared;
import dev.petrichor.render.internal.scene.ShelterBaker;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What keeps the rain off. By default all that {@link Weather#update} is given does, but for skinned meshes, grass, lines,
 * added light and a sky; a cutout does where it is opaque. What is said of an instance wins over its model, and that over a material.
 */
public final class Shelters {
    private final Shared shared;
    private final @Nullable ShelteringParts parts;
    private final ShelterBaker baker;
    private final List<RenderableProvider> announced = new ArrayList<>();

    Shelters(Shared shared, @Nullable ShelteringParts parts, WeatherSettings settings) {
        this.shared = shared;
        this.parts = parts;
        baker = parts != null
                ? new ShelterBaker(parts, ShelterSettings.forUnits(settings.unitsPerMetre))
                : new ShelterBaker(
                        () -> Objects.requireNonNull(settings.shelter).inUnits(settings.unitsPerMetre));
    }

    /** Says whether an instance shelters. With true it does whatever it is, and a cutout is solid. */
    public void set(RenderableProvider instance, boolean shelters) {
        choose(instance, shelters);
    }

    /** Says the same of every instance of a model. */
    public void set(Model model, boolean shelters) {
        choose(model, shelters);
    }

    /** Says the same of every part whose material has this id. */
    public void set(String materialId, boolean shelters) {
        choose(materialId, shelters);
    }

    private void choose(Object owner, boolean shelters) {
        shared.choices().set(Objects.requireNonNull(owner, "what shelters"), Choices.Key.SHELTERS, shelters ? 1 : 0);
    }

    /**
     * Says that an instance was added, removed, reshaped or put in a new place to stay. The next update waits for it.
     * Without this a change shows within half a second, but a few rewritten vertices of a large mesh may take longer.
     */
    public void changed(RenderableProvider instance) {
        announced.add(Objects.requireNonNull(instance, "instance"));
    }

    /** Returns the map in use. There is none, and no rain is drawn, until the first bake has ended. */
    public Optional<ShelterMap> map() {
        return Optional.ofNullable(shared.shelter().inUse());
    }

    /** Gives the world this frame's map, and returns whether that holds a change that the game announced. */
    boolean update(boolean wait) {
        for (int i = 0; i < announced.size(); i++) {
            shared.scene().settle(announced.get(i));
        }
        boolean urgent = !announced.isEmpty() && parts != null && parts.hasChanged();
        announced.clear();
        if (wait) {
            baker.finish();
        } else {
            baker.poll(urgent);
        }
        ShelterMap newest = baker.map();
        if (newest != null) {
            shared.shelter().update(newest, parts != null);
        }
        shared.wind().setShelter(shared.shelter().inUse());
        return urgent;
    }

    void dispose() {
        baker.stop();
        if (parts != null) {
            parts.close();
        }
        announced.clear();
        shared.shelter().setInWorld(false);
        shared.shelter().detach();
    }
}
