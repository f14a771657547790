package dev.petrichor.render.internal.drift;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DriftsTest implements DriftScene<TriangleMesh, TriangleMesh> {
    private static final int[] BOX = {
        0, 1, 3, 0, 3, 2, 4, 6, 7, 4, 7, 5, 0, 4, 5, 0, 5, 1, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 5, 7, 1, 7, 3
    };

    private final WeatherWorld world = new WeatherWorld(1);
    private final WeatherReading weather = new WeatherReading();
    private final List<TriangleMesh> level = new ArrayList<>();
    private final List<TriangleMesh> shown = new ArrayList<>();
    private float units = 1;
    private Drifts<TriangleMesh, TriangleMesh> drifts;
    private RainShadow shadow;
    private ShelterMap snow;

    @Override
    public List<DriftSource<TriangleMesh>> sourcesIn(double minX, double minZ, double maxX, double maxZ) {
        return level.stream()
                .map(mesh -> new DriftSource<>(mesh, mesh, true, false))
                .toList();
    }

    @Override
    public TriangleMesh show(TriangleMesh owner, DriftMesh mesh) {
        TriangleMesh placed = new TriangleMesh(mesh.positions, mesh.indices).placed(owner.transform());
        shown.add(placed);
        return placed;
    }

    @Override
    public boolean follow(TriangleMesh drawn) {
        return true;
    }

    @Override
    public void remove(TriangleMesh drawn) {
        shown.remove(drawn);
    }

    @AfterEach
    void stop() {
        drifts.stop();
        assertThat(shown).isEmpty();
    }

    /** Adds a unit cube that is scaled, turned about the origin and moved, so that no mesh is in the world's space. */
    private void box(double x1, double y1, double z1, double x2, double y2, double z2, double turn) {
        float[] corners = new float[24];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = i / 3 >> i % 3 & 1;
        }
        double cos = units * Math.cos(turn);
        double sin = units * Math.sin(turn);
        level.add(new TriangleMesh(corners, BOX)
                .placed(x2 - x1, 0, 0, x1, 0, y2 - y1, 0, y1, 0, 0, z2 - z1, z1)
                .placed(cos, 0, -sin, 0, 0, units, 0, 0, sin, 0, cos, 0));
    }

    private void box(double x1, double y1, double z1, double x2, double y2, double z2) {
        box(x1, y1, z1, x2, y2, z2, 0);
    }

    private void snowFor(double seconds, double windZ) {
        world.clock().set(5000);
        world.director().settle(Preset.CLEAR);
        world.director().blendTo(Preset.BLIZZARD.withWind(0, windZ), 0);
        world.clock().set(5000 + seconds);
        world.sample(0, 0, 0, weather);
        shadow = ShelterMap.bake(level, ShelterSettings.forUnits(units)).shadow(RainDirection.DOWN);
        drifts = drifts != null ? drifts : new Drifts<>(world, units, this);
        drifts.completeNextFrame();
        drifts.follow(0, 0, 0, 2, shadow, weather);
        snow = ShelterMap.bake(shown, ShelterSettings.forUnits(units));
    }

    /** Returns the metres of snow over a height. */
    private double over(double x, double y, double z) {
        return Math.max(0, snow.surfaceHeightAt(x * units, z * units) / units - y);
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 100})
    void aCapIsThickestInItsMiddleAndGrowsWithTheSnow(float unitsPerMetre) {
        units = unitsPerMetre;
        box(2, 0, 2, 3, 1, 3);
        snowFor(400, 0);
        double thin = over(2.5, 1, 2.5);
        snowFor(1700, 0);

        assertThat(thin).isBetween(0.03, 0.09);
        assertThat(over(2.5, 1, 2.5)).isBetween(0.18, 0.36);
        assertThat(over(2.02, 1, 2.5)).isBetween(0.02, 0.7 * over(2.5, 1, 2.5));
        assertThat(over(1.9, 0, 2.5)).isZero();
    }

    @Test
    void theLeavesOfAHedgeGrowNoShards() {
        Random random = new Random(3);
        for (int leaf = 0; leaf < 400; leaf++) {
            float x = 2 + random.nextFloat();
            float y = 1 + 0.08f * random.nextFloat();
            float z = 2 + random.nextFloat();
            float rise = (random.nextBoolean() ? 1 : -1) * (0.04f + 0.06f * random.nextFloat());
            level.add(new TriangleMesh(
                    new float[] {x, y, z, x, y, z + 0.15f, x + 0.15f, y + rise, z}, new int[] {0, 1, 2}));
        }
        snowFor(1700, 0);
        assertThat(shown).isEmpty();
    }

    @Test
    void capsAndBanksEndClearOfTheirGroundSoThatAShadowFallsOnce() {
        box(-40, -1, -40, 40, 0, 40);
        box(2, 0, 2, 10, 3, 10);
        snowFor(1700, 0);
        for (double z = -0.5; z < 4; z += 0.01) {
            double over = over(6, z < 2 ? 0 : 3, z);
            boolean atTheWall = Math.abs(z - 2) < 0.05;
            assertThat(atTheWall || over == 0 || over > 0.005)
                    .as("%s m of snow at %s", over, z)
                    .isTrue();
        }
        assertThat(over(6, 0, 1.8)).isPositive();
        assertThat(over(6, 3, 2.5)).isPositive();
    }

    @Test
    void aDustingHasNoMesh() {
        box(2, 0, 2, 3, 1, 3);
        snowFor(60, 0);
        assertThat(shown).isEmpty();
    }

    @Test
    void openGroundAndTheMiddleOfAWideRoofDoNotRise() {
        box(-40, -1, -40, 40, 0, 40);
        box(2, 0, 2, 10, 3, 10);
        snowFor(1700, 0);
        assertThat(over(6, 3, 6)).isZero();
        assertThat(over(6, 0, -1)).isZero();
        assertThat(over(6, 3, 2.3)).isGreaterThan(0.15);
    }

    @Test
    void oneCapLiesOverSeparatePlanksAndAcrossPlots() {
        for (int plank = -5; plank < 5; plank++) {
            box(0.2 * plank + 0.01, 1, -0.4, 0.2 * plank + 0.19, 1.04, 0.4);
        }
        snowFor(1700, 0);
        for (double x = -0.7; x < 0.7; x += 0.003) {
            assertThat(over(x, 1.04, 0.013)).as("at %s", x).isGreaterThan(0.15);
        }
    }

    @Test
    void aBankIsHighestToWindwardAndAKerbIsBuried() {
        box(-40, -1, -40, 40, 0, 40);
        box(-8, 0, 3, 8, 3, 3.2);
        box(-8, 0, -6, 8, 0.12, -5.7);
        snowFor(1700, 10);
        double windward = 0;
        double lee = 0;
        for (double x = -6; x < 6; x += 0.1) {
            windward += over(x, 0, 2.9) / 120;
            lee += over(x, 0, 3.3) / 120;
            assertThat(over(x, 0, -6.01)).isGreaterThan(0.12);
        }
        assertThat(lee).isGreaterThan(0.05);
        assertThat(windward).isBetween(2 * lee, 0.6);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void noneReachesIntoAHutHoweverThinItsWallsAndHoweverItIsTurned(int seed) {
        Random random = new Random(seed);
        double turn = 7 * random.nextDouble();
        double half = 0.6 + 2 * random.nextDouble();
        double wall = 0.002 + 0.05 * random.nextDouble();
        double out = half + wall;
        double eave = out + (seed % 2) * 0.5;
        box(-40, -1, -40, 40, 0, 40);
        box(-out, 0, -out, out, 2, -half, turn);
        box(-out, 0, half, out, 2, out, turn);
        box(-out, 0, -half, -half, 2, half, turn);
        box(half, 0, -half, out, 2, half, turn);
        box(-eave, 2, -eave, eave, 2 + wall, eave, turn);
        box(-0.3, 0, -0.3, 0.3, 0.5, 0.3, turn);
        // A garden wall, whose banks run into the hut.
        box(out, 0, -0.1, out + 4, 1, 0.1, turn);
        snowFor(1700, 10);

        assertThat(shown).isNotEmpty();
        for (int i = 0; i < 3000; i++) {
            double across = 0.999 * half * (2 * random.nextDouble() - 1);
            double along =
                    0.999 * half * (i % 2 == 0 ? 2 * random.nextDouble() - 1 : Math.signum(random.nextGaussian()));
            double x = Math.cos(turn) * along - Math.sin(turn) * across;
            double z = Math.sin(turn) * along + Math.cos(turn) * across;
            assertThat(snow.distanceAlong(x, 1.999, z, 0, -1, 0)).isGreaterThan(1.998);
        }
    }

    @Test
    void aBankRunsUnbrokenFromFinePlotsIntoCoarseOnesAlongAWallOfAnyLength() {
        box(-5e4, -1, -40, 5e4, 0, 40);
        box(-5e4, 0, 3, 5e4, 3, 3.2);
        snowFor(1700, 10);
        for (double x = -60; x < 60; x += 0.05) {
            assertThat(over(x, 0, 2.9)).as("at %s", x).isGreaterThan(0.1);
        }
    }

    @Test
    void whatTheSeaRisesOverLosesItsCap() {
        box(2, 0, 2, 3, 1, 3);
        snowFor(1700, 0);
        drifts.setWaterLevel(1.5);
        snowFor(1700, 0);
        assertThat(shown).isEmpty();
    }

    @Test
    void aFrameThatMakesNothingAllocatesNothing() {
        box(2, 0, 2, 3, 1, 3);
        snowFor(1700, 0);
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 4; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 100; frame++) {
                drifts.follow(0, 0, 0, 2, shadow, weather);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}
