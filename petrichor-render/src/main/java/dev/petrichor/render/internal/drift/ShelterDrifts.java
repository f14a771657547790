package dev.petrichor.render.internal.drift;

import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.SolidMesh;
import dev.petrichor.render.internal.scene.Deferred;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.world.WeatherWorld;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lays snow on the triangles of a world's shelter, for a game whose own meshes the weather never sees. */
public final class ShelterDrifts implements DriftScene<ShelterMap, SolidMesh> {
    private final WeatherWorld world;
    private final Device device;
    private final List<SolidMesh> meshes = new ArrayList<>();

    public ShelterDrifts(WeatherWorld world, Device device) {
        this.world = world;
        this.device = device;
    }

    @Override
    public List<DriftSource<ShelterMap>> sourcesIn(double minX, double minZ, double maxX, double maxZ) {
        double units = world.unitsPerMetre();
        ShelterMap map = world.rainShadowAt((minX + maxX) / 2 / units, (minZ + maxZ) / 2 / units)
                .map();
        // Voxels that only stand for a level are not where it is drawn.
        if (map.occluderTolerance() > 0) {
            return List.of();
        }
        double[] area = {minX, minZ, maxX, maxZ};
        return List.of(sourceOf(map, area, false), sourceOf(map, area, true));
    }

    private static DriftSource<ShelterMap> sourceOf(ShelterMap map, double[] area, boolean terrain) {
        return new DriftSource<>(
                map, new Deferred<>(() -> AreaTriangles.of(map.occluder(), area, terrain)), true, terrain);
    }

    @Override
    public @Nullable SolidMesh show(ShelterMap map, DriftMesh snow) {
        SolidMesh mesh = device.createSolidMesh(snow.positions, snow.tilt(snow.faceNormals()), snow.indices);
        if (mesh != null) {
            meshes.add(mesh);
        }
        return mesh;
    }

    /** A change of the shelter has its plots made again. */
    @Override
    public boolean follow(SolidMesh drawn) {
        return true;
    }

    @Override
    public void remove(SolidMesh drawn) {
        meshes.remove(drawn);
        drawn.close();
    }

    public boolean isEmpty() {
        return meshes.isEmpty();
    }

    /** Draws them all with the program that is in use. */
    public void draw(int positionLocation, int normalLocation) {
        device.begin();
        try {
            for (int i = 0; i < meshes.size(); i++) {
                meshes.get(i).draw(positionLocation, normalLocation);
            }
        } finally {
            device.end();
        }
    }
}
