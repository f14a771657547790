package dev.petrichor.examples.manual;

import com.jme3.app.Application;
import com.jme3.asset.AssetManager;
import com.jme3.scene.Node;
import dev.petrichor.jme.WeatherFiles;
import dev.petrichor.jme.terrain.TerrainLoader;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.PresetFile;
import dev.petrichor.weather.Timeline;
import dev.petrichor.weather.TimelineFile;
import dev.petrichor.world.WeatherWorld;
import java.io.IOException;
import java.nio.file.Path;

/** Loading what a designer has made. */
final class AuthoringSnippets {
    private AuthoringSnippets() {}

    static void inAGame(Application app) throws IOException {
        // snippet: weather-files
        WeatherFiles.blendTo(app, "Weather/monsoon.weather", 20); // over 20 seconds
        WeatherFiles.play(app, "Weather/evening.timeline"); // or a sequence
        // end snippet
    }

    static void onAServer(WeatherWorld world) throws IOException {
        // snippet: weather-files-anywhere
        Preset monsoon = PresetFile.read(Path.of("monsoon.weather"));
        world.director().blendTo(monsoon, 20);

        world.director().play(TimelineFile.read(Path.of("evening.timeline")));
        world.director().play(Timeline.of(Preset.DRIZZLE, 120, 10).then(monsoon, 300, 60));
        // end snippet
    }

    static void level(AssetManager assetManager, Node rootNode) {
        // snippet: terrain-in-a-level
        rootNode.attachChild(assetManager.loadModel("Scenes/hamlet.j3o"));
        TerrainLoader.register(assetManager);
        TerrainNode ground = (TerrainNode) assetManager.loadModel("Scenes/ground.terrain");
        ground.placeIn(rootNode);
        // end snippet
    }
}
