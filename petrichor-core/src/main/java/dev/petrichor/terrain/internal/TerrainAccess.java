package dev.petrichor.terrain.internal;

import dev.petrichor.internal.Provided;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainLayer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The package-private calls of a {@link Terrain}, for the library's other packages. Each is described where it is declared. */
public interface TerrainAccess {
    /** Filled while {@link Terrain} is initialized. */
    Provided<TerrainAccess> PROVIDED = new Provided<>(Terrain.class);

    static TerrainAccess get() {
        return PROVIDED.get();
    }

    Terrain newTerrain(
            int columns,
            int rows,
            float spacing,
            float heightScale,
            int[] heights,
            int @Nullable [] weights,
            List<TerrainLayer> layers);

    int samples(int columns, int rows);

    float heightScale(Terrain terrain);
}
