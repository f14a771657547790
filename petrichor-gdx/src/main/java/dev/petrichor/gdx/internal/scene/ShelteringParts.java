package dev.petrichor.gdx.internal.scene;

import dev.petrichor.render.internal.scene.ShelterTracker;
import dev.petrichor.render.internal.scene.WorldShelter;

/** The parts of the game's list that keep rain off. */
public final class ShelteringParts extends ShelterTracker<Part> {
    private final Choices choices;
    private final Backdrops backdrops;

    public ShelteringParts(WorldShelter world, Choices choices, Backdrops backdrops) {
        super(world);
        this.choices = choices;
        this.backdrops = backdrops;
    }

    /** Notices whether a part has come, gone or changed. */
    void meet(Part part, boolean standing) {
        if (part.tracked) {
            check(part);
        } else if (isInScene(part)) {
            part.tracked = true;
            add(part, standing);
        }
    }

    void settle(Part part) {
        meet(part, false);
        settleNow(part);
    }

    @Override
    protected boolean isInScene(Part part) {
        return !part.gone && part.source.isListed();
    }

    @Override
    protected boolean shelters(Part part) {
        part.source.refresh();
        if (part.gone || part.meshPart.mesh.isInstanced() || !Materials.hasFaces(part.meshPart)) {
            return false;
        }
        float chosen = choices.chosen(part.source.provider, part.material, Choices.Key.SHELTERS);
        part.setCutOut(Float.isNaN(chosen));
        if (!Float.isNaN(chosen)) {
            return chosen != 0;
        }
        // Grass keeps no rain off, and would calm the blades beneath it.
        return !part.isSkinned()
                && Materials.isSurface(part.material, part.meshPart)
                && choices.swayOf(part) != Choices.GRASS
                && !backdrops.isSky(part);
    }

    @Override
    protected boolean isBackdrop(Part part) {
        return backdrops.followsTheCamera(part);
    }

    @Override
    protected void forget(Part part) {
        part.tracked = false;
    }
}
