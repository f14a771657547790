package dev.petrichor.render.device;

/** A {@link Device}'s triangles for one of the game's programs to draw. They are freed one by one. */
public interface SolidMesh extends AutoCloseable {
    /**
     * Draws both faces with the program, the target and the depth test that are in use, between the device's begin and end.
     *
     * @param normalLocation -1 if the program takes no normals
     */
    void draw(int positionLocation, int normalLocation);

    @Override
    void close();
}
