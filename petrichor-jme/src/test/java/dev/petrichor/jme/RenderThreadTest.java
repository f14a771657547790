package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.bounding.BoundingVolume;
import com.jme3.light.LightFilter;
import com.jme3.light.LightList;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.sun.management.ThreadMXBean;
import dev.petrichor.lwjgl.driver.TestDriver;
import dev.petrichor.weather.Preset;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What the render thread is spared. Bytes show where work is done, as no clock on a shared machine could. */
@Timeout(120)
class RenderThreadTest extends Garden {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @Test
    void walkingThroughTheRainAllocatesNothing() throws InterruptedException {
        add(ground());
        add(roof(0, 0));
        start(Preset.DOWNPOUR.withWind(0, 0), WeatherView.BEAUTY);
        game.update();
        TestDriver.assumeAllocationsCount();
        Vector3f eye = new Vector3f();
        // The compiler allocates now and then while it warms up; a fault of ours would show in every stretch.
        long fewest = Long.MAX_VALUE;
        for (int stretch = 0; stretch < 12 && fewest > 0; stretch++) {
            long before = THREADS.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 20; frame++) {
                // Each step is far enough for the window and the ground's survey to be made again.
                game.getCamera().setLocation(eye.set(3 * (frame % 4), 1.7f, 0));
                weather.update(Game.FRAME_SECONDS);
                weather.render(game.getRenderManager());
                weather.postRender();
                Thread.sleep(10);
            }
            fewest = Math.min(fewest, THREADS.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(fewest).isZero();
    }

    /** The engine's filter allocates each time it is given a camera, unless the compiler happens to spare it that. */
    @Test
    void theFogAndTheMirroredCopyDoNotRestartTheEnginesLightFilter() {
        add(ground());
        RenderManager renders = game.getRenderManager();
        LightFilter original = renders.getLightFilter();
        int[] restarts = {0};
        LightFilter counting = new LightFilter() {
            @Override
            public void setCamera(Camera camera) {
                restarts[0]++;
                original.setCamera(camera);
            }

            @Override
            public void filterLights(Geometry geometry, LightList lights) {
                original.filterLights(geometry, lights);
            }
        };
        renders.setLightFilter(counting);
        try {
            run(1);
            int alone = restarts[0];
            start(STILL_DOWNPOUR, WeatherView.BEAUTY);
            weather.sky().show(SkyStyle.SMOOTH);
            run(5);
            assertThat(game.getViewPort().getProcessors())
                    .anyMatch(it -> it.getClass().getSimpleName().equals("PrivateChain"));
            restarts[0] = 0;
            run(1);
            assertThat(restarts[0]).isPositive().isEqualTo(alone);
            assertThat(renders.getLightFilter()).isSameAs(counting);
        } finally {
            renders.setLightFilter(original);
        }
    }

    @Test
    void aFrameLooksAtNoMoreOfALargeSceneThanOfASmallOne() {
        int[] looks = {0};
        Geometry model = box(0, 0, 0, 1, 1, 1);
        Node crowd = add(new Node("crowd"));
        crowd.setCullHint(Spatial.CullHint.Always);
        start(STILL_DOWNPOUR, WeatherView.BEAUTY);
        IntUnaryOperator looksAmong = count -> {
            while (crowd.getQuantity() < count) {
                Geometry counted = new Geometry("counted", model.getMesh()) {
                    @Override
                    public BoundingVolume getWorldBound() {
                        looks[0]++;
                        return super.getWorldBound();
                    }

                    @Override
                    public Mesh getMesh() {
                        looks[0]++;
                        return super.getMesh();
                    }
                };
                counted.setMaterial(model.getMaterial());
                crowd.attachChild(counted.move(0, 0, 100));
            }
            Plant.grass(0).mark(crowd);
            game.update();
            weather.awaitShelter();
            game.update();
            looks[0] = 0;
            run(20);
            return looks[0];
        };
        int few = looksAmong.applyAsInt(100);
        assertThat(looksAmong.applyAsInt(2000)).isBetween(few / 2, few * 3 / 2);
    }

    @Test
    void onlyPlantsThatMaySwayIntoViewHaveTheirBoundsWidened() {
        Node ahead = add(new Node("ahead"));
        Node behind = add(new Node("behind"));
        behind.move(0, 0, 100);
        // More than are checked in turn in one frame.
        for (int i = 0; i < 80; i++) {
            Geometry blade = blades(0.1f * i, 0, 0);
            Plant.grass(0).mark(blade);
            (i % 2 == 0 ? ahead : behind).attachChild(blade);
        }
        blow(GALE);
        assertThat(widened(ahead)).isEqualTo(40);
        assertThat(widened(behind)).isZero();

        game.look(0, 3, 70, 0, 0, 100);
        assertThat(widened(behind)).isEqualTo(40);
        assertThat(widened(ahead)).isZero();

        List.copyOf(ahead.getChildren()).forEach(behind::attachChild);
        run(6);
        assertThat(widened(behind)).isEqualTo(80);
    }

    private long widened(Node patch) {
        List<Float> atRest = volumes(patch);
        weather.render(game.getRenderManager());
        List<Float> drawn = volumes(patch);
        weather.postRender();
        assertThat(volumes(patch)).isEqualTo(atRest);
        long count = 0;
        for (int i = 0; i < drawn.size(); i++) {
            count += drawn.get(i) > atRest.get(i) ? 1 : 0;
        }
        return count;
    }

    private static List<Float> volumes(Node patch) {
        return patch.getChildren().stream()
                .map(Spatial::getWorldBound)
                .map(BoundingVolume::getVolume)
                .toList();
    }
}
