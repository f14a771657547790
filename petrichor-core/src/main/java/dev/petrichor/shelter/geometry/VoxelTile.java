package dev.petrichor.shelter.geometry;

/**
 * The 32 by 32 columns of a {@link VoxelGrid} from a multiple of 32. Indices and heights are the grid's. It is
 * immutable.
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public interface VoxelTile {
    /** Returns a column's highest solid layer, or -2^30 if it has none. */
    int topLayer(int x, int z);

    /** Returns 64 layers of a column, the first in the lowest bit, with 1 for solid. */
    long solidLayers(int x, int z, int firstLayer);

    /** Returns the height of a column's highest surface, or NaN if it has none. */
    double topSurface(int x, int z);

    /** Returns the highest surface of a column that is not above a height, or NaN if it has none. */
    double surfaceAtOrBelow(int x, double height, int z);
}
