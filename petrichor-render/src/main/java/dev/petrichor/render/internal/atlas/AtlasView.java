package dev.petrichor.render.internal.atlas;

import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;

/** What the atlas is to show: a map in rain from one direction, around an eye. */
final class AtlasView {
    static final ShelterMap NO_MAP = ShelterMap.empty(ShelterSettings.of(1));

    ShelterMap map = NO_MAP;
    RainDirection direction = RainDirection.DOWN;
    double x;
    double y;
    double z;

    /** The last cascade that the eye's reach needs. */
    int coarsest;

    /** Whether anything reads the atlas. If not, a part that still serves is left as it is. */
    boolean shown;

    void set(AtlasView other) {
        map = other.map;
        direction = other.direction;
        x = other.x;
        y = other.y;
        z = other.z;
        coarsest = other.coarsest;
        shown = other.shown;
    }
}
