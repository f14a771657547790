package dev.petrichor.examples.manual;

import com.jme3.app.state.AppStateManager;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.SkyStyle;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.BlockSource;
import dev.petrichor.shelter.Cover;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.weather.Preset;
import dev.petrichor.world.WeatherWorld;
import java.util.List;

/** What keeps the rain off. */
final class ShelterSnippets {
    private ShelterSnippets() {}

    static boolean follow(WeatherState weather, Spatial player, Vector3f campfire) {
        // snippet: follow
        weather.follow(player); // otherwise it follows the camera
        boolean doused = weather.precipitationAt(campfire) > 0.3f;
        // end snippet
        return doused;
    }

    static void settle(WeatherState weather) {
        // snippet: settle
        weather.settle(Preset.RAIN, 120); // it has been raining for two minutes
        // end snippet
    }

    static void choose(WeatherState weather, Spatial hedge, Material chainLink) {
        // snippet: what-shelters
        hedge.setUserData(WeatherState.SHELTERS, true); // this spatial and all under it
        weather.shelters().set(chainLink, false); // a material
        // end snippet
    }

    static List<Object> ask(List<TriangleMesh> meshes, double x, double y, double z, double nx, double ny, double nz) {
        // snippet: shelter
        ShelterMap map = ShelterMap.bake(meshes, ShelterSettings.forUnits(1)); // one unit to the metre
        RainShadow shadow = map.shadow(RainDirection.of(0.5, -1, 0.25));
        float inTheAir = shadow.exposureAt(x, y, z);
        float onAWall = shadow.exposureAt(x, y, z, nx, ny, nz);
        Cover cover = map.coverAt(x, y, z);
        // end snippet
        return List.of(inTheAir, onAWall, cover);
    }

    static void blocks(
            AppStateManager stateManager, long seed, BlockSource isSolid, int left, int back, int x, int y, int z) {
        // snippet: blocks
        WeatherSettings settings = WeatherSettings.defaults().withBlocks(1); // the side of a block
        WeatherState weather = new WeatherState(seed, settings);
        stateManager.attach(weather);
        weather.sky().show(SkyStyle.BLOCKY);

        weather.shelters().setBlocks(left, 0, back, 16, 256, 16, isSolid); // a chunk loads
        weather.shelters().setBlocks(left, 0, back, 16, 256, 16, BlockSource.AIR); // it unloads
        weather.shelters().setBlock(x, y, z, false); // the player digs
        // end snippet
    }

    static void blocksOnAServer(WeatherWorld world, BlockSource isSolid, int left, int back, int x, int y, int z) {
        // snippet: server-blocks
        ShelterMap map = ShelterMap.empty(ShelterSettings.of(1).withBlocks());
        map = map.withBlocks(left, 0, back, 16, 256, 16, isSolid).withBlock(x, y, z, true);
        world.setShelter(map, 1); // once a tick is enough
        // end snippet
    }

    static void change(WeatherState weather, Node rootNode, Spatial shed, Spatial cabin) {
        // snippet: changed
        rootNode.attachChild(shed);
        weather.shelters().changed(shed); // also after detaching, reshaping or moving it
        // end snippet

        // snippet: moving-shelter
        weather.shelters().addMoving(cabin); // and removeMoving
        // end snippet
    }

    static void shiftTheOrigin(WeatherState weather, Node rootNode, Camera cam) {
        // snippet: shift-origin
        weather.shiftOrigin(1024, 0);
        for (Spatial child : rootNode.getChildren()) {
            child.move(-1024, 0, 0);
        }
        cam.setLocation(cam.getLocation().subtract(1024, 0, 0));
        // end snippet
    }
}
