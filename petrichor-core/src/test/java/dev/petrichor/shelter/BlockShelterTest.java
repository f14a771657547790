package dev.petrichor.shelter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.petrichor.weather.Preset;
import dev.petrichor.world.WeatherWorld;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BlockShelterTest {
    private static final BlockSource SOLID = (x, y, z) -> true;
    private static final ShelterMap GROUND =
            ShelterMap.empty(BlockField.SETTINGS).withBlocks(-20, -2, -20, 40, 2, 40, SOLID);

    /** Five blocks square inside, and two high. */
    static ShelterMap hut() {
        return GROUND.withBlocks(-3, 0, -3, 7, 3, 7, SOLID).withBlocks(-2, 0, -2, 5, 2, 5, BlockSource.AIR);
    }

    private static float floor(ShelterMap map, double x, double y, double z) {
        return map.shadow(RainDirection.DOWN).exposureAt(x, y, z, 0, 1, 0);
    }

    @Test
    void oneBlockSheltersExactlyTheBlockUnderIt() {
        ShelterMap map = GROUND.withBlock(4, 5, -7, true);
        assertThat(floor(map, 4.01, 0, -6.99)).isZero();
        assertThat(floor(map, 4.99, 0, -6.01)).isZero();
        assertThat(floor(map, 3.75, 0, -6.5)).isEqualTo(1);
        assertThat(floor(map, 5.001, 0, -6.5)).isEqualTo(1);
        assertThat(floor(map, 4.5, 6, -6.5)).isEqualTo(1);
        assertThat(map.surfaceHeightAt(4.5, -6.5)).isEqualTo(6);
        assertThat(map.coverAt(4.5, 1, -6.5)).isEqualTo(Cover.OVERHANG);
    }

    @Test
    void oneMissingRoofBlockLetsRainOntoTheBlockUnderIt() {
        assertThat(hut().coverAt(0.5, 1, 0.5)).isEqualTo(Cover.INTERIOR);
        ShelterMap broken = hut().withBlock(0, 2, 0, false);
        assertThat(broken.shadow(RainDirection.DOWN).exposureAt(0.5, 1, 0.5)).isEqualTo(1);
        assertThat(floor(broken, 0.25, 0, 0.75)).isEqualTo(1);
        assertThat(floor(broken, 1.01, 0, 0.5)).isZero();
        assertThat(floor(broken.withBlock(0, 2, 0, true), 0.5, 0, 0.5)).isZero();
    }

    @Test
    void aStepLeavesNoDryStripAtItsFoot() {
        ShelterMap map = GROUND.withBlocks(0, 0, -20, 20, 1, 40, SOLID);
        assertThat(floor(map, -0.01, 0, 0.5)).isEqualTo(1);
        assertThat(map.shadow(RainDirection.DOWN).exposureAt(0, 0.5, 0.5, -1, 0, 0))
                .isEqualTo(1);
    }

    @Test
    void aLightWindReachesEachTerraceOfAHillAndTheRisersThatFaceIt() {
        ShelterMap hill = GROUND.withBlocks(0, 0, -20, 40, 40, 40, (x, y, z) -> y <= x);
        for (int slope = -16; slope <= 16; slope++) {
            RainShadow shadow = hill.shadow(RainDirection.of(slope / 32.0, -1, 0));
            for (int x = 0; x < 38; x++) {
                assertThat(shadow.exposureAt(x + 0.49, x + 1, 0.5, 0, 1, 0)).isEqualTo(1);
                assertThat(shadow.exposureAt(x, x + 0.01, 0.5, -1, 0, 0)).isEqualTo(slope >= 0 ? 1 : 0);
            }
        }
    }

    @Property(tries = 60, seed = "1")
    void inAnyWindAClosedHutIsDryOnEveryFaceInside(@ForAll long seed) {
        Random random = new Random(seed);
        RainShadow shadow = hut().shadow(Shapes.anyDirection(random));
        for (int i = 0; i < 200; i++) {
            double[] at = {
                0.5 + Shapes.around(random, 2.49f), 1 + Shapes.around(random, 0.99f), 0.5 + Shapes.around(random, 2.49f)
            };
            assertThat(shadow.exposureAt(at[0], at[1], at[2])).isZero();
            double[] normal = new double[3];
            int axis = random.nextInt(3);
            normal[axis] = random.nextBoolean() ? 1 : -1;
            at[axis] = axis == 1 ? 1 - normal[1] : 0.5 - 2.5 * normal[axis];
            assertThat(shadow.exposureAt(at[0], at[1], at[2], normal[0], normal[1], normal[2]))
                    .isZero();
        }
        assertThat(shadow.exposureAt(0.5, 3, 0.5, 0, 1, 0)).isEqualTo(1);
    }

    @Test
    void blocksThatMeetOnlyAlongEdgesLetNoRainThrough() {
        // A hollow pyramid, whose walls run diagonally too.
        ShelterMap map = GROUND.withBlocks(-9, 0, -9, 19, 10, 19, (x, y, z) -> Math.abs(x) + y + Math.abs(z) == 9);
        for (int i = 0; i < 19 * 19; i++) {
            RainShadow shadow = map.shadow(RainDirection.of((i % 19 - 9) / 8.0, -1, (Math.floorDiv(i, 19) - 9) / 8.0));
            int wet = 0;
            for (int at = 0; at < 19 * 19 * 9; at++) {
                int x = at % 19 - 9;
                int y = at / 19 / 19;
                int z = at / 19 % 19 - 9;
                wet += Math.abs(x) + y + Math.abs(z) < 9 && shadow.exposureAt(x + 0.5, y + 0.5, z + 0.5) > 0 ? 1 : 0;
            }
            assertThat(wet).as("wet voxels for %s", shadow.direction()).isZero();
        }
    }

    @Test
    void aMeshAmongBlocksTakesTheBlocksThatItLiesIn() {
        ShelterMap map = ShelterMap.bake(List.of(Shapes.sheet(0.1f, 0.1f, 1.9f, 0.9f, 3.25f)), BlockField.SETTINGS);
        assertThat(map.solidVoxels()).isEqualTo(2);
        assertThat(map.surfaceHeightAt(1.5, 0.5)).isEqualTo(3.25);
        assertThat(floor(map, 1.5, 3.25, 0.5)).isEqualTo(1);
    }

    @Test
    void aMeshFarBelowTheBlocksCostsNothingForTheAirBetween() {
        ShelterMap map = hut().edited(List.of(), List.of(Shapes.moved(Shapes.box(-3, 0, -3, 3, 4, 3), 0, -1e9, 0)));
        assertThat(map.coverAt(0, -1e9 + 2, 0)).isNotEqualTo(Cover.OPEN);
        assertThat(map.coverAt(0.5, 1, 0.5)).isEqualTo(Cover.INTERIOR);
    }

    @Test
    void anEditThatChangesNothingReturnsTheSameMapAndLeavesTheOldOneAlone() {
        assertThat(GROUND.withBlock(0, -1, 0, true)).isSameAs(GROUND);
        assertThat(GROUND.withBlocks(500, 0, 500, 16, 128, 16, BlockSource.AIR)).isSameAs(GROUND);
        assertThat(GROUND.withBlock(0, -1, 0, false).isSolidAt(0.5, -0.5, 0.5)).isFalse();
        assertThat(GROUND.isSolidAt(0.5, -0.5, 0.5)).isTrue();
    }

    @Test
    void whatIsUnloadedLeavesNothingBehind() {
        ShelterMap map = ShelterMap.empty(BlockField.SETTINGS);
        for (int x = -8_000_000; x < 8_000_000; x += 65_536) {
            map = map.withBlocks(x, 0, -x, 16, 8, 16, SOLID);
        }
        assertThat(map.solidVoxels()).isEqualTo(245 * 16 * 8 * 16);
        for (int x = -8_000_000; x < 8_000_000; x += 65_536) {
            map = map.withBlocks(x, 0, -x, 16, 8, 16, BlockSource.AIR);
        }
        assertThat(map.level.stored.isEmpty()).isTrue();
    }

    @Test
    void aShadowForAWindThatHasPassedKeepsNoOldMap() {
        WeatherWorld world = new WeatherWorld(1);
        ShelterMap map = hut();
        WeakReference<ShelterMap> first = new WeakReference<>(map);
        for (int wind = 0; wind < 4; wind++) {
            world.director().blendTo(Preset.DOWNPOUR.withWind(2 * wind, 0), 0);
            world.setShelter(map, 1);
            assertThat(world.rainShadowAt(0, 0).map()).isSameAs(map);
            map = map.withBlock(wind, 9, 0, true);
        }
        System.gc();
        assertThat(first.get()).isNull();
        assertThat(world.coverAt(0, 1, 0)).isEqualTo(Cover.INTERIOR);
    }

    @Test
    void wrongEditsAreRefusedWithTheirCause() {
        assertThatIllegalStateException()
                .isThrownBy(() -> Shapes.bake(1).withBlock(0, 0, 0, true))
                .withMessageContaining("withBlocks");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GROUND.withBlock(0, 9000, 0, true))
                .withMessageContainingAll("y is 9000", "8191");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GROUND.withBlocks(0, 0, 0, 0, 1, 1, SOLID))
                .withMessageContaining("the width is 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GROUND.withBlocks(0, 0, 0, 1_000_000, 256, 1_000_000, SOLID))
                .withMessageContaining("memory");
        assertThatIllegalArgumentException().isThrownBy(() -> GROUND.withBlocksOf(Shapes.bake(1)));
    }

    @Test
    void theFrozenFileOfVersionTwoOpensAsBlocksThatCanBeEdited() throws IOException {
        try (InputStream in = BlockShelterTest.class.getResourceAsStream("blocks-v2.shelter")) {
            byte[] frozen = in.readAllBytes();
            ShelterMap map = ShelterFile.read(new ByteArrayInputStream(frozen));
            assertThat(Shapes.bytes(map)).isEqualTo(Shapes.bytes(hut()));
            assertThat(floor(map, 0.5, 0, 0.5)).isZero();
            assertThat(floor(map.withBlock(0, 2, 0, false), 0.5, 0, 0.5)).isEqualTo(1);
        }
    }
}
