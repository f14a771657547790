package dev.petrichor.render.device;

/** A {@link Device}'s triangles. */
public interface GpuMesh {}
