package dev.petrichor.render.internal.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.frame.ViewCamera;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class AtlasUpdaterTest {
    @Test
    @Timeout(120)
    void aNewDirectionIsLeftToTheBackground() throws InterruptedException {
        TriangleMesh roof = new TriangleMesh(new float[] {-9, 3, -9, 9, 3, -9, 0, 3, 9}, new int[] {0, 1, 2});
        ShelterMap map = ShelterMap.bake(List.of(roof), ShelterSettings.forUnits(1));
        ViewCamera camera = new ViewCamera();
        float[] identity = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
        camera.set(0, 1, 0, identity, new float[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.002f, -1, 0, 0, -0.2f, 0});
        Set<Thread> others = Set.copyOf(Thread.getAllStackTraces().keySet());
        AtlasUpdater updater = new AtlasUpdater(new SceneOrigin(1), List.of());
        try {
            updater.catchUp((left, bottom, width, height, texels) -> {}, camera, map.shadow(RainDirection.DOWN));
            updater.atlas.writeUniforms(0, 0);
            float[] before = cascades(updater);
            RainShadow turned = map.shadow(RainDirection.of(0.25, -1, 0));
            long worked = backgroundNanos(others);
            while (Arrays.equals(cascades(updater), before)) {
                updater.follow((left, bottom, width, height, texels) -> {}, camera, turned, true, false);
                updater.atlas.writeUniforms(0, 0);
                Thread.sleep(1);
            }
            assertThat(backgroundNanos(others)).isGreaterThan(worked);
        } finally {
            updater.stop();
        }
    }

    /** They come last in the block, and each holds the direction that it was drawn for. */
    private static float[] cascades(AtlasUpdater updater) {
        float[] floats = updater.atlas.uniforms().floats();
        return Arrays.copyOfRange(floats, floats.length - 4 * 14, floats.length);
    }

    private static long backgroundNanos(Set<Thread> others) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("Petrichor shelter atlas") && !others.contains(thread))
                .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
                .sum();
    }
}
