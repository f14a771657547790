package dev.petrichor.jme.internal.wind;

import com.jme3.scene.Spatial;
import dev.petrichor.jme.internal.scene.SwaySettings;
import dev.petrichor.render.internal.plant.PlantMotion;

/** A tree, a meadow or a set of instances, whose parts move as one. */
record PlantGroup(Spatial holder, SwaySettings settings, float metresTall, PlantMotion motion) {
    PlantGroup(Spatial holder, SwaySettings settings, float metresTall) {
        this(holder, settings, metresTall, new PlantMotion(settings.tree(), settings.stiffness(), metresTall));
    }
}
