package dev.petrichor.shelter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.internal.ShelterAtlas;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** However a map came about, it, its shadow and its atlas are those of a fresh bake. */
class EditedMapTest {
    /** A GPU's two textures. */
    private static final class Gpu implements ShelterAtlas.Textures {
        final byte[] atlas = new byte[4 * ShelterAtlas.WIDTH * ShelterAtlas.HEIGHT];
        final byte[] landings = new byte[16 * ShelterAtlas.LANDINGS_SIDE * ShelterAtlas.LANDINGS_SIDE];
        long received;

        @Override
        public void replacePart(int left, int bottom, int width, int height, ByteBuffer rgba) {
            received += rgba.remaining();
            for (int row = bottom; row < bottom + height; row++) {
                rgba.get(atlas, 4 * (row * ShelterAtlas.WIDTH + left), 4 * width);
            }
        }

        @Override
        public void replaceLandings(int left, int bottom, int width, int height, ByteBuffer floats) {
            received += floats.remaining();
            for (int row = bottom; row < bottom + height; row++) {
                floats.get(landings, 16 * (row * ShelterAtlas.LANDINGS_SIDE + left), 16 * width);
            }
        }

        ShelterAtlas show(RainShadow shadow) {
            ShelterAtlas drawn = ShelterAtlas.of(150);
            drawn.refresh(shadow, 3, 4, -5);
            drawn.send(this, true);
            return drawn;
        }

        void assertShows(ShelterMap map, RainDirection direction) {
            Gpu fresh = new Gpu();
            fresh.show(map.shadow(direction));
            assertThat(Arrays.mismatch(atlas, fresh.atlas)).as("atlas").isEqualTo(-1);
            assertThat(Arrays.mismatch(landings, fresh.landings)).as("landings").isEqualTo(-1);
        }
    }

    private static int[] stops(RainShadow shadow) {
        int[] stops = new int[448 * 448];
        shadow.copyStops(-224, -224, 448, 448, stops);
        return stops;
    }

    @Property(tries = 3, seed = "1", shrinking = ShrinkingMode.OFF)
    void afterTenThousandRandomEditsTheMapAndItsShadowEqualAFreshBake(@ForAll long seed) {
        Random random = new Random(seed);
        BlockField field = new BlockField();
        RainShadow shadow = field.map.shadowOnDemand(Shapes.anyDirection(random));
        for (int edit = 0; edit < 10_000; edit++) {
            field.editAtRandom(random);
            if (random.nextInt(3) == 0) {
                // Asking casts some patches and leaves others stale, as a game would.
                shadow = shadow.following(field.map);
                shadow.exposureAt(Shapes.around(random, 60), 0, Shapes.around(random, 60));
            }
        }
        ShelterMap fresh = field.freshBake();
        assertThat(Shapes.bytes(field.map)).isEqualTo(Shapes.bytes(fresh));
        assertThat(Arrays.mismatch(stops(shadow.following(field.map)), stops(fresh.shadow(shadow.direction()))))
                .isEqualTo(-1);
        for (int i = 0; i < 20_000; i++) {
            int x = random.nextInt(2 * BlockField.HALF) - BlockField.HALF;
            int y = BlockField.BOTTOM + random.nextInt(BlockField.HEIGHT);
            int z = random.nextInt(2 * BlockField.HALF) - BlockField.HALF;
            assertThat(field.map.isSolidAt(x + 0.99, y + 0.01, z + 0.5)).isEqualTo(field.shelters(x, y, z));
        }
    }

    @Property(tries = 3, seed = "2", shrinking = ShrinkingMode.OFF)
    void anAtlasThatIsAmendedForBlocksEqualsOneDrawnAfresh(@ForAll long seed) {
        Random random = new Random(seed);
        BlockField field = new BlockField();
        for (int edit = 0; edit < 1500; edit++) {
            field.editAtRandom(random);
        }
        RainShadow shadow = field.map.shadowOnDemand(Shapes.anyDirection(random));
        Gpu gpu = new Gpu();
        ShelterAtlas atlas = gpu.show(shadow);
        for (int edit = 0; edit < 60; edit++) {
            field.editAtRandom(random);
            shadow = shadow.following(field.map);
            atlas.amend(shadow, gpu);
        }
        assertThat(atlas.isStale(shadow, 3, 4, -5)).isFalse();
        gpu.assertShows(field.freshBake(), shadow.direction());
    }

    @Property(tries = 3, seed = "3", shrinking = ShrinkingMode.OFF)
    void meshesThatComeAndGoLeaveTheMapTheShadowAndTheAtlasOfAFreshBake(@ForAll long seed) {
        Random random = new Random(seed);
        List<TriangleMesh> meshes = new ArrayList<>(Shapes.litter(random, 150, 14));
        ShelterSettings settings = ShelterSettings.of(0.25f);
        RainShadow shadow = ShelterMap.bake(meshes, settings).shadow(Shapes.anyDirection(random));
        Gpu gpu = new Gpu();
        ShelterAtlas atlas = gpu.show(shadow);
        for (int edit = 0; edit < 8; edit++) {
            TriangleMesh mesh = Shapes.litter(random, 1, 14).get(0);
            boolean added = random.nextBoolean() && meshes.add(mesh);
            mesh = added ? mesh : meshes.remove(random.nextInt(meshes.size()));
            shadow = shadow.following(shadow.map().rebake(meshes, List.of(mesh)));
            atlas.amend(shadow, gpu);
        }
        ShelterMap fresh = ShelterMap.bake(meshes, settings);
        assertThat(Shapes.bytes(shadow.map())).isEqualTo(Shapes.bytes(fresh));
        gpu.assertShows(fresh, shadow.direction());
    }

    @Property(tries = 10, seed = "4")
    void blocksAndMeshesGiveTheSameMapInEitherOrder(@ForAll long seed) {
        Random random = new Random(seed);
        List<TriangleMesh> meshes = Shapes.litter(random, 30, 20);
        BlockField field = new BlockField();
        field.map = ShelterMap.bake(meshes.subList(0, 20), BlockField.SETTINGS);
        for (int edit = 0; edit < 200; edit++) {
            field.editAtRandom(random);
        }
        ShelterMap edited = field.map.rebake(meshes.subList(10, 30), meshes);
        ShelterMap fresh = ShelterMap.bake(meshes.subList(10, 30), BlockField.SETTINGS);
        assertThat(Shapes.bytes(edited)).isEqualTo(Shapes.bytes(fresh.withBlocksOf(field.freshBake())));
        assertThat(Shapes.bytes(edited.rebake(List.of(), meshes))).isEqualTo(Shapes.bytes(field.freshBake()));
    }

    @Test
    void oneBlockSendsUnderAFiveHundredthOfTheAtlas() {
        ShelterMap ground =
                ShelterMap.empty(BlockField.SETTINGS).withBlocks(-64, -4, -64, 128, 4, 128, (x, y, z) -> true);
        Gpu gpu = new Gpu();
        RainShadow shadow = ground.shadow(RainDirection.DOWN);
        ShelterAtlas atlas = gpu.show(shadow);
        long whole = gpu.received;
        atlas.amend(shadow.following(ground.withBlock(2, 3, 2, true)), gpu);
        assertThat(gpu.received - whole).isBetween(1L, whole / 500);
    }

    @Test
    void aMapThatDiffersEverywhereIsLeftToARefresh() {
        ShelterMap empty = ShelterMap.empty(BlockField.SETTINGS);
        Gpu gpu = new Gpu();
        ShelterAtlas atlas = gpu.show(empty.shadow(RainDirection.DOWN));
        ShelterMap full = empty.withBlocks(-320, 0, -320, 640, 1, 640, (x, y, z) -> true);
        RainShadow shadow = full.shadow(RainDirection.DOWN);
        assertThat(atlas.amend(shadow, gpu)).isFalse();
        atlas.refresh(shadow, 3, 4, -5);
        atlas.send(gpu, false);
        gpu.assertShows(full, RainDirection.DOWN);
    }
}
