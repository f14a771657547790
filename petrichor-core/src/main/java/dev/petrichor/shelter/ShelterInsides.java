package dev.petrichor.shelter;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.internal.GroundSurvey;
import dev.petrichor.shelter.internal.ShelterAccess;
import dev.petrichor.shelter.internal.ShelterAtlas;
import dev.petrichor.shelter.internal.ShelterSlices;
import java.util.Collection;
import java.util.concurrent.Executor;
import java.util.function.DoubleConsumer;

/** Passes {@link ShelterAccess} on to the package-private members. */
final class ShelterInsides implements ShelterAccess {
    @Override
    public ShelterAtlas newAtlas(float unitsPerMetre, Executor background) {
        return new PagedAtlas(unitsPerMetre, background);
    }

    @Override
    public GroundSurvey newSurvey(float unitsPerMetre) {
        return new GroundSurveyor(unitsPerMetre);
    }

    @Override
    public ShelterSlices slice(RainShadow shadow, DoubleConsumer progress) {
        return SlicePainter.paint(shadow, progress);
    }

    @Override
    public int voxelize(Collection<TriangleMesh> meshes, ShelterSettings settings) {
        return new Voxelizer(meshes, settings).bake(share -> {}).size();
    }

    @Override
    public ShelterMap withBlocksOf(ShelterMap map, ShelterMap other) {
        return map.withBlocksOf(other);
    }

    @Override
    public ShelterMap inUnits(ShelterMap map, float unitsPerMetre) {
        return map.inUnits(unitsPerMetre);
    }

    @Override
    public double[] boxOf(MovingShelter shelter) {
        return shelter.box;
    }
}
