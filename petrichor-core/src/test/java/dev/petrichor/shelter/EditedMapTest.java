package dev.petrichor.shelter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** However a map came about, it and its shadow are those of a fresh bake. */
class EditedMapTest {
    private static float[] exposures(RainShadow shadow) {
        float[] exposures = new float[200 * 200];
        for (int i = 0; i < exposures.length; i++) {
            exposures[i] = shadow.exposureAt(i % 200 * 0.61 - 60, i % 37 - 5.3, Math.floorDiv(i, 200) * 0.61 - 60);
        }
        return exposures;
    }

    @Property(tries = 3, seed = "1", shrinking = ShrinkingMode.OFF)
    void afterTenThousandRandomEditsTheMapAndItsShadowEqualAFreshBake(@ForAll long seed) {
        Random random = new Random(seed);
        BlockField field = new BlockField();
        RainDirection rain = Shapes.anyDirection(random);
        for (int edit = 0; edit < 10_000; edit++) {
            field.editAtRandom(random);
        }
        ShelterMap fresh = field.freshBake();
        assertThat(Shapes.bytes(field.map)).isEqualTo(Shapes.bytes(fresh));
        assertThat(Arrays.mismatch(exposures(field.map.shadow(rain)), exposures(fresh.shadow(rain))))
                .isEqualTo(-1);
        for (int i = 0; i < 20_000; i++) {
            int x = random.nextInt(2 * BlockField.HALF) - BlockField.HALF;
            int y = BlockField.BOTTOM + random.nextInt(BlockField.HEIGHT);
            int z = random.nextInt(2 * BlockField.HALF) - BlockField.HALF;
            assertThat(field.map.isSolidAt(x + 0.99, y + 0.01, z + 0.5)).isEqualTo(field.shelters(x, y, z));
        }
    }

    @Property(tries = 3, seed = "3", shrinking = ShrinkingMode.OFF)
    void meshesThatComeAndGoLeaveTheMapAndTheShadowOfAFreshBake(@ForAll long seed) {
        Random random = new Random(seed);
        List<TriangleMesh> meshes = new ArrayList<>(Shapes.litter(random, 150, 14));
        ShelterSettings settings = ShelterSettings.of(0.25f);
        RainShadow shadow = ShelterMap.bake(meshes, settings).shadow(Shapes.anyDirection(random));
        for (int edit = 0; edit < 8; edit++) {
            TriangleMesh mesh = Shapes.litter(random, 1, 14).get(0);
            boolean added = random.nextBoolean() && meshes.add(mesh);
            mesh = added ? mesh : meshes.remove(random.nextInt(meshes.size()));
            shadow = shadow.following(shadow.map().rebake(meshes, List.of(mesh)));
        }
        ShelterMap fresh = ShelterMap.bake(meshes, settings);
        assertThat(Shapes.bytes(shadow.map())).isEqualTo(Shapes.bytes(fresh));
        assertThat(Arrays.mismatch(exposures(shadow), exposures(fresh.shadow(shadow.direction()))))
                .isEqualTo(-1);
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
}
