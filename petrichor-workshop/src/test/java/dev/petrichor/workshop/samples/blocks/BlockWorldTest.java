package dev.petrichor.workshop.samples.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.system.NullRenderer;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.shelter.Cover;
import dev.petrichor.surface.SoilPlot;
import dev.petrichor.weather.Preset;
import dev.petrichor.workshop.view.Blocks;
import dev.petrichor.workshop.view.camera.Walker;
import java.lang.management.ManagementFactory;
import java.nio.FloatBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BlockWorldTest {
    private static final Vector3f IN_THE_HUT = new Vector3f(Huts.HOME_X + 0.5f, 49.6f, Huts.HOME_Z + 0.5f);

    private Server server = new Server(40);

    /** The world and its weather with no graphics card, stepped by hand. */
    private static final class Server extends SimpleApplication {
        final BlockWorld world;
        final WeatherState weather;

        Server(int radius) {
            super(new AppState[0]);
            assetManager = new Blocks().assets;
            renderer = new NullRenderer();
            renderManager = new RenderManager(renderer);
            cam = new Camera(64, 64);
            viewPort = renderManager.createMainView("main", cam);
            world = new BlockWorld(assetManager, 7, radius);
            viewPort.attachScene(world.scene());
            weather = world.makeWeather(1, WeatherSettings.defaults());
            weather.director().settle(Preset.DOWNPOUR.withWind(0, 0));
            stateManager.attach(weather);
            stateManager.update(0);
        }

        @Override
        public void simpleInitApp() {}

        void frameAt(Vector3f eye) {
            cam.setLocation(eye);
            world.follow(eye, true);
            world.scene().updateGeometricState();
            stateManager.update(0.02f);
            stateManager.render(renderManager);
        }

        void startAt(Vector3f eye) {
            frameAt(eye);
            weather.awaitShelter();
        }
    }

    @AfterEach
    void stop() {
        server.getStateManager().cleanup();
    }

    @Test
    void everySeedHasAllNineBiomesAndAPeakOverAValleyBelowTheSnowLine() {
        for (int seed = 0; seed < 8; seed++) {
            Land land = new Land(seed);
            Set<String> biomes = new HashSet<>();
            for (int i = 0; i < 80 * 80; i++) {
                biomes.add(land.biomeAt(i % 80 * 50 - 2000, Math.floorDiv(i, 80) * 50 - 2000));
            }
            assertThat(biomes)
                    .containsExactlyInAnyOrder(
                            "desert",
                            "badlands",
                            "savanna",
                            "plains",
                            "forest",
                            "jungle",
                            "mountains",
                            "taiga",
                            "tundra");
            assertThat(land.heightAt(0, 0)).isEqualTo(48);
            assertThat(land.heightAt(14, -128)).isGreaterThan(85);
        }
    }

    @Test
    void neighbouringChunksAgreeOnTheBlocksThatTheyShare() {
        Land land = new Land(7);
        for (int column = -4; column < 4; column++) {
            Chunk west = new Chunk(land, new Chunk.Place(column, 1));
            Chunk east = new Chunk(land, new Chunk.Place(column + 1, 1));
            int differing = 0;
            for (int i = 0; i < 2 * Chunk.SIDE * Land.HEIGHT; i++) {
                int x = east.left - i % 2;
                int z = east.back + i / 2 % Chunk.SIDE;
                int y = i / 2 / Chunk.SIDE;
                differing += west.code(x, y, z) == east.code(x, y, z) ? 0 : 1;
            }
            assertThat(differing).isZero();
        }
    }

    @Test
    void aBrokenRoofBlockLetsRainInAndStaysBrokenAfterItsChunkWasUnloaded() {
        server.startAt(IN_THE_HUT);
        assertThat(server.weather.precipitationAt(IN_THE_HUT)).isZero();
        server.world.breakBlock(IN_THE_HUT, Vector3f.UNIT_Y);
        server.frameAt(IN_THE_HUT);
        assertThat(server.weather.precipitationAt(IN_THE_HUT)).isEqualTo(1);
        server.frameAt(new Vector3f(500, 60, 0));
        server.frameAt(IN_THE_HUT);
        assertThat(server.weather.precipitationAt(IN_THE_HUT)).isEqualTo(1);
        assertThat(server.weather.precipitationAt(IN_THE_HUT.add(1, 0, 0))).isZero();
        // Against the rim of the hole.
        server.world.build(IN_THE_HUT, new Vector3f(0, 4, 0.5f).normalizeLocal());
        server.frameAt(IN_THE_HUT);
        assertThat(server.weather.precipitationAt(IN_THE_HUT)).isZero();
    }

    @Test
    void theCaveIsAnInteriorThatCanBeWalkedInto() {
        Vector3f eye = new Vector3f(8, 54, -84);
        server.startAt(eye);
        Walker walker = new Walker(server.world::cast, Walker.BLOCK_STEP);
        eye.set((float) (6.5 + 5 * Math.sin(-84 / 11.0)), 53, -84);
        for (int frame = 0; frame < 100; frame++) {
            walker.walk(eye, 0, 0, 0.02f);
        }
        assertThat(walker.isStanding(eye)).isTrue();
        assertThat(server.weather.coverAt(eye)).isEqualTo(Cover.INTERIOR);
        assertThat(server.weather.precipitationAt(eye)).isZero();
    }

    @Test
    void sandstoneAndWaxedPlanksInOneMeshCarryTheirOwnResponseAndPorosity() {
        Mesh mesh = ChunkMesher.mesh(new Chunk(new Land(7), new Chunk.Place(-1, 0)));
        FloatBuffer settings = mesh.getFloatBuffer(VertexBuffer.Type.TexCoord8);
        Set<List<Float>> found = new HashSet<>();
        for (int i = 0; i < settings.limit(); i += 4) {
            found.add(List.of(settings.get(i), settings.get(i + 1)));
        }
        assertThat(found).contains(List.of(0.8f, 1f), List.of(0.15f, 0f));
    }

    @Test
    void theCropGrowsInTheRainAndNotUnderTheRoof() {
        server.startAt(new Vector3f(8, 50, 0));
        Geometry crops = (Geometry) server.world.scene().getChild("crops");
        float sown = crops.getMesh().getBound().getVolume();
        server.weather.world().advance(3 * 1200);
        server.frameAt(new Vector3f(8, 50, 0));
        SoilPlot open = server.weather.world().soil().plotAt(6.5, 48, 3.5);
        SoilPlot roofed = server.weather.world().soil().plotAt(13.5, 48, -6.5);
        assertThat(open.moisture()).isEqualTo(1);
        assertThat(roofed.moisture()).isZero();
        assertThat(roofed.growth()).isLessThan(open.growth() / 4);
        assertThat(crops.getMesh().getBound().getVolume()).isGreaterThan(2 * sown);
    }

    @Test
    void flyingTwentyKilometresLeavesTheHeapFlat() {
        stop();
        // One row of chunks shows a leak as well as three would, in a third of the time.
        server = new Server(24);
        Vector3f eye = new Vector3f(0, 110, 16);
        server.startAt(eye);
        long early = 0;
        for (int metres = 0; metres <= 20_000; metres += 50) {
            eye.x += 50;
            if (eye.x >= 1024) {
                server.weather.shiftOrigin(1024, 0);
                eye.x -= 1024;
            }
            server.frameAt(eye);
            assertThat(server.weather.precipitationAt(new Vector3f(eye.x, 1, eye.z)))
                    .isZero();
            early = metres == 2000 ? heapInUse() : early;
        }
        // The tiles of the way flown would take 15 MB.
        assertThat(heapInUse() - early).isLessThan(500 << 10);
    }

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
