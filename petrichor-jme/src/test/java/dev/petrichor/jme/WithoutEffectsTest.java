package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.jme3.app.Application;
import com.jme3.app.LegacyApplication;
import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.material.Material;
import com.jme3.post.Filter;
import com.jme3.post.FilterPostProcessor;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.system.JmeDesktopSystem;
import dev.petrichor.jme.internal.device.JmeDevice;
import dev.petrichor.jme.internal.filters.LateRain;
import dev.petrichor.jme.internal.filters.RainFog;
import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.frame.Detail;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.sky.SkyOptions;
import dev.petrichor.render.internal.sky.SkyRenderer;
import dev.petrichor.world.WeatherWorld;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The adapter knows the filters of jme3-effects, and these tests have them, but a game need not. */
class WithoutEffectsTest {
    /** Lets the weather's filters look at a chain, and names what it then holds. */
    public static final class JoinAChain implements Supplier<List<String>> {
        @Override
        public List<String> get() {
            AssetManager assets = new DesktopAssetManager(true);
            ViewPort view = new ViewPort("view", new Camera(8, 8));
            FilterPostProcessor chain = new FilterPostProcessor(assets);
            chain.addFilter(new Filter("the game's") {
                @Override
                protected void initFilter(AssetManager manager, RenderManager renders, ViewPort port, int w, int h) {}

                @Override
                protected Material getMaterial() {
                    return material;
                }
            });
            view.addProcessor(chain);
            Application app = new LegacyApplication() {
                @Override
                public AssetManager getAssetManager() {
                    return assets;
                }
            };
            JmeDevice device = new JmeDevice();
            Viewer viewer = new Viewer(new SceneOrigin(1));
            SkyRenderer sky = new SkyRenderer(device, new WeatherWorld(1), viewer, new SkyOptions(), Detail.LOW);
            new RainFog(app, view, device, sky).join();
            new LateRain(app, view, device, new Node()).join();
            return chain.getFilterList().stream().map(Filter::getName).toList();
        }
    }

    @Test
    void theFogJoinsAChainInAGameThatHasOnlyTheEnginesCore() throws Exception {
        URL[] path = Stream.of(
                        WeatherWorld.class,
                        SkyRenderer.class,
                        WeatherState.class,
                        Camera.class,
                        JmeDesktopSystem.class,
                        JoinAChain.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
            assertThatThrownBy(() -> loader.loadClass("com.jme3.water.WaterFilter"))
                    .isInstanceOf(ClassNotFoundException.class);
            Object joining = loader.loadClass(JoinAChain.class.getName())
                    .getConstructor()
                    .newInstance();
            assertThat(((Supplier<?>) joining).get()).isEqualTo(List.of("Petrichor fog", "the game's"));
        }
    }
}
