package dev.petrichor.gdx.internal.view;

import dev.petrichor.gdx.internal.scene.Backdrops;
import dev.petrichor.gdx.internal.scene.Choices;
import dev.petrichor.gdx.internal.scene.Scene;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.plant.Pushes;
import dev.petrichor.render.internal.scene.SceneWind;
import dev.petrichor.render.internal.scene.WorldShelter;
import dev.petrichor.render.internal.sky.SkyOptions;
import dev.petrichor.render.internal.snow.Tracks;
import dev.petrichor.world.WeatherWorld;

/** What a weather has whether or not it can draw. */
public record Shared(
        WeatherWorld world,
        Viewer viewer,
        Choices choices,
        Scene scene,
        Backdrops backdrops,
        WorldShelter shelter,
        SceneWind wind,
        Pushes pushes,
        Tracks tracks,
        SkyOptions sky) {}
