package dev.petrichor.shelter.internal;

import dev.petrichor.internal.Provided;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import java.util.Collection;
import java.util.concurrent.Executor;
import java.util.function.DoubleConsumer;

/** The package-private calls of the shelter, for the library's other packages. Each is described where it is declared. */
public interface ShelterAccess {
    /** Filled while {@link ShelterMap} is initialized. */
    Provided<ShelterAccess> PROVIDED = new Provided<>(ShelterMap.class);

    static ShelterAccess get() {
        return PROVIDED.get();
    }

    ShelterAtlas newAtlas(float unitsPerMetre, Executor background);

    GroundSurvey newSurvey(float unitsPerMetre);

    ShelterSlices slice(RainShadow shadow, DoubleConsumer progress);

    /** Voxelizes meshes all at once, as the slices do, and returns the number of tiles. */
    int voxelize(Collection<TriangleMesh> meshes, ShelterSettings settings);

    ShelterMap withBlocksOf(ShelterMap map, ShelterMap other);

    ShelterMap inUnits(ShelterMap map, float unitsPerMetre);

    /** Returns a moving shelter's live box: its least X, Y and Z in the world, and then its greatest. */
    double[] boxOf(MovingShelter shelter);
}
