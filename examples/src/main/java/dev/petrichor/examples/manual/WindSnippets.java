package dev.petrichor.examples.manual;

import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.Anchor;
import dev.petrichor.jme.Plant;
import dev.petrichor.jme.Rope;
import dev.petrichor.jme.Strand;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.jme.mesh.Extrusion;
import dev.petrichor.mesh.CrossSection;
import dev.petrichor.mesh.Extruder;

/** Plants, ropes and the extruder. */
final class WindSnippets {
    private WindSnippets() {}

    static Vector3f plants(
            WeatherState weather,
            Spatial meadow,
            Spatial oak,
            Spatial player,
            Vector3f grenade,
            Vector3f arrow,
            Vector3f store) {
        // snippet: wind
        weather.wind().sway(meadow, Plant.grass(0.4f));
        weather.wind().sway(oak, Plant.tree(0.6f));
        weather.wind().addActor(player, 0.4f); // its radius; plants part around it
        weather.wind().blast(grenade, 6, 1); // radius, and strength from 0 to 1
        Vector3f air = weather.wind().at(arrow, store); // m/s
        // end snippet
        return air;
    }

    static void rope(Node rootNode, Vector3f poleTop, Spatial boat, Vector3f bow, Material wire, Material glowing) {
        // snippet: rope
        Rope lights = new Rope(Anchor.at(poleTop), Anchor.on(boat, bow), 11, 0.01f, wire); // length, radius
        lights.add(Strand.bulbs(0.5f, 0.04f), glowing); // or Strand.bunting
        lights.setHalfLeanSpeed(10); // the crosswind that holds it out at 45 degrees
        rootNode.attachChild(lights);
        // end snippet
    }

    static void extrude(float[] path, int points) {
        // snippet: extruder
        Extrusion pipe = new Extrusion(CrossSection.circle(0.1f, 8), Extruder.Hold.UNTWISTED, 64); // up to 64 points
        Geometry geometry = new Geometry("pipe", pipe.mesh());
        pipe.sweep(path, null, points); // path has x, y and z for each point
        geometry.updateModelBound();
        // end snippet
    }
}
