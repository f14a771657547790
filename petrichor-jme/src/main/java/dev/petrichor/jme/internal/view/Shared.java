package dev.petrichor.jme.internal.view;

import dev.petrichor.jme.internal.scene.SceneMeshes;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.frame.Detail;
import dev.petrichor.render.internal.sky.SkyOptions;
import dev.petrichor.render.internal.snow.Tracks;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.world.WeatherWorld;
import java.util.List;

/** What all of a weather's views have in common. */
public record Shared(
        WeatherWorld world,
        SceneOrigin origin,
        Detail detail,
        SurfaceChoices choices,
        SceneMeshes meshes,
        List<MovingShelter> moving,
        Tracks tracks,
        SkyOptions sky,
        BorrowedLights lentLights) {
    public Shared(
            WeatherWorld world,
            SceneOrigin origin,
            Detail detail,
            SurfaceChoices choices,
            SceneMeshes meshes,
            List<MovingShelter> moving,
            BorrowedLights lentLights) {
        this(world, origin, detail, choices, meshes, moving, new Tracks(world, origin), new SkyOptions(), lentLights);
    }
}
