package dev.petrichor.workshop.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.Cover;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.Shapes;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.shelter.internal.cover.CoverSearch;
import dev.petrichor.shelter.internal.voxel.TileSource;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ShelterSlicesTest {
    @Property(tries = 6, seed = "1")
    void eachTexelSaysWhatAQueryOfItsVoxelDoes(@ForAll long seed) {
        Random random = new Random(seed);
        List<TriangleMesh> meshes = Shapes.litter(random, 150, 12);
        meshes.add(Shapes.box(-6, -3, -6, 6, 3, 6));
        ShelterMap map = ShelterMap.bake(meshes, ShelterSettings.of(0.25f));
        RainShadow shadow = map.shadow(Shapes.anyDirection(random));
        ShelterSlices slices = ShelterSlices.paint(shadow, share -> {});
        ShelterSlices.Layout layout = slices.layout();

        TileSource voxels = (TileSource) map.voxels();
        CoverSearch search = new CoverSearch(voxels);
        int[] seen = new int[4];
        for (int i = 0; i < 10_000; i++) {
            int cellX = random.nextInt(layout.cellsX());
            int cellY = random.nextInt(layout.cellsY());
            int cellZ = random.nextInt(layout.cellsZ());
            double x = layout.originX() + (cellX + 0.5) * layout.cellSize();
            double y = layout.originY() + (cellY + 0.5) * layout.cellSize();
            double z = layout.originZ() + (cellZ + 0.5) * layout.cellSize();
            int row = cellY / layout.slicesPerRow() * layout.cellsZ() + cellZ;
            int pixel = slices.pixels()[row * layout.width() + cellY % layout.slicesPerRow() * layout.cellsX() + cellX];

            boolean solid = map.isSolidAt(x, y, z);
            Cover ofVoxel = Cover.values()[search.at(voxels.index(x), voxels.index(y), voxels.index(z))];
            int cover = solid ? 3 : ofVoxel.ordinal();
            // A query looks overhead with an exact ray, which may pass beside a roof's voxels.
            assertThat(solid ? ofVoxel : map.coverAt(x, y, z)).isIn(ofVoxel, Cover.OPEN);
            assertThat(pixel & 0xFF).isEqualTo(85 * cover);
            assertThat((pixel >> 16) & 0xFF).isEqualTo(solid ? 0 : (int) (255 * shadow.exposureAt(x, y, z)));
            seen[cover]++;
        }
        assertThat(seen).doesNotContain(0);
    }
}
