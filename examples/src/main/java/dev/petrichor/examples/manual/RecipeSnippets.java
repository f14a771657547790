package dev.petrichor.examples.manual;

import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.shelter.Cover;
import dev.petrichor.shelter.ShelterFile;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.world.WeatherWorld;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The recipes for each kind of game. Those for blocks and farming lie with their topics. */
final class RecipeSnippets {
    private RecipeSnippets() {}

    static List<Boolean> player(WeatherState weather, Spatial player, Vector3f head) {
        // snippet: recipe-player
        weather.follow(player);
        weather.wind().addActor(player, 0.4f); // the player's radius

        // Whenever you need to know:
        boolean torchGoesOut = weather.precipitationAt(head) > 0.3f;
        boolean indoors = weather.coverAt(head) == Cover.INTERIOR;
        // end snippet
        return List.of(torchGoesOut, indoors);
    }

    static float driving(WeatherState weather, Spatial car, List<Vector3f> tyreContacts) {
        // snippet: recipe-driving
        weather.shelters().addMoving(car);

        // In each frame:
        for (Vector3f contact : tyreContacts) {
            weather.surfaces().disturb(contact, 0.15f, 0.1f); // radius and strength
        }
        float grip = weather.surroundings().gripAt(tyreContacts.get(0));
        // end snippet
        return grip;
    }

    static List<Object> strategy(WeatherState weather, Spatial unit, double x, double z) {
        // snippet: recipe-strategy
        // A spell calls up a blizzard with a radius of 80 m:
        weather.director().blendTo(Preset.BLIZZARD, 10, Region.around(x, z, 80));

        // For each unit:
        Vector3f place = unit.getWorldTranslation();
        float sightRange = weather.surroundings().visibilityAt(place);
        boolean slowed = weather.surroundings().snowDepthAt(place) > 0.2f;
        // end snippet
        return List.of(sightRange, slowed);
    }

    static List<Object> server(long seed, double tickSeconds, double x, double y, double z) throws IOException {
        // snippet: recipe-server
        WeatherWorld world = new WeatherWorld(seed);
        try (InputStream file = Files.newInputStream(Path.of("castle.shelter"))) {
            world.setShelter(ShelterFile.read(file), 1); // one unit to the metre
        }

        // In each tick:
        world.advance(tickSeconds);
        boolean fireGoesOut = world.precipitationAt(x, y, z) > 0.3f;

        // When a player joins, after directing, and every few seconds:
        byte[] message = world.syncMessage();
        // end snippet
        return List.of(fireGoesOut, message);
    }
}
