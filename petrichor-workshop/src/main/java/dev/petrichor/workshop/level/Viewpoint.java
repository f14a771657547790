package dev.petrichor.workshop.level;

import com.jme3.math.Vector3f;

/** A named place for the camera, in world space. */
public record Viewpoint(String name, Vector3f eye, Vector3f target) {}
