package dev.petrichor.terrain;

import dev.petrichor.terrain.internal.TerrainAccess;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Passes {@link TerrainAccess} on to the package-private members. */
final class TerrainInsides implements TerrainAccess {
    @Override
    public Terrain newTerrain(
            int columns,
            int rows,
            float spacing,
            float heightScale,
            int[] heights,
            int @Nullable [] weights,
            List<TerrainLayer> layers) {
        return new Terrain(columns, rows, spacing, heightScale, heights, weights, layers);
    }

    @Override
    public int samples(int columns, int rows) {
        return Terrain.samples(columns, rows);
    }

    @Override
    public float heightScale(Terrain terrain) {
        return terrain.heightScale();
    }
}
