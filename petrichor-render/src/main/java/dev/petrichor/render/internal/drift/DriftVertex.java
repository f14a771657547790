package dev.petrichor.render.internal.drift;

import dev.petrichor.render.internal.drift.Face.Point;

/** A point of the snow's surface. Its tilt is what the normal of the surface under it gains for each unit of its Y. */
record DriftVertex(Point point, double tiltX, double tiltZ) {}
