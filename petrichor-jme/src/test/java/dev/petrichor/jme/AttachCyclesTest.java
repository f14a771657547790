package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;

import com.jme3.asset.AssetKey;
import com.jme3.audio.AudioRenderer;
import com.jme3.audio.AudioSource;
import com.jme3.math.Vector3f;
import com.jme3.post.FilterPostProcessor;
import com.jme3.post.filters.FXAAFilter;
import com.jme3.post.filters.FogFilter;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import dev.petrichor.lwjgl.GlObjects;
import dev.petrichor.weather.Preset;
import dev.petrichor.world.WeatherWorld;
import java.lang.ref.WeakReference;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A game that changes level all evening must end with what it began with. */
class AttachCyclesTest extends EngineTestBase {
    private static final int CYCLES = 100;

    /** The others are detached while the shelter is baked. {@code -Dpetrichor.rainEvery=1} lets it rain in all. */
    private static final int RAIN_EVERY = Integer.getInteger("petrichor.rainEvery", 25);

    // The game keeps its world, and that must not keep the states that showed it.
    private final WeatherWorld world = new WeatherWorld(1);
    private final List<AudioSource> playing = new ArrayList<>();

    @BeforeEach
    void buildAYard() {
        painted(box(-4, -1, -4, 4, 0, 4), 0.5f);
        Geometry reed = painted(box(0, 0, 0, 0.1f, 2, 0.1f), 1);
        Plant.grass(0).mark(reed);
        Anchor left = Anchor.at(new Vector3f(-1, 2, 0));
        add(new Rope(left, Anchor.at(new Vector3f(1, 2, 0)), 2.2f, 0.01f, reed.getMaterial()));
        game.getCamera().setViewPort(0, 0.2f, 0, 0.2f);
        game.look(0, 1.5f, 4, 0, 1, 0);
        world.director().settle(Preset.STORM);
    }

    @AfterEach
    void unplug() {
        game.plugIn(null);
    }

    private WeatherState newWeather(Quality quality) {
        WeatherState made = new WeatherState(world, WeatherSettings.defaults().withQuality(quality));
        made.sky().show(SkyStyle.SMOOTH);
        made.sky().addLight(game.getRootNode().getLocalLightList().get(0));
        return made;
    }

    private void cycle(WeatherState state, boolean untilItRains) {
        game.getStateManager().attach(state);
        game.update();
        if (untilItRains) {
            state.awaitShelter();
            game.update();
        }
        game.getStateManager().detach(state);
        game.update();
        game.freeWhatWasDisposedOf();
    }

    /** It looks after each cycle, before the garbage collector could hide what was left. The first fills the caches. */
    private void assertThatNothingIsLeft(IntFunction<WeatherState> states) throws InterruptedException {
        cycle(states.apply(0), true);
        Set<String> before = GlObjects.alive();
        for (int i = 1; i <= CYCLES; i++) {
            cycle(states.apply(i), i % RAIN_EVERY == 0);
            Set<String> left = GlObjects.alive();
            left.removeAll(before);
            assertThat(left).as("left by cycle " + i).isEmpty();
        }
        assertThat(game.getViewPort().getProcessors()).isEmpty();
        assertThat(game.getViewPort().getScenes()).containsExactly(game.getRootNode());
        assertThat(game.getRenderManager().getRenderFilter()).isNull();
        assertThat(game.getAssetManager()
                        .locateAsset(new AssetKey<>("Petrichor/Hooked/Vertex/NONE/Common/MatDefs/Misc/Unshaded.vert")))
                .as("what the hook's locator serves")
                .isNull();
        assertThatNoThreadIsLeft();
    }

    private static void assertThatNoThreadIsLeft() throws InterruptedException {
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().startsWith("Petrichor")) {
                // The limit only ends a hang.
                thread.join(30_000);
                assertThat(thread.isAlive()).as(thread.getName()).isFalse();
            }
        }
    }

    @Test
    void oneWeatherThatIsAttachedAHundredTimesLeavesNothingAndStillDrawsTheSame() throws InterruptedException {
        weather = newWeather(Quality.LOW);
        world.clock().setPaused(true);
        Picture first = pictureOfOneCycle();
        assertThatNothingIsLeft(cycle -> weather);
        assertThat(pictureOfOneCycle().differenceFrom(first)).isLessThanOrEqualTo(1);
    }

    private Picture pictureOfOneCycle() {
        // Swaying and swinging go by the frames that have passed.
        game.look(0, 1.5f, 4, 0, 3, 8);
        game.getStateManager().attach(weather);
        game.update();
        weather.awaitShelter();
        Picture picture = steadyFrame();
        game.getStateManager().detach(weather);
        game.look(0, 1.5f, 4, 0, 1, 0);
        game.update();
        return picture;
    }

    @Test
    void aHundredWeathersLeaveNothingAndAreAllCollected() throws InterruptedException {
        // Each quality has its own sky shader in the cache.
        cycle(newWeather(Quality.LOW), true);
        List<WeakReference<WeatherState>> made = new ArrayList<>();
        assertThatNothingIsLeft(cycle -> {
            WeatherState state = newWeather(cycle % RAIN_EVERY == 0 ? Quality.MEDIUM : Quality.LOW);
            made.add(new WeakReference<>(state));
            return state;
        });
        world.advance(0);
        assertThat(world).extracting("strikeWatches", LIST).isEmpty();
        System.gc();
        assertThat(made).allMatch(state -> state.refersTo(null));
    }

    @Test
    void theGamesFiltersAndASecondPlayerChangeNothing() throws InterruptedException {
        FilterPostProcessor chain = addChain(new FogFilter(), new FXAAFilter());
        ViewPort second = game.getRenderManager()
                .createMainView("second", game.getCamera().clone());
        second.setOutputFrameBuffer(game.getViewPort().getOutputFrameBuffer());
        second.attachScene(game.getRootNode());
        weather = newWeather(Quality.MEDIUM);
        weather.addViewPort(second);
        // The game's own filters are started again when the weather steps in before them.
        cycle(weather, true);
        int objects = GlObjects.alive().size();
        for (int i = 0; i < 3; i++) {
            cycle(weather, true);
            assertThat(GlObjects.alive()).hasSizeLessThanOrEqualTo(objects);
        }
        assertThat(chain.getFilterList()).hasSize(2);
        assertThat(second.getProcessors()).isEmpty();
        assertThat(second.getScenes()).containsExactly(game.getRootNode());
        assertThatNoThreadIsLeft();
    }

    @Test
    void detachingStopsEverySoundAndItsThread() throws InterruptedException {
        game.plugIn((AudioRenderer) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {AudioRenderer.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("playSource")) {
                        playing.add((AudioSource) arguments[0]);
                    } else if (method.getName().equals("stopSource")) {
                        playing.remove(arguments[0]);
                    }
                    return null;
                }));
        game.getViewPort().setEnabled(false);
        weather = newWeather(Quality.LOW);
        game.getStateManager().attach(weather);
        for (int waits = 0; playing.isEmpty() && waits < 6000; waits++) {
            game.update();
            Thread.sleep(10);
        }
        assertThat(playing).isNotEmpty();
        game.getStateManager().detach(weather);
        game.update();
        assertThat(playing).isEmpty();
        assertThatNoThreadIsLeft();
    }
}
