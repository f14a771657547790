package dev.petrichor.examples.manual;

import com.jme3.asset.AssetManager;
import com.jme3.collision.CollisionResult;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import dev.petrichor.art.ArtControl;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.jme.Surfaces;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.jme.WetnessExplanation;
import dev.petrichor.surface.SurfaceSetting;
import java.io.IOException;

/** How materials get wet. */
final class SurfaceSnippets {
    private SurfaceSnippets() {}

    static void water(WeatherState weather, ColorRGBA zenith, ColorRGBA horizon) {
        // snippet: surface-water
        weather.surfaces().setWaterLevel(0); // no rain or snow below this height
        weather.setSkyColors(zenith, horizon);
        // end snippet
    }

    static void touch(WeatherState weather, Vector3f foot, Vector3f[] wheels) {
        // snippet: feet-and-wheels
        weather.surfaces().disturb(foot, 0.1f, 0.5f); // once for each step: its radius and its strength
        for (Vector3f wheel : wheels) {
            weather.surfaces().disturb(wheel, 0.15f, 0.1f); // in every frame, where the tyre meets the road
        }
        // end snippet
    }

    static void settings(WeatherState weather, Spatial raincoat, Material brick) {
        // snippet: surface-settings
        weather.surfaces().set(raincoat, SurfaceSetting.WET_RESPONSE, 0); // a spatial and all under it
        weather.surfaces().set(brick, SurfaceSetting.POROSITY, 1); // a material; use this for instances and batches
        // end snippet
    }

    static void tracks(WeatherState weather, Spatial player, Spatial cart) {
        // snippet: tracks
        weather.wind().addActor(player, 0.4f);
        weather.wind().addActor(cart, 1);
        // end snippet
    }

    static void layers(WeatherState weather, Material terrain) {
        // snippet: surface-layers
        weather.surfaces().set(terrain, 2, SurfaceSetting.POROSITY, 0.1f); // DiffuseMap_2 is a brick road
        weather.surfaces().set(terrain, 3, SurfaceSetting.SNOW_RESPONSE, 0); // and DiffuseMap_3 is lava
        // end snippet
    }

    static void load(WeatherState weather, AssetManager assetManager) throws IOException {
        // snippet: surface-file
        weather.surfaces().load(assetManager, "Levels/surfaces.properties");
        // end snippet
    }

    static void art(WeatherState weather, AssetManager assetManager) throws IOException {
        // snippet: art-direction
        weather.art().set(ArtDirection.STANDARD.with(ArtControl.DROP_SIZE, 1.5).with(ArtControl.GLOSS, 0.5));
        weather.art().load(assetManager, "Levels/art.properties"); // or take them all from a file
        // end snippet
    }

    static void lens(WeatherState weather) {
        // snippet: lens-drops
        weather.art().set(weather.art().get().with(ArtControl.LENS_DROPS, 1));
        // end snippet
    }

    static void whyDry(WeatherState weather, CollisionResult hit) {
        // snippet: why-dry
        Surfaces surfaces = weather.surfaces();
        surfaces.report().forEach(System.out::println); // each material: FULL, PARTIAL or SKIPPED, and why
        WetnessExplanation why = surfaces.explain(hit.getContactPoint(), hit.getContactNormal(), hit.getGeometry());
        System.out.println(why.text());
        // end snippet
    }
}
